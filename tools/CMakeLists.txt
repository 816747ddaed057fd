wend_library(bake tools/bake)
wend_join_by_folder(wend_bake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Boost 1.74 REQUIRED)
target_link_libraries(wend_bake PUBLIC wend::source PRIVATE Boost::headers fmt::fmt Threads::Threads)

# These two serve both the command and the editor.
wend_library(diagram UNDER tools tools/editor/json tools/editor/diagram)
target_link_libraries(wend_diagram PUBLIC wend::source PRIVATE fmt::fmt)
wend_library(training tools/training)
target_link_libraries(wend_training PUBLIC wend::bake wend::sandbox PRIVATE fmt::fmt)
foreach(target wend_diagram wend_training)
    wend_join_by_folder(${target} tools/editor)
endforeach()

add_subdirectory(cli)
if(WEND_EDITOR)
    add_subdirectory(editor)
endif()
