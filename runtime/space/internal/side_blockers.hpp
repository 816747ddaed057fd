#pragma once

#include <wend/space/scene.hpp>

#include "blockers.hpp"
#include "box_search.hpp"
#include "keep_out.hpp"

/// Blockers, as a platformer's box meets them. Their round corners count as square.
namespace wend::platformer {

/// Whether `test(keep_out)` holds for a side of the blocker.
bool any_side_of(const PlacedBlocker& blocker, const Hitbox& box, auto test) {
    Vec2 previous = blocker.corners.back();
    for (const Vec2 corner : blocker.corners) {
        if (test(KeepOut{{previous, corner}, box, blocker.radius})) return true;
        previous = corner;
    }
    return false;
}

/// A blocker that is in the way of a straight move of the feet, or the default handle.
BlockerHandle blocker_on(const Scene& scene, FloorId floor, const Segment& move, const Hitbox& box);
/// Likewise of a flight.
BlockerHandle blocker_on(const Scene& scene, const Position& take_off, const Flight& flight, const Hitbox& box);

/// Calls `visit(chord)` for each of some straight moves that stand in for a flight, in order.
void for_each_chord(Vec2 take_off, const Flight& flight, auto visit) {
    constexpr int chords = 16;
    Vec2 from = take_off;
    for (int i = 1; i <= chords; ++i) {
        const Vec2 to = take_off + flight.offset_at(flight.time * i / chords);
        visit(Segment{from, to});
        from = to;
    }
}

}  // namespace wend::platformer
