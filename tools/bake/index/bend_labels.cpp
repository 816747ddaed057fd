#include "bend_labels.hpp"

#include <atomic>

#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/mesh/beams.hpp>
#include <wend/nav/internal/mesh/landings.hpp>

#include "hub_labels.hpp"

namespace wend::bake {
namespace {

using namespace mesh;

/// A unit of the labels is at most this share of the level's own.
constexpr double coarsest_unit = 1.0 / (1 << 15);

/// A straight walk, either way, between two vertices of the graph.
struct Line {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

/// Lists the taut lines out of one vertex.
class LineFinder : public Watcher {
public:
    LineFinder(const View& view, const Landings& landings) : view_{view}, landings_{landings} {}

    /// A line is taut at a bend if it could be the rest of a string that came along one of the two walls.
    std::vector<Line> from_bend(const Corner& corner) {
        begin(view_[corner.edge].vertex.index, view_.start_of(corner.edge));
        const Sector sector = sector_of_bend(view_, corner);
        Lamp lamp{view_, at_, *this, beams_};
        lamp.shine_round(sector.left, -sector.right_wall, Turn::left);
        lamp.shine_round(sector.right, -sector.left_wall, Turn::right);
        return finish();
    }

    std::vector<Line> from_landing(LandingId landing) {
        begin(view_.baked().bends + landing.index, landings_[landing].at);
        Lamp{view_, at_, *this, beams_}.shine_from(landings_[landing].polygon);
        return finish();
    }

    void lights(PolygonId polygon, const mesh::Light& light) {
        const std::uint32_t bends = view_.baked().bends;
        landings_.for_each_in(polygon, [&](std::uint32_t landing, Vec2 at) {
            // No route walks from one end of a link to the other, so a step between them can only mean the link.
            const bool is_same_link =
                from_ >= bends && link_of(LandingId{landing}) == link_of(LandingId{from_ - bends});
            if (!is_same_link && light.cone.holds(at - at_)) lines_.push_back({from_, bends + landing});
        });
    }

    void passes(EdgeId corner, Turn turn, Vec2 offset) {
        const std::uint32_t vertex = view_[corner].vertex.index;
        if (vertex < view_.baked().bends) passed_.push_back({offset, vertex, turn});
    }

private:
    struct Passed {
        Vec2 offset;
        std::uint32_t vertex = 0;
        Turn turn = Turn::left;
    };

    void begin(std::uint32_t vertex, Vec2 at) {
        from_ = vertex;
        at_ = at;
        passed_.clear();
    }

    /// Bends that are passed on one side, all in a line, are joined as a chain, not each to each.
    std::vector<Line> finish() {
        const auto rank = [](const Passed& x) {
            const double size = std::abs(x.offset.x) + std::abs(x.offset.y);
            return std::tuple{x.turn, x.offset.y < 0, x.offset.x / size, size};
        };
        std::ranges::sort(passed_, {}, rank);
        for (std::size_t i = 0; i < passed_.size(); ++i) {
            const Passed& here = passed_[i];
            const Passed& before = passed_[i > 0 ? i - 1 : i];
            const bool follows = i > 0 && before.turn == here.turn && cross(before.offset, here.offset) == 0 &&
                                 dot(before.offset, here.offset) > 0;
            lines_.push_back({follows ? before.vertex : from_, here.vertex});
        }
        return std::exchange(lines_, {});
    }

    const View& view_;
    const Landings& landings_;
    std::uint32_t from_ = 0;
    Vec2 at_;
    std::pmr::vector<Beam> beams_;
    std::vector<Passed> passed_;
    std::vector<Line> lines_;
};

/// The lines out of each vertex, or none at all if there are more than `most`.
std::vector<std::vector<Line>> find_lines(const Job& job, const View& view, const Landings& landings,
                                          std::size_t most) {
    const baked::Navmesh& mesh = view.baked();
    std::vector<Corner> walls(mesh.bends);
    for (PolygonId polygon{0}; mesh.polygons.has(polygon); ++polygon.index) {
        view.for_each_edge(polygon, [&](EdgeId edge, const Segment&) {
            if (!view[edge].twin && view[edge].vertex.index < mesh.bends)
                walls[view[edge].vertex.index] = {edge, polygon};
        });
    }

    constexpr std::size_t batch = 64;
    std::vector<std::vector<Line>> lines(mesh.bends + landings.size());
    std::atomic<std::size_t> found = 0;
    job.workers.for_each(lines.size() / batch + 1, [&](std::size_t number, std::size_t) {
        LineFinder finder{view, landings};
        for (std::size_t i = number * batch; i < std::min((number + 1) * batch, lines.size()) && found <= most; ++i) {
            if (i < mesh.bends) {
                lines[i] = finder.from_bend(walls[i]);
            } else if (const LandingId landing{i - mesh.bends}; landings[landing]) {
                lines[i] = finder.from_landing(landing);
            }
            found += lines[i].size();
        }
    });
    if (found > most) lines.clear();
    return lines;
}

/// No shortest route is longer than this. Without one-way links, none is longer than twice the farthest sounding. Each
/// of those can add as much again.
double bound_distances(const Catalog& catalog, const baked::MeshIndex& index) {
    const auto one_way = static_cast<double>(std::ranges::count(catalog.links, true, &Link::one_way));
    return 2 * 0x10000 * index.sounding_unit * (1 + one_way);
}

}  // namespace

baked::HubLabels label_bends(const Job& job, const baked::Navmesh& mesh, const baked::MeshIndex& index,
                             FunctionRef<void(double)> on_progress) {
    const Catalog& catalog = job.level.catalog;
    const double unit = bound_distances(catalog, index) / (0.99 * no_index);
    const std::size_t budget = job.settings.index_budget - stored_size(index);
    if (unit * job.level.space.grid.step > coarsest_unit * job.source.unit()) return {};

    const View view{mesh};
    Landings landings{default_memory()};
    landings.place(view, job.level);
    const std::vector<std::vector<Line>> lines = find_lines(job, view, landings, budget / sizeof(Line));
    if (lines.empty()) return {};

    Digraph graph(lines.size());
    const auto add_arc = [&](std::uint32_t from, std::uint32_t to, double steps) {
        graph[from].push_back({to, static_cast<std::uint32_t>(std::clamp<double>(steps / unit, 1, no_index))});
    };
    const auto point_of = [&](std::uint32_t vertex) {
        return vertex < mesh.bends ? in_steps(mesh.vertices[VertexId{vertex}]) : landings[vertex - mesh.bends].at;
    };
    for (const std::vector<Line>& some : lines) {
        for (const auto [from, to] : some) {
            add_arc(from, to, distance(point_of(from), point_of(to)));
            add_arc(to, from, distance(point_of(from), point_of(to)));
        }
    }
    for (LandingId landing{0}; mesh.landings.has(landing); ++landing.index) {
        if (!landings[landing] || !can_enter(catalog, landing)) continue;
        add_arc(mesh.bends + landing.index, mesh.bends + other_end(landing).index,
                landings.span_of(landing, job.level));
    }
    job.workers.for_each_small(graph.size(), [&](std::size_t vertex) { sort_unique(graph[vertex]); });

    baked::HubLabels labels = make_hub_labels(graph, budget, job.workers, job.store, on_progress);
    labels.unit = unit;
    return labels;
}

}  // namespace wend::bake
