#include "settings.hpp"

#include <set>

#include <fmt/core.h>

#include <wend/base/function_ref.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/json_fields.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

namespace wend::source {
namespace {

std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of('/') + 1);
}

/// Warnings are passed on only if they are news. Throws Unreadable.
void read_fields(const Node& settings, std::string subject, bool is_news, FunctionRef<void(Fields&)> read) {
    Diagnostics said{settings.document().path};
    Fields fields{settings.value(), std::move(subject), said};
    read(fields);
    if (is_news || said.failed()) settings.document().diagnostics->adopt(said);
    if (said.failed()) throw Unreadable{};
}

void read_those_of(std::span<const std::string> aliases, const Document& file, FunctionRef<void(Fields&)> read) {
    for (const auto& [name, own] : file.root()["levels"].members()) {
        if (std::ranges::count(aliases, name) > 0 && !own.members().empty())
            read_fields(own, "the settings of " + quote(name), true, read);
    }
}

}  // namespace

Settings::Settings(std::string_view map_path, Documents& documents, Reading& reading) {
    const auto look_for = [&](const std::string& relative) {
        const std::string path = path_beside(map_path, relative);
        std::error_code ignored;
        if (!reading.drafts.contains(path) && !std::filesystem::is_regular_file(native(path), ignored)) {
            reading.absent.push_back(path);
            return false;
        }
        read(documents.open(path), documents);
        return true;
    };
    std::string project{project_settings};
    for (int up = 0; up <= most_folders_up && !look_for(project); ++up) project.insert(0, "../");
    for (Rule& rule : rules) rule.is_shared = true;
    if (std::ranges::any_of(own_settings_names(file_name(map_path)), look_for)) own_file_ = files_.back();
}

void Settings::read(const Document& file, Documents& documents) {
    files_.push_back(&file);
    const Node root = file.root();
    if (!root || !root.value().as<JsonObject>())
        root.fail(R"(settings are an object, such as {"solid": ["layer:Walls"]})");
    if (const Node solid = root["solid"]) {
        rules.clear();
        for (const Node& text : solid.value().as<JsonList>() ? solid.items() : std::vector{solid}) {
            const Result<Rule> rule = parse_rule(text.text());
            if (!rule) text.fail(rule.error().message);
            rules.push_back(*rule);
        }
    }
    if (const Node said = root["view"]) {
        const auto* const known = std::ranges::find(viewpoint_names, said.text());
        if (known == viewpoint_names.end())
            said.fail(fmt::format(R"("view" is {}; make it "top" or "side")", quote(said.text())));
        view = static_cast<Viewpoint>(known - viewpoint_names.begin());
    }
    for (const auto& [name, role] : root["classes"].members()) {
        const auto* const known = std::ranges::find(role_names, role.text());
        if (known == role_names.end()) {
            role.fail(fmt::format("class {} cannot be {}; {}", quote(name), quote(role.text()),
                                  suggest_name(role.text(), role_names)));
        }
        classes[plain_name(name)] = static_cast<Role>(known - role_names.begin());
    }
    for (const auto& [kind, cost] : root["costs"].members()) costs[plain_name(kind)] = root["costs"].size(kind);
    if (root["tiled_project"]) read_tiled_project(documents.follow(root["tiled_project"], "project").root());
}

void Settings::read_tiled_project(const Node& project) {
    for (const Node& type : project["propertyTypes"].items()) {
        for (const Node& member : type["members"].items()) {
            if (member["value"])
                set_property(defaults_[type["name"].text()], member["name"].text(), member["value"].value());
        }
    }
}

void Settings::fill_in_defaults(EditorMap& map) const {
    const auto fill = [this](Tags& tags) {
        if (const auto usual = defaults_.find(tags.class_name); usual != defaults_.end())
            tags.properties = laid_over(std::move(tags.properties), usual->second);
    };
    for (Tile& tile : map.tiles) {
        fill(tile.tags);
        for (Figure& figure : tile.figures) fill(figure.tags);
    }
    for (MapFloor& floor : map.floors) {
        for (MapLayer& layer : floor.layers) {
            fill(layer.tags);
            for (MapObject& object : layer.objects) fill(object.tags);
        }
    }
}

