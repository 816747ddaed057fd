#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wend::bake {

/// A vertex in a tree of shortest paths.
struct Reached {
    std::uint32_t vertex = 0;
    std::uint32_t distance = 0;
    std::uint32_t parent = 0;  ///< Its parent's place in the tree, which is before its own. The root is first.
};
using PathTree = std::vector<Reached>;

/// Up to `count` vertices, each the one that lies on the most paths of `trees` that those before it do not.
std::vector<std::uint32_t> choose_hubs(std::span<const PathTree> trees, std::size_t vertices, std::size_t count);

}  // namespace wend::bake
