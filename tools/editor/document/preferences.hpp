#pragma once

#include <string>
#include <vector>

#include <wend/editor/json/json.hpp>

namespace wend::editor {

/// Where the editor keeps what is the user's and no project's: `$XDG_STATE_HOME/wend`, or `~/.local/state/wend`.
std::string state_folder();

/// What is remembered from one run to the next. A file that is missing, damaged or cannot be written costs only that.
class Preferences {
public:
    explicit Preferences(std::string path);

    /// The latest first.
    std::vector<std::string> recent() const;
    void add_recent(const std::string& path);

    /// Of the whole interface, on top of what the screen asks for.
    double zoom() const;
    void set_zoom(double zoom);

private:
    void load();
    void set(std::string_view key, const Json& value);

    std::string path_;
    Json values_;
};

}  // namespace wend::editor
