#pragma once

#include "aim.hpp"

namespace wend::bake {

struct Candidate {
    Leap leap;
    double least_time = 0;
};

/// A part of a track that is all one terrain. No flight within one is of any use.
struct Lap {
    std::uint32_t number = no_index;
    baked::TerrainId terrain = baked::bare_ground;
};
/// That of each spot. A brink has one of its own.
std::vector<Lap> find_laps(const Sketch& sketch);

/// Every leap that is in range and not plainly walled off, grouped by the spot that it is from. Of those that go far
/// down, it has only the ones that end near where a few trial flights do.
std::vector<Candidate> list_leaps(const Gauge& gauge, const Sketch& sketch, const Aim& aim, std::span<const Lap> laps);

}  // namespace wend::bake
