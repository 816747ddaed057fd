#include "source_arguments.hpp"

namespace wend::cli {

void add_source_options(Options& options, source::ReadOptions& into) {
    options.values({"--solid", "RULE", "What is a wall in a Tiled or LDtk map, as in layer:Walls; may be repeated"},
                   into.solid, read_text);
    options.value(
        {"--view", "top|side", "How the level is seen, whatever it or its settings say"}, into.view,
        [](std::string_view text) { return static_cast<Viewpoint>(read_choice(text, source::viewpoint_names)); });
    options.value({"--level", "NAME", "The one level or world to take from an LDtk project, or the main tree of XML"},
                  into.level, read_text);
    options.value({"--registry", "FILE", "What the game lets its brains call: a NAME.registry.json, or XML models"},
                  into.registry, read_text);
}

void add_exclude_option(Options& options, std::vector<std::string>& into) {
    options.values(
        {"--exclude", "PATTERN", "What to pass over in a folder, as in '*.json' or old/rules; may be repeated"}, into,
        read_text);
}

}  // namespace wend::cli
