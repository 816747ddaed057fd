#pragma once

#include <wend/editor/level/live_bake.hpp>
#include <wend/editor/picture/drawing.hpp>
#include <wend/space/scene.hpp>

/// Pictures of what a bake made.
namespace wend::editor {

enum class Overlay : std::uint8_t {
    navgraph,
    flood,
    jumps,
    navmesh,
    islands,
    chokepoints,
    sound_mesh,
    partitions,
    light,
    views,
    findings
};
inline constexpr std::size_t overlay_count = 11;

struct OverlaySpec {
    Overlay overlay;
    std::string_view name;
    std::string_view hint;
    Colour colour;
    bool follows_doors = false;
};
std::span<const OverlaySpec> overlay_specs();

/// Whether there is such a thing for that agent.
bool applies_to(Overlay overlay, const Level& level, AgentId agent);

/// A flood is drawn in the order in which it spreads from the seeds, so that a share of it is a moment.
Drawing draw_overlay(Overlay overlay, const Bake& bake, const Scene& scene, AgentId agent, FloorId floor);

/// The ground, the areas, the walls, and the doors as they now are.
Drawing draw_ground(const Scene& scene, FloorId floor);

inline double unit_of(const Level& level) {
    return std::min(level.catalog().spacing.x, level.catalog().spacing.y);
}

/// Where someone from that spawn has its eyes and ears.
Position head_of(const Level& level, const Spawn& spawn);

}  // namespace wend::editor
