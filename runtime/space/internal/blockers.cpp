#include "blockers.hpp"

#include <tuple>

#include <wend/core/internal/revision.hpp>

namespace wend {
namespace {

bool is_sane(Vec2 point) {
    return std::abs(point.x) <= 1e30 && std::abs(point.y) <= 1e30;
}

bool is_sane_pose(const Position& at, Vec2 facing) {
    return is_sane(at.point()) && is_sane(facing) && normalized(facing) != Vec2{};
}

/// Andrew's monotone chain. Sorts `points`, writes their hull to `hull`, which has room for twice as many, and returns
/// its size.
std::size_t wrap(std::span<Vec2> points, std::span<Vec2> hull) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::tuple{point.x, point.y}; });
    points = points.first(points.size() - std::ranges::unique(points).size());
    std::size_t size = 0;
    const auto add = [&](Vec2 point, std::size_t fixed) {
        while (size > fixed && cross(hull[size - 1] - hull[size - 2], point - hull[size - 1]) <= 0) --size;
        hull[size++] = point;
    };
    for (const Vec2 point : points) add(point, 1);
    const std::size_t first_half = size;
    for (std::size_t i = points.size() - 1; i-- > 0;) add(points[i], first_half);
    return std::max<std::size_t>(size - 1, 1);
}

}  // namespace

BlockerHandle Blockers::add(const Blocker& blocker) {
    static constexpr Vec2 centre;
    const std::span<const Vec2> points = blocker.points.empty() ? std::span{&centre, 1} : blocker.points;
    if (!is_sane_pose(blocker.at, blocker.facing) || !std::ranges::all_of(points, is_sane) ||
        !(blocker.radius >= 0 && blocker.radius <= 1e30)) {
        return {};
    }

    const BlockerHandle handle = slots_.acquire();
    if (handle.slot == records_.size()) records_.emplace_back();
    Record& record = records_[handle.slot];
    if (record.room < 2 * points.size()) {
        record.first = static_cast<std::uint32_t>(shapes_.size());
        record.room = static_cast<std::uint32_t>(std::bit_ceil(2 * points.size()));
        corners_.resize(shapes_.size() + record.room);
    }
    // The points may be another blocker's, so they are copied before `shapes_` can move.
    const std::span<Vec2> scratch = std::span{corners_}.subspan(record.first, points.size());
    std::ranges::transform(points, scratch.begin(), [](Vec2 point) { return point + Vec2{}; });  // no negative zeros
    shapes_.resize(corners_.size());
    const std::span<Vec2> hull = std::span{shapes_}.subspan(record.first, record.room);
    record.count = static_cast<std::uint32_t>(wrap(scratch, hull));
    record.radius = blocker.radius;
    record.user = blocker.user;
    record.opaque = blocker.opaque;

    revise(revision_, blocker.user);
    revise(revision_, 2 * record.count + (blocker.opaque ? 1U : 0U));
    revise_by_value(revision_, blocker.radius);
    for (const Vec2 point : hull.first(record.count)) {
        revise_by_value(revision_, point.x);
        revise_by_value(revision_, point.y);
    }
    place(handle.slot, blocker.at, blocker.facing);
    return handle;
}

bool Blockers::move(BlockerHandle handle, const Position& to, std::optional<Vec2> facing) {
    if (!slots_.holds(handle)) return false;
    const Record& record = records_[handle.slot];
    const Vec2 heading = facing.value_or(record.facing);
    if (!is_sane_pose(to, heading)) return false;
    if (to != record.at || heading != record.facing) place(handle.slot, to, heading);
    return true;
}

bool Blockers::remove(BlockerHandle handle) {
    if (!slots_.holds(handle)) return false;
    records_[handle.slot].count = 0;
    boxes_.remove(handle.slot);
    slots_.release(handle.slot);
    revise(revision_, ~std::uint64_t{handle.slot});
    return true;
}

std::optional<Blocker> Blockers::get(BlockerHandle handle) const {
    if (!slots_.holds(handle)) return std::nullopt;
    const Record& record = records_[handle.slot];
    return Blocker{record.at,     std::span{shapes_}.subspan(record.first, record.count),
                   record.radius, record.facing,
                   record.opaque, record.user};
}

bool Blockers::any_near(FloorId floor, const Segment& walk, double gap) const {
    const Sweep sweep{walk, gap};
    return any_in(
        floor, [&](const Box& box) { return sweep.may_touch(box); },
        [&](const PlacedBlocker& blocker) { return comes_within(blocker.hull(), walk, gap); });
}

void Blockers::place(std::uint32_t slot, const Position& at, Vec2 facing) {
    Record& record = records_[slot];
    record.at = at;
    record.facing = facing;
    const Vec2 ahead = normalized(facing);
    Box bounds;
    for (std::uint32_t i = record.first; i < record.first + record.count; ++i) {
        corners_[i] = at.point() + ahead * shapes_[i].x + perpendicular(ahead) * shapes_[i].y;
        bounds.add(corners_[i]);
    }
    record.bounds = bounds.grown(record.radius);
    boxes_.set(slot, record.bounds);

    revise(revision_, std::uint64_t{slot} << 32U | at.floor.index);
    for (const double value : {at.x, at.y, facing.x, facing.y}) revise_by_value(revision_, value);
    record.stamp = revision_;
}

// They are saved in the order that `any_in` gives, since that must come back too.
void Blockers::fields(Archive& archive, std::size_t floors) {
    std::uint64_t revision = revision_;
    archive(revision, slots_);
    if (!archive.is_restoring()) {
        boxes_.any_in([](const Box&) { return true; },
                      [&](std::uint32_t slot) {
                          archive(slot);
                          record_fields(archive, slot, floors);
                          return false;
                      });
        return;
    }

    records_.assign(slots_.size(), {});
    shapes_.clear();
    corners_.clear();
    boxes_.reset(static_cast<std::uint32_t>(slots_.size()));
    std::pmr::vector<std::uint32_t> order(archive ? size() : 0, records_.get_allocator());
    for (std::uint32_t& slot : order) {
        archive(slot);
        if (!archive.require(slot < slots_.size() && slots_.is_in_use(slot) && records_[slot].count == 0,
                             "a bad blocker"))
            return;
        record_fields(archive, slot, floors);
    }
    for (; archive && !order.empty(); order.pop_back()) {
        const Record saved = records_[order.back()];
        place(order.back(), saved.at, saved.facing);
        records_[order.back()].stamp = saved.stamp;
    }
    revision_ = revision;
}

void Blockers::record_fields(Archive& archive, std::uint32_t slot, std::size_t floors) {
    Record& x = records_[slot];
    archive(x.at, x.facing, x.radius, x.user, x.stamp, x.opaque);
    const std::size_t count = archive.count(x.count);
    if (archive.is_restoring()) {
        x.first = static_cast<std::uint32_t>(shapes_.size());
        x.count = static_cast<std::uint32_t>(count);
        x.room = std::bit_ceil(2 * x.count);
        shapes_.resize(shapes_.size() + x.room);
        corners_.resize(shapes_.size());
    }
    const std::span<Vec2> hull = std::span{shapes_}.subspan(x.first, count);
    for (Vec2& point : hull) archive(point);
    archive.require(count > 0 && x.at.floor.index < floors && is_sane_pose(x.at, x.facing) && x.radius >= 0 &&
                        x.radius <= 1e30 && std::ranges::all_of(hull, is_sane),
                    "a bad blocker");
}

}  // namespace wend
