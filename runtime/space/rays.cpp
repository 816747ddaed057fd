#include <wend/base/internal/geometry.hpp>

#include "casts.hpp"
#include "internal/blocker_rays.hpp"
#include "internal/box_search.hpp"
#include "internal/glance.hpp"
#include "internal/mesh_walk.hpp"

namespace wend {
namespace {

using baked::GridPoint;

/// The triangles that a ray is in: one, or while it runs along an edge, whichever of the two sides it could be on.
class Lanes {
public:
    void add(std::uint32_t triangle) {
        if (count_ == 0 || (count_ == 1 && triangles_[0] != triangle)) triangles_[count_++] = triangle;
    }
    std::span<const std::uint32_t> all() const { return {triangles_.data(), count_}; }

    static Lanes only(std::uint32_t triangle) {
        Lanes lanes;
        lanes.add(triangle);
        return lanes;
    }

private:
    std::array<std::uint32_t, 2> triangles_{};
    std::size_t count_ = 0;
};

/// Follows a segment from triangle to triangle, in exact arithmetic. Rounding to the grid takes points that were drawn
/// in line a little out of it, so the ray passes through any vertex that it all but meets, and is aimed afresh from
/// there.
class Ray {
public:
    Ray(const Scene& scene, FloorId floor, StoppedBy stopped_by, const Spot& from, const Spot& to)
        : scene_{scene},
          mesh_{scene.level().baked().space.floors[floor.index].mesh},
          stopped_by_{stopped_by},
          from_{from},
          to_{to},
          along_{to.point - from.point},
          at_{from.point},
          lanes_{Lanes::only(from.triangle)} {}

    bool gets_through() {
        if (stops(mesh_.fills[from_.triangle])) return false;
        Going going = Going::on;
        while (going == Going::on && at_ != to_.point) going = move_on();
        return going != Going::stopped && ends_on_its_side();
    }

    /// What stopped the ray, given the points that `from` and `to` were rounded from.
    Hit hit(const Segment& exact) const {
        if (wall_ == no_index) return {.point = exact.from, .material = material_, .door = door_};

        const GridPoint wall = mesh_.end_of(wall_) - mesh_.start_of(wall_);
        const auto slant = static_cast<double>(cross(along_, wall));
        const double onward = slant == 0 ? 0 : static_cast<double>(cross(mesh_.start_of(wall_) - at_, wall)) / slant;
        const Vec2 reached = in_steps(at_ - from_.point) + in_steps(along_) * onward;
        const double whole = length(in_steps(to_.point - from_.point));
        const Vec2 travel = (exact.to - exact.from) * (whole > 0 ? std::min(length(reached) / whole, 1.0) : 0);
        const Vec2 normal = slant == 0 ? exact.from - exact.to : perpendicular(in_steps(wall)) * slant;
        return {exact.from + travel, normalized(normal), length(travel), material_, door_};
    }

private:
    enum class Going : std::uint8_t { on, stopped, arrived };

    bool stops(baked::BarrierId barrier) {
        return any_obstacle(scene_, barrier, [this](MaterialId material, DoorId door) {
            if (stopped_by_ != StoppedBy::solid && !scene_.level()[material].blocks_sight) return false;
            material_ = material;
            door_ = door;
            return true;
        });
    }

    bool is_stopped_at(std::uint32_t edge) {
        if (!stops(mesh_.edges[edge].barrier) && mesh_.edges[edge].twin != no_index) return false;
        wall_ = edge;
        return true;
    }

    void around_lanes(auto visit) {
        const auto toll = [this](std::uint32_t edge) { return is_stopped_at(edge) ? infinity : 0.0; };
        for (const std::uint32_t lane : lanes_.all()) {
            around(mesh_, {at_, lane}, toll, [&](std::uint32_t triangle, double) { visit(triangle); });
        }
    }

    bool heads_into(std::uint32_t triangle) const {
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            const GridPoint from = mesh_.start_of(edge);
            const GridPoint border = mesh_.end_of(edge) - from;
            if (cross(border, at_ - from) == 0 && cross(border, along_) < 0) return false;
        }
        return true;
    }

    std::int64_t side_of(std::uint32_t corner) const { return cross(along_, mesh_.start_of(corner) - at_); }

    /// Whether a vertex is on the rest of the ray, give or take rounding.
    bool is_on_the_way(std::uint32_t corner) const {
        const GridPoint rest = to_.point - mesh_.start_of(corner);
        const std::int64_t margin = rounding_reach * (std::int64_t{std::abs(along_.x)} + std::abs(along_.y));
        return std::abs(side_of(corner)) <= margin && dot(rest, along_) >= 0 && dot(rest, rest) < dot(along_, along_);
    }

    void aim_from(GridPoint vertex, const Lanes& lanes) {
        at_ = vertex;
        along_ = to_.point - vertex;
        lanes_ = lanes;
    }

