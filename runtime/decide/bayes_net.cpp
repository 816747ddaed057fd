#include "bayes_net.hpp"

#include <wend/baked/internal/brain.hpp>
#include <wend/base/internal/name_in.hpp>

#include "internal/judge/bayes_work.hpp"
#include "internal/judge/find_named.hpp"

namespace wend {

using decide::BayesWork;

struct BayesNet::State {
    State(Brain owner, const baked::Bayes& tables, Memory from)
        : brain{std::move(owner)}, network{tables}, memory{from} {
        findings.reserve(network.variables.size());
    }

    /// False unless all of it is the network's.
    bool take(std::span<const Evidence> given) {
        findings.clear();
        return std::ranges::all_of(given, [&](const Evidence& one) {
            findings.push_back({one.variable.index, one.state});
            return one.variable.index < network.variables.size() &&
                   one.state < network.variables[one.variable.index].states.size();
        });
    }

    Brain brain;
    const baked::Bayes& network;
    Memory memory;
    std::pmr::vector<decide::Finding> findings{memory};
    std::pmr::vector<double> scratch = std::pmr::vector<double>(BayesWork::scratch_size(network), memory);
    std::pmr::vector<double> counts = std::pmr::vector<double>(BayesWork::memory_size(network), memory);
    BayesWork work{network, scratch, counts};
};

Result<BayesNet> BayesNet::of(const Brain& brain, std::string_view name, Memory memory) {
    const auto found = decide::find_model(brain.baked().bayes, "Bayesian network", name);
    if (!found) return found.error();
    return BayesNet{make_owned<State>(memory, brain, brain.baked().bayes[*found], memory)};
}

BayesNet::BayesNet(Owned<State> state) : state_{std::move(state)} {}
BayesNet::BayesNet(BayesNet&&) noexcept = default;
BayesNet& BayesNet::operator=(BayesNet&&) noexcept = default;
BayesNet::~BayesNet() = default;

Result<VariableId> BayesNet::variable(std::string_view name) const {
    const auto found = decide::find_named(state_->network.variables, "variable", name);
    if (!found) return found.error();
    return VariableId{*found};
}

Result<Evidence> BayesNet::evidence(std::string_view variable, std::string_view state) const {
    const Result<VariableId> id = this->variable(variable);
    if (!id) return id.error();
    const auto found = decide::find_named(states(*id), "state", state);
    if (!found) return Error{ErrorCode::unknown_name, "of " + decide::quoted(variable) + ", " + found.error().message};
    return Evidence{*id, *found};
}

std::size_t BayesNet::size() const {
    return state_->network.variables.size();
}

std::string_view BayesNet::name(VariableId variable) const {
    return variable.index < size() ? state_->network.variables[variable.index].name : std::string_view{};
}

std::span<const std::string_view> BayesNet::states(VariableId variable) const {
    return variable.index < size() ? state_->network.variables[variable.index].states
                                   : std::span<const std::string_view>{};
}

Posterior BayesNet::ask(VariableId variable, std::span<const Evidence> given) {
    if (variable.index >= size() || !state_->take(given)) return {};
    const std::span<const double> answer = state_->work.posterior(variable.index, state_->findings);
    return {answer.empty() ? InferenceStatus::impossible : InferenceStatus::found, answer};
}

bool BayesNet::observe(std::span<const Evidence> seen, double weight) {
    if (!(weight > 0 && weight < 1e30) || !state_->take(seen)) return false;
    state_->work.observe(state_->findings, weight);
    return true;
}

std::span<double> BayesNet::counts() {
    return state_->counts;
}

std::string_view to_string(InferenceStatus status) {
    return name_in({"found", "impossible", "unknown"}, status);
}

}  // namespace wend
