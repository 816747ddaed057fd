#pragma once

#include "commands.hpp"

/// What a press on the canvas does, and what the drawing tools make.
namespace wend::editor {

/// In the order of the toolbar.
enum class Tool : std::uint8_t {
    select,
    outline,
    room,
    block,
    polygon,
    wall,
    tiles,
    door,
    platform,
    ladder,
    area,
    link,
    waypoint,
    route,
    seed,
    marker,
    light,
    lever,
    trigger,
    guard,
    player,
    path_probe,
    noise_probe,
    flow_probe,
    door_probe,
};

/// How a tool is used.
enum class Stroke : std::uint8_t {
    select,
    point,    ///< A click; and a drag gives its facing or its radius.
    box,      ///< Two corners, by a drag or two clicks.
    segment,  ///< Likewise two ends.
    line,     ///< A click for each point, or a drag for just two.
    polygon,  ///< A click for each corner, or a drag for a rectangle.
    brush,
    probe,
};

struct ToolSpec {
    Tool tool;
    std::string_view name;
    char key;
    Stroke stroke;
    Sort makes;
    std::string_view hint;
};

std::span<const ToolSpec> tool_specs();
const ToolSpec& spec_of(Tool tool);
bool is_available(Tool tool, const LevelView& level);

/// What the tool makes of these points: the corners of a shape, or a place and whatever it was dragged to.
/// A door that lies along a thin wall cuts a gap in it.
Edit draw(const LevelView& level, Tool tool, std::span<const Position> points);

/// Paints the floor's selected grid, or else its last, or else a new one.
Edit paint_tiles(const LevelView& level, const Selection& selection, const Position& from, Vec2 to, bool solid);
/// That grid, or null.
const Thing* grid_to_paint(const LevelView& level, const Selection& selection, FloorId floor);

}  // namespace wend::editor
