#include <wend/bake/checks/stages.hpp>
#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/mesh/regions.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::PolygonId;

MeshDraft draft_floors(const Job& job, AgentId agent) {
    const Catalog& catalog = job.level.catalog;
    std::vector<Subdivision> floors(catalog.floors.size());
    job.workers.for_each(floors.size(), [&](std::size_t floor, std::size_t) {
        floors[floor] = subdivide_footprints(job.level, agent, FloorId{floor});
    });
    MeshDraft draft;
    draft.terrains({});
    for (std::size_t i = 0; i < floors.size(); ++i)
        add_polygons(floors[i], FootprintLabels{catalog}, FloorId{i}, draft);
    return draft;
}

/// Only the way in is marked: an edge that leads to the first of a pocket, from outside it. A pocket that holds a link
/// is not, since it may pay to go in, take the link and come out again.
Table<baked::MeshEdge> mark_mouths(const baked::Navmesh& mesh, const Pockets& pockets, baked::Store& store) {
    std::vector<PolygonId> landed;
    for (const baked::Landing& landing : mesh.landings) landed.push_back(landing.polygon);
    std::ranges::sort(landed);

    std::vector edges(mesh.edges.begin(), mesh.edges.end());
    for (baked::MeshEdge& edge : edges) {
        if (!edge.twin || edge.beyond < mesh.edges[edge.twin].beyond) continue;
        const std::uint32_t size = pockets.sizes[edge.beyond.index];
        const auto landing = std::ranges::lower_bound(landed, edge.beyond);
        if (size > 0 && (landing == landed.end() || landing->index >= edge.beyond.index + size)) edge.pocket = size;
    }
    return store.keep(edges);
}

Table<baked::Landing> renumber_landings(const baked::Navmesh& rough, const Pockets& pockets, baked::Store& store) {
    std::vector<PolygonId> numbers(rough.polygons.size());
    for (std::size_t i = 0; i < pockets.order.size(); ++i) numbers[pockets.order[i].index] = PolygonId{i};
    std::vector<baked::Landing> landings;
    for (const baked::Landing& landing : rough.landings) {
        const PolygonId other = rough.landings[other_end(rough.landings.id_of(landing))].polygon;
        landings.push_back({other && numbers[other.index] ? numbers[landing.polygon.index] : PolygonId{}});
    }
    return store.keep(landings);
}

baked::MeshRegions divide(const Job& job, const baked::Navmesh& mesh) {
    const mesh::View view{mesh};
    mesh::Landings landings{default_memory()};
    landings.place(view, job.level);
    mesh::Divider divider{default_memory()};
    divider.divide(view, landings, job.level.catalog);
    const auto [of_polygon, gates] = divider.regions();
    return {job.store.keep(of_polygon), {job.store.keep(gates.starts), job.store.keep(gates.items)}};
}

}  // namespace

baked::Navmesh make_navmesh(const Job& job, AgentId agent) {
    job.report({"navmesh", job.level.catalog.agents[agent].name});
    const MeshDraft draft = draft_floors(job, agent);

    // Links and seeds are found on a rough mesh of everything, and they decide what the real one keeps, in what order.
    std::vector<PolygonId> everything;
    while (everything.size() < draft.polygons.size()) everything.emplace_back(everything.size());
    baked::Store scratch;
    baked::Navmesh rough = assemble(draft, everything, job.level.catalog, scratch);
    rough.landings = scratch.keep(land_links(job.level, agent, rough));
    const std::vector<bool> is_reached = flood_from_seeds(job, agent, rough);
    check_door_widths(job, agent, rough);
    if (agent == smallest_agent(job.level.catalog)) check_islands(job, agent, rough, is_reached);
    const Pockets pockets = find_pockets(rough, is_reached);

    baked::Navmesh mesh = assemble(draft, pockets.order, job.level.catalog, job.store);
    mesh.landings = renumber_landings(rough, pockets, job.store);
    mesh.edges = mark_mouths(mesh, pockets, job.store);
    mesh.regions = divide(job, mesh);
    return mesh;
}

}  // namespace wend::bake
