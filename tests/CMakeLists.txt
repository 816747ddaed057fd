add_subdirectory(support)

if(WEND_TESTS AND WEND_INSTALL)
    add_test(NAME Package.ServesAGameOutsideTheTree
             COMMAND ${CMAKE_COMMAND} -DWEND_BUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/consumer
                     -DGENERATOR=${CMAKE_GENERATOR} -DCONFIG=$<CONFIG> -DCOMPILER=${CMAKE_CXX_COMPILER}
                     -DFLAGS=${CMAKE_CXX_FLAGS} -DSTRIP=${CMAKE_STRIP} -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.cmake)
    add_test(NAME Manual.ItsExamplesLinksAndSchemasHold
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/check ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER}
                     ${CMAKE_GENERATOR})
endif()

if(WEND_TESTS)
    find_package(GTest REQUIRED)
    find_package(Boost 1.74 REQUIRED)
    include(GoogleTest)

    # One program for each folder named, so that work on a module links only that module's tests.
    function(wend_tests name)
        cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;PROPERTIES")
        list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
        file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
        add_executable(${name}_tests ${sources})
        wend_configure(${name}_tests)
        wend_join_by_folder(${name}_tests)
        wend_optimise_lightly(${name}_tests)
        target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${name}_tests PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
        gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} ${arg_PROPERTIES})
    endfunction()

    wend_tests(source FOLDERS . formats/source formats/import LIBRARIES wend::source)
    wend_tests(bake FOLDERS formats/base formats/baked tools/bake LIBRARIES wend_test_support Boost::headers)
    wend_tests(runtime FOLDERS compat runtime runtime/* LIBRARIES wend_test_support)
    wend_tests(sandbox FOLDERS tools/sandbox LIBRARIES wend_test_support wend::sandbox)
    add_subdirectory(tools/cli)
    add_subdirectory(fuzz)
    if(TARGET wend_editor)
        add_subdirectory(tools/editor)
    endif()
endif()

if(WEND_BENCHMARKS)
    add_subdirectory(bench)
endif()
