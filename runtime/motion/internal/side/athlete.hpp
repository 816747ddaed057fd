#pragma once

#include <wend/motion/platform_body.hpp>

#include "feeler.hpp"

namespace wend::platformer {

/// Into how many equal steps to cut `dt`. None, if the body or the time makes no sense.
int parts_of_step(const Scene& scene, const PlatformBody& body, double dt);

/// One step of a body's physics. Flights are integrated exactly, so their arcs do not depend on the step.
class Athlete {
public:
    /// It adds to `events`.
    Athlete(const Scene& scene, PlatformBody& body, PlatformEvents& events)
        : physique_{scene.level()[body.agent].physique},
          feeler_{scene, physique_, body.position.floor},
          body_{body},
          events_{events} {}

    void step(const PlatformControls& controls, double dt);

private:
    void change_grip(bool holds);

    void run(double speed, double climb, double dt);
    /// Returns whether it can go on.
    bool stride(double dx, std::optional<double> dy);
    void fly(double speed, double dt);
    void land(Vec2 normal);
    void climb(Vec2 velocity, double dt);
    void stand_on(Vec2 feet, const Support& ground);

    Vec2 feet() const { return body_.position.point(); }
    void put(Vec2 feet) { body_.position = on_floor(feet, body_.position.floor); }

    const Physique& physique_;
    Feeler feeler_;
    PlatformBody& body_;
    PlatformEvents& events_;
};

}  // namespace wend::platformer
