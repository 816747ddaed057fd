
#include <fmt/core.h>

#include "approach.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

// In the level's units.
constexpr double widest_chokepoint = 8;
constexpr double least_room_side = 4;
/// A room is at least this many times as wide as a chokepoint into it.
constexpr double least_widening = 2;

/// The tightest place on the way between two triangles of open space.
struct Gap {
    double width = 0;
    Segment span;
    std::array<std::uint32_t, 2> triangles{};
};

/// Rooms, grown from the triangles of a floor's sound mesh by joining them across the widest gaps first. A gap that two
/// rooms meet at, when both are already much wider than it, is a saddle of the clearance: they stay apart there.
class Watershed {
public:
    Watershed(const baked::Space& space, FloorId floor)
        : space_{space}, mesh_{space.floors[floor.index].mesh}, rooms_(mesh_.fills.size()) {
        for (std::uint32_t i = 0; i < rooms_.size(); ++i) {
            const Vec2 corner = side_of(3 * i).from;
            rooms_[i] = {.parent = i,
                         .area = cross(side_of(3 * i + 1).from - corner, side_of(3 * i + 2).from - corner) / 2};
        }
    }

    /// One for each saddle that is at least `narrowest` wide. A gap that is any narrower is as good as a wall.
    std::vector<Gap> find_saddles(double narrowest, double unit) {
        std::vector<Gap> saddles;
        for (const Gap& gap : list_gaps(narrowest)) {
            Room& a = room_of(gap.triangles[0]);
            Room& b = room_of(gap.triangles[1]);
            if (&a == &b) continue;
            const double side = std::max(least_room_side * unit, least_widening * gap.width);
            if (gap.width <= widest_chokepoint * unit && std::min(a.width, b.width) >= least_widening * gap.width &&
                std::min(a.area, b.area) >= side * side) {
                saddles.push_back(gap);
            } else {
                b.parent = a.parent;
                a.area += b.area;
                a.width = std::max({a.width, b.width, gap.width});
            }
        }
        return saddles;
    }

    /// Of the lesser of the rooms that a saddle parts.
    double area_beyond(const Gap& gap) {
        return std::min(room_of(gap.triangles[0]).area, room_of(gap.triangles[1]).area);
    }

private:
    struct Room {
        std::uint32_t parent = 0;
        double area = 0;
        double width = 0;  ///< Of its widest gap.
    };

    Room& room_of(std::uint32_t triangle) {
        while (rooms_[triangle].parent != triangle) {
            triangle = rooms_[triangle].parent = rooms_[rooms_[triangle].parent].parent;
        }
        return rooms_[triangle];
    }

    Segment side_of(std::uint32_t edge) const {
        return {space_.grid.place(mesh_.start_of(edge)), space_.grid.place(mesh_.end_of(edge))};
    }

    /// Doors count as open.
    bool is_wall(std::uint32_t edge) const {
        const baked::HalfEdge& half = mesh_.edges[edge];
        return half.twin == no_index || !space_.barriers[half.barrier].materials.empty() ||
               !space_.barriers[mesh_.fills[baked::triangle_of(edge)]].materials.empty();
    }

    /// The edge itself, unless one of its ends is nearer to the wall that it faces across a triangle.
    Gap gap_at(std::uint32_t edge) const {
        const std::uint32_t twin = mesh_.edges[edge].twin;
        Gap gap{distance(side_of(edge).from, side_of(edge).to),
                side_of(edge),
                {baked::triangle_of(edge), baked::triangle_of(twin)}};
        for (const std::uint32_t wall :
             {baked::next_edge(edge), baked::previous_edge(edge), baked::next_edge(twin), baked::previous_edge(twin)}) {
            if (!is_wall(wall)) continue;
            const Vec2 corner = side_of(baked::previous_edge(wall)).from;
            const Vec2 foot = corner + offset_to(side_of(wall), corner);
            if (const double width = distance(corner, foot); width < gap.width)
                gap = {width, {corner, foot}, gap.triangles};
        }
        return gap;
    }

    std::vector<Gap> list_gaps(double narrowest) const {
        std::vector<Gap> gaps;
        for (std::uint32_t edge = 0; edge < mesh_.edges.size(); ++edge) {
            if (mesh_.edges[edge].twin < edge || is_wall(edge) || is_wall(mesh_.edges[edge].twin)) continue;
            if (const Gap gap = gap_at(edge); gap.width >= narrowest) gaps.push_back(gap);
        }
        std::ranges::sort(gaps, {}, [](const Gap& gap) { return std::pair{-gap.width, gap.triangles}; });
        return gaps;
    }

    const baked::Space& space_;
    const baked::SoundMesh& mesh_;
    std::vector<Room> rooms_;
};

struct Chokepoint {
    Position at;
    Gap gap;
    double area = 0;
};

}  // namespace

void find_chokepoints(const Job& job) {
    const AgentId agent = smallest_agent(job.level.catalog);
    const Approach approach{job.level, agent};
    const double narrowest = 2 * Surveyor{job.level, agent}.clearance();
    std::vector<Chokepoint> found;
    for (FloorId floor{0}; job.level.catalog.floors.has(floor); ++floor.index) {
        Watershed watershed{job.level.space, floor};
        for (const Gap& gap : watershed.find_saddles(narrowest, job.source.unit())) {
            const Position at = on_floor(lerp(gap.span.from, gap.span.to, 0.5), floor);
            if (approach.stand_by(at)) found.push_back({at, gap, watershed.area_beyond(gap)});
        }
    }
    std::ranges::sort(found, {}, [](const Chokepoint& each) {
        return std::tuple{-each.area / each.gap.width, each.at.floor, each.gap.triangles};
    });
    for (const auto& [at, gap, area] : found) {
        job.findings.add({.code = Code::chokepoint,
                          .subject = subject_of(job.source, at.floor),
                          .message = fmt::format("a chokepoint {:.4g} wide leads to a region with an area of {:.6g}",
                                                 gap.width, area),
                          .at = at,
                          .severity = source::Severity::note,
                          .across = gap.span.to - at.point()});
    }
}

}  // namespace wend::bake
