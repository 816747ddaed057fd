#pragma once

#include <set>

#include "settings.hpp"

/// The stages that turn an editor's map into a level.
namespace wend::source {

/// What the stages share, over all the maps of one source.
struct Conversion {
    const Settings& settings;
    std::span<const Rule> rules;
    Diagnostics& diagnostics;
    std::vector<std::size_t> counts;  ///< For each rule.
    std::vector<Doubt> doubts;
    std::set<std::string> unmapped;
    std::set<std::string> referred_to;  ///< The ids that objects of the present map name.
    std::size_t points = 0;             ///< Of the shapes made so far.
    std::size_t walls = 0;              ///< Those that rules have made.

    /// These doubt a property that is there, but is not what it should be.
    std::optional<double> number(const Properties& properties, Words names, int line);
    std::optional<bool> flag(const Properties& properties, Words names, int line);

    /// The cost of a kind of area, unless `properties` has its own.
    double cost_of(std::string_view kind, const Properties& properties, int line);
    /// `material` is a rule's, and goes before that of the properties. One of those that `level` lacks is doubted.
    Substance substance_of(const Level& level, const Properties& properties, int line, std::string_view material = {});
};

/// An object that stands for something, and that no rule has taken.
struct Thing {
    const MapObject* object = nullptr;
    Role role = Role::marker;
    FloorId floor{0};
};

/// What the rules leave for when all the walls are known.
struct Leftovers {
    std::vector<Thing> things;
    std::vector<std::pair<FloorId, std::size_t>> rectangular_doors;
};

/// Adds whatever the rules make of one floor's tiles and shapes to the last floor of `level`.
void apply_rules(const EditorMap& map, const MapFloor& floor, Conversion& conversion, Level& level,
                 Leftovers& leftovers);

/// Makes doors, markers and the rest.
void add_things(const Leftovers& leftovers, Conversion& conversion, Level& level);

/// Throws Unreadable, if the rules are wrong or nothing says what is solid.
std::vector<NamedLevel> convert(EditorFile file, const Settings& settings, const ReadOptions& options, Reading& reading,
                                Diagnostics& diagnostics);

}  // namespace wend::source
