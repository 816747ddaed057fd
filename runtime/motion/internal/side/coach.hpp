#pragma once

#include <optional>

#include <wend/motion/platform_follower.hpp>
#include <wend/space/internal/keep_out.hpp>

namespace wend::platformer {

/// For a new path, or for none.
void begin_path(Progress& progress, WalkState state);

double covered_of_leg(const Path& path, const Progress& progress, const PlatformBody& body);

/// Chooses one step's controls for a body that is on a path. The body is a platformer.
class Coach {
public:
    struct Orders {
        double pace = 1;

        bool takes_links = true;  ///< If not, it waits on one until `on_link` is made infinite.
    };

    Coach(const Scene& scene, const Path& path, Progress& progress, PlatformBody& body, const Orders& orders);

    PlatformControls steer(double dt);

private:
    /// Each of these gives nothing if its leg is over.
    using Choice = std::optional<PlatformControls>;
    Choice fly(double dt);
    Choice take_leg(double dt);
    Choice walk(double dt);
    Choice climb(double dt);
    Choice take_off(double dt);
    Choice cross_link(double dt);

    PlatformControls wait() const { return {.hold = body_.stance == Stance::ladder}; }
    PlatformControls halt(WalkState why);
    PlatformControls climb_toward(Vec2 to, double dt) const;
    bool has_just_left(Vec2 brink, double dt) const;
    bool is_barred(std::uint32_t leg) const;
    /// Along x. A step straight up or down goes the way of the walk after it.
    double direction_of_run() const;
    /// The last of the walks that go on the way that the present one does, and that nothing bars.
    std::uint32_t end_of_run(double direction) const;
    double height_at(double x, std::uint32_t last, double direction) const;
    bool is_blocked_toward(Vec2 to) const;

    Vec2 feet() const { return body_.position.point(); }
    Vec2 point(std::size_t number) const { return path_.points[number].point(); }

    const Scene& scene_;
    const Path& path_;
    Progress& progress_;
    PlatformBody& body_;
    Orders orders_;
    const Physique& physique_;
    Hitbox box_;
};

}  // namespace wend::platformer
