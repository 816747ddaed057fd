#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/mesh/places.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::PolygonId;

/// Over edges and links, either way. A neighbour that there are two ways to is listed twice.
baked::Lists<PolygonId> list_neighbours(const baked::Navmesh& mesh, const std::vector<bool>& is_kept,
                                        baked::Store& store) {
    return make_lists<PolygonId>(store, mesh.polygons.size(), [&](auto add) {
        for (const baked::MeshEdge& edge : mesh.edges) {
            if (edge.twin) add(mesh.edges[edge.twin].beyond.index, edge.beyond);
        }
        for (const baked::Landing& landing : mesh.landings) {
            const PolygonId other = mesh.landings[other_end(mesh.landings.id_of(landing))].polygon;
            if (other && is_kept[other.index]) add(landing.polygon.index, other);
        }
    });
}

/// Each island is searched from its largest polygon, which is the least likely to be in a dead end.
std::vector<PolygonId> largest_first(const baked::Navmesh& mesh) {
    std::vector<std::pair<double, PolygonId>> ranked;
    const mesh::View view{mesh};
    for (PolygonId id{0}; mesh.polygons.has(id); ++id.index) ranked.emplace_back(-area_of(view, id), id);
    std::ranges::sort(ranked);
    std::vector<PolygonId> ids(ranked.size());
    std::ranges::transform(ranked, ids.begin(), &std::pair<double, PolygonId>::second);
    return ids;
}

}  // namespace

// A depth-first search for bridges (Tarjan, 1974).
Pockets find_pockets(const baked::Navmesh& mesh, const std::vector<bool>& is_kept) {
    struct Step {
        std::uint32_t number = 0;
        std::uint32_t earliest = 0;  ///< The least number that it, or any after it, has another way to.
        PolygonId parent;            ///< Until the way that it came by has been passed over.
        std::span<const PolygonId> untried;
    };

    baked::Store scratch;
    const baked::Lists<PolygonId> neighbours = list_neighbours(mesh, is_kept, scratch);
    Pockets pockets;
    std::vector<std::uint32_t> numbers(mesh.polygons.size(), no_index);
    std::vector<Step> steps;
    const auto enter = [&](PolygonId polygon, PolygonId parent) {
        const std::uint32_t number = numbers[polygon.index] = index32(pockets.order.size());
        pockets.order.push_back(polygon);
        pockets.sizes.push_back(0);
        steps.push_back({number, number, parent, neighbours[polygon.index]});
    };

    for (const PolygonId root : largest_first(mesh)) {
        if (is_kept[root.index] && numbers[root.index] == no_index) enter(root, {});
        while (!steps.empty()) {
            Step& step = steps.back();
            if (step.untried.empty()) {
                const Step done = step;
                steps.pop_back();
                if (steps.empty()) break;
                if (done.earliest == done.number)
                    pockets.sizes[done.number] = index32(pockets.order.size()) - done.number;
                steps.back().earliest = std::min(steps.back().earliest, done.earliest);
                continue;
            }
            const PolygonId next = std::exchange(step.untried, step.untried.subspan(1)).front();
            if (next == step.parent) {
                step.parent = {};
            } else if (numbers[next.index] == no_index) {
                enter(next, pockets.order[step.number]);
            } else {
                step.earliest = std::min(step.earliest, numbers[next.index]);
            }
        }
    }
    return pockets;
}

}  // namespace wend::bake
