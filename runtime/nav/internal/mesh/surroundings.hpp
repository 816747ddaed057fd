#pragma once

#include "beam_search.hpp"
#include "funnel.hpp"

namespace wend::mesh {

/// What is within some cost of a place.
class Surroundings {
public:
    Surroundings(const Visitor& visitor, Memory memory)
        : visitor_{visitor},
          search_{visitor, memory},
          funnel_{memory},
          route_{memory},
          reach_{memory},
          none_{memory},
          patches_{memory} {}

    /// Calls `arrive(number, cost)` for each of `goals` that is within `limit`, cheapest first, while it returns true.
    void measure(const Place& start, const Sites& goals, double limit, FunctionRef<bool(std::size_t, double)> arrive);
    /// For `arrive` to call. Over unequal costs, the cost that it was given is before the route is pulled taut.
    double improved_cost(const Place& start, const Place& goal);

    /// One patch for each polygon. Together they hold all that is within `limit`, and perhaps more. They last until
    /// the next call.
    std::span<const Patch> explore(const Place& start, double limit);
    /// Whether the last exploration left out any ground for its cost.
    bool was_cut_short() const { return was_cut_short_; }

private:
    const Visitor& visitor_;
    BeamSearch search_;
    Funnel funnel_;
    Route route_;
    Reach reach_;
    Sites none_;
    std::pmr::vector<Patch> patches_;
    bool was_cut_short_ = false;
};

}  // namespace wend::mesh
