#pragma once

#include <vector>

#include <wend/base/vec2.hpp>

namespace wend {

/// Keeps the part of a convex polygon where `height_of(point)`, a linear function, is not positive. Returns whether it
/// is negative anywhere.
bool clip(std::pmr::vector<Vec2>& corners, std::pmr::vector<Vec2>& scratch, auto height_of) {
    if (corners.empty()) return false;
    bool has_inside = false;
    scratch.clear();
    Vec2 from = corners.back();
    double before = height_of(from);
    for (const Vec2 to : corners) {
        const double height = height_of(to);
        if (before * height < 0) scratch.push_back(lerp(from, to, before / (before - height)));
        if (height <= 0) scratch.push_back(to);
        has_inside = has_inside || height < 0;
        from = to;
        before = height;
    }
    corners.swap(scratch);
    return has_inside;
}

}  // namespace wend
