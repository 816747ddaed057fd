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

/// For each door, whether any of it is in open space. The rest have been reported.
std::vector<bool> list_standing_doors(const baked::Level& level) {
    std::vector<bool> stands(level.catalog.doors.size());
    for (const baked::FloorSpace& floor : level.space.floors) {
        for (const baked::Wall& wall : floor.walls) {
            if (wall.door) stands[wall.door.index] = true;
        }
    }
    return stands;
}

}  // namespace

void check_door_widths(const Job& job, AgentId agent, const baked::Navmesh& whole) {
    const Catalog& catalog = job.level.catalog;
    const Agent& walker = catalog.agents[agent];
    if (catalog.doors.empty() || walker.radius == 0) return;
    const std::vector<bool> stands = list_standing_doors(job.level);
    baked::Store scratch;
    const auto under = make_lists<PolygonId>(scratch, catalog.doors.size(), [&](auto add) {
        for (const baked::Polygon& polygon : whole.polygons) {
            for (const DoorId door : whole.terrains[polygon.terrain].doors)
                add(door.index, whole.polygons.id_of(polygon));
        }
    });

    const Surveyor surveyor{job.level, agent};
    std::size_t number = 0;
    for_each_placed(
        job.source, "door", &source::Floor::doors,
        [&](const source::Door& door, const Subject& subject, FloorId floor) {
            const std::span<const PolygonId> polygons = under[number];
            if (!stands[number++]) return;
            Box bounds;
            for (const Vec2 point : door.shape.points) bounds.add(point);
            const Position middle = on_floor(bounds.centre(), floor);
            if (surveyor.can_stand(middle)) return;

            // A door that lies along a wall leads nowhere either, but not for being narrow.
            const Footprint footprint = survey(mesh::View{whole}, polygons);
            const bool is_tight = footprint.pieces != 1 || length(bounds.size()) < 2 * walker.radius;
            if (footprint.leads_through || !is_tight) return;
            job.findings.add(
                {Code::door_too_narrow, subject,
                 fmt::format("{} is too narrow for agent {}, which is {:g} wide; widen the gap that it stands in",
                             subject.description, source::quote(walker.name), 2 * walker.radius),
                 middle, walker.name});
        });
}

}  // namespace wend::bake
