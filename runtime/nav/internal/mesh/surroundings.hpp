#pragma once

#include "beam_search.hpp"
#include "funnel.hpp"
#include "reach.hpp"

namespace wend::mesh {

/// What is within some cost of a place.
class Surroundings {
public:
    Surroundings(Visitor& visitor, Memory memory)
        : visitor_{visitor},
          search_{visitor, memory},
          funnel_{memory},
          route_{memory},
          reach_{visitor, memory},
          none_{memory},
          patches_{memory} {}

    /// Calls `arrive(number, cost)` for each of `goals` that is within `limit`, cheapest first, while it returns true.
    /// It heeds only the blockers that have been cut, as `explore` leaves them.
    void measure(const Place& start, const Sites& goals, double limit, FunctionRef<bool(std::size_t, double)> arrive);

    /// Over unequal costs, `rough` does without pulling each route taut.
    enum class Care : std::uint8_t { rough, taut };
    /// The cost to each of `goals`, or infinity. It cuts whatever is in the way, and finds the goals again.
    void cost_all(Place start, Sites& goals, double limit, Care care, std::pmr::vector<double>& costs);

    /// One patch for each polygon. Together they hold all that is within `limit`, and perhaps more. They last until
    /// the next call. It cuts every blocker among them, and finds `start` again.
    std::span<const Patch> explore(Place& start, double limit);
    /// Whether the last exploration left out any ground for its cost.
    bool was_cut_short() const { return was_cut_short_; }

private:
    void list_patches(const Place& start, double limit);

    Visitor& visitor_;
    BeamSearch search_;
    Funnel funnel_;
    Route route_;
    Reach reach_;
    Sites none_;
    std::pmr::vector<Patch> patches_;
    bool was_cut_short_ = false;
};

}  // namespace wend::mesh
