#pragma once

#include <wend/baked/internal/lists.hpp>
#include <wend/base/ids.hpp>

/// Shortest distances in a directed graph, as hub labels: each vertex lists its distance to and from a few hubs, and
/// some hub on a shortest route between any two vertices is in the lists of both.
namespace wend::baked {

struct HubEntry {
    std::uint32_t hub = 0;       ///< The hub's rank, the most important first.
    std::uint32_t distance = 0;  ///< In `HubLabels::unit`, never more than the truth.
};

/// The next vertex toward an entry's hub, and which of that vertex's entries has the same hub.
struct HubStep {
    static constexpr std::uint32_t most_vertices = (1U << 20U) - 1;
    static constexpr std::uint32_t most_entries = 1U << 12U;

    std::uint32_t bits = no_index;

    static constexpr HubStep make(std::uint32_t vertex, std::uint32_t entry) { return {vertex << 12U | entry}; }
    constexpr bool at_hub() const { return bits == no_index; }
    constexpr std::uint32_t vertex() const { return bits >> 12U; }
    constexpr std::uint32_t entry() const { return bits % most_entries; }
};

struct Labels {
    Lists<HubEntry> entries;         ///< For each vertex, sorted by hub.
    std::span<const HubStep> steps;  ///< One for each entry. Apart from them, since merging labels reads none.
};

struct HubLabels {
    double unit = 1;
    Labels to_hubs;
    Labels from_hubs;  ///< Empty if every arc has an equal one back, since they would be the same.

    bool empty() const { return to_hubs.entries.size() == 0; }
    const Labels& outward() const { return to_hubs; }
    const Labels& inward() const { return from_hubs.entries.size() == 0 ? to_hubs : from_hubs; }
};

}  // namespace wend::baked
