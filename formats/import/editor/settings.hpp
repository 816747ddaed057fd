#pragma once

#include <map>

#include "document.hpp"
#include "role.hpp"
#include "rule.hpp"
#include "words.hpp"

namespace wend::source {

/// What is said of a map outside it: in the nearest `wend.json` at or above its folder, and then in `NAME.wend.json`
/// beside it.
class Settings {
public:
    /// Throws Unreadable.
    Settings(std::string_view map_path, Documents& documents, Reading& reading);

    /// Lays agents, materials, checks and the like over a level that goes by `aliases`. Throws Unreadable.
    void apply(Level& level, std::span<const std::string> aliases, bool is_first) const;
    /// Adds what they put on its floors, once it has those. Throws Unreadable.
    void furnish(Level& level, std::span<const std::string> aliases, bool is_first) const;
    /// Gives layers, tiles and objects the defaults of their classes, which Tiled keeps in its project file alone.
    void fill_in_defaults(EditorMap& map) const;
    /// Of the entries in the map's own file that name nothing in it. Those of a project may be meant for other maps.
    void doubt_idle_entries(const EditorFile& file, std::span<const NamedLevel> levels,
                            std::vector<Doubt>& doubts) const;

    std::vector<Rule> rules;
    Viewpoint view = Viewpoint::top;
    std::map<std::string, Role> classes;  ///< By plain name.
    std::map<std::string, double> costs;  ///< Of areas, by their kinds' plain names.

private:
    void read(const Document& file, Documents& documents);
    void read_tiled_project(const Node& project);

    std::vector<const Document*> files_;
    const Document* own_file_ = nullptr;
    std::map<std::string, Properties> defaults_;  ///< By class.
};

}  // namespace wend::source
