#include "fuzzy_work.hpp"

#include <array>
#include <utility>

#include <wend/base/vec2.hpp>

#include "membership.hpp"

namespace wend::decide {
namespace {

using baked::Conjunction;
using baked::Disjunction;
using baked::FuzzyOp;
using baked::FuzzyResult;

/// As in FuzzyLite: a rule that is weaker than this does not fire, and heights that are nearer than this are level.
constexpr double negligible = 1e-6;
constexpr double nothing = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t lanes = 4;

double both(Conjunction how, double a, double b) {
    switch (how) {
        case Conjunction::min: return a < b ? a : b;
        case Conjunction::product: return a * b;
        case Conjunction::bounded: return std::max(a + b - 1, 0.0);
        case Conjunction::drastic: return std::max(a, b) == 1 ? std::min(a, b) : 0;
        case Conjunction::einstein: return a * b / (2 - (a + b - a * b));
        case Conjunction::hamacher: return a + b == 0 ? 0 : a * b / (a + b - a * b);
        default: return a + b > 1 ? std::min(a, b) : 0;
    }
}

double either(Disjunction how, double a, double b) {
    switch (how) {
        case Disjunction::max: return a > b ? a : b;
        case Disjunction::probabilistic: return a + b - a * b;
        case Disjunction::bounded: return std::min(a + b, 1.0);
        case Disjunction::drastic: return std::min(a, b) == 0 ? std::max(a, b) : 1;
        case Disjunction::einstein: return (a + b) / (1 + a * b);
        case Disjunction::hamacher: return a * b == 1 ? 1 : (a + b - 2 * a * b) / (1 - a * b);
        case Disjunction::nilpotent: return a + b < 1 ? std::max(a, b) : 1;
        default: return a + b;
    }
}

double hedged(FuzzyOp hedge, double x) {
    switch (hedge) {
        case FuzzyOp::negate: return 1 - x;
        case FuzzyOp::very: return x * x;
        case FuzzyOp::somewhat: return std::sqrt(x);
        case FuzzyOp::extremely: return x <= 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
        case FuzzyOp::seldom: return x <= 0.5 ? std::sqrt(x / 2) : 1 - std::sqrt((1 - x) / 2);
        default: return x;
    }
}

/// Adds a set, cut down to `strength`, to the curve. The usual operators get loops of their own, which are vectorised.
void lay_on(std::span<double> curve, std::span<const double> set, double strength, Conjunction implication,
            Disjunction aggregation) {
    const auto loop = [&](Conjunction cut, Disjunction join) {
        for (std::size_t i = 0; i < set.size(); ++i) curve[i] = either(join, curve[i], both(cut, set[i], strength));
    };
    if (aggregation == Disjunction::max && implication == Conjunction::min)
        return loop(Conjunction::min, Disjunction::max);
    if (aggregation == Disjunction::max && implication == Conjunction::product)
        return loop(Conjunction::product, Disjunction::max);
    loop(implication, aggregation);
}

/// Each of these gives a place along the curve, in samples. The curve's length is a multiple of `lanes`.
double centroid_of(std::span<const double> curve) {
    // Summing the running sums gives the moment about the far end, with no multiplication.
    std::array<double, lanes> areas{};
    std::array<double, lanes> moments{};
    for (std::size_t i = 0; i < curve.size(); i += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            areas[lane] += curve[i + lane];
            moments[lane] += areas[lane];
        }
    }
    double area = 0;
    double moment = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        area += areas[lane];
        moment += lanes * moments[lane] - static_cast<double>(lane) * areas[lane];
    }
    return static_cast<double>(curve.size()) - moment / area;
}

double bisector_of(std::span<const double> curve) {
    double left = 0;
    for (const double height : curve) left += height / 2;
    for (std::size_t i = 0; i < curve.size(); left -= curve[i++]) {
        if (curve[i] > 0 && curve[i] >= left) return static_cast<double>(i) - 0.5 + left / curve[i];
    }
    return nothing;
}

double maximum_of(std::span<const double> curve, FuzzyResult which) {
    std::array<double, lanes> tops{};
    for (std::size_t i = 0; i < curve.size(); i += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane)
            tops[lane] = tops[lane] > curve[i + lane] ? tops[lane] : curve[i + lane];
    }
    const double top = std::ranges::max(tops);
    if (top == 0) return nothing;
    const auto is_top = [level = std::max(top - negligible, top / 2)](double height) { return height > level; };
    const auto first = std::ranges::find_if(curve, is_top);
    const auto end = which == FuzzyResult::largest_of_maxima ? std::find_if(curve.rbegin(), curve.rend(), is_top).base()
                                                             : std::find_if_not(first, curve.end(), is_top);
    const auto smallest = static_cast<double>(first - curve.begin());
    const auto largest = static_cast<double>(end - curve.begin() - 1);
    return which == FuzzyResult::mean_of_maxima       ? (smallest + largest) / 2
           : which == FuzzyResult::smallest_of_maxima ? smallest
                                                      : largest;
}

}  // namespace

std::size_t FuzzyWork::scratch_size(const baked::Fuzzy& engine) {
    std::size_t samples = 0;
    for (const baked::FuzzyVariable& output : engine.outputs) samples = std::max<std::size_t>(samples, output.samples);
    return engine.sets.size() + engine.rules.size() + engine.conclusions.size() + samples + lanes;
}

std::size_t FuzzyWork::memory_size(const baked::Fuzzy& engine) {
    return std::ranges::any_of(engine.outputs, &baked::FuzzyVariable::keeps_previous) ? 2 * engine.outputs.size() : 0;
}

