#include "moving_boxes.hpp"

#include <utility>

namespace wend {

MovingBoxes::MovingBoxes(const Box& extent, Memory memory)
    : extent_{extent}, items_{memory}, branches_{memory}, heads_{memory} {}

void MovingBoxes::set(std::uint32_t item, const Box& box) {
    if (item == items_.size()) items_.emplace_back();
    if (branches_.empty() && items_.size() > few) {
        heads_.assign(leaves, no_index);
        branches_.resize(first_leaf + leaves);
        for (std::uint32_t other = 0; other < items_.size(); ++other) link(other);
    }
    unlink(item);
    items_[item].box = box;
    link(item);
}

void MovingBoxes::remove(std::uint32_t item) {
    set(item, {});
}

void MovingBoxes::reset(std::uint32_t items) {
    items_.clear();
    branches_.clear();
    for (std::uint32_t item = 0; item < items; ++item) remove(item);
}

std::uint32_t MovingBoxes::leaf_for(Vec2 centre) const {
    const auto line = [](double offset, double size) {
        constexpr double lines = 1U << depth;
        return static_cast<std::uint32_t>(size > 0 ? std::clamp(offset / size * lines, 0.0, lines - 1) : 0);
    };
    const std::uint32_t column = line(centre.x - extent_.min.x, extent_.size().x);
    const std::uint32_t row = line(centre.y - extent_.min.y, extent_.size().y);
    std::uint32_t leaf = 0;
    for (std::uint32_t bit = depth; bit-- > 0;) leaf = 4 * leaf + 2 * (row >> bit & 1U) + (column >> bit & 1U);
    return leaf;
}

void MovingBoxes::link(std::uint32_t item) {
    Item& entry = items_[item];
    if (branches_.empty() || entry.box.empty()) return;
    entry.leaf = leaf_for(entry.box.centre());
    entry.previous = no_index;
    entry.next = std::exchange(heads_[entry.leaf], item);
    if (entry.next != no_index) items_[entry.next].previous = item;

    for (std::uint32_t at = first_leaf + entry.leaf; at > 0; at = (at - 1) / 4) branches_[at].add(entry.box);
    branches_.front().add(entry.box);
}

void MovingBoxes::unlink(std::uint32_t item) {
    Item& entry = items_[item];
    const std::uint32_t leaf = std::exchange(entry.leaf, no_index);
    if (leaf == no_index) return;
    (entry.previous == no_index ? heads_[leaf] : items_[entry.previous].next) = entry.next;
    if (entry.next != no_index) items_[entry.next].previous = entry.previous;

    // A crowded leaf keeps its bounds, which are then only too large.
    Box bounds;
    std::size_t count = 0;
    for (std::uint32_t other = heads_[leaf]; other != no_index; other = items_[other].next) {
        if (++count > few) return;
        bounds.add(items_[other].box);
    }
    for (std::uint32_t at = first_leaf + leaf; std::exchange(branches_[at], bounds) != bounds && at > 0;) {
        at = (at - 1) / 4;
        bounds = {};
        for (std::uint32_t child = 4 * at + 1; child <= 4 * at + 4; ++child) bounds.add(branches_[child]);
    }
}

}  // namespace wend
