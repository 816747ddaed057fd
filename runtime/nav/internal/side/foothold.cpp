#include "foothold.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/internal/side_blockers.hpp>

namespace wend::platformer {
namespace {

/// As a share of its height. A game's physics lets feet sink a little into the ground.
constexpr double sinking = 0.02;

}  // namespace

Mooring::Mooring(Vec2 point, double depth, const Physique& physique, const Hitbox& box)
    : point_{point}, raised_{point.x, point.y - sinking * box.height}, lift_{box.height / 2} {
    const double aside = box.half_width + 2 * box.hair();
    const double above = box.half_width * physique.steepest + physique.step_height + sinking * box.height;
    range_ = {point - Vec2{aside, above}, point + Vec2{aside, depth + box.touch}};
}

std::optional<double> Mooring::share_along(const Segment& way, LegKind kind) const {
    const Vec2 along = way.to - way.from;
    const Vec2 offset = point_ - way.from;
    const bool is_upright = kind == LegKind::ladder && std::abs(along.y) > std::abs(along.x);
    const double span = is_upright ? along.y : along.x;
    const double share = span == 0 ? 0 : std::clamp((is_upright ? offset.y : offset.x) / span, 0.0, 1.0);
    return range_.contains(way.from + along * share) ? std::optional{share} : std::nullopt;
}

Foothold find_foothold(const Scene& scene, AgentId agent, const Position& at, double depth,
                       FunctionRef<bool(const baked::SideEdge&)> can_use) {
    const baked::Level& level = scene.level().baked();
    const baked::SideGraph& graph = level.side_graphs[agent.index];
    if (at.floor.index >= graph.footholds.size() || !level.space.grid.bounds().contains(at.point())) return {};
    const Physique& physique = level.catalog.agents[agent].physique;
    const Hitbox box{physique, level.space.grid};
    const Mooring mooring{at.point(), depth, physique, box};

    Foothold best;
    double least_gap = infinity;
    for_each_in(graph.footholds[at.floor.index], overlapping(mooring.range()), [&](std::uint32_t item) {
        const baked::SideEdge& edge = graph.ways.items[item];
        const baked::SideNode& from = graph.nodes[edge.from];
        const baked::SideNode& to = graph.nodes[edge.to];
        const std::optional<double> share = mooring.share_along({from.at.point(), to.at.point()}, edge.kind);
        if (!share || scene.is_open(from.rests_on) || scene.is_open(to.rests_on)) return;

        Vec2 place = lerp(from.at.point(), to.at.point(), *share);
        if (distance(place, at.point()) <= box.touch) place = at.point();
        const double gap = distance(place, at.point()) + (edge.kind == LegKind::ladder ? box.touch : 0);
        if (gap >= least_gap || !can_use(edge)) return;
        const Segment line = mooring.line_to(place);
        if (cast_ray(scene, on_floor(line.to, at.floor), line.from) ||
            blocker_on(scene, at.floor, {place, place}, box) != BlockerHandle{})
            return;
        least_gap = gap;
        best = {baked::SideEdgeId{item}, *share, on_floor(place, at.floor)};
    });
    return best;
}

}  // namespace wend::platformer
