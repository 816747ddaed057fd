#pragma once

#include <array>
#include <cstdint>

#include <wend/base/vec2.hpp>

namespace wend {

enum class VectorCode : std::uint8_t;

/// A bit for each of up to 64 things.
using Bits = std::uint64_t;

constexpr Bits first_bits(std::uint32_t count) {
    return count >= 64 ? ~Bits{0} : (Bits{1} << count) - 1;
}

constexpr bool has_bit(Bits bits, std::uint32_t bit) {
    return (bits >> bit & 1) != 0;
}

/// Arrays that the kernels read must go on for this many floats past their last.
inline constexpr std::uint32_t widest_lanes = 8;

/// Half-planes of velocity, `dot({x, y}, velocity) <= most`, each with a unit normal.
struct Limits {
    static constexpr std::uint32_t most_walls = 16;
    static constexpr std::uint32_t most_neighbours = 24;

    /// Walls, and then two for each neighbour: a hard one, against touching it in this step, and a soft one, against
    /// doing so within the horizon.
    static constexpr std::uint32_t first_contact = most_walls;
    static constexpr std::uint32_t first_soft = first_contact + most_neighbours;

    alignas(32) std::array<float, 64> x{};
    alignas(32) std::array<float, 64> y{};
    alignas(32) std::array<float, 64> most{};

    Vec2 normal(std::uint32_t line) const { return {x[line], y[line]}; }
    void set(std::uint32_t line, Vec2 toward, double speed) {
        x[line] = static_cast<float>(toward.x);
        y[line] = static_cast<float>(toward.y);
        most[line] = static_cast<float>(speed);
    }
};

/// An agent's neighbours, as it sees them.
struct Encounters {
    using Column = std::array<float, Limits::most_neighbours>;

    alignas(32) Column x{};  ///< From it. Never both zero.
    alignas(32) Column y{};
    alignas(32) Column velocity_x{};
    alignas(32) Column velocity_y{};
    alignas(32) Column reach{};  ///< The sum of the two radii.
    alignas(32) Column share{};  ///< Of the avoiding, that falls to it.
    alignas(32) Column heed{};   ///< 1 if the other keeps to its own half of the gap, and 0 if it takes no notice.
    alignas(32) Column gap{};    ///< Written by `meet`.
    std::uint32_t count = 0;
};

/// Segments, each as a start and the way from there to its end.
struct WallLanes {
    using Column = std::array<float, widest_lanes>;

    Column x{};
    Column y{};
    Column along_x{};
    Column along_y{};
};

/// An agent in one step.
struct Pace {
    float velocity_x = 0;
    float velocity_y = 0;
    float radius = 0;
    float max_speed = 0;
    float per_step = 0;     ///< 1 / dt.
    float per_horizon = 0;  ///< Likewise.
};

struct Discs {
    const float* x = nullptr;
    const float* y = nullptr;
    const float* radius = nullptr;
};

/// The inner loops of avoidance. Each lane does just what the scalar code does, and no sum runs across lanes, so every
/// width gives the same bits.
struct Kernels {
    VectorCode code;
    /// Which of up to 64 discs come within `range` of a point.
    Bits (*within)(const Discs& discs, std::uint32_t first, std::uint32_t count, float x, float y, float range);
    /// Writes both limits for each neighbour, and gives those that it is touching, or nearly.
    Bits (*meet)(Encounters& met, const Pace& pace, Limits& limits);
    /// Writes the first limits, for an agent at a point, and gives those that it could break.
    Bits (*fence)(const WallLanes& walls, std::uint32_t count, float x, float y, const Pace& pace, Limits& limits);
    /// Which of the limits `among` a velocity breaks by more than `tolerance`.
    Bits (*broken)(const Limits& limits, Bits among, float x, float y, float tolerance);
};

const Kernels& kernels_for(VectorCode wanted);

/// Each is null if this build or this processor lacks it.
const Kernels* kernels_of_8_lanes();
const Kernels* kernels_of_4_lanes();

/// Walls hold an agent's centre this share of its radius off, so that a gap of exactly its diameter lets it through.
inline constexpr float wall_berth = 0.999F;
/// Two agents may overlap by this share of the sum of their radii, which lets a packed crowd shuffle.
inline constexpr float softness = 0.04F;

}  // namespace wend
