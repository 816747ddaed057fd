# Built as a game would be: against the runtime alone, with no exceptions and no run-time type information.
foreach(name fire_drill guards)
    add_executable(${name} ${name}.cpp)
    wend_configure(${name})
    target_link_libraries(${name} PRIVATE wend::runtime)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti)
    endif()
endforeach()
