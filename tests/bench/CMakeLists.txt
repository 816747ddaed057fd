find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)
find_package(fmt REQUIRED)

add_library(wend_bench_support STATIC bench.cpp blocker_times.cpp detour.cpp detour_crowd.cpp doors_across.cpp
            recast_bake.cpp)
wend_configure(wend_bench_support)
wend_join_by_folder(wend_bench_support)
target_include_directories(wend_bench_support SYSTEM PUBLIC ${RECAST_INCLUDE_DIR})
target_link_libraries(wend_bench_support PUBLIC wend_test_support fmt::fmt ${RECAST_LIBRARY} ${DETOUR_LIBRARY}
                      ${DETOUR_CROWD_LIBRARY})

foreach(name bake brain crowd fuzzy graph hearing load mesh pipeline planner scale side world)
    add_executable(${name}_bench ${name}_bench.cpp)
    wend_configure(${name}_bench)
    target_link_libraries(${name}_bench PRIVATE wend_bench_support)
endforeach()
target_compile_definitions(pipeline_bench PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}"
                           WEND_COMMAND="$<TARGET_FILE:wend_cli>")
add_dependencies(pipeline_bench wend_cli)

find_library(FUZZYLITE_LIBRARY fuzzylite REQUIRED)
target_link_libraries(fuzzy_bench PRIVATE ${FUZZYLITE_LIBRARY})
target_compile_definitions(fuzzy_bench PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}")

if(TARGET wend_editor)
    add_executable(editor_bench editor_bench.cpp ../tools/editor/window/display.cpp)
    wend_configure(editor_bench)
    target_link_libraries(editor_bench PRIVATE wend_bench_support wend::editor_ui)
    target_compile_definitions(editor_bench PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}")
endif()
