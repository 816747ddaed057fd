#pragma once

#include <wend/baked/internal/space.hpp>

namespace wend {

/// Whether `test(item)` holds for an item in a leaf whose box passes `may_hold`. It stops at the first.
bool any_in(const baked::BoxTree& tree, auto may_hold, auto test) {
    for (std::size_t at = 0; at < tree.branches.size();) {
        const baked::BoxTree::Branch& branch = tree.branches[at];
        if (!may_hold(branch.box)) {
            at = branch.skip;
            continue;
        }
        for (const std::uint32_t item : tree.items.subspan(branch.first, branch.count)) {
            if (test(item)) return true;
        }
        ++at;
    }
    return false;
}

/// Calls `visit(item)` once for each item in a leaf whose box passes `may_hold`.
void for_each_in(const baked::BoxTree& tree, auto may_hold, auto visit) {
    any_in(tree, may_hold, [&](std::uint32_t item) {
        visit(item);
        return false;
    });
}

inline auto overlapping(const Box& box) {
    return [box](const Box& other) { return box.overlaps(other); };
}

}  // namespace wend
