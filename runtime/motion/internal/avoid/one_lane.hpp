#pragma once

#include <cmath>

#include <wend/motion/crowd_types.hpp>

#include "lanes.hpp"

namespace wend {

struct OneLane {
    using Floats = float;
    static constexpr VectorCode code = VectorCode::scalar;
    static constexpr std::uint32_t width = 1;

    static Floats load(const float* from) { return *from; }
    static void store(float* to, Floats value) { *to = value; }
    static Floats sqrt(Floats value) { return std::sqrt(value); }
    static Bits bits(bool holds) { return holds ? 1 : 0; }
};

using ScalarKernels = KernelsOver<OneLane>;

}  // namespace wend
