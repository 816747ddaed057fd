#pragma once

#include <cstddef>

/// The most that a source may hold. Each is far past real use, and docs/limits.md lists them all.
namespace wend::source::limits {

/// The numbers from `least` to `most`, both included.
struct Range {
    double least = 0;
    double most = 0;

    constexpr bool contains(double value) const { return least <= value && value <= most; }
};

inline constexpr Range spacing{1e-6, 1e9};
inline constexpr Range area_cost{1e-6, 1e9};
inline constexpr Range link_cost{0, 1e15};
inline constexpr Range sound_loss{0, 1e15};
inline constexpr Range range{0, 1e15};  ///< Of a light or a sound.
inline constexpr Range brightness{0, 1e9};
inline constexpr Range seconds{0, 1e15};
inline constexpr Range priority{-1e9, 1e9};  ///< And a rank.
inline constexpr Range count{0, 1e6};
inline constexpr Range hearing{0, 100};
inline constexpr Range angle{0, 360};
inline constexpr Range turn{-360, 360};
inline constexpr Range turn_rate{1e-3, 1e9};
inline constexpr Range team{0, 65'535};

// These are in multiples of `Level::unit()`.
inline constexpr Range coordinate{-1e10, 1e10};
inline constexpr Range radius{0, 1e6};
inline constexpr Range speed{1e-6, 1e6};  ///< And an acceleration.

// Totals over the whole level.
inline constexpr std::size_t shape_points = 4'000'000;
inline constexpr std::size_t tiles = 64'000'000;
inline constexpr std::size_t floors = 256;
inline constexpr std::size_t agents = 64;
inline constexpr std::size_t tags = 64;
inline constexpr std::size_t interests = 4096;
inline constexpr std::size_t observers = 4096;

// For each file.
inline constexpr std::size_t file_bytes = 512'000'000;
inline constexpr std::size_t brain_bytes = 16'000'000;
inline constexpr std::size_t json_values = 32'000'000;
inline constexpr std::size_t json_depth = 200;
inline constexpr std::size_t diagnostics = 100;  ///< Of each severity.

}  // namespace wend::source::limits
