#include "side_blockers.hpp"

namespace wend::platformer {

BlockerHandle blocker_on(const Scene& scene, FloorId floor, const Segment& move, const Hitbox& box) {
    BlockerHandle found;
    const auto is_in_the_way = [&](const PlacedBlocker& blocker) {
        if (nearest_surface(blocker.hull(), box.middle_at(move.from)).gap >= 0 &&
            !any_side_of(blocker, box, [&](const KeepOut& side) { return side.meets(move); }))
            return false;
        found = blocker.handle;
        return true;
    };
    scene.blockers().any_in(floor, overlapping(box.around(Box::around(move.from, move.to))), is_in_the_way);
    return found;
}

BlockerHandle blocker_on(const Scene& scene, const Position& take_off, const Flight& flight, const Hitbox& box) {
    BlockerHandle found;
    for_each_chord(take_off.point(), flight, [&](const Segment& chord) {
        if (found == BlockerHandle{}) found = blocker_on(scene, take_off.floor, chord, box);
    });
    return found;
}

}  // namespace wend::platformer
