find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_cli ${sources})
add_executable(wend::wend ALIAS wend_cli)
wend_configure(wend_cli)
wend_join_by_folder(wend_cli)
# Every verb has its own `Arguments` and `run`.
file(GLOB verbs verbs/*.cpp)
set_source_files_properties(${verbs} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(wend_cli PROPERTIES OUTPUT_NAME wend)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS WEND_VERSION="${PROJECT_VERSION}")
target_include_directories(wend_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wend_cli PRIVATE wend::bake wend::record wend::sandbox CLI11::CLI11 fmt::fmt pugixml::pugixml)

set(baking_code formats/*.?pp runtime/*.?pp tools/bake/*.?pp tools/cli/pipeline/*.?pp)
list(TRANSFORM baking_code PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE baking_code CONFIGURE_DEPENDS ${baking_code})
list(JOIN baking_code "\n" listing)
file(CONFIGURE OUTPUT baking_code.txt CONTENT "${listing}\n" @ONLY)
set(script ${PROJECT_SOURCE_DIR}/tools/cmake/tool_version.cmake)
add_custom_command(OUTPUT tool_version.cpp VERBATIM
                   DEPENDS ${baking_code} ${script} ${CMAKE_CURRENT_BINARY_DIR}/baking_code.txt
                   COMMAND ${CMAKE_COMMAND} -DRELEASE=${PROJECT_VERSION} -DLIST=baking_code.txt
                           -DOUTPUT=tool_version.cpp -P ${script})
target_sources(wend_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tool_version.cpp)
