#pragma once

#include "../read_level.hpp"

namespace wend::source {

/// Something in a map or its settings that may not have been read as it was meant. docs/checks.md describes each.
struct Doubt {
    enum class Code : std::uint8_t {
        no_walls,
        floor_without_walls,
        layer_not_taken,
        conventions_disagree,
        shapes_left,
        shapes_in_solid_tile,
        shape_unfit,
        reference_ignored,
        property_unreadable,
        material_unknown,
        rooms_overlap,
        rule_unused,
        setting_unused,
    };

    Code code;
    std::string name;  ///< Of the layer, object, rule or setting, as an acceptance would give it.
    std::string message;
    int line = 0;
    std::string file;  ///< If it is not the map.
};

/// Warns of each that no level accepts. Acceptances of these codes are then spent, and are taken out of the levels.
void report_doubts(std::span<const Doubt> doubts, std::span<NamedLevel> levels, Diagnostics& diagnostics);

}  // namespace wend::source
