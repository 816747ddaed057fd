#pragma once

#include "level_view.hpp"

/// What is under the pointer, and where it snaps to.
namespace wend::editor {

struct Pointer {
    Position at;
    double reach = 0;      ///< How near is near enough: a few pixels, in the level's units.
    double grid = 0;       ///< The step to snap to, or 0 to snap to nothing.
    bool extends = false;  ///< Shift: it adds to the selection, keeps a line straight, or rubs tiles out.
};

struct Pick {
    const Thing* thing = nullptr;
    bool is_backdrop = false;  ///< Within an area or the like, where a drag is more likely to mean a box.
};

/// Of several, what is small and hard to hit.
Pick pick(const LevelView& level, const Pointer& pointer);
/// Those that lie wholly in the box, as far as they are on that floor.
Selection things_within(const LevelView& level, FloorId floor, const Box& box);

/// Something of a selected thing to drag.
struct Grip {
    enum class Kind : std::uint8_t {
        corner,
        middle,  ///< Of an edge. It makes a new corner.
        facing,
        radius,
    };
    Kind kind = Kind::corner;
    Address address;
    std::size_t index = 0;  ///< Of the vertex, or the edge.
    Vec2 at;
};

std::vector<Grip> grips_of(const LevelView& level, const Selection& selection, FloorId floor, double reach);
std::optional<Grip> grip_under(const LevelView& level, const Selection& selection, const Pointer& pointer);

/// The key that gives the reach of a light or a round trigger, or a spawn's spread, with its value.
std::optional<std::pair<std::string_view, double>> radius_of(const Thing& thing, double unit);

/// For a vertex of that sort of thing. It goes to the grid; but that of a wall, a door or an area goes first to the
/// corner or the edge of a wall, unless that is one of `moving`.
Vec2 snapped(const LevelView& level, const Pointer& pointer, Sort sort, const Selection& moving = {});
/// To as many figures as the pointer can mean.
double rounded(double number, const Pointer& pointer);
/// The nearest point that is along an axis or a diagonal from `from`.
Vec2 straightened(Vec2 from, Vec2 to);

Vec2 nearest_on(Vec2 from, Vec2 to, Vec2 point);

}  // namespace wend::editor
