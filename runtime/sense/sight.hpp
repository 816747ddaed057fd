#pragma once

#include <wend/space/casts.hpp>

namespace wend {

/// The floor's ambient light, and for each light that is on and casts no shadow there, its brightness, falling evenly
/// to nothing at its range. Smoke casts no shadow. It allocates nothing, and any number may run at once.
double light_at(const Scene& scene, const Position& at);

/// Whether a view's shape holds a point, which is relative to the eye, with +x the way that it faces. A ray need only
/// touch the disc of `radius` about the point.
bool holds(const ViewArea& view, Vec2 point, double radius = 0);

/// No part of the view is further than this from the eye.
double reach_of(const ViewArea& view);

}  // namespace wend
