#pragma once

#include "society.hpp"

namespace wend::decide {

/// Moves each thinker of one brain to `program`, which takes that one's place.
void reload(Society& society, BrainId id, Owned<Program> program);

}  // namespace wend::decide
