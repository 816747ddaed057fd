#include "surroundings.hpp"

namespace wend::mesh {

void Surroundings::measure(const Place& start, const Sites& goals, double limit,
                           FunctionRef<bool(std::size_t, double)> arrive) {
    // Knowing how many can be reached saves searching everywhere for those that cannot.
    reach_.flood(start);
    std::size_t left = 0;
    for (std::size_t i = 0; i < goals.size(); ++i) left += reach_.holds(goals[i]) ? 1U : 0U;

    Budget budget;
    budget.grant(Budget::unlimited);
    search_.begin(start, goals, Method::fastest, limit);
    for (; left > 0 && search_.advance(budget) == BeamSearch::Outcome::arrived; --left) {
        if (!arrive(search_.goal(), search_.cost())) return;
    }
}

void Surroundings::cost_all(Place start, Sites& goals, double limit, Care care, std::pmr::vector<double>& costs) {
    const bool needs_routes =
        !visitor_.scene().blockers().empty() || (care == Care::taut && !visitor_.rules().is_uniform());
    do {
        start = visitor_.find_again(start);
        goals.move(visitor_.view(), [this](const Place& goal) { return visitor_.find_again(goal); });
        costs.assign(goals.size(), infinity);
        if (!start) return;
        measure(start, goals, limit, [&](std::size_t goal, double cost) {
            costs[goal] = cost;
            if (!needs_routes) return true;
            search_.write(route_);
            if (care == Care::taut)
                costs[goal] = funnel_.improve(visitor_, start.polygon, goals[goal].polygon, route_, cost);
            visitor_.notice(visitor_.view()[start.polygon].floor, route_);
            return true;
        });
    } while (visitor_.cut_noticed());
}

std::span<const Patch> Surroundings::explore(Place& start, double limit) {
    do {
        start = visitor_.find_again(start);
        list_patches(start, limit);
        for (const auto& [polygon, box] : patches_) {
            visitor_.notice(visitor_.view()[polygon].floor, {box.centre(), box.centre()}, length(box.size()) / 2);
        }
    } while (visitor_.cut_noticed());
    return patches_;
}

void Surroundings::list_patches(const Place& start, double limit) {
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
}

}  // namespace wend::mesh
