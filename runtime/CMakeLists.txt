set(modules formats/base formats/baked runtime/core runtime/space runtime/nav runtime/motion runtime/sense
    runtime/decide runtime/act runtime/world)
wend_library(runtime ${modules})
wend_forward_header(${CMAKE_CURRENT_SOURCE_DIR}/wend.hpp wend.hpp)

# Both are header-only and private to formats/baked, so a game needs neither.
find_package(cereal REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_link_libraries(wend_runtime PRIVATE $<BUILD_INTERFACE:cereal::cereal>)
target_include_directories(wend_runtime SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

list(REMOVE_ITEM modules runtime/nav)  # as one file it is too large to be inlined well
wend_join_by_folder(wend_runtime ${modules})
# Each of these has the same names for its own instruction set.
file(GLOB lanes motion/internal/avoid/*_lanes.cpp)
set_source_files_properties(${lanes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# To treat a Vec2 argument as one vector, GCC stores its halves and loads them whole, which stalls the processor.
target_compile_options(wend_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# A game keeps only the functions that it calls.
if(NOT MSVC)
    target_compile_options(wend_runtime PRIVATE -ffunction-sections -fdata-sections)
    target_link_options(wend_runtime INTERFACE $<IF:$<PLATFORM_ID:Darwin,iOS>,LINKER:-dead_strip,LINKER:--gc-sections>)
endif()
