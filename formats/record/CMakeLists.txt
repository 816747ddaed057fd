wend_library(record formats/record)

wend_join_by_folder(wend_record)
wend_optimise_lightly(wend_record)

find_package(cereal REQUIRED)
target_link_libraries(wend_record PUBLIC wend::source PRIVATE cereal::cereal)

set(baking_code formats/*.?pp runtime/*.?pp tools/bake/*.?pp tools/cli/pipeline/*.?pp)
list(TRANSFORM baking_code PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE baking_code CONFIGURE_DEPENDS ${baking_code})
list(JOIN baking_code "\n" listing)
file(CONFIGURE OUTPUT baking_code.txt CONTENT "${listing}\n" @ONLY)
set(script ${PROJECT_SOURCE_DIR}/tools/cmake/tool_version.cmake)
add_custom_command(OUTPUT tool_version.cpp VERBATIM
                   DEPENDS ${baking_code} ${script} ${CMAKE_CURRENT_BINARY_DIR}/baking_code.txt
                   COMMAND ${CMAKE_COMMAND} -DRELEASE=${PROJECT_VERSION} -DLIST=baking_code.txt
                           -DOUTPUT=tool_version.cpp -P ${script})
target_sources(wend_record PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tool_version.cpp)
