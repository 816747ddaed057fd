#include <vector>

#include "models.hpp"

/// Bucket elimination (Dechter, 1999), worked out as far as it can be without the numbers.
namespace wend::baked {
namespace {

/// A table, or a bucket's sums, that no bucket has taken yet. The last of its variables varies fastest.
struct Loose {
    std::uint32_t offset = 0;
    std::vector<std::uint32_t> variables;
};

std::uint32_t states_of(const Bayes& network, std::uint32_t variable) {
    return static_cast<std::uint32_t>(network.variables[variable].states.size());
}

Factor factor_of(const Bayes& network, const Loose& loose, std::span<const std::uint32_t> scope, Store& store) {
    std::vector<std::uint32_t> strides(scope.size());
    std::uint32_t stride = 1;
    for (std::size_t i = loose.variables.size(); i-- > 0;) {
        const std::uint32_t variable = loose.variables[i];
        strides[static_cast<std::size_t>(std::ranges::find(scope, variable) - scope.begin())] = stride;
        stride *= states_of(network, variable);
    }
    return {loose.offset, store.keep(strides)};
}

}  // namespace

std::optional<Elimination> plan_elimination(const Bayes& network, Store& store) {
    Elimination plan;
    std::vector<Loose> loose;
    for (std::uint32_t i = 0; i < network.variables.size(); ++i) {
        const BayesVariable& variable = network.variables[i];
        if (plan.size + variable.table.size() > most_bayes_work) return std::nullopt;
        loose.push_back({plan.size, {variable.parents.begin(), variable.parents.end()}});
        loose.back().variables.push_back(i);
        plan.size += static_cast<std::uint32_t>(variable.table.size());
    }

    std::vector<Bucket> buckets;
    for (const std::uint32_t variable : network.order) {
        const auto has_it = [&](const Loose& one) { return std::ranges::count(one.variables, variable) > 0; };
        std::vector<Loose> taken;
        std::ranges::copy_if(loose, std::back_inserter(taken), has_it);
        std::erase_if(loose, has_it);
        std::vector<std::uint32_t> scope;
        for (const Loose& one : taken) std::ranges::remove_copy(one.variables, std::back_inserter(scope), variable);
        std::ranges::sort(scope);
        scope.erase(std::ranges::unique(scope).begin(), scope.end());
        scope.push_back(variable);
        if (scope.size() > most_axes) return std::nullopt;

        std::vector<std::uint32_t> axes;
        std::uint64_t cells = 1;
        for (const std::uint32_t one : scope) {
            cells *= axes.emplace_back(states_of(network, one));
            if (plan.work + cells * taken.size() > most_bayes_work) return std::nullopt;
        }
        std::vector<Factor> factors;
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
