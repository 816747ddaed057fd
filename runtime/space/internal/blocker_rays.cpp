#include "blocker_rays.hpp"

#include "box_search.hpp"
#include "mesh_walk.hpp"

namespace wend {
namespace {

/// A stretch of a ray along which it grazes one thing, or several that touch. If they flank it on both sides, it could
/// only get by between them.
struct Graze {
    double enter = infinity;
    double leave = -infinity;
    double left_from = infinity;  ///< Where it is first flanked on that side.
    double right_from = infinity;

    double pinched_at() const { return std::max(left_from, right_from); }
    bool overlaps(const Graze& other) const { return enter <= other.leave && other.enter <= leave; }
    void add(const Graze& other) {
        *this = {std::min(enter, other.enter), std::max(leave, other.leave), std::min(left_from, other.left_from),
                 std::min(right_from, other.right_from)};
    }

    friend bool operator==(const Graze&, const Graze&) = default;
};

/// The side of a thin wall that a point on it belongs to.
Vec2 owning_side(Vec2 along) {
    const Vec2 normal = normalized(perpendicular(along));
    return normal.x < 0 || (normal.x == 0 && normal.y < 0) ? -normal : normal;
}

class BlockerRay {
public:
    BlockerRay(const Scene& scene, FloorId floor, const Segment& ray, StoppedBy stopped_by)
        : scene_{scene},
          floor_{floor},
          stopped_by_{stopped_by},
          line_{ray},
          tolerance_{scene.level().baked().space.grid.tolerance} {}

    std::optional<Hit> cast() {
        Sweep sweep = sweep_of(0, line_.length);
        for_each_blocker(sweep, [&](const PlacedBlocker& blocker) {
            if (!flanks_of(blocker.hull(), line_, tolerance_).both()) {
                pass_beside(blocker);
            } else if (passes_through(blocker.hull(), line_, tolerance_) || ends_behind(blocker.hull())) {
                run_into(blocker);
            }
            if (first_) sweep = sweep_of(0, first_->distance);
        });
        return first_;
    }

private:
    Sweep sweep_of(double enter, double leave) const { return {{line_.at(enter), line_.at(leave)}, 2 * tolerance_}; }

    bool is_stopped_by(MaterialId material) const {
        return stopped_by_ == StoppedBy::solid || scene_.level()[material].blocks_sight;
    }

    void for_each_blocker(const Sweep& sweep, auto visit) const {
        scene_.blockers().for_each_in(
            floor_, [&](const Box& box) { return sweep.may_touch(box); },
            [&](const PlacedBlocker& blocker) {
                if (stopped_by_ == StoppedBy::solid || blocker.opaque) visit(blocker);
            });
    }

    void for_each_wall(const Sweep& sweep, auto visit) const {
        const baked::FloorSpace& space = scene_.level().baked().space.floors[floor_.index];
        for_each_in(
            space.wall_tree, [&](const Box& box) { return sweep.may_touch(box); },
            [&](std::uint32_t item) {
                const baked::Wall& wall = space.walls[Id<baked::Wall>{item}];
                if (!scene_.is_open(wall.door) && is_stopped_by(wall.material)) visit(std::array{wall.from, wall.to});
            });
    }

    bool is_inside_wall(Vec2 point) const {
        const Spot spot = locate(scene_, on_floor(point, floor_));
        return !spot ||
               any_obstacle(scene_, scene_.level().baked().space.floors[floor_.index].mesh.fills[spot.triangle],
                            [this](MaterialId material, DoorId) { return is_stopped_by(material); });
    }

    /// Whether the ray has an end on a blocker that is a line, and lies on the side that the end does not belong to.
    bool ends_behind(const Hull& hull) const {
        if (hull.corners.size() != 2 || hull.radius > tolerance_) return false;
        const auto is_on_it = [&](double travel) { return nearest_surface(hull, line_.at(travel)).gap <= tolerance_; };
        const double outward = dot(owning_side(hull.corners[1] - hull.corners[0]), line_.heading) * line_.length;
        return std::abs(outward) > 2 * tolerance_ && is_on_it(outward < 0 ? 0 : line_.length);
    }

    void run_into(const PlacedBlocker& blocker) {
        const Chord chord = chord_of(blocker.hull(), line_);
        const bool starts_inside = chord.enter < 0 && nearest_surface(blocker.hull(), line_.from).gap < -tolerance_;
        stop_at(std::clamp(chord.enter, 0.0, line_.length), starts_inside ? Vec2{} : chord.normal, blocker);
    }

