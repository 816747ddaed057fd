#pragma once

#include <span>
#include <vector>

#include <wend/baked/internal/grid.hpp>

namespace wend::bake {

using baked::GridPoint;

/// A directed segment of the figure numbered `tag`.
struct Stroke {
    GridPoint from;
    GridPoint to;
    std::uint32_t tag = 0;

    friend constexpr auto operator<=>(const Stroke&, const Stroke&) = default;
};

/// Cuts strokes until no two cross: any two are then apart, meet at their ends, or coincide. Ends that are within
/// `tolerance` steps of another end, or of another stroke, are made to meet it. Crossings are snap rounded (Hobby,
/// "Practical segment intersection with finite precision output", 1999), which can close a gap but never opens one.
/// Closed rings stay closed.
std::vector<Stroke> arrange(std::vector<Stroke> strokes, double tolerance);

}  // namespace wend::bake
