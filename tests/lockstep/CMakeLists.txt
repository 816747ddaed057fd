find_package(Threads REQUIRED)
add_executable(play play.cpp)
wend_configure(play)
target_link_libraries(play PRIVATE wend::sandbox Threads::Threads)
