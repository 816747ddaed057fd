find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WINDOWING REQUIRED IMPORTED_TARGET imgui stb glfw3 epoxy fontconfig freetype2)

# Everything but the widgets and the window, so that it can be tested with no display.
wend_library(editor_core UNDER tools tools/editor/document tools/editor/level tools/editor/picture tools/editor/study
             tools/editor/play tools/editor/brain)
target_link_libraries(wend_editor_core PUBLIC wend::diagram wend::training PRIVATE wend::record fmt::fmt Threads::Threads)

wend_library(editor_ui UNDER tools tools/editor/widgets tools/editor/desk tools/editor/panels
             tools/editor/brain_panels tools/editor/app tools/editor/window)
target_link_libraries(wend_editor_ui PUBLIC wend::editor_core PkgConfig::WINDOWING PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

foreach(target wend_editor_core wend_editor_ui)
    wend_join_by_folder(${target} tools/editor)
endforeach()
wend_optimise_lightly(wend_editor_ui)

add_executable(wend_editor main.cpp)
wend_configure(wend_editor)
set_target_properties(wend_editor PROPERTIES OUTPUT_NAME wend-editor)
target_compile_definitions(wend_editor PRIVATE WEND_VERSION="${PROJECT_VERSION}")
target_link_libraries(wend_editor PRIVATE wend::editor_ui)
