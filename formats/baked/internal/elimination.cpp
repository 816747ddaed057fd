#include <vector>

#include "models.hpp"

/// Bucket elimination (Dechter, 1999), worked out as far as it can be without the numbers.
namespace wend::baked {
namespace {

/// A table, or a bucket's sums, that no bucket has taken yet. The last of its variables varies fastest.
struct Loose {
    std::uint32_t offset = 0;
    std::pmr::vector<std::uint32_t> variables;
};

std::uint32_t states_of(const Bayes& network, std::uint32_t variable) {
    return static_cast<std::uint32_t>(network.variables[variable].states.size());
}

Factor factor_of(const Bayes& network, const Loose& loose, std::span<const std::uint32_t> scope, Store& store) {
    const std::span<std::uint32_t> strides = store.make<std::uint32_t>(scope.size());
    std::ranges::fill(strides, 0);
    std::uint32_t stride = 1;
    for (std::size_t i = loose.variables.size(); i-- > 0;) {
        const std::uint32_t variable = loose.variables[i];
        strides[static_cast<std::size_t>(std::ranges::find(scope, variable) - scope.begin())] = stride;
        stride *= states_of(network, variable);
    }
    return {loose.offset, strides};
}

}  // namespace

std::optional<Elimination> plan_elimination(const Bayes& network, Store& store) {
    std::pmr::memory_resource* const memory = store.memory();
    Elimination plan;
    std::pmr::vector<Loose> loose{memory};
    for (std::uint32_t i = 0; i < network.variables.size(); ++i) {
        const BayesVariable& variable = network.variables[i];
        if (plan.size + variable.table.size() > most_bayes_work) return std::nullopt;
        loose.push_back({plan.size, {variable.parents.begin(), variable.parents.end(), memory}});
        loose.back().variables.push_back(i);
        plan.size += static_cast<std::uint32_t>(variable.table.size());
    }

    std::pmr::vector<Bucket> buckets{memory};
    for (const std::uint32_t variable : network.order) {
        const auto has_it = [&](const Loose& one) { return std::ranges::count(one.variables, variable) > 0; };
        std::pmr::vector<Loose> taken{memory};
        for (const Loose& one : loose) {
            if (has_it(one)) taken.push_back({one.offset, {one.variables, memory}});
        }
        std::erase_if(loose, has_it);
        std::pmr::vector<std::uint32_t> scope{memory};
        for (const Loose& one : taken) std::ranges::remove_copy(one.variables, std::back_inserter(scope), variable);
        std::ranges::sort(scope);
        scope.erase(std::ranges::unique(scope).begin(), scope.end());
        scope.push_back(variable);
        if (scope.size() > most_axes) return std::nullopt;

        std::pmr::vector<std::uint32_t> axes{memory};
        std::uint64_t cells = 1;
        for (const std::uint32_t one : scope) {
            cells *= axes.emplace_back(states_of(network, one));
            if (plan.work + cells * taken.size() > most_bayes_work) return std::nullopt;
        }
        std::pmr::vector<Factor> factors{memory};
        factors.reserve(taken.size());
        for (const Loose& one : taken) factors.push_back(factor_of(network, one, scope, store));

        const Extent sums{plan.size, static_cast<std::uint32_t>(cells / axes.back())};
        buckets.push_back({variable, store.keep(axes), store.keep(factors), sums});
        plan.size = sums.end();
        plan.widest = std::max(plan.widest, static_cast<std::uint32_t>(cells));
        plan.work += static_cast<std::uint32_t>(cells * factors.size());

        scope.pop_back();
        if (!scope.empty()) loose.push_back({sums.first, std::move(scope)});
    }
    plan.buckets = store.keep(buckets);
    return plan;
}

}  // namespace wend::baked
