#pragma once

#include <wend/bake/side/sketch.hpp>

namespace wend::bake {

/// The ledges and the things that a platformer cannot get to, and the pits that it cannot leave. It starts from
/// `seeds` or, with none, from where the player seems to start, or else from the most ground that is all in reach.
void check_ledges(const Job& job, AgentId agent, const Gauge& gauge, const Sketch& sketch,
                  std::span<const SpotId> seeds);

}  // namespace wend::bake
