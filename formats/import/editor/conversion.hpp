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
    std::set<std::string> unmapped;
    bool has_doubted_shapes = false;
    std::set<std::string> referred_to;  ///< The ids that objects of the present map name.
    std::size_t doors = 0;              ///< Those that rules have made.
    std::size_t points = 0;             ///< Of the shapes made so far.

    /// The cost of a kind of area, unless `properties` has its own.
    double cost_of(std::string_view kind, const Properties& properties = {}) const;
};

/// An object that stands for something, and that no rule has taken.
struct Thing {
    const MapObject* object = nullptr;
    Role role = Role::marker;
    std::size_t floor = 0;
};

/// Adds whatever the rules make of one floor's tiles and shapes to the last floor of `level`, and lists the things.
void apply_rules(const EditorMap& map, const MapFloor& floor, Conversion& conversion, Level& level,
                 std::vector<Thing>& things);

/// Makes doors, markers and the rest. The walls must be there already.
void add_things(std::span<const Thing> things, Conversion& conversion, Level& level);

/// The line that a door in a rectangle lies along: between the walls that it touches, or else along its length. A
/// square that could lie either way stays a square.
Shape door_line(const Floor& floor, std::span<const Vec2> rectangle, double unit);

Substance substance_of(const Properties& properties, std::string_view material = {});

/// Throws Unreadable, if the rules are wrong or nothing says what is solid.
std::vector<NamedLevel> convert(std::span<const EditorMap> maps, const Settings& settings, const ReadOptions& options,
                                Reading& reading, Diagnostics& diagnostics);

}  // namespace wend::source