void Settings::apply(Level& level, std::span<const std::string> aliases, bool is_first) const {
    const auto lay = [&level](Words read_elsewhere) {
        return [&level, read_elsewhere](Fields& fields) {
            for (const std::string_view key : read_elsewhere) fields.find(key);
            read_shared_keys(fields, level);
            fields.warn_of_unknown_keys();
        };
    };
    level.view = view;
    for (const Document* file : files_) {
        const std::size_t accepted = level.accept.size();
        read_fields(file->root(), "the settings", is_first,
                    lay({"view", "solid", "classes", "costs", "levels", "floors", "tiled_project", "$schema"}));
        // What several levels share need not match in each.
        for (Acceptance& entry : std::span{level.accept}.subspan(accepted))
            entry.optional = entry.optional || aliases.size() > 1;
        read_those_of(aliases, *file, lay({"floors"}));
    }
}

void Settings::furnish(Level& level, std::span<const std::string> aliases, bool is_first) const {
    const auto add = [&level](Fields& fields) { read_additions(fields, level); };
    for (const Document* file : files_) {
        read_fields(file->root(), "the settings", is_first, add);
        read_those_of(aliases, *file, add);
    }
}

void Settings::doubt_idle_entries(const EditorFile& file, std::span<const NamedLevel> levels,
                                  std::vector<Doubt>& doubts) const {
    if (!own_file_) return;
    const auto doubt = [&](std::string_view key, std::string_view noun, const std::set<std::string>& names) {
        const std::vector<std::string_view> known{names.begin(), names.end()};
        for (const auto& [name, value] : own_file_->root()[key].members()) {
            const auto is_it = [plain = plain_name(name)](std::string_view each) { return plain_name(each) == plain; };
            if (key == "levels" ? std::ranges::count(known, name) > 0 : std::ranges::any_of(known, is_it)) continue;
            doubts.push_back({Doubt::Code::setting_unused, std::string{name},
                              fmt::format("{} names {}, and the map has no such {}; {}", quote(key), quote(name), noun,
                                          suggest_name(name, known)),
                              value.line(), own_file_->path});
        }
    };
    std::set<std::string> names{file.names.begin(), file.names.end()};
    for (const std::string& name : file.names) names.insert(name.substr(name.find('.') + 1));
    doubt("levels", "level", names);
    if (file.is_partial) return;
    for (const auto& [name, value] : own_file_->root()["levels"].members()) {
        const auto takes_it = [&level = name](const EditorMap& map) {
            return std::ranges::count(map.aliases, level) > 0;
        };
        if (!names.contains(std::string{name}) || std::ranges::any_of(file.maps, takes_it)) continue;
        doubts.push_back(
            {Doubt::Code::setting_unused, std::string{name},
             fmt::format("the settings of {} are not used, since its world is baked whole; they are for --level",
                         quote(name)),
             value.line(), own_file_->path});
    }

    names.clear();
    for (const EditorMap& map : file.maps) {
        for (const MapFloor& floor : map.floors) {
            for (const MapLayer& layer : floor.layers) {
                for (const MapObject& object : layer.objects) names.insert({object.name, object.tags.class_name});
            }
        }
    }
    names.erase("");
    doubt("classes", "object", names);

    names.clear();
    for (const auto& [name, level] : levels) {
        for (const Floor& floor : level.floors) {
            for (const Area& area : floor.areas) names.insert(area.kind);
        }
    }
    doubt("costs", "kind of area", names);
}

std::vector<std::string> own_settings_names(std::string_view map) {
    const std::string stem{map.substr(0, map.rfind('.'))};
    const std::string_view extension = map.substr(stem.size());
    if (lower_case(extension) == extension) return {stem + ".wend.json"};
    return {stem + ".wend.json", stem + ".WEND.JSON"};
}

bool is_settings_file(std::string_view path) {
    const std::string name = lower_case(file_name(path));
    return name == project_settings || name.ends_with(".wend.json");
}

}  // namespace wend::source
