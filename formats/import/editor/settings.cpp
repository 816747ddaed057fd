#include "settings.hpp"

#include <filesystem>

#include <fmt/core.h>

#include <wend/base/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/json_fields.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/text.hpp>

#include "words.hpp"

namespace wend::source {
namespace {

/// A fixed number, so that which files are looked for does not depend on where a project is checked out.
constexpr int most_folders_up = 6;

std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of('/') + 1);
}

}  // namespace

Settings::Settings(std::string_view map_path, Documents& documents, Reading& reading) {
    const auto look_for = [&](const std::string& relative) {
        const std::string path = path_beside(map_path, relative);
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(std::u8string{path.begin(), path.end()}, ignored)) {
            reading.absent.push_back(path);
            return false;
        }
        read(documents.open(path));
        return true;
    };
    std::string project = "wend.json";
    for (int up = 0; up <= most_folders_up && !look_for(project); ++up) project.insert(0, "../");
    const std::string_view name = file_name(map_path);
    look_for(std::string{name.substr(0, name.rfind('.'))} + ".wend.json");
}

void Settings::read(const Document& file) {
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
    for (const auto& [name, role] : root["classes"].members()) {
        const auto* const known = std::ranges::find(role_names, role.text());
        if (known == role_names.end()) {
            role.fail(fmt::format("class {} cannot be {}; {}", quote(name), quote(role.text()),
                                  suggest_name(role.text(), role_names)));
        }
        classes[plain_name(name)] = static_cast<Role>(known - role_names.begin());
    }
    for (const auto& [kind, cost] : root["costs"].members()) costs[plain_name(kind)] = root["costs"].size(kind);
}

void Settings::apply(Level& level, bool is_first) const {
    for (const Document* file : files_) {
        Diagnostics said{file->path};
        Fields fields{file->value, "the settings", said};
        for (const std::string_view key : {"solid", "classes", "costs", "$schema"}) fields.find(key);
        read_shared_keys(fields, level);
        fields.warn_of_unknown_keys();
        if (is_first) file->diagnostics->adopt(said);
        if (said.failed()) throw Unreadable{};
    }
}

bool is_settings_file(std::string_view path) {
    const std::string name = lower_case(file_name(path));
    return name == "wend.json" || name.ends_with(".wend.json");
}

}  // namespace wend::source
