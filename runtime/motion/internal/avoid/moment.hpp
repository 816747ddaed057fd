#pragma once

#include <wend/space/scene.hpp>

#include "throng.hpp"

namespace wend {

/// What is the same for every agent in one step.
struct Moment {
    const Scene& scene;
    const Throng& throng;
    const Kernels& kernels;
    std::uint32_t number = 0;
    double dt = 0;
    double horizon = 0;
};

}  // namespace wend
