#pragma once

#include "aim.hpp"

namespace wend::bake {

struct Candidate {
    Leap leap;
    double least_time = 0;
};

/// Numbers the stretches of track that are all one terrain, and gives each spot's. No flight within one is of any use.
std::vector<std::uint32_t> number_stretches(const Sketch& sketch);

/// Every leap that is in range and not plainly walled off, grouped by the spot that it is from. Of those that go far
/// down, it has only the ones that end near where a few trial flights do.
std::vector<Candidate> list_leaps(const Gauge& gauge, const Sketch& sketch, const Aim& aim,
                                  std::span<const std::uint32_t> stretches);

}  // namespace wend::bake
