#include "read_level.hpp"

#include <array>

#include <fmt/format.h>

#include <wend/base/internal/files.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

#include "editor/conventions.hpp"
#include "editor/conversion.hpp"
#include "ldtk.hpp"
#include "moving_ai.hpp"
#include "polygon_mesh.hpp"
#include "read_brain.hpp"
#include "tiled/tiled.hpp"
#include "trees/forest.hpp"

namespace wend::source {
namespace {

/// A document is JSON or XML, and what it holds says whose it is.
enum class Syntax : std::uint8_t { document, moving_ai, mesh, model };

constexpr std::array<std::pair<std::string_view, Syntax>, 9> extensions{{{".json", Syntax::document},
                                                                         {".xml", Syntax::document},
                                                                         {".tmx", Syntax::document},
                                                                         {".tmj", Syntax::document},
                                                                         {".ldtk", Syntax::document},
                                                                         {".map", Syntax::moving_ai},
                                                                         {".fll", Syntax::model},
                                                                         {".bif", Syntax::model},
                                                                         {".mesh", Syntax::mesh}}};

std::optional<Syntax> syntax_by_name(std::string_view path) {
    const std::string name = lower_case(path);
    for (const auto& [extension, syntax] : extensions) {
        if (name.ends_with(extension)) return syntax;
    }
    return std::nullopt;
}

std::optional<Syntax> syntax_by_content(std::string_view bytes) {
    Diagnostics ignored;  // a file that is not text is simply of no format
    const std::string text = lower_case(decode_text(bytes, ignored).value_or(""));
    const auto starts_with = [start = trim(text)](std::initializer_list<std::string_view> openings) {
        return std::ranges::any_of(openings, [&](std::string_view opening) { return start.starts_with(opening); });
    };
    if (starts_with({"{", "//", "/*", "<?xml", "<map", "<root", "<!--"})) return Syntax::document;
    if (starts_with({"type ", "type\t"})) return Syntax::moving_ai;
    return starts_with({"mesh\n", "mesh "}) ? std::optional{Syntax::mesh} : std::nullopt;
}

/// Even if "floors" is misspelt, so that a broken level is not passed over as JSON of some other kind.
bool looks_like_ours(const Node& root) {
    const auto lists_floors = [](const JsonMember& member) {
        const auto* list = member.value.as<JsonList>();
        return list && !list->empty() && (list->front().find("outline") || list->front().find("walls"));
    };
    const auto* members = root.value().as<JsonObject>();
    return members && (root["floors"] || std::ranges::any_of(*members, lists_floors));
}

class SourceReader {
public:
    SourceReader(std::string_view path, const ReadOptions& options, Reading& reading, Diagnostics& diagnostics)
        : path_{path},
          options_{options},
          reading_{reading},
          diagnostics_{diagnostics},
          documents_{reading, diagnostics} {}

    /// Throws Unreadable.
    void read(std::string_view bytes) {
        if (bytes.starts_with("WEND")) fail("this file is already baked; give the source that it was baked from");
        const std::optional<Syntax> syntax = syntax_by_name(path_) ? syntax_by_name(path_) : syntax_by_content(bytes);
        if (!syntax)
            fail(
                "this is not a level that Wend can read; give a .level.json, .tmx, .tmj, .ldtk, .map or .mesh file, or "
                "a brain's .brain.json, .xml, .fll or .bif");
        if (syntax == Syntax::document) return read_document(bytes);
        if (syntax == Syntax::model) return keep_brain(bytes);

        keep((syntax == Syntax::mesh ? parse_polygon_mesh : parse_moving_ai)(bytes, diagnostics_));
        reading_.format = LevelFormat::map;
        const Settings settings{path_, documents_, reading_};
        settings.apply(reading_.levels.front().level, {}, true);
        settings.furnish(reading_.levels.front().level, {}, true);
    }

private:
    [[noreturn]] void fail(std::string message) {
        diagnostics_.error(0, std::move(message));
        throw Unreadable{};
    }

    void keep(std::optional<Level> level) {
        if (!level) throw Unreadable{};
        if (options_.level) fail("--level is for an LDtk project, and this file is one level");
        if (!options_.solid.empty())
            diagnostics_.add(
                {.severity = Severity::note, .message = "--solid is ignored, since this format says what is solid"});
        reading_.levels.push_back({{}, std::move(*level)});
    }

