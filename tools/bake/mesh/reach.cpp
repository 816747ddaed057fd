#include <map>

#include <wend/bake/graph/seeds.hpp>
#include <wend/core/internal/round_corner.hpp>
#include <wend/nav/internal/mesh/landings.hpp>
#include <wend/nav/internal/mesh/places.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::PolygonId;

/// As a query finds it, with every door open.
PolygonId polygon_under(const baked::Grid& grid, const Surveyor& surveyor, const mesh::View& view, const Position& at) {
    if (!grid.bounds().contains(at.point())) return {};
    const double excess = surveyor.can_stand(at) ? rounding_excess * surveyor.clearance() : 0;
    return place_near(view, at.floor, mesh::to_steps(grid, at.point()), (excess + 2 * grid.tolerance) / grid.step)
        .polygon;
}

/// A seed that is too near a wall takes the nearest polygon in plain view, as it would the nearest node.
PolygonId polygon_of_seed(const Job& job, const Surveyor& surveyor, const mesh::View& view, const Position& seed) {
    const baked::Grid& grid = job.level.space.grid;
    if (const PolygonId under = polygon_under(grid, surveyor, view, seed)) return under;
    const Vec2 point = mesh::to_steps(grid, seed.point());
    const double off_ground = job.source.view == Viewpoint::side ? surveyor.clearance() : 0;
    const double range = 2 * (std::max(job.source.spacing.x, job.source.spacing.y) + off_ground) / grid.step;
    const auto is_in_view = [&](PolygonId polygon) {
        const Vec2 nearest = mesh::to_level(grid, place_in(view, polygon, point, 4 * grid.tolerance / grid.step).at);
        return surveyor.is_clear(seed.floor, {seed.point(), nearest}, grid.tolerance);
    };
    return nearest_place(view, seed.floor, point, range, is_in_view).polygon;
}

}  // namespace

std::vector<baked::Landing> land_links(const baked::Level& level, AgentId agent, const baked::Navmesh& mesh) {
    const Surveyor surveyor{level, agent};
    std::vector<baked::Landing> landings;
    for (const Link& link : level.catalog.links) {
        const PolygonId from = polygon_under(level.space.grid, surveyor, mesh::View{mesh}, link.from);
        const PolygonId to = polygon_under(level.space.grid, surveyor, mesh::View{mesh}, link.to);
        landings.insert(landings.end(), {{to ? from : PolygonId{}}, {from ? to : PolygonId{}}});
    }
    return landings;
}

std::vector<bool> flood_from_seeds(const Job& job, AgentId agent, const baked::Navmesh& mesh) {
    const Surveyor surveyor{job.level, agent};
    const std::vector<Seed> seeds = list_seeds(job, surveyor);
    std::vector<bool> is_reached(mesh.polygons.size(), seeds.empty());
    std::vector<PolygonId> pending;
    const auto reach = [&](PolygonId polygon) {
        if (!polygon || is_reached[polygon.index]) return;
        is_reached[polygon.index] = true;
        pending.push_back(polygon);
    };

    const mesh::View view{mesh};
    mesh::Landings landings{default_memory()};
    landings.place(view, job.level);
    for (const Seed& seed : seeds) {
        if (surveyor.is_in_open_space(seed.at)) reach(polygon_of_seed(job, surveyor, view, seed.at));
    }
    // In a side view a link's ends are on the ground, where no disc fits.
    std::multimap<PolygonId, PolygonId> lifts;
    for (const Link& link : job.level.catalog.links) {
        if (job.source.view != Viewpoint::side) break;
        const auto polygon_of = [&](const Position& end) {
            return polygon_of_seed(job, surveyor, view, off_walls(end, surveyor, job.level.space.grid.tolerance));
        };
        lifts.emplace(polygon_of(link.from), polygon_of(link.to));
        if (!link.one_way) lifts.emplace(polygon_of(link.to), polygon_of(link.from));
    }
    while (!pending.empty()) {
        const PolygonId polygon = pending.back();
        pending.pop_back();
        for (auto [lift, end] = lifts.equal_range(polygon); lift != end; ++lift) reach(lift->second);
        view.for_each_edge(polygon, [&](baked::MeshEdgeId edge, const Segment&) { reach(view[edge].beyond); });
        landings.for_each_in(polygon, [&](std::uint32_t number, Vec2) {
            const baked::LandingId entrance{number};
            if (mesh::can_enter(job.level.catalog, entrance)) reach(landings[other_end(entrance)].polygon);
        });
    }
    return is_reached;
}

}  // namespace wend::bake
