#pragma once

#include <wend/motion/steering.hpp>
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
    std::uint32_t watched = no_index;  ///< The slot whose pulls are wanted.
    Pulls* pulls = nullptr;

    Pulls* pulls_of(std::uint32_t slot) const { return slot == watched ? pulls : nullptr; }
};

}  // namespace wend
