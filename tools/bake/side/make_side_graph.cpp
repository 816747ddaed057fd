#include <wend/bake/checks/ledges.hpp>
#include <wend/bake/checks/stages.hpp>
#include <wend/bake/graph/seeds.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

/// A seed falls to the ground, however far that is.
std::vector<SpotId> spots_of_seeds(const Job& job, AgentId agent, const Gauge& gauge, const Sketch& sketch) {
    std::vector<SpotId> spots;
    const std::string_view name = job.level.catalog.agents[agent].name;
    const auto add = [&](const source::Marker& marker, const Subject& subject, FloorId floor) {
        if (!is_seed(marker)) return;
        const Position at = on_floor(marker.at, floor);
        if (const auto where = moor(sketch, gauge, at, infinity)) return spots.push_back(nearest_spot(sketch, *where));
        if (!gauge.surveyor().is_in_open_space(off_walls(at, gauge.surveyor(), job.level.space.grid.tolerance))) return;
        job.findings.add({Code::seed_without_room, subject,
                          subject.description + " is a seed with no ground under it that agent " + source::quote(name) +
                              " can stand on, so nothing floods from it; move it to where the agent has room",
                          at, name});
    };
    for_each_placed(job.source, "marker", &source::Floor::markers, add);
    return spots;
}

}  // namespace

baked::SideGraph make_side_graph(const Job& job, AgentId agent) {
    const Agent& own = job.level.catalog.agents[agent];
    if (!own.is_platformer) return {};
    job.report({"navgraph", own.name});
    Gauge gauge{job.level, agent};
    baked::Store scratch;
    Sketch sketch = lay_tracks(gauge, scratch);
    add_spots(job, agent, gauge, sketch);
    job.report({"navgraph", own.name, 0.2});
    add_flights(gauge, sketch);

    const std::vector<SpotId> seeds = spots_of_seeds(job, agent, gauge, sketch);
    const std::vector<bool> is_kept =
        has_seed(job.source) ? flood_spots(sketch, seeds) : std::vector(sketch.spots.size(), true);
    const baked::SideGraph graph = finish_side_graph(sketch, is_kept, gauge, job.store);
    if (graph.nodes.empty()) {
        report_no_nodes(job, agent, R"("width" and "height")");
    } else {
        check_ledges(job, agent, gauge, sketch, seeds);
    }
    return graph;
}

}  // namespace wend::bake