    void pass_beside(const PlacedBlocker& blocker) {
        const Graze own = graze_of(blocker.hull());
        if (own == Graze{}) return;
        if (!own.overlaps(last_chain_)) last_chain_ = chain_from(own);
        const double pinch = last_chain_.pinched_at();
        if (pinch == infinity) return;

        // Of all the blockers in a chain, the hit names the one nearest to the pinch.
        const double miss = std::max({own.enter - pinch, pinch - own.leave, 0.0});
        if (first_ && first_->distance == pinch && miss < first_miss_) first_.reset();
        if (stop_at(pinch, -line_.heading, blocker)) first_miss_ = miss;
    }

    bool stop_at(double travel, Vec2 normal, const PlacedBlocker& blocker) {
        if (first_ && first_->distance <= travel && (normal != Vec2{} || first_->normal == Vec2{})) return false;
        first_ = hit_on(blocker, line_.at(travel), normal, travel);
        first_miss_ = 0;
        return true;
    }

    /// `graze`, with all that it is joined to along the ray.
    Graze chain_from(Graze graze) const {
        const auto add = [&](const Graze& other) {
            if (other.overlaps(graze)) graze.add(other);
        };
        for (Graze before; std::exchange(before, graze) != graze;) {
            const Sweep sweep = sweep_of(graze.enter, graze.leave);
            for_each_blocker(sweep, [&](const PlacedBlocker& blocker) { add(graze_of(blocker.hull())); });
            for_each_wall(sweep, [&](const std::array<Vec2, 2>& ends) { add(graze_of({ends}, true)); });
        }
        return graze;
    }

    Graze graze_of(const Hull& hull, bool is_wall = false) const {
        Flanks flanks = flanks_of(hull, line_, tolerance_);
        if (flanks.both()) return {};
        const Chord chord = chord_of(hull.grown(tolerance_), line_);
        const double enter = std::max(chord.enter, 0.0);
        const double leave = std::min(chord.leave, line_.length);

        // What meets only an end stays within the tolerance for a little way, and the longer the finer the angle.
        const bool meets_an_end = enter == 0 || leave == line_.length;
        if (leave - enter < (meets_an_end ? 1024 * tolerance_ : 0)) return {};

        if (!flanks.left && !flanks.right) flanks = flanks_when_in_line(chord, (enter + leave) / 2, is_wall);
        return {enter, leave, flanks.left ? enter : infinity, flanks.right ? enter : infinity};
    }

    /// The ray may be on either side of a line that it runs along, unless one side is solid or it has an end there.
    Flanks flanks_when_in_line(const Chord& chord, double middle, bool is_wall) const {
        const Vec2 left = perpendicular(line_.heading) * (2 * tolerance_);
        if (is_wall) {
            const Flanks solid{is_inside_wall(line_.at(middle) + left), is_inside_wall(line_.at(middle) - left)};
            if (solid.left || solid.right) return solid;
        }
        if (chord.enter > -2 * tolerance_ && chord.leave < line_.length + 2 * tolerance_) return {};
        const bool keeps_left = dot(owning_side(line_.heading), left) > 0;
        return {!keeps_left, keeps_left};
    }

    const Scene& scene_;
    FloorId floor_;
    StoppedBy stopped_by_;
    Beeline line_;
    double tolerance_;

    Graze last_chain_;
    std::optional<Hit> first_;
    double first_miss_ = 0;  ///< How far along the ray the blocker of `first_` is from it.
};

}  // namespace

std::optional<Hit> cast_at_blockers(const Scene& scene, FloorId floor, const Segment& ray, StoppedBy stopped_by) {
    std::optional<Hit> first =
        scene.blockers().empty() ? std::nullopt : BlockerRay{scene, floor, ray, stopped_by}.cast();
    if (stopped_by != StoppedBy::opaque || scene.smoke().empty()) return first;

    const Beeline line{ray};
    const Sweep sweep{ray, 0};
    const double tolerance = scene.level().baked().space.grid.tolerance;
    scene.smoke().for_each_in(
        floor, [&](const Box& box) { return sweep.may_touch(box); },
        [&](const PlacedBlocker& cloud) {
            if (!passes_through(cloud.hull(), line, tolerance)) return;
            const Chord chord = chord_of(cloud.hull(), line);
            const double travel = std::clamp(chord.enter, 0.0, line.length);
            if (first && first->distance <= travel) return;
            first = {line.at(travel), chord.enter < 0 ? Vec2{} : chord.normal,
                     travel,          MaterialId{0},
                     DoorId{},        BlockerHandle{},
                     cloud.user,      {cloud.handle.slot, cloud.handle.generation}};
        });
    return first;
}

}  // namespace wend
