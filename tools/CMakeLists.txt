wend_library(bake tools/bake)
wend_join_by_folder(wend_bake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Boost 1.74 REQUIRED)
target_link_libraries(wend_bake PUBLIC wend::source PRIVATE Boost::headers fmt::fmt Threads::Threads)

add_subdirectory(cli)
if(WEND_EDITOR)
    add_subdirectory(editor)
endif()
