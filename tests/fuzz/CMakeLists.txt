# With WEND_FUZZERS, libFuzzer drives it. Otherwise it is only compiled, so that it keeps up with the code.
add_library(wend_fuzz_targets OBJECT fuzz.cpp mutations.cpp readers.cpp)
wend_configure(wend_fuzz_targets)
wend_join_by_folder(wend_fuzz_targets)
wend_optimise_lightly(wend_fuzz_targets)
target_compile_definitions(wend_fuzz_targets PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(wend_fuzz_targets PUBLIC wend_test_support wend_cli_parts)

if(WEND_FUZZERS)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE wend_fuzz_targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
