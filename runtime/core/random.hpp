#pragma once

#include <cstdint>

namespace wend {

/// Random numbers that are the same on every machine: SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one
/// number, so it is saved by copying.
struct Rng {
    std::uint64_t state = 0;

    std::uint64_t next();
    /// From 0 up to, but not including, 1.
    double unit();
};

}  // namespace wend
