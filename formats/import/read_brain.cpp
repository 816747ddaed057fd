#include "read_brain.hpp"

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "editor/document.hpp"
#include "models/bif.hpp"
#include "models/fll.hpp"
#include "models/json_making.hpp"
#include "trees/forest.hpp"

namespace wend::source {
namespace {

bool is_xml(std::string_view bytes) {
    Diagnostics ignored;
    return trim(decode_text(bytes, ignored).value_or("")).starts_with('<');
}

/// `asker` is where it is named, for the error if it cannot be read.
std::optional<std::string> read_needed(const std::string& path, std::string_view noun, Diagnostic asker,
                                       Reading& reading, Diagnostics& diagnostics) {
    Result<std::string> bytes = read_text(reading, path, limits::brain_bytes);
    (bytes ? reading.files : reading.absent).push_back(path);
    if (bytes) return std::move(*bytes);
    asker.message = fmt::format("the {} is needed: {}", noun, bytes.error().message);
    diagnostics.add(std::move(asker));
    return std::nullopt;
}

void add_registry(const std::string& path, int line, Brain& brain, Reading& reading, Diagnostics& diagnostics) {
    if (const auto bytes = read_needed(path, "registry", {.line = line}, reading, diagnostics))
        read_registry(path, *bytes, brain.vocabulary, reading, diagnostics);
}

/// `list` is "fuzzy" or "bayes".
std::optional<JsonValue> parse_model(std::string_view list, std::string_view bytes, Diagnostics& diagnostics) {
    return (list == "fuzzy" ? parse_fll : parse_bif)(bytes, diagnostics);
}

void import_models(std::string_view list, Brain& brain, Reading& reading, Diagnostics& diagnostics) {
    const JsonValue* const models = brain.document.find(list);
    if (!models || !models->as<JsonList>()) return;
    for (const JsonValue& model : *models->as<JsonList>()) {
        const JsonValue* const file = model.find("file");
        if (!file || !file->as<std::string>() || brain.imports.contains(*file->as<std::string>())) continue;
        const std::string path = path_beside(brain.file, *file->as<std::string>());
        const auto bytes = read_needed(path, "model", {.line = file->line}, reading, diagnostics);
        Diagnostics said{path};
        if (auto document = bytes ? parse_model(list, *bytes, said) : std::nullopt)
            brain.imports[*file->as<std::string>()] = {path, std::move(*document)};
        diagnostics.adopt(said);
    }
}

/// A brain that has just that one model, named for its file.
void read_lone_model(std::string_view list, std::string_view bytes, Brain& brain, Diagnostics& diagnostics) {
    std::optional<JsonValue> model = parse_model(list, bytes, diagnostics);
    if (!model) return;
    auto& members = std::get<JsonObject>(model->data);
    std::erase_if(members, [](const JsonMember& member) { return member.key == "name"; });
    members.insert(members.begin(), {"name", {brain.name, 1}, 1});
    brain.document = {JsonObject{}, 1};
    put(brain.document, "root", {std::string{"idle"}, 1});
    append(brain.document, list, std::move(*model));
}

void read_json_brain(std::string_view bytes, Brain& brain, Reading& reading, Diagnostics& diagnostics) {
    std::optional<JsonValue> document = parse_json(bytes, diagnostics);
    if (!document) return;
    brain.document = std::move(*document);
    Fields top{brain.document, "the brain", diagnostics};
    if (!brain.document.as<JsonObject>()) return top.reject(brain.document, "it", R"(an object, {"root": ...})");
    for (const std::string_view list : {"fuzzy", "bayes"}) import_models(list, brain, reading, diagnostics);
    if (const std::string registry = top.text("registry"); !registry.empty()) {
        add_registry(path_beside(brain.file, registry), top.find("registry")->line, brain, reading, diagnostics);
    }
}

void read_xml_brain(std::string_view bytes, const ReadOptions& options, Brain& brain, Reading& reading,
                    Diagnostics& diagnostics) {
    trees::Forest forest;
    trees::read_forest(brain.file, bytes, forest, reading, diagnostics);
    if (diagnostics.failed()) return;
    brain.vocabulary = forest.models;
    if (!forest.trees.empty()) return trees::translate(forest, options.level, brain, diagnostics);
    if (forest.models.all().empty())
        diagnostics.error(forest.roots.front().line, "there is no <BehaviorTree> here; add one");
}

}  // namespace

std::optional<Brain> read_brain(const std::string& path, std::string_view bytes, const ReadOptions& options,
                                Reading& reading, Diagnostics& diagnostics) {
    Diagnostics said{path};
    Brain brain{.name = name_of_brain(path), .file = path};
    if (bytes.size() > limits::brain_bytes) {
        said.error(0, fmt::format("a brain may be at most {} MB; split it up", limits::brain_bytes / 1'000'000));
    } else if (const std::string name = lower_case(path); name.ends_with(".fll") || name.ends_with(".bif")) {
        read_lone_model(name.ends_with(".fll") ? "fuzzy" : "bayes", bytes, brain, said);
    } else if (is_xml(bytes)) {
        read_xml_brain(bytes, options, brain, reading, said);
    } else {
        read_json_brain(bytes, brain, reading, said);
    }
    if (options.registry) add_registry(*options.registry, 0, brain, reading, said);
    diagnostics.adopt(said);
    if (said.failed()) return std::nullopt;
    return brain;
}

void read_registry(const std::string& path, std::string_view bytes, Vocabulary& into, Reading& reading,
                   Diagnostics& diagnostics) {
    Diagnostics said{path};
    if (is_xml(bytes)) {
        trees::Forest forest;
        trees::read_forest(path, bytes, forest, reading, said);
        into.add(forest.models);
    } else if (const std::optional<JsonValue> document = parse_json(bytes, said)) {
        read_registry_json(*document, into, said);
    }
    diagnostics.adopt(said);
}

void read_brains_of(Level& level, const ReadOptions& options, Reading& reading, Diagnostics& diagnostics) {
    for (BrainUse& use : level.brains) {
        const std::string path = path_beside(use.file, use.path);
        const auto bytes = read_needed(path, "brain", {.file = use.file, .line = use.line}, reading, diagnostics);
        std::optional<Brain> brain =
            bytes ? read_brain(path, *bytes, {.registry = options.registry}, reading, diagnostics) : std::nullopt;
        if (brain) use.brain = std::make_shared<const Brain>(std::move(*brain));
    }
}

bool is_brain_file(const std::string& path) {
    const std::string name = lower_case(path);
    if (!name.ends_with(".xml"))
        return name.ends_with(".brain.json") || name.ends_with(".fll") || name.ends_with(".bif");
    Reading reading;
    Diagnostics ignored;
    return trees::looks_like_trees(
        decode_text(read_text(reading, path, limits::brain_bytes).value_or(""), ignored).value_or(""));
}

}  // namespace wend::source
