#include <wend/bake/support/collections.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

/// A beam looks at every edge of a polygon that it enters.
constexpr std::uint32_t most_corners = 12;

/// Removes edges, the longest first, wherever what is left is convex (Hertel and Mehlhorn, 1983). It keeps the mouths
/// of dead ends, since a search can pass those by.
class Merger {
public:
    Merger(const Subdivision& footprints, const FootprintLabels& labels, MeshDraft& draft)
        : footprints_{footprints},
          mesh_{footprints.mesh},
          labels_{labels},
          draft_{draft},
          next_(mesh_.edges.size()),
          previous_(mesh_.edges.size()),
          is_removed_(mesh_.edges.size()),
          is_mouth_(mesh_.edges.size()) {
        for (std::uint32_t edge = 0; edge < mesh_.edges.size(); ++edge) link(edge, baked::next_edge(edge));
    }

    void merge() {
        find_dead_ends();
        std::vector<std::pair<std::int64_t, std::uint32_t>> candidates;
        for (std::uint32_t edge = 0; edge < mesh_.edges.size(); ++edge) {
            if (!is_way(edge) || twin(edge) < edge || is_mouth_[edge] || is_mouth_[twin(edge)]) continue;
            if (mesh_.edges[edge].constraint && !is_idle_border(edge)) continue;
            const GridPoint along = mesh_.end_of(edge) - mesh_.start_of(edge);
            candidates.emplace_back(-dot(along, along), edge);
        }
        std::ranges::sort(candidates);
        for (const auto& [rank, edge] : candidates) {
            const std::uint32_t other = twin(edge);
            if (!stays_convex(edge, other) || !stays_convex(other, edge)) continue;
            if (corners_of(edge) + corners_of(other) - 2 > most_corners) continue;
            link(previous_[edge], next_[other]);
            link(previous_[other], next_[edge]);
            is_removed_[edge] = is_removed_[other] = true;
        }
    }

    void write(FloorId floor) {
        std::vector<baked::MeshEdgeId> numbers(mesh_.edges.size());
        for (std::uint32_t first = 0; first < mesh_.edges.size(); ++first) {
            if (is_removed_[first] || numbers[first] || labels_.is_solid(inside(first))) continue;
            draft_.polygons.push_back({baked::MeshEdgeId{draft_.edges.size()}, terrain(first, inside(first)), floor});
            for (std::uint32_t edge = first; !numbers[edge]; edge = next_[edge]) {
                numbers[edge] = baked::MeshEdgeId{draft_.edges.size()};
                draft_.edges.push_back({mesh_.start_of(edge)});
            }
        }
        for (std::uint32_t edge = 0; edge < mesh_.edges.size(); ++edge) {
            if (!numbers[edge]) continue;
            baked::MeshEdge& written = draft_.edges[numbers[edge].index];
            written.next = numbers[next_[edge]];
            if (!is_way(edge)) continue;
            written.twin = numbers[twin(edge)];
            written.terrain = terrain(twin(edge), footprints_.along(edge));
        }
    }

private:
    std::uint32_t twin(std::uint32_t edge) const { return mesh_.edges[edge].twin; }
    const LabelSet& inside(std::uint32_t edge) const { return footprints_.inside(baked::triangle_of(edge)); }
    bool is_way(std::uint32_t edge) const { return !labels_.is_solid(footprints_.along(edge)); }

    /// The area beside `edge`, with the doors among `doors`.
    baked::TerrainId terrain(std::uint32_t edge, const LabelSet& doors) {
        if (inside(edge).empty() && doors.empty()) return baked::bare_ground;
        return baked::TerrainId{draft_.terrains({labels_.area(inside(edge)), labels_.doors(doors)})};
    }

    /// The border of an area that another hides.
    bool is_idle_border(std::uint32_t edge) {
        const baked::TerrainId own = terrain(edge, inside(edge));
        return own == terrain(twin(edge), inside(twin(edge))) && own == terrain(edge, footprints_.along(edge));
    }

    void link(std::uint32_t edge, std::uint32_t next) {
        next_[edge] = next;
        previous_[next] = edge;
    }

    /// At the start of `edge`, once it and its twin are gone.
    bool stays_convex(std::uint32_t edge, std::uint32_t other) const {
        const GridPoint in = mesh_.start_of(edge) - mesh_.start_of(previous_[edge]);
        const GridPoint out = mesh_.end_of(next_[other]) - mesh_.start_of(edge);
        return cross(in, out) > 0 || (cross(in, out) == 0 && dot(in, out) > 0);
    }

    std::uint32_t corners_of(std::uint32_t first) const {
        std::uint32_t count = 1;
        for (std::uint32_t edge = next_[first]; edge != first; edge = next_[edge]) ++count;
        return count;
    }

    /// Peels off triangles that have one way out. Where two dead ends join, the larger is taken to be the main way, and
    /// only the smaller keeps its mouth.
    void find_dead_ends() {
        struct Triangle {
            std::uint32_t ways = 0;
            std::uint32_t behind = 1;  ///< Itself, and those peeled into it.
            std::uint32_t main_mouth = no_index;
        };
        std::vector<Triangle> triangles(mesh_.edges.size() / 3);
        for (std::uint32_t edge = 0; edge < mesh_.edges.size(); ++edge) {
            if (is_way(edge)) ++triangles[baked::triangle_of(edge)].ways;
        }
        std::vector<std::uint32_t> leaves;
        for (std::uint32_t i = 0; i < triangles.size(); ++i) {
            if (triangles[i].ways == 1) leaves.push_back(i);
        }
        for (std::size_t done = 0; done < leaves.size(); ++done) {
            Triangle& leaf = triangles[leaves[done]];
            if (std::exchange(leaf.ways, 0) == 0) continue;
            std::uint32_t mouth = 3 * leaves[done];
            while (!is_way(mouth) || is_mouth_[twin(mouth)]) ++mouth;
            is_mouth_[mouth] = true;

            Triangle& stem = triangles[baked::triangle_of(twin(mouth))];
            if (stem.main_mouth == no_index || leaf.behind > triangles[baked::triangle_of(stem.main_mouth)].behind) {
                stem.main_mouth = mouth;
            }
            stem.behind += leaf.behind;
            if (--stem.ways == 1) leaves.push_back(baked::triangle_of(twin(mouth)));
        }
        for (const Triangle& triangle : triangles) {
            if (triangle.ways == 0 && triangle.main_mouth != no_index) is_mouth_[triangle.main_mouth] = false;
        }
    }

    const Subdivision& footprints_;
    const Triangulation& mesh_;
    const FootprintLabels& labels_;
    MeshDraft& draft_;
    std::vector<std::uint32_t> next_;
    std::vector<std::uint32_t> previous_;
    std::vector<bool> is_removed_;
    std::vector<bool> is_mouth_;  ///< Set on the edge that leads out.
};

}  // namespace

void add_polygons(const Subdivision& footprints, const FootprintLabels& labels, FloorId floor, MeshDraft& draft) {
    Merger merger{footprints, labels, draft};
    merger.merge();
    merger.write(floor);
}

}  // namespace wend::bake
