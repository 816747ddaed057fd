# base/ and baked/ are part of the runtime library; these are the formats that only the tools read.
wend_library(source formats/source formats/import)
wend_join_by_folder(wend_source formats/import)

find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
target_link_libraries(wend_source PUBLIC wend::runtime PRIVATE nlohmann_json::nlohmann_json fmt::fmt pugixml::pugixml
                      ZLIB::ZLIB $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
