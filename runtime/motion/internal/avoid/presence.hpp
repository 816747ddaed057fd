#pragma once

#include <wend/base/ids.hpp>
#include <wend/base/vec2.hpp>

#include "rank.hpp"

namespace wend {

/// What the others can see of an agent in one step.
struct alignas(64) Presence {
    struct Floats {
        float x = 0;
        float y = 0;

        static Floats of(Vec2 vector) { return {static_cast<float>(vector.x), static_cast<float>(vector.y)}; }
        Vec2 vector() const { return {x, y}; }
    };

    /// A unit vector, or zero.
    struct Course {
        static constexpr double one = 32'767;
        std::int16_t x = 0;
        std::int16_t y = 0;

        static Course of(Vec2 unit) {
            return {static_cast<std::int16_t>(unit.x * one), static_cast<std::int16_t>(unit.y * one)};
        }
        Vec2 vector() const { return {x * (1 / one), y * (1 / one)}; }
        explicit operator bool() const { return (x | y) != 0; }
    };

    Vec2 point;
    Floats velocity;
    Floats wish;
    Rank rank;
    float radius = 0;
    std::uint32_t slot = no_index;  ///< None, for a free slot or an agent that is away on a link.
    std::uint32_t groups = 0;
    std::uint32_t avoids = 0;
    Course course;  ///< Of its errand, unless that is only to get back to where it stood.
    std::uint16_t floor = 0;
    std::int8_t priority = 0;
    bool is_still : 1 = false;     ///< It has nowhere to go.
    bool is_pressing : 1 = false;  ///< Those of lower rank should get out of its way.
    bool is_ghost : 1 = false;     ///< It is about to come out of a link here, and is only clearing a space.
    bool meets_traffic : 1 = false;
};
static_assert(sizeof(Presence) == 64);

}  // namespace wend
