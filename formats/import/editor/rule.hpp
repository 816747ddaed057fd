#pragma once

#include <wend/base/result.hpp>

#include "map.hpp"

namespace wend::source {

/// Says what some of a map's tiles and shapes are: `[not] WHAT [in LAYER] [as ROLE]`. docs/importing.md has the words.
struct Rule {
    enum class Selector : std::uint8_t { layer, property, class_name, shapes, int_grid };
    enum class Role : std::uint8_t { wall, area, door, one_way, platform, ladder, nothing };

    std::string text;  ///< As it was written.
    Selector selector = Selector::layer;
    std::string name;                  ///< Of the layer, property or class.
    std::optional<std::string> value;  ///< Of the property. With none, any will do but false.
    std::vector<int> values;           ///< Of the IntGrid. With none, all.
    std::string within;                ///< The layer or group that it is limited to, if any.
    Role role = Role::wall;
    std::string detail;  ///< The material, or the kind of area or door.
    CellAt way;          ///< The one way that can be gone.
    bool is_automatic = false;
    bool is_shared = false;  ///< By a whole project, so that it need not match in every map.

    /// `tile` is null for an object. `figures` are the collision shapes that it has.
    bool matches(const MapLayer& layer, const Tags& tags, const Tile* tile, std::span<const Figure> figures) const;
    /// Whether it names one collision shape by its own class.
    bool matches(const MapLayer& layer, const Figure& figure) const;
};

Result<Rule> parse_rule(std::string_view text);

/// `name` as a rule must spell it.
std::string in_rule(std::string_view name);

}  // namespace wend::source
