#pragma once

#include <optional>

#include <wend/base/box.hpp>
#include <wend/core/internal/slots.hpp>
#include <wend/space/blocker.hpp>

#include "hull.hpp"
#include "moving_boxes.hpp"

namespace wend {

/// A blocker where it stands.
struct PlacedBlocker {
    BlockerHandle handle;
    FloorId floor;
    /// Convex, in the level's coordinates, with the inside on the left. There may be only one or two.
    std::span<const Vec2> corners;
    double radius = 0;
    Box bounds;  ///< Of the corners, grown by the radius.
    bool opaque = false;
    std::uint64_t user = 0;
    std::uint64_t stamp = 0;  ///< The blockers' revision when it was put there. With the same one, it has not changed.

    Hull hull() const { return {corners, radius}; }
};

/// A scene's blockers. Changing one touches nothing else: whatever follows from it is worked out when next needed.
class Blockers {
public:
    /// They are found fastest within `extent`.
    explicit Blockers(Memory memory, const Box& extent = {})
        : slots_{memory}, records_{memory}, shapes_{memory}, corners_{memory}, boxes_{extent, memory} {}

    /// Each does nothing, and gives a stale handle or false, unless every number is finite and of a sane size.
    BlockerHandle add(const Blocker& blocker);
    bool move(BlockerHandle handle, const Position& to, std::optional<Vec2> facing);
    bool remove(BlockerHandle handle);

    bool empty() const { return slots_.in_use() == 0; }
    std::size_t size() const { return slots_.in_use(); }
    /// Every handle's slot is less than this.
    std::size_t slots() const { return records_.size(); }
    /// As `Scene::revision`, for the blockers alone.
    std::uint64_t revision() const { return revision_; }

    /// With its hull for its points.
    std::optional<Blocker> get(BlockerHandle handle) const;

    /// Calls `visit(blocker)` for each, in the order of their slots.
    void for_each(auto visit) const {
        for (std::uint32_t slot = 0; slot < records_.size(); ++slot) {
            if (records_[slot].count > 0) visit(placed(slot));
        }
    }

    /// Whether `test(blocker)` holds for one on `floor` whose bounds pass `may_hold`, which must also pass any box
    /// around one that it passes. It stops at the first. The order is arbitrary, but the same at the same revision.
    bool any_in(FloorId floor, auto may_hold, auto test) const {
        return boxes_.any_in(
            may_hold, [&](std::uint32_t slot) { return records_[slot].at.floor == floor && test(placed(slot)); });
    }
    void for_each_in(FloorId floor, auto may_hold, auto visit) const {
        any_in(floor, may_hold, [&](const PlacedBlocker& blocker) {
            visit(blocker);
            return false;
        });
    }

    /// Whether one is nearer to `walk` than `gap`, which is positive.
    bool any_near(FloorId floor, const Segment& walk, double gap) const;

    void fields(Archive& archive, std::size_t floors);

private:
    struct Record {
        Box bounds;
        Position at;
        Vec2 facing;
        double radius = 0;
        std::uint64_t user = 0;
        std::uint64_t stamp = 0;
        std::uint32_t first = 0;  ///< Its run in `shapes_` and `corners_`, which the slot keeps for its next blocker.
        std::uint32_t count = 0;  ///< 0 while the slot is free.
        std::uint32_t room = 0;
        bool opaque = false;
    };

    PlacedBlocker placed(std::uint32_t slot) const {
        const Record& record = records_[slot];
        return {slots_.handle(slot), record.at.floor, std::span{corners_}.subspan(record.first, record.count),
                record.radius,       record.bounds,   record.opaque,
                record.user,         record.stamp};
    }
    void place(std::uint32_t slot, const Position& at, Vec2 facing);
    void record_fields(Archive& archive, std::uint32_t slot, std::size_t floors);

    Slots<Blocker> slots_;
    std::pmr::vector<Record> records_;
    std::pmr::vector<Vec2> shapes_;
    std::pmr::vector<Vec2> corners_;
    MovingBoxes boxes_;
    std::uint64_t revision_ = 0;
};

}  // namespace wend
