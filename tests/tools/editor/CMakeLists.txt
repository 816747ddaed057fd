wend_tests(editor FOLDERS . LIBRARIES wend::editor_core wend_test_support)

# These open a real window on a display of their own, and need Xvfb and xdotool.
# Fontconfig and Mesa keep memory to the end.
wend_tests(window FOLDERS window LIBRARIES wend::editor_ui PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
target_compile_definitions(window_tests PRIVATE WEND_COMMAND="$<TARGET_FILE:wend_cli>"
                           WEND_EDITOR="$<TARGET_FILE:wend_editor>")
add_dependencies(window_tests wend_cli wend_editor)
