#pragma once

#include <wend/nav/internal/question.hpp>

#include "tolls.hpp"

namespace wend::platformer {

/// Writes the points, legs and lists of a path that starts at `start`, takes `passages`, and ends at `goal`.
void write_legs(const Tolls& tolls, const Question& question, const Position& start, std::span<const Passage> passages,
                const Position& goal, Path& path);

/// A blocker in the way of one leg of a platformer's path, once `covered` of it is behind; or the default handle. The
/// leg after the last is the last point.
BlockerHandle blocker_on_leg(const Scene& scene, const Path& path, std::size_t leg, double covered);

}  // namespace wend::platformer
