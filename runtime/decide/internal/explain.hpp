#pragma once

#include "run.hpp"

namespace wend::decide {

Doing doing(const Run& run);
NodeState state_of(const Run& run, std::uint32_t node);
std::string explain(const Run& run);

}  // namespace wend::decide
