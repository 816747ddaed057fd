#pragma once

#include "self.hpp"

namespace wend::act {

/// Finds places for a performer: on its navmesh or, for a platformer, on its ledges.
class Scout {
public:
    explicit Scout(const Self& self) : self_{self}, agent_{self.theatre.crowd.mesh_agent(self.part.body)} {}

    /// Where it would stand to touch something.
    std::optional<Position> stand_by(const Position& thing) const;
    std::optional<Position> random_place(double range) const;
    /// Nothing, or where it is, if it is cornered.
    std::optional<Position> refuge(const Position& threat, double range) const;
    /// Where someone would get to who made that move.
    Position ahead_of(const Position& from, Vec2 move) const;
    /// A unit vector for stepping aside from what lies that way.
    Vec2 sideways(Vec2 way) const { return is_platformer() ? Vec2{1, 0} : perpendicular(normalized(way)); }
    bool can_step_to(Vec2 place) const;

private:
    bool is_platformer() const { return agent_ && self_.theatre.level()[agent_].is_platformer; }
    const Physique& physique() const { return self_.theatre.level()[agent_].physique; }
    std::optional<Position> footing(const Position& at, double depth = infinity) const;
    /// For a platformer. Infinity if there is no way.
    double seconds_between(const Position& from, const Position& to) const;

    const Self& self_;
    AgentId agent_;
};

}  // namespace wend::act
