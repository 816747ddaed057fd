#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include <wend/base/box.hpp>

namespace wend::bake {

/// A table of unit cells, in which cell (x, y) covers (x, y) to (x + 1, y + 1).
struct Raster {
    std::int32_t columns = 0;
    std::int32_t rows = 0;

    std::size_t size() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
    bool holds(std::int32_t x, std::int32_t y) const { return x >= 0 && x < columns && y >= 0 && y < rows; }
    std::size_t index(std::int32_t x, std::int32_t y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(x);
    }

    /// Calls `visit(x, y)` once for each cell that comes within `margin`, along each axis, of a segment or a convex
    /// polygon.
    void for_each_near(std::span<const Vec2> corners, Vec2 margin, auto visit) const {
        Box bounds;
        for (const Vec2 corner : corners) bounds.add(corner);
        for (std::int32_t y = first(bounds.min.y - margin.y, rows); y <= last(bounds.max.y + margin.y, rows); ++y) {
            const Box strip = between(corners, y - margin.y, y + 1 + margin.y);
            const std::int32_t end = last(strip.max.x + margin.x, columns);
            for (std::int32_t x = first(strip.min.x - margin.x, columns); x <= end; ++x) visit(x, y);
        }
    }

private:
    static std::int32_t first(double at, std::int32_t count) {
        return static_cast<std::int32_t>(std::clamp<double>(at, 0, count));
    }
    static std::int32_t last(double at, std::int32_t count) {
        return static_cast<std::int32_t>(std::clamp<double>(at + 1, 0, count)) - 1;
    }

    /// The bounds of the part of the shape from `top` to `bottom`.
    static Box between(std::span<const Vec2> corners, double top, double bottom) {
        Box part;
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if (to.y >= top && to.y <= bottom) part.add(to);
            for (const double y : {top, bottom}) {
                if ((from.y < y) != (to.y < y)) part.add(lerp(from, to, (y - from.y) / (to.y - from.y)));
            }
            from = to;
        }
        return part;
    }
};

}  // namespace wend::bake
