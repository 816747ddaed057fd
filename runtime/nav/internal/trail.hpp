#pragma once

#include "traveller.hpp"

namespace wend {

/// A path as a search finds it: only the nodes at which it changes its way.
struct Trail {
    struct Hop {
        baked::NodeId id;
        baked::Node node;
        baked::Way way;  ///< From the hop before.
    };

    explicit Trail(Memory memory) : hops{memory} {}

    /// Adds a hop, unless the trail is there already.
    void go_to(const Hop& hop) {
        if (hops.empty() || hops.back().id != hop.id) hops.push_back(hop);
    }

    /// How many legs of a path lead to a hop from the one before.
    std::uint32_t legs_to(std::size_t hop) const;

    Join first;
    std::pmr::vector<Hop> hops;
    Join last;
};

/// Whether no blocker is in the way from the first hop to the last.
bool is_clear(const Trail& trail, const Traveller& traveller);

/// Writes every node of `trail` into `path`, with its legs, length and cost.
void unfold(const Trail& trail, const Traveller& traveller, const Position& from, const Position& to, Path& path);

/// Replaces `costs` with the cost from the start to each of the points that `unfold` gives.
void list_costs(const Trail& trail, const Traveller& traveller, std::pmr::vector<double>& costs);

}  // namespace wend
