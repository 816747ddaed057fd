# These run the real programs, through a POSIX shell.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)

wend_tests(cli FOLDERS . LIBRARIES nlohmann_json::nlohmann_json pugixml::pugixml)
target_compile_definitions(cli_tests PRIVATE WEND_COMMAND="$<TARGET_FILE:wend_cli>" WEND_GUARDS="$<TARGET_FILE:guards>"
                           WEND_FIRE_DRILL="$<TARGET_FILE:fire_drill>" WEND_VERSION="${PROJECT_VERSION}")
add_dependencies(cli_tests wend_cli fire_drill guards)
