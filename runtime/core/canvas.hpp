#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <wend/base/vec2.hpp>

namespace wend {

/// What a stroke stands for. The canvas chooses colours and widths.
enum class Ink : std::uint8_t {
    path,
    explored,
    sound_reach,
};

/// Where the runtime draws itself, one floor at a time and in the level's coordinates. A game implements this over its
/// own debug renderer.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void line(Vec2 from, Vec2 to, Ink ink) = 0;
    /// `corners` is convex. Polygons of one ink may overlap.
    virtual void polygon(std::span<const Vec2> corners, Ink ink) = 0;
    virtual void dot(Vec2 at, Ink ink) = 0;
    virtual void label(Vec2 at, std::string_view text, Ink ink) = 0;
};

}  // namespace wend
