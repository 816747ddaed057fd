#include <wend/core/internal/geometry.hpp>

#include "casts.hpp"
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

/// Follows a segment from triangle to triangle, in exact arithmetic.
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
        while (!mesh_.contains(lanes_.all().front(), to_.point)) {
            if (!turn_ahead() || !run_to_next_vertex()) return false;
        }
        return ends_on_its_side();
    }

    /// What stopped the ray, given the points that `from` and `to` were rounded from.
    Hit hit(const Segment& exact) const {
        if (wall_ == no_index) return {.point = exact.from, .material = material_, .door = door_};

        const GridPoint wall = mesh_.end_of(wall_) - mesh_.start_of(wall_);
        const auto slant = static_cast<double>(cross(along_, wall));
        double share = 0;
        if (slant != 0) {
            share = static_cast<double>(cross(mesh_.start_of(wall_) - from_.point, wall)) / slant;
        } else if (along_ != GridPoint{}) {
            share = static_cast<double>(dot(at_ - from_.point, along_)) / static_cast<double>(dot(along_, along_));
        }
        const Vec2 travel = (exact.to - exact.from) * share;
        const Vec2 normal = slant == 0 ? -in_steps(along_) : perpendicular(in_steps(wall)) * slant;
        return {exact.from + travel, normalized(normal), length(travel), material_, door_};
    }

private:
    bool stops(baked::BarrierId barrier) {
        return any_obstacle(scene_, barrier, [this](MaterialId material, DoorId door) {
            if (stopped_by_ == StoppedBy::opaque && !scene_.level()[material].blocks_sight) return false;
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

    /// Moves round the current point, on either side, to the triangles that lie ahead.
    bool turn_ahead() {
        Lanes ahead;
        around_lanes([&](std::uint32_t triangle) {
            if (heads_into(triangle)) ahead.add(triangle);
        });
        lanes_ = ahead;
        return !ahead.all().empty();
    }

    std::int64_t side_of(std::uint32_t corner) const { return cross(along_, mesh_.start_of(corner) - from_.point); }

    /// Crosses edges until the ray meets a vertex, or the triangle that holds its end.
    bool run_to_next_vertex() {
        const std::uint32_t first = 3 * lanes_.all().front();
        std::uint32_t exit = no_index;
        for (std::uint32_t edge = first; edge < first + 3; ++edge) {
            const std::int64_t start = side_of(edge);
            if (start < 0 && side_of(baked::next_edge(edge)) > 0) exit = edge;
            if (start == 0 && dot(mesh_.start_of(edge) - at_, along_) > 0) at_ = mesh_.start_of(edge);
        }
        if (exit == no_index) return true;

        std::uint32_t triangle = baked::triangle_of(exit);
        while (side(mesh_.start_of(exit), mesh_.end_of(exit), to_.point) < 0) {
            if (is_stopped_at(exit)) return false;
            const std::uint32_t entry = mesh_.edges[exit].twin;
            const std::uint32_t apex = baked::previous_edge(entry);
            triangle = baked::triangle_of(entry);
            const std::int64_t apex_side = side_of(apex);
            if (apex_side == 0) {
                at_ = mesh_.start_of(apex);
                break;
            }
            exit = apex_side > 0 ? baked::next_edge(entry) : apex;
        }
        lanes_ = Lanes::only(triangle);
        return true;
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
    GridPoint along_;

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

bool can_see(const Scene& scene, const Position& from, const Position& to) {
    if (from.floor != to.floor) return false;
    const Spot start = locate(scene, from);
    const Spot end = locate(scene, to);
    return start && end && Ray{scene, from.floor, StoppedBy::opaque, start, end}.gets_through();
}

std::optional<Hit> cast_ray(const Scene& scene, const Position& from, Vec2 to, StoppedBy stopped_by) {
    const Spot start = locate(scene, from);
    if (!start || !is_finite(to)) return Hit{.point = from.point(), .material = MaterialId{0}};

    to = within_grid(scene.level().baked().space.grid, from.point(), to);
    Ray ray{scene, from.floor, stopped_by, start, locate(scene, on_floor(to, from.floor))};
    if (ray.gets_through()) return std::nullopt;
    return ray.hit({from.point(), to});
}

bool is_in_open_space(const Scene& scene, const Position& at) {
    const Spot spot = locate(scene, at);
    return spot && !stops_movement(scene, scene.level().baked().space.floors[at.floor.index].mesh.fills[spot.triangle]);
}

}  // namespace wend
