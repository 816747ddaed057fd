# Levels, oracles and public data, for tests and benchmarks alike.
find_package(Boost 1.74 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(wend_test_support STATIC ${sources})
wend_configure(wend_test_support)
wend_join_by_folder(wend_test_support)
target_include_directories(wend_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(wend_test_support PRIVATE WEND_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(wend_test_support PUBLIC wend::bake PRIVATE Boost::headers)
