wend_library(record formats/record)

find_package(cereal REQUIRED)
target_link_libraries(wend_record PUBLIC wend::source PRIVATE cereal::cereal)
