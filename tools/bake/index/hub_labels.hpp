#pragma once

#include <compare>
#include <vector>

#include <wend/bake/support/workers.hpp>
#include <wend/baked/internal/hub_labels.hpp>
#include <wend/baked/internal/store.hpp>

namespace wend::bake {

struct WeightedArc {
    std::uint32_t to = 0;
    std::uint32_t weight = 1;  ///< At least 1.

    friend auto operator<=>(WeightedArc, WeightedArc) = default;
};

/// The arcs out of each vertex, sorted. Every shortest distance must be below 2^32 - 1.
using Digraph = std::vector<std::vector<WeightedArc>>;

/// Pruned landmark labelling (Akiba, Iwata and Yoshida, 2013), with the hubs ordered by how many sampled shortest paths
/// they cover (Delling, Goldberg, Pajor and Werneck, "Robust Distance Queries on Massive Networks", 2014). Gives up,
/// with empty labels, once they need more than `budget` bytes. The caller sets their unit.
baked::HubLabels make_hub_labels(const Digraph& graph, std::size_t budget, const Workers& workers, baked::Store& store,
                                 FunctionRef<void(double)> on_progress);

}  // namespace wend::bake
