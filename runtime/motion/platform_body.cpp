#include "platform_body.hpp"

#include <array>

#include <wend/base/internal/name_in.hpp>

#include "internal/side/athlete.hpp"

namespace wend {

std::string_view to_string(Stance stance) {
    return name_in({"ground", "air", "ladder"}, stance);
}

void launch(PlatformBody& body, Vec2 velocity) {
    if (!is_finite(velocity)) return;
    body.stance = Stance::air;
    body.velocity = velocity;
    body.inner = {.launch_speed = velocity.x, .peak = body.position.y};
}

PlatformEvents move(PlatformBody& body, const Scene& scene, const PlatformControls& controls, double dt) {
    PlatformEvents events;
    const int parts = platformer::parts_of_step(scene, body, dt);
    for (int part = 0; part < parts; ++part) platformer::Athlete{scene, body, events}.step(controls, dt / parts);
    return events;
}

}  // namespace wend
