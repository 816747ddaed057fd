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

    Join first;
    std::pmr::vector<Hop> hops;
    Join last;
};

/// Writes every node of `trail` into `path`, with its legs, length and cost.
void unfold(const Trail& trail, const Traveller& traveller, const Position& from, const Position& to, Path& path);

/// Replaces `costs` with the cost from the start to each of the points that `unfold` gives.
void list_costs(const Trail& trail, const Traveller& traveller, std::pmr::vector<double>& costs);

}  // namespace wend