    void read_document(std::string_view bytes) {
        const std::string name = lower_case(path_);
        if (name.ends_with(".tmx") || name.ends_with(".tmj") || name.ends_with(".ldtk")) {
            return read_maps(documents_.parse(path_, bytes).root());
        }
        Diagnostics ignored;
        if (name.ends_with(".brain.json") || trees::looks_like_trees(decode_text(bytes, ignored).value_or("")))
            return keep_brain(bytes);
        if (name.ends_with(".registry.json")) return check_registry(bytes);

        // Unless it is plainly an editor's, our own reader has the most to say of it.
        std::optional<JsonValue> value = name.ends_with(".level.json") ? std::nullopt : parse_document(bytes, ignored);
        const Document glance{path_, std::move(value).value_or(JsonValue{}), &diagnostics_};
        const Node root = glance.root();
        if (root && (!looks_like_ours(root) || is_settings_file(path_))) {
            if (!ignored.failed() && (is_tiled_map(root) || is_ldtk_project(root))) return read_maps(root);
            reading_.is_other_json = true;
            if (is_settings_file(path_)) fail("these are a map's settings; give the map itself");
            if (root["tilewidth"] || root["object"]) fail("this is a tileset or a template; give a map that uses it");
            if (root["root"] && !name.ends_with(".xml")) return keep_brain(bytes);
        }
        if (name.ends_with(".xml")) {
            reading_.is_other_json = true;
            fail("this XML is neither a behaviour tree nor a Tiled map");
        }
        reading_.format = LevelFormat::own;
        keep(parse_level_json(bytes, diagnostics_));
    }

    void keep_brain(std::string_view bytes) {
        reading_.brain = read_brain(path_, bytes, options_, reading_, diagnostics_);
        if (!reading_.brain || reading_.brain->document.as<JsonObject>()) return;
        reading_.brain.reset();
        reading_.is_registry = reading_.is_other_json = true;
    }

    void check_registry(std::string_view bytes) {
        Vocabulary vocabulary;
        read_registry(path_, bytes, vocabulary, reading_, diagnostics_);
        reading_.is_registry = reading_.is_other_json = true;
    }

    void read_maps(const Node& root) {
        EditorFile file;
        if (is_ldtk_project(root)) {
            file = read_ldtk_project(root, documents_, options_.level);
        } else if (is_tiled_map(root)) {
            if (options_.level) fail("--level is for an LDtk project, and this file is one level");
            file.maps.push_back(read_tiled_map(root, documents_));
        } else {
            fail("this is neither a Tiled map nor an LDtk project");
        }
        reading_.format = LevelFormat::map;
        reading_.possible_rules = possible_rules(file.maps);
        reading_.levels =
            convert(std::move(file), Settings{path_, documents_, reading_}, options_, reading_, diagnostics_);
    }

    std::string path_;
    const ReadOptions& options_;
    Reading& reading_;
    Diagnostics& diagnostics_;
    Documents documents_;
};

}  // namespace

Result<std::string> read_text(const Reading& reading, std::string_view path, std::size_t limit) {
    if (const auto draft = reading.drafts.find(path); draft != reading.drafts.end()) return draft->second;
    const auto bytes = read_file(path, limit);
    if (!bytes) return bytes.error();
    return std::string{reinterpret_cast<const char*>(bytes->data()), bytes->size()};
}

Reading read_source(std::string_view path, const ReadOptions& options, Diagnostics& diagnostics) {
    Reading reading{.files = {std::string{path}}, .drafts = options.drafts};
    const Result<std::string> file = read_text(reading, path, limits::file_bytes);
    if (!file) {
        diagnostics.error(0, file.error().message);
        return reading;
    }
    try {
        SourceReader{path, options, reading, diagnostics}.read(*file);
        const std::size_t errors = diagnostics.count(Severity::error);
        for (NamedLevel& named : reading.levels) {
            named.level.view = options.view.value_or(named.level.view);
            read_brains_of(named.level, options, reading, diagnostics);
        }
        if (diagnostics.count(Severity::error) > errors) throw Unreadable{};
    } catch (const Unreadable&) {
        reading.levels.clear();
    }
    return reading;
}

std::optional<Level> read_level(std::string_view path, Diagnostics& diagnostics, const ReadOptions& options) {
    Reading reading = read_source(path, options, diagnostics);
    return take_level(reading, diagnostics);
}

std::optional<Level> take_level(Reading& reading, Diagnostics& diagnostics) {
    if (reading.brain || reading.is_registry) diagnostics.error(0, "this is for brains, and a level is needed");
    std::vector<NamedLevel>& levels = reading.levels;
    if (levels.size() == 1) return std::move(levels.front().level);
    if (levels.empty()) return std::nullopt;
    std::vector<std::string_view> names;
    names.reserve(levels.size());
    for (const NamedLevel& level : levels) names.push_back(level.name);
    diagnostics.error(0, fmt::format("this project has {} levels; choose one with --level: {}", names.size(),
                                     fmt::join(names, ", ")));
    return std::nullopt;
}

bool has_source_extension(std::string_view path) {
    return syntax_by_name(path) && !is_settings_file(path);
}

}  // namespace wend::source
