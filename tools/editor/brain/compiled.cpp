#include "compiled.hpp"

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/editor/json/json_file.hpp>
#include <wend/import/read_brain.hpp>

namespace wend::editor {
namespace {

/// The compiler tells where a thing is by its line, so here each value has a line to itself.
struct Exploded {
    void add(const Json& json, const Address& address) {
        by_line.push_back(address);
        if (json.size() == 0) {
            text += to_one_line(json);
            return;
        }
        text += json.is_list() ? '[' : '{';
        for (std::size_t i = 0; i < json.size(); ++i) {
            const JsonItem& item = json.items()[i];
            text += i == 0 ? "\n" : ",\n";
            if (json.is_object()) text += to_text(Json{item.key}) + ':';
            add(item.value, json.is_list() ? address / i : address / item.key);
        }
        text += json.is_list() ? ']' : '}';
    }

    const Address& at(std::size_t line) const { return by_line[line > 0 && line <= by_line.size() ? line - 1 : 0]; }

    std::string text;
    std::vector<Address> by_line;
};

}  // namespace

Compiled compile(const Json& root, const std::string& path, const source::Vocabulary& more) {
    Exploded exploded;
    exploded.add(root, {});
    source::Reading reading;
    source::Diagnostics said{path};
    Compiled made{.source = source::read_brain(path, exploded.text, {}, reading, said),
                  .vocabulary = bake::standard_vocabulary()};
    made.inputs = std::move(reading.files);
    made.inputs.insert(made.inputs.end(), reading.absent.begin(), reading.absent.end());
    if (made.source) {
        made.source->vocabulary.add(more);
        made.vocabulary.add(made.source->vocabulary);
        if (const auto bytes = bake::bake(*made.source, said)) made.brain = *Brain::load(*bytes);
    }
    for (const source::Diagnostic& one : said.all())
        made.problems.push_back({one, exploded.at(one.file == path ? static_cast<std::size_t>(one.line) : 0)});
    std::ranges::stable_sort(made.problems, std::greater{},
                             [](const Compiled::Problem& problem) { return problem.said.severity; });
    if (!made.brain) return made;
    for (const baked::BrainNode& node : made.brain->baked().nodes) made.nodes.push_back(exploded.at(node.line.number));
    return made;
}

}  // namespace wend::editor
