#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <wend/base/vec2.hpp>

namespace wend {

/// What a stroke stands for. The canvas chooses colours and widths. Later releases add to the end of the list.
enum class Ink : std::uint8_t {
    ground,  ///< Wherever there is no solid wall.
    area,
    sound_reach,
    partition_cell,
    partition_box,
    sound_mesh,
    graph_edge,
    graph_door_edge,  ///< An edge that some door cuts when it is closed.
    explored,
    route,
    clear_wall,     ///< Sight passes through it, and perhaps sound.
    muffling_wall,  ///< It stops sight, but sound passes at a loss.
    wall,           ///< It stops everything.
    open_door,
    closed_door,
    subgoal,
    waypoint,
    path,
    link_off,
    link,
    marker,
    sound_source,
    navmesh,       ///< Where an agent's centre may be.
    navmesh_door,  ///< A polygon or an edge that some door takes away when it is closed.
    navmesh_edge,
    blocker,
    light_off,
    light,
    lever,       ///< A switch, and a line to each thing on its floor that it works.
    chokepoint,  ///< This and the next are for tools, which know what the level checks found.
    finding,
    flow,
    agent,
    trigger,
    smoke,
    lit,   ///< Where a light shines.
    view,  ///< Where someone can see.
    interest,
    platform,
    ladder,
    ledge,  ///< Ground on a platformer's navgraph, or its way along a ladder.
    jump,
    fall,  ///< Or a drop.
};

/// An ink belongs in front of those whose order is lower. Only compare these: the numbers may change between releases.
constexpr int draw_order(Ink ink) {
    using enum Ink;
    // clang-format off
    constexpr Ink back_to_front[]{
        ground, area, navmesh, navmesh_door, lit, sound_reach, view,
        partition_cell, partition_box, sound_mesh, navmesh_edge, graph_edge, graph_door_edge, explored, flow, route, trigger, smoke,
        blocker, clear_wall, muffling_wall, wall, open_door, closed_door, ladder, platform, ledge, fall, jump,
        subgoal, waypoint, path, link_off, link, light_off, light, lever, marker, agent, interest, sound_source,
        chokepoint, finding};
    // clang-format on
    int order = 0;
    for (const Ink behind : back_to_front) {
        if (behind == ink) break;
        ++order;
    }
    return order;
}

/// Where the runtime draws itself, one floor at a time and in the level's coordinates. A game implements this over its
/// own debug renderer.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void line(Vec2 from, Vec2 to, Ink ink) = 0;
    /// `corners` is convex. Polygons of one ink may overlap.
    virtual void polygon(std::span<const Vec2> corners, Ink ink) = 0;
    virtual void dot(Vec2 at, Ink ink) = 0;
    virtual void label(Vec2 at, std::string_view text, Ink ink) = 0;

    /// Comes before each area and marker, with its kind, such as "water", so that a canvas may tint them by it.
    virtual void set_kind(std::string_view /*kind*/) {}
};

}  // namespace wend
