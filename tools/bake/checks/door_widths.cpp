#include <set>

#include <fmt/core.h>

#include <wend/bake/graph/surveyor.hpp>
#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/mesh/view.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::PolygonId;

/// The ground that a door takes from an agent when it closes.
struct Footprint {
    std::size_t pieces = 0;
    bool leads_through = false;  ///< Whether a piece can be entered in one place and left in another.
};

Footprint survey(const mesh::View& view, std::span<const PolygonId> polygons) {
    Footprint footprint;
    std::set<PolygonId> unseen{polygons.begin(), polygons.end()};
    for (; !unseen.empty(); ++footprint.pieces) {
        std::vector<baked::VertexId> starts;  // of the edges by which the piece is left
        std::set<baked::VertexId> ends;
        std::vector pending{unseen.extract(unseen.begin()).value()};
        while (!pending.empty()) {
            const PolygonId polygon = pending.back();
            pending.pop_back();
            view.for_each_edge(polygon, [&](baked::MeshEdgeId id, const Segment&) {
                const baked::MeshEdge& edge = view[id];
                if (unseen.erase(edge.beyond) > 0) pending.push_back(edge.beyond);
                if (!edge.twin || std::ranges::binary_search(polygons, edge.beyond)) return;
                starts.push_back(edge.vertex);
                ends.insert(view[edge.next].vertex);
            });
        }
        const auto mouths = std::ranges::count_if(starts, [&](baked::VertexId start) { return !ends.contains(start); });
        footprint.leads_through = footprint.leads_through || mouths > 1;
    }
    return footprint;
}

/// What there is of a door in open space.
struct Leaf {
    bool stands = false;
    double least_span = infinity;  ///< Of its sides that go across from one wall to another.
};

std::vector<Leaf> measure_leaves(const baked::Level& level, const Surveyor& surveyor) {
    std::vector<Leaf> leaves(level.catalog.doors.size());
    for (FloorId floor{0}; level.catalog.floors.has(floor); ++floor.index) {
        const auto is_on_wall = [&](Vec2 point) {
            return !surveyor.is_clear(floor, {point, point}, 2 * level.space.grid.tolerance);
        };
        for (const baked::Wall& side : level.space.floors[floor.index].walls) {
            if (!side.door) continue;
            Leaf& leaf = leaves[side.door.index];
            leaf.stands = true;
            if (is_on_wall(side.from) && is_on_wall(side.to) && !is_on_wall(lerp(side.from, side.to, 0.5))) {
                leaf.least_span = std::min(leaf.least_span, distance(side.from, side.to));
            }
        }
    }
    return leaves;
}

}  // namespace

void check_door_widths(const Job& job, AgentId agent, const baked::Navmesh& whole) {
    const Catalog& catalog = job.level.catalog;
    const Agent& walker = catalog.agents[agent];
    if (catalog.doors.empty() || walker.radius == 0) return;
    baked::Store scratch;
    const auto under = make_lists<PolygonId>(scratch, catalog.doors.size(), [&](auto add) {
        for (const baked::Polygon& polygon : whole.polygons) {
            for (const DoorId door : whole.terrains[polygon.terrain].doors)
                add(door.index, whole.polygons.id_of(polygon));
        }
    });

    const Surveyor surveyor{job.level, agent};
    const std::vector<Leaf> leaves = measure_leaves(job.level, surveyor);
    std::size_t number = 0;
    for_each_placed(
        job.source, "door", &source::Floor::doors,
        [&](const source::Door& door, const Subject& subject, FloorId floor) {
            const std::span<const PolygonId> polygons = under[number];
            const Leaf& leaf = leaves[number++];
            if (!leaf.stands) return;  // it has been reported
            Box bounds;
            for (const Vec2 point : door.shape.points) bounds.add(point);
            const Position middle = on_floor(bounds.centre(), floor);
            if (surveyor.can_stand(middle)) return;

            // A door that lies along a wall leads nowhere either, but not for being narrow.
            const Footprint footprint = survey(mesh::View{whole}, polygons);
            const bool is_tight =
                footprint.pieces != 1 || std::min(leaf.least_span, length(bounds.size())) < 2 * surveyor.clearance();
            if (footprint.leads_through || !is_tight) return;
            job.findings.add(
                {Code::door_too_narrow, subject,
                 fmt::format("{} is too narrow for agent {}, which is {:g} wide; widen the gap that it stands in",
                             subject.description, source::quote(walker.name), 2 * walker.radius),
                 middle, walker.name});
        });
}

}  // namespace wend::bake
