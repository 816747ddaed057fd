# Built as a game would be: against the runtime alone, with no exceptions.
wend_library(sandbox tools/sandbox)
wend_join_by_folder(wend_sandbox)
target_link_libraries(wend_sandbox PUBLIC wend::runtime)
if(NOT MSVC)
    target_compile_options(wend_sandbox PRIVATE -fno-exceptions)
endif()
