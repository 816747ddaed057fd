#pragma once

#include <map>

#include "document.hpp"
#include "role.hpp"
#include "rule.hpp"

namespace wend::source {

/// What is said of a map outside it: in the nearest `wend.json` at or above its folder, and then in `NAME.wend.json`
/// beside it.
class Settings {
public:
    /// Throws Unreadable.
    Settings(std::string_view map_path, Documents& documents, Reading& reading);

    /// Lays agents, materials, checks and the like over a level. Throws Unreadable.
    void apply(Level& level, bool is_first) const;

    std::vector<Rule> rules;
    std::map<std::string, Role> classes;  ///< By plain name.
    std::map<std::string, double> costs;  ///< Of areas, by their kinds' plain names.

private:
    void read(const Document& file);

    std::vector<const Document*> files_;
};

bool is_settings_file(std::string_view path);

}  // namespace wend::source
