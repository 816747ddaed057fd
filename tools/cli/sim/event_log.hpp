#pragma once

#include <wend/sandbox/game.hpp>

namespace wend::cli {

/// All that happened in the last tick, as a line of JSON for each.
void print_events(const sandbox::Game& game);

}  // namespace wend::cli
