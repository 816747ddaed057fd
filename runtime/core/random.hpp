#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace wend {

/// Random numbers that are the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one
/// number, so it is saved by copying.
struct Rng {
    std::uint64_t state = 0;

    std::uint64_t next();
    /// From 0 up to, but not including, 1.
    double unit();
    /// From 0 up to, but not including, `count`; or 0.
    std::size_t below(std::size_t count);
    /// With a mean of 0 and a standard deviation of 1.
    double normal();
    /// A place, in proportion to its weight. One whose weight is not positive is drawn only if all are such.
    std::size_t roulette(std::span<const double> weights);
};

/// A hash of what came before and one more word.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0xBF58'476D'1CE4'E5B9U;
    hash = (hash ^ hash >> 32U) * 0x94D0'49BB'1331'11EBU;
    return (hash ^ hash >> 29U) + 1;
}

}  // namespace wend
