#include "bayes_work.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace wend::decide {
namespace {

double sum_of(std::span<const double> numbers) {
    double sum = 0;
    for (const double number : numbers) sum += number;
    return sum;
}

void multiply(std::span<double> product, std::span<const std::uint32_t> axes, const baked::Factor& factor,
              std::span<const double> workspace) {
    std::array<std::uint32_t, baked::most_axes> place{};
    const std::size_t last = axes.size() - 1;
    std::size_t from = factor.offset;
    for (std::size_t cell = 0; cell < product.size(); cell += axes[last]) {
        for (std::size_t state = 0; state < axes[last]; ++state)
            product[cell + state] *= workspace[from + state * factor.strides[last]];
        for (std::size_t axis = last; axis-- > 0;) {
            from += factor.strides[axis];
            if (++place[axis] < axes[axis]) break;
            from -= std::size_t{std::exchange(place[axis], 0)} * factor.strides[axis];
        }
    }
}

/// Scales them by a power of two if they are getting small, and gives the exponent that makes up for it.
int rescale(std::span<double> numbers) {
    const double largest = std::ranges::max(numbers);
    if (largest > 0x1p-64 && largest < 0x1p64) return 0;
    int exponent = 0;
    std::frexp(largest, &exponent);
    for (double& number : numbers) number = std::ldexp(number, -exponent);
    return exponent;
}

}  // namespace

std::size_t BayesWork::scratch_size(const baked::Bayes& network) {
    return std::size_t{network.elimination.size} + network.elimination.widest + network.variables.size() +
           baked::most_bayes_states;
}

std::size_t BayesWork::memory_size(const baked::Bayes& network) {
    std::size_t size = 0;
    for (const baked::BayesVariable& variable : network.variables) size += variable.learns ? variable.table.size() : 0;
    return size;
}

BayesWork::BayesWork(const baked::Bayes& network, std::span<double> scratch, std::span<double> counts)
    : network_{network},
      workspace_{scratch.first(network.elimination.size)},
      product_{workspace_.end(), network.elimination.widest},
      states_{product_.end(), network.variables.size()},
      answer_{states_.end(), baked::most_bayes_states},
      counts_{counts} {}

bool BayesWork::note(std::span<const Finding> findings) {
    std::ranges::fill(states_, -1);
    return std::ranges::all_of(findings, [&](const Finding& finding) {
        const double earlier = std::exchange(states_[finding.variable], finding.state);
        return earlier < 0 || earlier == finding.state;
    });
}

void BayesWork::load_tables() {
    auto into = workspace_.begin();
    auto counts = counts_.begin();
    for (const baked::BayesVariable& variable : network_.variables) {
        const std::span<double> table{into, variable.table.size()};
        into = std::ranges::copy(variable.table, into).out;
        if (!variable.learns) continue;
        const std::size_t states = variable.states.size();
        for (std::size_t row = 0; row < table.size(); row += states) {
            const std::span<const double> seen{std::exchange(counts, counts + std::ssize(variable.states)), states};
            const double total = sum_of(seen);
            for (std::size_t i = 0; i < states && total > 0; ++i)
                table[row + i] = (variable.prior * table[row + i] + seen[i]) / (variable.prior + total);
        }
    }
}

BayesWork::Scaled BayesWork::probability_of_findings() {
    Scaled whole;
    for (const baked::Bucket& bucket : network_.elimination.buckets) {
        const std::size_t states = bucket.axes.back();
        const double known = states_[bucket.variable];
        const std::span<double> product = product_.first(bucket.sums.count * states);
        std::ranges::fill(product, known < 0 ? 1 : 0);
        for (auto cell = static_cast<std::size_t>(std::max(known, 0.0)); known >= 0 && cell < product.size();
             cell += states)
            product[cell] = 1;
        for (const baked::Factor& factor : bucket.factors) {
            multiply(product, bucket.axes, factor, workspace_);
            whole.exponent += rescale(product);
        }
        const std::span<double> sums = bucket.sums.of(workspace_);
        for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = sum_of(product.subspan(i * states, states));
        if (bucket.axes.size() > 1) continue;
        whole.fraction *= sums.front();
        whole.exponent += rescale({&whole.fraction, 1});
    }
    return whole;
}

std::span<const double> BayesWork::posterior(std::uint32_t variable, std::span<const Finding> evidence) {
    if (!note(evidence)) return {};
    load_tables();
    const std::span<double> answer = answer_.first(network_.variables[variable].states.size());
    const double known = states_[variable];
    std::array<Scaled, baked::most_bayes_states> joints;
    int largest = std::numeric_limits<int>::min() / 2;
    for (std::size_t state = 0; state < answer.size(); ++state) {
        states_[variable] = static_cast<double>(state);
        joints[state] = known < 0 || known == states_[variable] ? probability_of_findings() : Scaled{0, 0};
        if (joints[state].fraction > 0) largest = std::max(largest, joints[state].exponent);
    }
    for (std::size_t state = 0; state < answer.size(); ++state)
        answer[state] = std::ldexp(joints[state].fraction, joints[state].exponent - largest);
    const double total = sum_of(answer);
    if (!(total > 0)) return {};
    for (double& share : answer) share /= total;
    return answer;
}

void BayesWork::observe(std::span<const Finding> findings, double weight) {
    if (!note(findings)) return;
    std::size_t start = 0;
    for (std::size_t i = 0; i < network_.variables.size(); ++i) {
        const baked::BayesVariable& variable = network_.variables[i];
        if (!variable.learns) continue;
        const auto is_known = [&](std::size_t one) { return states_[one] >= 0; };
        if (is_known(i) && std::ranges::all_of(variable.parents, is_known)) {
            std::size_t row = 0;
            for (const std::uint32_t parent : variable.parents)
                row = row * network_.variables[parent].states.size() + static_cast<std::size_t>(states_[parent]);
            counts_[start + row * variable.states.size() + static_cast<std::size_t>(states_[i])] += weight;
        }
        start += variable.table.size();
    }
}

}  // namespace wend::decide
