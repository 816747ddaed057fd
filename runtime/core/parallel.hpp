#pragma once

#include <cstddef>

#include <wend/base/function_ref.hpp>

namespace wend {

using Task = FunctionRef<void(std::size_t)>;

/// The host's threads. It must call `task(i)` once for each `i` below `count`, on any threads and in any order, and
/// return when all have. Results never depend on how it shares them out. Given an empty one, Wend runs them itself.
using ParallelFor = FunctionRef<void(std::size_t /*count*/, Task)>;

}  // namespace wend
