#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <wend/base/vec2.hpp>

/// Many small lines and polygons, as the short text of one SVG path.
namespace wend::cli::svg {

/// Path data is in whole ticks, this many to a pixel: fine enough to zoom in on, and brief to write.
inline constexpr double ticks_per_pixel = 16;

struct Tick {
    std::int32_t x = 0;
    std::int32_t y = 0;

    static Tick nearest(Vec2 pixels);
    friend constexpr auto operator<=>(Tick, Tick) = default;
};

struct Stroke {
    Tick from;
    Tick to;
    std::int32_t heading = 0;  ///< Taken before rounding to ticks, so that pieces of one straight line agree on it.

    friend constexpr auto operator<=>(const Stroke&, const Stroke&) = default;
};

/// Lines, of which those that continue one another are written as one.
class Lines {
public:
    void add(Vec2 from, Vec2 to);
    bool empty() const { return strokes_.empty(); }
    std::string path_data() const;

private:
    std::vector<Stroke> strokes_;
};

/// The union of polygons, for the non-zero fill rule. Edges that two share are left out, so there are no seams.
class Shape {
public:
    void add(std::span<const Vec2> corners);
    bool empty() const { return edges_.empty(); }
    std::string path_data() const;

private:
    std::vector<Stroke> edges_;
};

/// Lines of no length, which round caps turn into discs.
std::string dots_data(std::span<const Vec2> dots);

}  // namespace wend::cli::svg
