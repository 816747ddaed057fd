find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)

# All but the verbs, so that the fuzzer can reach the readers.
file(GLOB_RECURSE parts CONFIGURE_DEPENDS *.cpp)
file(GLOB verbs CONFIGURE_DEPENDS main.cpp verbs/*.cpp)
list(REMOVE_ITEM parts ${verbs})
add_library(wend_cli_parts STATIC ${parts})
wend_configure(wend_cli_parts)
target_include_directories(wend_cli_parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(wend_cli_parts PUBLIC wend::diagram wend::record wend::training CLI11::CLI11 fmt::fmt
                      pugixml::pugixml)

add_executable(wend_cli ${verbs})
add_executable(wend::wend ALIAS wend_cli)
wend_configure(wend_cli)
foreach(target wend_cli_parts wend_cli)
    wend_join_by_folder(${target} tools/cli)
    wend_optimise_lightly(${target})
endforeach()
set_target_properties(wend_cli PROPERTIES OUTPUT_NAME wend)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS WEND_VERSION="${PROJECT_VERSION}")
target_link_libraries(wend_cli PRIVATE wend_cli_parts)