FuzzyWork::FuzzyWork(const baked::Fuzzy& engine, std::span<double> scratch, std::span<double> memory)
    : engine_{engine},
      degrees_{scratch.first(engine.sets.size())},
      strengths_{degrees_.end(), engine.rules.size()},
      conclusions_{strengths_.end(), engine.conclusions.size()},
      curve_{conclusions_.end(), scratch.end()},
      memory_{memory} {}

void FuzzyWork::fire(std::span<const double> inputs) {
    std::ranges::fill(degrees_, 0);
    for (std::size_t i = 0; i < engine_.inputs.size(); ++i) {
        const baked::FuzzyVariable& input = engine_.inputs[i];
        const double x = input.is_clamped ? std::clamp(inputs[i], input.least, input.most) : inputs[i];
        for (std::uint32_t set = input.sets.first; set < input.sets.end(); ++set)
            degrees_[set] = membership(engine_.sets[set], x);
    }
    for (std::size_t i = 0; i < engine_.rules.size(); ++i) {
        const baked::FuzzyRule& rule = engine_.rules[i];
        const double strength = strengths_[i] = rule.weight * strength_of(rule);
        for (std::uint32_t place = rule.conclusions.first; place < rule.conclusions.end(); ++place) {
            const baked::Conclusion& conclusion = engine_.conclusions[place];
            double& concluded = conclusions_[place] = 0;
            if (!(strength >= negligible)) continue;
            concluded = strength;
            for (const FuzzyOp hedge : conclusion.hedges) concluded = hedged(hedge, concluded);
            degrees_[conclusion.set] =
                either(engine_.outputs[conclusion.output].aggregation, degrees_[conclusion.set], concluded);
        }
    }
}

double FuzzyWork::strength_of(const baked::FuzzyRule& rule) const {
    std::array<double, baked::deepest_rule + 1> below;
    std::size_t depth = 0;
    double top = 0;
    for (const auto& [op, set] : rule.condition) {
        if (op <= FuzzyOp::any) {
            below[depth++] = std::exchange(top, op == FuzzyOp::is ? degrees_[set] : 1);
        } else if (op <= FuzzyOp::either) {
            --depth;
            top = op == FuzzyOp::both ? both(rule.conjunction, below[depth], top)
                                      : either(rule.disjunction, below[depth], top);
        } else {
            top = hedged(op, top);
        }
    }
    return top;
}

double FuzzyWork::value(std::uint32_t output, Rng& rng, bool remembers) {
    const baked::FuzzyVariable& variable = engine_.outputs[output];
    if (variable.result >= FuzzyResult::strongest) return choose_set(variable, rng);
    double result = variable.result >= FuzzyResult::average ? from_singletons(variable) : from_curve(output);
    const std::span<double> previous = variable.keeps_previous ? memory_.subspan(2 * output, 2) : std::span<double>{};
    if (std::isnan(result)) result = !previous.empty() && previous[0] != 0 ? previous[1] : variable.fallback;
    if (variable.is_clamped) result = std::clamp(result, variable.least, variable.most);
    if (remembers && !previous.empty() && !std::isnan(result))
        std::ranges::copy(std::array{1.0, result}, previous.begin());
    return result;
}

double FuzzyWork::choose_set(const baked::FuzzyVariable& output, Rng& rng) const {
    const std::span<double> degrees = output.sets.of(degrees_);
    const auto strongest = std::ranges::max_element(degrees);
    if (degrees.empty() || !(*strongest > 0)) return -1;
    return static_cast<double>(output.result == FuzzyResult::random
                                   ? rng.roulette(degrees)
                                   : static_cast<std::size_t>(strongest - degrees.begin()));
}

double FuzzyWork::from_singletons(const baked::FuzzyVariable& output) const {
    double sum = 0;
    double weight = 0;
    for (std::uint32_t set = output.sets.first; set < output.sets.end(); ++set) {
        sum += degrees_[set] * engine_.sets[set].numbers[0];
        weight += degrees_[set];
    }
    return weight == 0 ? nothing : output.result == FuzzyResult::average ? sum / weight : sum;
}

double FuzzyWork::from_curve(std::uint32_t output) {
    const baked::FuzzyVariable& variable = engine_.outputs[output];
    const auto for_each_concluded = [&](auto visit) {
        for (std::size_t i = 0; i < conclusions_.size(); ++i) {
            const baked::Conclusion& conclusion = engine_.conclusions[i];
            if (conclusions_[i] > 0 && conclusion.output == output)
                visit(engine_.sets[conclusion.set], conclusions_[i], conclusion.implication);
        }
    };
    std::size_t first = variable.samples;
    std::size_t end = 0;
    for_each_concluded([&](const baked::FuzzySet& set, double, Conjunction) {
        first = std::min<std::size_t>(first, set.first_sample);
        end = std::max(end, set.first_sample + set.samples.size());
    });
    if (end <= first) return nothing;

    const std::span<double> curve = curve_.first((end - first + lanes - 1) / lanes * lanes);
    std::ranges::fill(curve, 0);
    for_each_concluded([&](const baked::FuzzySet& set, double strength, Conjunction implication) {
        lay_on(curve.subspan(set.first_sample - first), set.samples, strength, implication, variable.aggregation);
    });
    const double place = variable.result == FuzzyResult::centroid   ? centroid_of(curve)
                         : variable.result == FuzzyResult::bisector ? bisector_of(curve)
                                                                    : maximum_of(curve, variable.result);
    return variable.least +
           (static_cast<double>(first) + place + 0.5) * (variable.most - variable.least) / variable.samples;
}

}  // namespace wend::decide
