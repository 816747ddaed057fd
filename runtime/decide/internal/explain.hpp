#pragma once

#include "run.hpp"

namespace wend::decide {

Doing doing(const Run& run);
std::string explain(const Run& run);

}  // namespace wend::decide
