#pragma once

#include <optional>

#include <wend/baked/internal/store.hpp>

/// What a brain judges by: fuzzy engines, Bayesian networks and neural networks. Enumerators are stored by number.
namespace wend::baked {

inline constexpr std::size_t most_model_inputs =
    64;  ///< Of an engine or a neural network; and pieces of evidence in one call.
inline constexpr std::size_t most_samples = 10'000;
inline constexpr std::size_t most_fuzzy_work = 4'000'000;  ///< The samples of each conclusion's set, all told.
inline constexpr std::size_t most_bayes_variables = 1024;
inline constexpr std::size_t most_bayes_states = 256;
inline constexpr std::size_t most_bayes_work = 4'000'000;  ///< Multiplications, for one state of one variable.
inline constexpr std::size_t most_weights = 250'000;

/// A run of another table.
struct Extent {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::uint32_t end() const { return first + count; }
    bool has(std::uint32_t place) const { return place >= first && place < end(); }
    bool is_within(std::size_t size) const { return first <= size && count <= size - first; }
    template <class T>
    std::span<T> of(std::span<T> table) const {
        return table.subspan(first, count);
    }
};

// clang-format off
enum class SetShape : std::uint8_t {
    singleton, triangle, trapezoid, ramp, rectangle, binary, points, gaussian, gaussian_product, bell,
    sigmoid, sigmoid_difference, sigmoid_product, s_shape, z_shape, pi_shape, cosine, concave, spike,
};
enum class Conjunction : std::uint8_t { min, product, bounded, drastic, einstein, hamacher, nilpotent };
enum class Disjunction : std::uint8_t { max, probabilistic, bounded, drastic, einstein, hamacher, nilpotent, sum };
enum class FuzzyResult : std::uint8_t {
    centroid, bisector, mean_of_maxima, smallest_of_maxima, largest_of_maxima,  ///< These are of a sampled curve.
    average, sum, strongest, random,
};
enum class FuzzyOp : std::uint8_t { is, any, both, either, negate, very, somewhat, extremely, seldom };
// clang-format on

/// How many numbers it takes; for `points`, at least.
std::size_t numbers_of(SetShape shape);

struct FuzzySet {
    std::string_view name;
    SetShape shape = SetShape::singleton;
    std::span<const double> numbers;
    double height = 1;
    std::uint32_t first_sample = 0;
    std::span<const double> samples;  ///< An output's, from its first that is not 0 to its last.
};

struct FuzzyVariable {
    std::string_view name;
    double least = 0;
    double most = 1;
    bool is_clamped = false;
    Extent sets;
    FuzzyResult result = FuzzyResult::centroid;  ///< This and the rest are an output's.
    Disjunction aggregation = Disjunction::max;
    std::uint32_t samples = 0;
    double fallback = 0;  ///< For when no rule fires. It may be NaN.
    bool keeps_previous = false;
};

struct FuzzyToken {
    FuzzyOp op = FuzzyOp::is;
    std::uint32_t set = 0;
};

struct Conclusion {
    std::uint32_t output = 0;
    std::uint32_t set = 0;
    std::span<const FuzzyOp> hedges;  ///< In the order applied.
    Conjunction implication = Conjunction::min;
};

struct FuzzyRule {
    std::string_view text;
    std::span<const FuzzyToken> condition;  ///< In postfix order.
    Extent conclusions;
    double weight = 1;
    Conjunction conjunction = Conjunction::min;
    Disjunction disjunction = Disjunction::max;
};

inline constexpr std::size_t deepest_rule = 32;

struct Fuzzy {
    std::string_view name;
    std::span<const FuzzyVariable> inputs;
    std::span<const FuzzyVariable> outputs;
    std::span<const FuzzySet> sets;
    std::span<const FuzzyRule> rules;
    std::span<const Conclusion> conclusions;
};

struct BayesVariable {
    std::string_view name;
    std::span<const std::string_view> states;
    std::span<const std::uint32_t> parents;
    std::span<const double> table;  ///< A row for each mix of its parents' states, in which the last varies fastest.
    bool learns = false;
    double prior = 0;             ///< How many observations each row of the table counts for.
    std::uint8_t true_state = 2;  ///< Of two, the one that a bool stands for, if their names say.

    std::optional<std::uint32_t> truth() const {
        return true_state < 2 && states.size() == 2 ? std::optional<std::uint32_t>{true_state} : std::nullopt;
    }
};

/// A table or an earlier bucket's sums, and its step along each of a bucket's axes.
struct Factor {
    std::uint32_t offset = 0;
    std::span<const std::uint32_t> strides;
};

/// The product of all that mentions one variable, which is then summed out.
struct Bucket {
    std::uint32_t variable = 0;
    std::span<const std::uint32_t> axes;  ///< The size of each; the last is the variable's own.
    std::span<const Factor> factors;
    Extent sums;
};

/// Offsets are into a workspace of the tables, in order, and then each bucket's sums.
struct Elimination {
    std::span<const Bucket> buckets;
    std::uint32_t size = 0;
    std::uint32_t widest = 0;  ///< The largest product.
    std::uint32_t work = 0;
};

struct Bayes {
    std::string_view name;
    std::span<const BayesVariable> variables;
    std::span<const std::uint32_t> order;
    Elimination elimination;  ///< It is derived on loading.
};

inline constexpr std::size_t most_axes = 24;

/// Nothing if it would take more than `most_bayes_work`.
std::optional<Elimination> plan_elimination(const Bayes& network, Store& store);

enum class Activation : std::uint8_t { tanh, sigmoid, step, relu, linear };

struct Layer {
    std::uint32_t size = 0;
    Activation activation = Activation::tanh;
};

struct Neural {
    std::string_view name;
    std::span<const std::string_view> inputs;
    std::span<const std::string_view> outputs;
    std::span<const Layer> layers;    ///< The last is the outputs'.
    std::span<const double> weights;  ///< For each neuron in turn: one for each of the layer before, and then its bias.
};

std::uint64_t count_weights(std::size_t inputs, std::span<const Layer> layers);

/// What a call asks of a model.
enum class Query : std::uint8_t {
    none,          ///< It is a call of the game's.
    fuzzy_output,  ///< `index` is the output's.
    fuzzy_degree,  ///< `index` is a set's.
    probability,   ///< `index` is the variable's, and `state` one of its own.
    likeliest,
    pick,
    observe,
    neural_output,
};

struct ModelUse {
    Query query = Query::none;
    std::uint32_t model = 0;
    std::uint32_t index = 0;
    std::uint32_t state = 0;
};

/// Each throws a `Flaw`.
void validate(const Fuzzy& engine);
void validate(const Bayes& network);
void validate(const Neural& network);

}  // namespace wend::baked
