#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include <wend/core/canvas.hpp>

/// How each ink looks. Lengths are in pixels.
namespace wend::cli::svg {

/// What can be shown or hidden. What has no layer is always drawn.
enum class Layer {
    walls,
    areas,
    links,
    markers,
    routes,
    lights,
    switches,
    triggers,
    findings,
    chokepoints,
    labels,
    explored,
    graph,
    mesh,
    sound_mesh,
    partitions,
    lit,
    none
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(Layer::none)> layer_names{
    "walls",       "areas",  "links",    "markers", "routes", "lights",     "switches",   "triggers", "findings",
    "chokepoints", "labels", "explored", "graph",   "mesh",   "sound-mesh", "partitions", "lit"};
using Layers = std::bitset<layer_names.size()>;

inline bool has(Layers layers, Layer layer) {
    return layer == Layer::none || layers[static_cast<std::size_t>(layer)];
}

namespace colours {
inline constexpr const char* rock = "#252b38";  ///< The page, and so the inside of every solid wall.
inline constexpr const char* paper = "#f6f1e7";
inline constexpr const char* faint = "#a9b2c5";
}  // namespace colours

struct Style {
    const char* name;  ///< In the legend, and as a class in the file.
    Layer layer;
    const char* colour;
    double width = 0;        ///< Of lines.
    double radius = 0;       ///< Of dots.
    double opacity = 1;      ///< Of polygons, which never darken one another.
    double dash = 0;         ///< The length of each dash and gap, or 0 for an unbroken line.
    bool is_detail = false;  ///< Whether it thins out on a large level, where it would otherwise blot out the rest.
};

/// The ink's style. Areas and markers take a colour by their kind: a natural one for a word like "water", or else the
/// palette's entry for `turn`. A route that has a kind is someone's trail.
Style style_of(Ink ink, std::string_view kind = {}, std::size_t turn = 0);

}  // namespace wend::cli::svg
