#include "platform_follower.hpp"

#include "internal/side/athlete.hpp"
#include "internal/side/coach.hpp"

namespace wend {

void PlatformFollower::follow(const Path& path) {
    if (path.points.size() != path.legs.size() + 1) return stop();
    path_ = path;
    platformer::begin_path(progress_, WalkState::walking);
}

void PlatformFollower::stop() {
    path_.clear();
    platformer::begin_path(progress_, WalkState::idle);
}

void PlatformFollower::reset() {
    path_.clear();
    progress_ = {};
}

void PlatformFollower::finish_link() {
    if (on_link()) progress_.on_link = infinity;
}

PlatformEvents PlatformFollower::update(const Scene& scene, PlatformBody& body, double dt) {
    PlatformEvents events;
    const int parts = platformer::parts_of_step(scene, body, dt);
    for (int part = 0; part < parts; ++part) {
        const PlatformControls controls = steer(scene, body, dt / parts);
        platformer::Athlete{scene, body, events}.step(controls, dt / parts);
    }
    return events;
}

PlatformControls PlatformFollower::steer(const Scene& scene, PlatformBody& body, double dt) {
    if (platformer::parts_of_step(scene, body, dt) == 0) return {};
    return platformer::Coach{scene, path_, progress_, body, {pace_, takes_links_}}.steer(dt);
}

Staleness PlatformFollower::staleness(const Scene& scene, const PlatformBody& body) const {
    return wend::staleness(scene, path_, progress_.leg, platformer::covered_of_leg(path_, progress_, body));
}

}  // namespace wend
