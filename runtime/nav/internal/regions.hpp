#pragma once

#include <wend/core/internal/sparse_table.hpp>

#include "traveller.hpp"

namespace wend {

/// Where an agent can get to, worked out over the graph's few regions without touching a node. Every call
/// after a flood needs a traveller with the same blockers, and with their cuts found.
class Regions {
public:
    explicit Regions(Memory memory) : is_reached_{memory}, reached_{memory} {}

    void flood(const Traveller& traveller, std::span<const Join> starts);
    bool reaches_any(const Traveller& traveller, std::span<const Join> goals) const;
    /// Whether the flood would go any farther under the traveller's present rules.
    bool would_spread(const Traveller& traveller) const;

    /// The reached node that is nearest to `goal` in a straight line: on the goal's floor, if any there was reached.
    baked::NodeId nearest_node(const Traveller& traveller, const Position& goal) const;

private:
    bool reaches(const Traveller& traveller, baked::NodeId node) const;

    SparseTable<std::uint8_t> is_reached_;
    std::pmr::vector<baked::RegionId> reached_;
};

}  // namespace wend
