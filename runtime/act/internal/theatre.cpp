#include "theatre.hpp"

namespace wend::act {

Theatre::Theatre(const TroupeParts& given, Memory from)
    : scene{given.scene},
      crowd{given.crowd},
      senses{given.senses},
      triggers{given.triggers},
      memory{from},
      unit{std::min(level().catalog().spacing.x, level().catalog().spacing.y)},
      porter{level().catalog(), from} {
    navigators.resize(level().catalog().agents.size());
}

Part* Theatre::find(Entity who) {
    const auto found = std::ranges::lower_bound(parts, who.user, {}, &Part::user);
    return found != parts.end() && found->user == who.user ? &*found : nullptr;
}

std::optional<Motion> Theatre::motion_of(const Part& part) const {
    if (crowd.contains(part.body)) return crowd.motion(part.body);
    const Actor* const actor = senses ? senses->actor(part.actor) : nullptr;
    if (!actor) return std::nullopt;
    return Motion{.position = actor->position, .velocity = part.velocity, .facing = actor->facing};
}

double Theatre::radius_of(const Part& part) const {
    if (crowd.contains(part.body)) return crowd.body(part.body).radius;
    const Actor* const actor = senses ? senses->actor(part.actor) : nullptr;
    return actor ? actor->radius : 0;
}

Position Theatre::middle_of(AgentHandle body) const {
    Position at = crowd.motion(body).position;
    at.y -= level()[crowd.mesh_agent(body)].physique.height / 2;
    return at;
}

void Theatre::set_pace(Part& part, double pace) {
    pace = std::clamp(pace, 0.01, 100.0);
    if (pace == part.pace) return;
    Body body = crowd.body(part.body);
    if (body.max_speed != part.full_speed * part.pace) part.full_speed = body.max_speed;  // the game has set it since
    part.pace = pace;
    body.max_speed = part.full_speed * pace;
    crowd.set_body(part.body, body);
}

Navigator& Theatre::prepare_for(AgentId agent) {
    if (!agent) agent = AgentId{0};
    std::optional<Navigator>& navigator = navigators[agent.index];
    if (!navigator) navigator.emplace(Navigator{Pathfinder{scene, agent, memory}, MeshQueries{scene, agent, memory}});
    return *navigator;
}

}  // namespace wend::act
