#pragma once

#include <vector>

#include <wend/space/scene.hpp>
#include <wend/space/shapes.hpp>

namespace wend {

/// A straight piece of the border between open space and a wall.
struct WallPiece {
    Vec2 from;
    Vec2 to;
    MaterialId material;
};

struct NearbyBlocker {
    BlockerHandle handle;
    std::uint64_t user = no_user;
};

/// What lies in or touches a shape. Ids are in ascending order. Use one again, and it stops allocating.
struct Nearby {
    explicit Nearby(Memory memory = default_memory())
        : walls{memory}, doors{memory}, areas{memory}, markers{memory}, blockers{memory} {}

    std::pmr::vector<WallPiece> walls;
    std::pmr::vector<DoorId> doors;  ///< Open or closed.
    std::pmr::vector<AreaId> areas;  ///< Where areas overlap, only the one that wins is there.
    std::pmr::vector<MarkerId> markers;
    std::pmr::vector<NearbyBlocker> blockers;  ///< In the order of their slots. A level has none: ask a scene.
};

/// Replaces the contents of `found`.
void find_within(const Level& level, const Circle& circle, Nearby& found);
void find_within(const Level& level, const Rect& rect, Nearby& found);
void find_within(const Scene& scene, const Circle& circle, Nearby& found);
void find_within(const Scene& scene, const Rect& rect, Nearby& found);

/// The area underfoot, if any. The last listed wins an overlap.
AreaId area_at(const Level& level, const Position& at);

}  // namespace wend
