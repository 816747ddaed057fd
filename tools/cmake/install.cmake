# What `cmake --install` and CPack give: the package for find_package(wend), with wend::runtime, wend_bake_levels() and, if
# built, wend::wend.
include(CMakePackageConfigHelpers)

install(TARGETS wend_runtime EXPORT wend)
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/wend)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY formats/base formats/baked runtime/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wend
        FILES_MATCHING PATTERN *.hpp PATTERN internal EXCLUDE)

if(TARGET wend_cli)
    set_target_properties(wend_cli PROPERTIES EXPORT_NAME wend)
    install(TARGETS wend_cli EXPORT wend)
endif()
if(TARGET wend_editor)
    install(TARGETS wend_editor)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wend)
install(EXPORT wend NAMESPACE wend:: FILE wend-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(wend-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/wend-config.cmake ${CMAKE_CURRENT_LIST_DIR}/bake_levels.cmake
        ${PROJECT_BINARY_DIR}/wend-config-version.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endif()
