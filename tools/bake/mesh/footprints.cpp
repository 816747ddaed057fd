#include <wend/bake/geometry/wide.hpp>
#include <wend/core/internal/round_corner.hpp>
#include <wend/nav/internal/clearance.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

/// Draws in grid steps, so that walls keep the coordinates that their own subdivision settled on.
class Footprints {
public:
    Footprints(const baked::Level& level, AgentId agent, FloorId floor)
        : level_{level},
          floor_{floor},
          mesh_{level.space.floors[floor.index].mesh},
          labels_{level.catalog},
          // What touches has been settled, and a gap that just fits must not be welded shut.
          drawing_{{.tolerance = 2}} {
        const baked::Grid& grid = level.space.grid;
        const double radius = level.catalog.agents[agent].radius;
        growth_ = radius > 2 * grid.tolerance ? clearance_for(radius, grid) / grid.step : 0;
    }

    Subdivision subdivide() {
        draw_walls();
        draw_doors();
        draw_areas();
        return bake::subdivide(drawing_, [solid = labels_.solid()](Label label) { return label == solid; });
    }

private:
    Vec2 in_grid(Vec2 point) const { return (point - level_.space.grid.centre) / level_.space.grid.step; }
    bool has_wall(baked::BarrierId barrier) const { return !level_.space.barriers[barrier].materials.empty(); }
    bool is_wall(std::uint32_t edge) const {
        return mesh_.edges[edge].twin == no_index || has_wall(mesh_.edges[edge].barrier);
    }
    Vec2 along(std::uint32_t edge) const { return in_steps(mesh_.end_of(edge) - mesh_.start_of(edge)); }
    Vec2 inward(std::uint32_t edge) const { return normalized(perpendicular(along(edge))); }

    std::uint32_t wall_after(std::uint32_t edge) const {
        std::uint32_t next = baked::next_edge(edge);
        while (!is_wall(next)) next = mesh_.pivot(next, baked::Turn::right).corner;
        return next;
    }

    /// Each ring of the border of open space is moved inward as one curve, loops and all. The loops are wound the other
    /// way, so the agent fits where the winding is positive (Chen and McMains, "Polygon Offsetting by Computing Winding
    /// Numbers", 2005).
    void draw_walls() {
        drawing_.begin_figure(labels_.solid(), growth_ > 0 ? Coverage::unwound : Coverage::unwound_and_strokes);
        std::vector<bool> is_drawn(mesh_.edges.size());
        std::vector<std::uint32_t> walls;
        std::vector<Vec2> ring;
        for (std::uint32_t first = 0; first < mesh_.edges.size(); ++first) {
            if (is_drawn[first] || !is_wall(first) || has_wall(mesh_.fills[baked::triangle_of(first)])) continue;
            walls.clear();
            for (std::uint32_t edge = first; !is_drawn[edge]; edge = wall_after(edge)) {
                is_drawn[edge] = true;
                walls.push_back(edge);
            }
            if (is_too_small(walls)) continue;
            ring.clear();
            for (std::size_t i = 0; i < walls.size(); ++i) add_joint(walls[i], walls[(i + 1) % walls.size()], ring);
            drawing_.add_ring(ring);
        }
    }

    /// Whether a ring encloses less open space than the agent takes up. Where many walls cross there are thousands of
    /// these, and all their curves would cross too.
    bool is_too_small(std::span<const std::uint32_t> walls) const {
        const GridPoint origin = mesh_.start_of(walls.front());
        Wide twice_area = 0;
        for (const std::uint32_t wall : walls)
            twice_area += cross(mesh_.start_of(wall) - origin, mesh_.end_of(wall) - origin);
        return twice_area > 0 && twice_area < 6 * static_cast<Wide>(growth_ * growth_);
    }

