#include "preferences.hpp"

#include <cstdlib>

#include <wend/editor/json/json_file.hpp>
#include <wend/source/paths.hpp>

#include "disk.hpp"

namespace wend::editor {

std::string state_folder() {
    const char* const state = std::getenv("XDG_STATE_HOME");
    if (state && *state == '/') return std::string{state} + "/wend";
    const char* const home = std::getenv("HOME");
    return absolute_path(home ? home : ".") + "/.local/state/wend";
}

Preferences::Preferences(std::string path) : path_{std::move(path)} {
    load();
}

void Preferences::load() {
    if (const Result<JsonFile> file = read_json(read_whole(path_).value_or(""))) values_ = file->root;
}

void Preferences::set(std::string_view key, const Json& value) {
    load();  // another editor may have written it
    values_ = values_.with(key, value);
    std::error_code ignored;
    std::filesystem::create_directories(source::native(folder_of(path_)), ignored);
    static_cast<void>(write_whole(path_, to_text(values_) + '\n'));
}

std::vector<std::string> Preferences::recent() const {
    std::vector<std::string> paths;
    for (const JsonItem& item : values_["recent"].items()) paths.emplace_back(item.value.text());
    return paths;
}

void Preferences::add_recent(const std::string& path) {
    constexpr std::size_t most = 12;
    load();
    std::vector<Json> paths{path};
    for (const std::string& earlier : recent()) {
        if (earlier != path && paths.size() < most) paths.emplace_back(earlier);
    }
    set("recent", Json::list(paths));
}

double Preferences::zoom() const {
    return std::clamp(values_["zoom"].number().value_or(1), 0.5, 3.0);
}

void Preferences::set_zoom(double zoom) {
    set("zoom", zoom);
}

}  // namespace wend::editor
