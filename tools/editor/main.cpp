#include <cstdio>

#include <wend/editor/desk/files.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/window/window.hpp>
#include <wend/import/read_brain.hpp>

namespace {

using namespace wend::editor;

constexpr const char* usage = R"(usage: wend-editor [--scale S] [FILE]...

Draw a level, see its bake, ask it questions and play it. Build brains, and watch them think.

  FILE       a Wend level, a Tiled or LDtk map, or a .map or .mesh file; by default, a new level.
             Brains and trainings may follow it
  --scale S  the size of the interface, from 0.5 to 4; by default, what the screen asks for
  --version  show the release
  --help     show this
)";

int fail(int exit, const std::string& message) {
    std::fprintf(stderr, "wend-editor: error: %s\n", message.c_str());
    return exit;
}

int run(const Window::Options& options, const std::vector<std::string>& paths) {
    wend::Result<Window> window = Window::open(options);
    if (!window) return fail(1, window.error().message);
    App app{state_folder()};
    for (const std::string& path : paths) files::open(app.editor, path);
    files::offer_recovery(app.editor);
    while (!app.editor.should_quit) {
        window->show(app);
        window->wait(app);
    }
    return 0;
}

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    Window::Options options;
    std::vector<std::string> paths;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--help" || *word == "-h") return std::fputs(usage, stdout) < 0 ? 1 : 0;
        if (*word == "--version") return std::puts("wend-editor " WEND_VERSION) < 0 ? 1 : 0;
        if (*word == "--scale" || word->starts_with("--scale=")) {
            const std::string value = *word != "--scale"            ? word->substr(word->find('=') + 1)
                                      : word + 1 != arguments.end() ? *++word
                                                                    : "";
            const std::optional<double> scale = parse_number(value);
            if (!scale || *scale < 0.5 || *scale > 4) return fail(2, "--scale takes a number from 0.5 to 4");
            options.scale = static_cast<float>(*scale);
        } else if (word->starts_with('-')) {
            return fail(2, "there is no option " + *word + "; see --help");
        } else {
            paths.push_back(*word);
        }
    }
    const auto is_level = [](const std::string& path) {
        return !wend::source::is_brain_file(path) && !has_ending(path, ".training.json");
    };
    if (std::ranges::count_if(paths, is_level) > 1) return fail(2, "it opens one level at a time");
    return run(options, paths);
}