    void add_joint(std::uint32_t before, std::uint32_t after, std::vector<Vec2>& ring) const {
        const Vec2 corner = in_steps(mesh_.start_of(after));
        const std::int64_t turn = side(mesh_.start_of(before), mesh_.start_of(after), mesh_.end_of(after));
        const Vec2 from = inward(before);
        const Vec2 to = inward(after);
        if (growth_ == 0) {
            ring.push_back(corner);
        } else if (turn <= 0) {
            const auto first = std::ssize(ring);
            add_arc(corner, to, from, ring);
            std::reverse(ring.begin() + first, ring.end());
        } else if (const double room = std::min(length(along(before)), length(along(after))) / 2;
                   growth_ * cross(from, to) < room * std::min(1 + dot(from, to), 1.0) && dot(from, to) > -0.99) {
            ring.push_back(corner + mitre(from, to) * growth_);  // the loop would lie within both walls' own strips
        } else {
            ring.insert(ring.end(), {corner + from * growth_, corner, corner + to * growth_});
        }
    }

    void add_arc(Vec2 centre, Vec2 from, Vec2 to, std::vector<Vec2>& ring) const {
        for_each_tangent(from, to, rounding_excess, [&, last = from](Vec2 normal) mutable {
            ring.push_back(centre + mitre(std::exchange(last, normal), normal) * growth_);
        });
    }

    void draw_doors() {
        for (const baked::Wall& wall : level_.space.floors[floor_.index].walls) {
            if (!wall.door) continue;
            const Vec2 from = in_grid(wall.from);
            const Vec2 to = in_grid(wall.to);
            drawing_.begin_figure(FootprintLabels::of(wall.door), growth_ == 0 ? Coverage::strokes : Coverage::inside);
            if (growth_ == 0) {
                drawing_.add_stroke(from, to);
                continue;
            }
            const Vec2 left = normalized(perpendicular(to - from));
            std::vector<Vec2> capsule;
            add_arc(from, left, -left, capsule);
            add_arc(to, -left, left, capsule);
            drawing_.add_ring(capsule);
        }

        std::map<DoorId, std::vector<std::uint32_t>> insides;
        for (std::uint32_t triangle = 0; triangle < mesh_.fills.size(); ++triangle) {
            for (const DoorId door : level_.space.barriers[mesh_.fills[triangle]].doors)
                insides[door].push_back(triangle);
        }
        for (const auto& [door, triangles] : insides) {
            drawing_.begin_figure(FootprintLabels::of(door), Coverage::inside);
            for (const std::uint32_t triangle : triangles) {
                for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                    const std::uint32_t twin = mesh_.edges[edge].twin;
                    if (twin != no_index && std::ranges::binary_search(triangles, baked::triangle_of(twin))) continue;
                    drawing_.add_stroke(in_steps(mesh_.start_of(edge)), in_steps(mesh_.end_of(edge)));
                }
            }
        }
    }

    void draw_areas() {
        std::vector<Vec2> ring;
        for (const Area& area : level_.catalog.areas) {
            if (area.floor != floor_) continue;
            ring.resize(area.polygon.size());
            std::ranges::transform(area.polygon, ring.begin(), [this](Vec2 point) { return in_grid(point); });
            drawing_.begin_figure(labels_.of(level_.catalog.areas.id_of(area)), Coverage::inside);
            drawing_.add_ring(ring);
        }
    }

    const baked::Level& level_;
    FloorId floor_;
    const baked::SoundMesh& mesh_;
    FootprintLabels labels_;
    Drawing drawing_;
    double growth_ = 0;
};

}  // namespace

Subdivision subdivide_footprints(const baked::Level& level, AgentId agent, FloorId floor) {
    const Box bounds = level.catalog.floors[floor].bounds;
    // Too wide for the floor, and its curves might be too wide for the grid.
    if (2 * level.catalog.agents[agent].radius > 1.01 * std::min(bounds.size().x, bounds.size().y)) return {};
    return Footprints{level, agent, floor}.subdivide();
}

}  // namespace wend::bake
