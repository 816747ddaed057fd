# Built as a game would be: against the runtime alone, with no exceptions and no run-time type information.
add_executable(guards guards.cpp)
wend_configure(guards)
target_link_libraries(guards PRIVATE wend::runtime)
if(NOT MSVC)
    target_compile_options(guards PRIVATE -fno-exceptions -fno-rtti)
endif()
