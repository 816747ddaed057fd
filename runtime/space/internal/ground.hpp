#pragma once

#include <wend/baked/internal/space.hpp>
#include <wend/base/function_ref.hpp>
#include <wend/base/internal/geometry.hpp>
#include <wend/base/position.hpp>

/// Which areas lie underfoot. A point on an area's border is taken to be a hair toward +x, and less toward +y.
/// The bake costs the navgraph's edges with these, so the runtime's own straight walks agree with them.
namespace wend {

/// `at.floor` must exist.
AreaId area_under(const baked::Space& space, const Position& at);

/// Calls `visit(area, share)` for each piece of `walk` that is in an area, in no useful order.
void for_each_stretch(const baked::Space& space, FloorId floor, const Segment& walk,
                      FunctionRef<void(AreaId, double)> visit);

}  // namespace wend
