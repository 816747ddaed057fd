#pragma once

#include <vector>

#include <wend/base/box.hpp>
#include <wend/base/ids.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// A tree over numbered boxes that move. Its shape is fixed: a quadtree whose leaves are the cells of a grid, each with
/// a list of the boxes centred there. Only the bounds of the branches follow the boxes, so a change takes constant
/// time.
class MovingBoxes {
public:
    /// Boxes may lie outside `extent`, but are found fastest inside it.
    MovingBoxes(const Box& extent, Memory memory);

    /// Adds or moves an item. Items are small numbers, and a new one is the next after the highest so far.
    void set(std::uint32_t item, const Box& box);
    void remove(std::uint32_t item);
    /// Leaves so many items, all removed.
    void reset(std::uint32_t items);

    /// Whether `test(item)` holds for an item whose box passes `may_hold`, which must also pass any box around one that
    /// it passes. It stops at the first.
    bool any_in(auto may_hold, auto test) const {
        const auto passes = [&](const Box& box) { return !box.empty() && may_hold(box); };
        if (branches_.empty()) {
            for (std::uint32_t item = 0; item < items_.size(); ++item) {
                if (passes(items_[item].box) && test(item)) return true;
            }
            return false;
        }
        for (std::uint32_t at = 0;; ++at) {
            bool is_wanted = passes(branches_[at]);
            for (; is_wanted && at < first_leaf; is_wanted = passes(branches_[at])) at = 4 * at + 1;
            for (std::uint32_t item = is_wanted ? heads_[at - first_leaf] : no_index; item != no_index;
                 item = items_[item].next) {
                if (may_hold(items_[item].box) && test(item)) return true;
            }
            for (; at % 4 == 0; at = (at - 1) / 4) {
                if (at == 0) return false;
            }
        }
    }

private:
    static constexpr std::uint32_t depth = 5;
    static constexpr std::uint32_t leaves = 1U << 2 * depth;
    static constexpr std::uint32_t first_leaf = leaves / 3;
    /// So few are found faster with no tree, and none is made.
    static constexpr std::size_t few = 24;

    struct Item {
        Box box;  ///< Empty once removed.
        std::uint32_t leaf = no_index;
        std::uint32_t previous = no_index;
        std::uint32_t next = no_index;
    };

    std::uint32_t leaf_for(Vec2 centre) const;
    void link(std::uint32_t item);
    void unlink(std::uint32_t item);

    Box extent_;
    std::pmr::vector<Item> items_;
    std::pmr::vector<Box> branches_;         ///< The children of `i` are `4i + 1` to `4i + 4`.
    std::pmr::vector<std::uint32_t> heads_;  ///< Of each leaf's list.
};

}  // namespace wend
