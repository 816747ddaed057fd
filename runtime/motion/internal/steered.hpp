#pragma once

#include "avoid/moment.hpp"
#include "roster.hpp"

namespace wend {

/// Brings the figures of an agent's steering up to date with the agents that they stand for.
void cast_roles(Roster& roster, std::uint32_t slot);

/// The pull of an agent's steering, among the agents and blockers round about it.
Vec2 steered_pull(const Moment& now, const Presence& me, bool is_touching, Member& member, Steered& steered);

}  // namespace wend
