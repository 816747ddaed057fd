#include "surroundings.hpp"

namespace wend::mesh {

void Surroundings::measure(const Place& start, const Sites& goals, double limit,
                           FunctionRef<bool(std::size_t, double)> arrive) {
    // Knowing how many can be reached saves searching everywhere for those that cannot.
    visitor_.flood(reach_, start.polygon);
    std::size_t left = 0;
    for (std::size_t i = 0; i < goals.size(); ++i) left += goals[i] && reach_.holds(goals[i].polygon) ? 1U : 0U;

    Budget budget;
    budget.grant(Budget::unlimited);
    search_.begin(start, goals, Method::fastest, limit);
    for (; left > 0 && search_.advance(budget) == BeamSearch::Outcome::arrived; --left) {
        if (!arrive(search_.goal(), search_.cost())) return;
    }
}

double Surroundings::improved_cost(const Place& start, const Place& goal) {
    if (visitor_.rules().is_uniform()) return search_.cost();
    search_.write(route_);
    return std::min(search_.cost(), funnel_.improve(visitor_, start.polygon, goal.polygon, route_));
}

std::span<const Patch> Surroundings::explore(const Place& start, double limit) {
    Budget budget;
    budget.grant(Budget::unlimited);
    none_.reset(visitor_.view());
    patches_.clear();
    search_.begin(start, none_, Method::dijkstra, limit);
    search_.list_lit(patches_);
    search_.advance(budget);
    was_cut_short_ = search_.was_cut_short();

    std::ranges::sort(patches_, {}, &Patch::polygon);
    std::size_t kept = 0;
    for (const Patch& patch : patches_) {
        if (kept == 0 || patches_[kept - 1].polygon != patch.polygon) patches_[kept++] = patch;
        patches_[kept - 1].box.add(patch.box.min);
        patches_[kept - 1].box.add(patch.box.max);
    }
    patches_.resize(kept);
    for (Patch& patch : patches_) {
        Box bounds;
        visitor_.view().for_each_edge(patch.polygon, [&](EdgeId, const Segment& edge) { bounds.add(edge.from); });
        was_cut_short_ = was_cut_short_ || !patch.box.contains(bounds.min) || !patch.box.contains(bounds.max);
        patch.box = {bounds.nearest(patch.box.min), bounds.nearest(patch.box.max)};
    }
    return patches_;
}

}  // namespace wend::mesh
