#pragma once

#include <wend/wend.hpp>

/// A careless game. It makes random calls of the runtime, among which are NaN, infinities, points far outside, times of
/// zero, and ids and handles that refer to nothing. Tests and fuzzers share it.
namespace wend::test {

struct Pestering {
    std::uint64_t seed = 0;
    std::size_t calls = 0;
    /// If so, it throws at a position that is not finite, or a snapshot that does not restore. An altered file that
    /// loads may give wrong answers, and need only be safe.
    bool expects_sense = true;
};

/// Everything that only reads a scene, while that changes.
void pester_queries(const Level& level, const Pestering& pestering);
/// Every module of a world, between its steps.
void pester_world(World& world, const Pestering& pestering);
/// A few thinkers, and each of its models. What it calls of a game is stood in for.
void pester_brain(const Brain& brain, const Pestering& pestering);

}  // namespace wend::test
