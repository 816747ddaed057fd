#pragma once

#include <wend/decide/registry.hpp>

namespace wend::decide {

/// What every brain can call, with or without a level.
void add_basics(Registry& registry);

}  // namespace wend::decide
