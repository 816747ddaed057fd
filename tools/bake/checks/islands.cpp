#include <array>

#include <fmt/core.h>

#include <wend/bake/graph/seeds.hpp>
#include <wend/nav/internal/mesh/places.hpp>
#include <wend/source/text.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::PolygonId;

struct Island {
    std::vector<PolygonId> polygons;
    double area = 0;
};

/// The islands among the polygons not `seen`, the largest first. Links join them, whichever way they go. One with less
/// than a square unit to walk on is a crack, and is left out.
std::vector<Island> list_islands(const Job& job, const baked::Navmesh& mesh, std::vector<bool> seen) {
    std::multimap<PolygonId, PolygonId> linked;
    for (const baked::Landing& landing : mesh.landings) {
        linked.emplace(landing.polygon, mesh.landings[other_end(mesh.landings.id_of(landing))].polygon);
    }
    const mesh::View view{mesh};
    const double step = job.level.space.grid.step;
    std::vector<Island> islands;
    for (PolygonId first{0}; mesh.polygons.has(first); ++first.index) {
        Island island;
        const auto reach = [&](PolygonId polygon) {
            if (!polygon || seen[polygon.index]) return;
            seen[polygon.index] = true;
            island.polygons.push_back(polygon);
        };
        reach(first);
        for (std::size_t next = 0; next < island.polygons.size();) {
            const PolygonId polygon = island.polygons[next++];
            island.area += area_of(view, polygon) * step * step;
            view.for_each_edge(polygon, [&](baked::MeshEdgeId edge, const Segment&) { reach(view[edge].beyond); });
            for (auto [link, end] = linked.equal_range(polygon); link != end; ++link) reach(link->second);
        }
        if (island.area >= job.source.unit() * job.source.unit()) islands.push_back(std::move(island));
    }
    std::ranges::sort(islands, {},
                      [](const Island& island) { return std::pair{-island.area, island.polygons.front()}; });
    return islands;
}

/// The middle of its largest polygon.
Position middle_of(const Island& island, const mesh::View& view, const baked::Grid& grid) {
    const PolygonId largest = std::ranges::max(island.polygons, {}, [&](PolygonId id) { return area_of(view, id); });
    Vec2 sum;
    double corners = 0;
    view.for_each_edge(largest, [&](baked::MeshEdgeId, const Segment& side) {
        sum = sum + side.from;
        ++corners;
    });
    return on_floor(mesh::to_level(grid, sum / corners), view[largest].floor);
}

void report_unreached(const Job& job, AgentId agent, const mesh::View& view, const Island& island) {
    const baked::Grid& grid = job.level.space.grid;
    const Position at = middle_of(island, view, grid);
    const Subject floor = subject_of(job.source, at.floor);
    const double slack = (job.level.catalog.agents[agent].radius + grid.tolerance) / grid.step;
    const auto covers = [&](Vec2 place) {
        const Vec2 point = mesh::to_steps(grid, place);
        return std::ranges::any_of(island.polygons, [&](PolygonId polygon) {
            return view[polygon].floor == at.floor && distance(nearest_in(view, polygon, point), point) <= slack;
        });
    };
    const std::string message = fmt::format(
        "{} has open space that the flood from the seeds never reached, with an area of {:.6g} to walk on; make a way "
        "in, "
        "give it a seed, or fill it",
        floor.description, island.area);
    job.findings.add({Code::space_unreached, floor, message, at}, covers);
}

void suggest_seed(const Job& job, AgentId agent, const baked::Navmesh& whole) {
    const Surveyor surveyor{job.level, agent};
    std::size_t best = 0;
    Finding finding{Code::no_seed};
    for_each_placed(
        job.source, "marker", &source::Floor::markers,
        [&](const source::Marker& marker, const Subject& subject, FloorId floor) {
            const std::size_t likeness = likeness_to_player(marker);
            const Position at = on_floor(marker.at, floor);
            if (likeness <= best || !surveyor.is_in_open_space(off_walls(at, surveyor, job.level.space.grid.tolerance)))
                return;
            best = likeness;
            finding.subject = subject;
            finding.at = at;
        });
    if (best == 0) return;
    const std::size_t islands = list_islands(job, whole, std::vector<bool>(whole.polygons.size())).size();
    if (islands < 2) return;
    finding.message = fmt::format(
        R"(the level has {} islands and no seed, so all are kept; if the player starts at {}, put a marker of kind "seed" there)",
        islands, finding.subject.description);
    if (const std::string_view word = finding.subject.kind.empty() ? finding.subject.name : finding.subject.kind;
        !word.empty()) {
        finding.message +=
            fmt::format(R"(, or put "classes": {{{}: "seed"}} in an imported map's settings)", source::quote(word));
    }
    job.findings.add(std::move(finding));
}

}  // namespace

std::size_t likeness_to_player(const source::Marker& marker) {
    constexpr std::array<std::string_view, 4> least_first{"spawn", "start", "hero", "player"};
    const std::string words = source::lower_case(marker.name + ' ' + marker.kind);
    std::size_t likeness = 0;
    for (std::size_t i = 0; i < least_first.size(); ++i) {
        if (words.find(least_first[i]) != std::string::npos) likeness += std::size_t{1} << i;
    }
    return likeness;
}

void check_islands(const Job& job, AgentId agent, const baked::Navmesh& whole, const std::vector<bool>& is_reached) {
    if (!has_seed(job.source)) return suggest_seed(job, agent, whole);
    for (const Island& island : list_islands(job, whole, is_reached))
        report_unreached(job, agent, mesh::View{whole}, island);
}

}  // namespace wend::bake
