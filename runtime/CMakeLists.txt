wend_library(runtime formats/base formats/baked runtime/core runtime/space runtime/nav runtime/motion runtime/sense
             runtime/decide runtime/act runtime/world)
wend_forward_header(${CMAKE_CURRENT_SOURCE_DIR}/wend.hpp wend.hpp)

# Both are header-only and private to formats/baked, so a game needs neither.
find_package(cereal REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_link_libraries(wend_runtime PRIVATE $<BUILD_INTERFACE:cereal::cereal>)
target_include_directories(wend_runtime SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