    /// Goes round the current point, on either side, and on to the next vertex or the triangle that holds the end.
    Going move_on() {
        Lanes ahead;
        Lanes beside_next;
        GridPoint next;
        around_lanes([&](std::uint32_t triangle) {
            if (heads_into(triangle)) ahead.add(triangle);
            for (std::uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                if (!is_on_the_way(corner)) continue;
                const GridPoint vertex = mesh_.start_of(corner);
                if (beside_next.all().empty() || dot(vertex - next, along_) < 0) {
                    next = vertex;
                    beside_next = {};
                }
                if (vertex == next) beside_next.add(triangle);
            }
        });
        if (!beside_next.all().empty()) {
            aim_from(next, beside_next);
            return Going::on;
        }
        if (ahead.all().empty()) return Going::stopped;
        lanes_ = ahead;
        return mesh_.contains(ahead.all().front(), to_.point) ? Going::arrived : cross_edges();
    }

    Going cross_edges() {
        std::uint32_t triangle = lanes_.all().front();
        std::uint32_t exit = 3 * triangle;
        while (exit % 3 != 2 && !(side_of(exit) < 0 && side_of(exit + 1) > 0)) ++exit;

        while (side(mesh_.start_of(exit), mesh_.end_of(exit), to_.point) < 0) {
            if (is_stopped_at(exit)) return Going::stopped;
            const std::uint32_t entry = mesh_.edges[exit].twin;
            const std::uint32_t apex = baked::previous_edge(entry);
            triangle = baked::triangle_of(entry);
            if (is_on_the_way(apex)) {
                aim_from(mesh_.start_of(apex), Lanes::only(triangle));
                return Going::on;
            }
            exit = side_of(apex) > 0 ? baked::next_edge(entry) : apex;
        }
        lanes_ = Lanes::only(triangle);
        return Going::arrived;
    }

    /// An end that lies on a wall is only reached from its own side.
    bool ends_on_its_side() {
        if (!to_ || lanes_.all().front() == to_.triangle) return true;
        at_ = to_.point;
        bool reached = false;
        around_lanes([&](std::uint32_t triangle) { reached = reached || triangle == to_.triangle; });
        return reached;
    }

    const Scene& scene_;
    const baked::SoundMesh& mesh_;
    StoppedBy stopped_by_;
    Spot from_;
    Spot to_;

    GridPoint along_;  ///< From `at_` to the end.
    GridPoint at_;
    Lanes lanes_;

    std::uint32_t wall_ = no_index;
    MaterialId material_{0};
    DoorId door_;
};

/// `to`, or the point on the way there at which the grid ends. The outline stops every ray before that.
Vec2 within_grid(const baked::Grid& grid, Vec2 from, Vec2 to) {
    const Box bounds = grid.bounds();
    if (bounds.contains(to)) return to;
    const Vec2 along = to - from;
    const Vec2 allowed = bounds.nearest(to) - from;
    const auto share = [](double part, double whole) { return whole == 0 ? 1 : part / whole; };
    return bounds.nearest(from + along * std::min(share(allowed.x, along.x), share(allowed.y, along.y)));
}

}  // namespace

bool can_see(const Scene& scene, const Position& from, const Position& to, StoppedBy stopped_by) {
    return can_see(scene, from, locate(scene, from), to, stopped_by);
}

bool can_see(const Scene& scene, const Position& from, const Spot& start, const Position& to, StoppedBy stopped_by) {
    if (from.floor != to.floor || !start || !scene.level().baked().space.grid.bounds().contains(to.point()))
        return false;
    const Glance glance = glance_along(scene, from.floor, start, to.point(), stopped_by);
    if (glance == Glance::stopped) return false;
    if (glance == Glance::too_close_to_call) {
        const Spot end = locate(scene, to);
        if (!end || !Ray{scene, from.floor, stopped_by, start, end}.gets_through()) return false;
    }
    return (scene.blockers().empty() && scene.smoke().empty()) ||
           !cast_at_blockers(scene, from.floor, {from.point(), to.point()}, stopped_by);
}

std::optional<Hit> cast_ray(const Scene& scene, const Position& from, Vec2 to, StoppedBy stopped_by) {
    const Spot start = locate(scene, from);
    if (!start || !is_finite(to)) return Hit{.point = from.point(), .material = MaterialId{0}};

    to = within_grid(scene.level().baked().space.grid, from.point(), to);
    Ray ray{scene, from.floor, stopped_by, start, locate(scene, on_floor(to, from.floor))};
    if (ray.gets_through()) return cast_at_blockers(scene, from.floor, {from.point(), to}, stopped_by);

    const Hit wall = ray.hit({from.point(), to});
    if (wall.normal == Vec2{}) return wall;
    return cast_at_blockers(scene, from.floor, {from.point(), wall.point}, stopped_by).value_or(wall);
}

bool is_in_open_space(const Scene& scene, const Position& at) {
    const Spot spot = locate(scene, at);
    const baked::Space& space = scene.level().baked().space;
    if (!spot || stops_movement(scene, space.floors[at.floor.index].mesh.fills[spot.triangle])) return false;
    return !scene.blockers().any_in(at.floor, overlapping({at.point(), at.point()}), [&](const PlacedBlocker& blocker) {
        return nearest_surface(blocker.hull(), at.point()).gap < -space.grid.tolerance;
    });
}

}  // namespace wend
