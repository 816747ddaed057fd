find_package(Threads REQUIRED)
add_executable(play play.cpp)
wend_configure(play)
target_link_libraries(play PRIVATE wend::sandbox Threads::Threads)

# The builds that `run` makes are each used once, and most of their time would go on these.
if(NOT WEND_TOOLS)
    target_precompile_headers(wend_runtime PRIVATE <algorithm> <array> <cmath> <memory> <memory_resource> <optional>
                              <ranges> <span> <string> <vector>)
endif()
