#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/decide/internal/judge/membership.hpp>
#include <wend/source/describe.hpp>

#include "models.hpp"

namespace wend::bake::brain {
namespace {

using baked::FuzzyResult;
using baked::SetShape;

/// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 19> shape_names{
    "singleton",        "triangle", "trapezoid", "ramp",
    "rectangle",        "binary",   "points",    "gaussian",
    "gaussian_product", "bell",     "sigmoid",   "sigmoid_difference",
    "sigmoid_product",  "s_shape",  "z_shape",   "pi_shape",
    "cosine",           "concave",  "spike"};
constexpr std::array<std::string_view, 7> conjunction_names{"min",      "product",  "bounded",  "drastic",
                                                            "einstein", "hamacher", "nilpotent"};
constexpr std::array<std::string_view, 8> disjunction_names{"max",      "probabilistic", "bounded",   "drastic",
                                                            "einstein", "hamacher",      "nilpotent", "sum"};
constexpr std::array<std::string_view, 9> result_names{
    "centroid", "bisector",  "mean_of_maxima", "smallest_of_maxima", "largest_of_maxima", "average",
    "sum",      "strongest", "random"};
constexpr std::size_t most_sets = 4096;
constexpr double largest_number = 1e30;

template <class Enum>
Enum read_enum(Fields& owner, std::string_view key, std::span<const std::string_view> names, Enum otherwise) {
    const std::optional<std::size_t> place = owner.choice(key, names);
    return place ? static_cast<Enum>(*place) : otherwise;
}

/// What is wrong with its numbers, or nothing.
std::string_view flaw_in(SetShape shape, std::span<const double> numbers) {
    const auto is_zero = [&](std::size_t place) { return numbers[place] == 0; };
    switch (shape) {
        case SetShape::triangle:
        case SetShape::trapezoid:
        case SetShape::s_shape:
        case SetShape::z_shape: return std::ranges::is_sorted(numbers) ? "" : "its numbers must not go down";
        case SetShape::gaussian_product: return is_zero(1) || is_zero(3) ? "its width must not be 0" : "";
        case SetShape::gaussian:
        case SetShape::bell:
        case SetShape::cosine:
        case SetShape::spike: return is_zero(1) ? "its width must not be 0" : "";
        case SetShape::points:
            for (std::size_t i = 2; i < numbers.size(); i += 2) {
                if (numbers[i] < numbers[i - 2]) return "its points must go from left to right";
            }
            return "";
        default: return "";
    }
}

class FuzzyWriter {
public:
    FuzzyWriter(Script& script, ModelInfo& info, const Scope& scope) : script_{script}, info_{info}, scope_{scope} {}

    void add(Fields& fields) {
        for (const std::string_view key : {"inputs", "outputs", "rules"}) fields.require(key, "[...]");
        engine_.name = info_.name;
        engine_.inputs = script_.store.keep(
            fields.each("inputs", "input", [&](Fields& input) { return read_variable(input, false); }));
        engine_.outputs = script_.store.keep(
            fields.each("outputs", "output", [&](Fields& output) { return read_variable(output, true); }));
        engine_.sets = script_.store.keep(sets_);
        if (engine_.inputs.size() > baked::most_model_inputs)
            fields.error(fields.line(),
                         fmt::format("it has more than {} inputs; remove some", baked::most_model_inputs));
        read_rules(fields, {}, {});
        engine_.rules = script_.store.keep(rules_);
        engine_.conclusions = script_.store.keep(conclusions_);
        offer_calls();
        script_.fuzzy.push_back(engine_);
    }

private:
    void spend(std::size_t samples, int line) {
        work_ += samples;
        if (work_ > baked::most_fuzzy_work)
            script_.past_limit(
                at_line(scope_, line),
                fmt::format(R"(the engine has over {} samples in all; lower its "samples")", baked::most_fuzzy_work));
    }

    baked::FuzzyVariable read_variable(Fields& fields, bool is_output) {
        baked::FuzzyVariable variable{.name = read_name(script_, fields),
                                      .least = -largest_number,
                                      .most = largest_number,
                                      .is_clamped = fields.flag("clamp").value_or(false)};
        if (!names_.insert(variable.name).second)
            fields.error(fields.line(), "another variable has the same name; rename one");
        const std::span<const JsonValue> range = fields.list("range");
        const bool has_range = range.size() == 2 && range[0].as<double>() && range[1].as<double>() &&
                               *range[0].as<double>() < *range[1].as<double>();
        if (has_range) {
            variable.least = std::max(*range[0].as<double>(), -largest_number);
            variable.most = std::clamp(*range[1].as<double>(), variable.least, largest_number);
        } else if (!range.empty()) {
            fields.reject(*fields.find("range"), R"("range")", "two numbers, the lower first");
        }
        variable.sets.first = static_cast<std::uint32_t>(sets_.size());
        const bool has_shapes = read_sets(fields, is_output);
        variable.sets.count = static_cast<std::uint32_t>(sets_.size()) - variable.sets.first;
        if (is_output) read_output(fields, variable, has_shapes);
        return variable;
    }

    /// An output's may be only names.
    bool read_sets(Fields& variable, bool is_output) {
        const JsonValue* const sets = variable.require("sets", R"({"near": ["ramp", 10, 0]})");
        const std::size_t count = !sets                            ? 0
                                  : sets->as<source::JsonObject>() ? sets->as<source::JsonObject>()->size()
                                  : sets->as<source::JsonList>()   ? sets->as<source::JsonList>()->size()
                                                                   : 0;
        if (sets_.size() + count > most_sets)
            script_.past_limit(at_line(scope_, variable.line()),
                               fmt::format("the engine has over {} sets; remove some", most_sets));
        if (sets && is_output && sets->as<source::JsonList>()) {
            for (const std::string_view name : read_distinct(script_, variable, "sets", "set"))
                sets_.push_back({.name = name, .numbers = script_.store.keep(std::array{0.0})});
            return false;
        }
        if (sets && !sets->as<source::JsonObject>())
            variable.reject(*sets, R"("sets")", R"(an object, such as {"near": ["ramp", 10, 0]})");
        if (!sets || !sets->as<source::JsonObject>()) return true;
        std::set<std::string_view> seen;
        for (const source::JsonMember& member : *sets->as<source::JsonObject>()) {
            baked::FuzzySet& set = sets_.emplace_back(baked::FuzzySet{.name = script_.store.keep_text(member.key),
                                                                      .numbers = script_.store.keep(std::array{0.0})});
            const std::string problem =
                seen.insert(set.name).second ? read_shape(member.value, set) : "another has the same name; rename one";
            if (!problem.empty())
                variable.error(member.line, fmt::format("set {}: {}", source::quote(member.key), problem));
        }
        return true;
    }

    std::string read_shape(const JsonValue& given, baked::FuzzySet& set) {
        const source::JsonList lone{{std::string{"singleton"}}, given};
        const source::JsonList* const list = given.as<double>() ? &lone : given.as<source::JsonList>();
        if (!list || list->empty() || !list->front().as<std::string>())
            return R"(write it as a shape and its numbers, such as ["triangle", 0, 5, 10])";
        const std::string& name = *list->front().as<std::string>();
        const auto* const known = std::ranges::find(shape_names, name);
        if (known == shape_names.end())
            return fmt::format("there is no shape {}; {}", source::quote(name), suggest_name(name, shape_names));
        const auto shape = static_cast<SetShape>(known - shape_names.begin());

        std::vector<double> numbers;
        for (const JsonValue& item : std::span{*list}.subspan(1)) {
            if (!item.as<double>() || std::abs(*item.as<double>()) > largest_number)
                return fmt::format("{} is not a number within 1e30", to_json(item));
            numbers.push_back(*item.as<double>());
        }
        const std::size_t count =
            shape == SetShape::points ? std::max<std::size_t>(numbers.size() / 2 * 2, 2) : baked::numbers_of(shape);
        if (numbers.size() != count && numbers.size() != count + 1)
            return fmt::format("it has {} numbers; a {} takes {}, and perhaps a height", numbers.size(), name, count);
        const double height = numbers.size() > count ? numbers.back() : 1;
        if (height < 0 || height > 1)
            return fmt::format("its last number is its height, {}; make that from 0 to 1, or remove it", height);
        numbers.resize(count);
        if (const std::string_view flaw = flaw_in(shape, numbers); !flaw.empty()) return std::string{flaw};
        set = {set.name, shape, script_.store.keep(numbers), height};
        return {};
    }

    void read_output(Fields& fields, baked::FuzzyVariable& output, bool has_shapes) {
        const std::span<baked::FuzzySet> sets = output.sets.of(std::span{sets_});
        const auto singletons =
            static_cast<std::size_t>(std::ranges::count(sets, SetShape::singleton, &baked::FuzzySet::shape));
        const FuzzyResult usual = !has_shapes                 ? FuzzyResult::strongest
                                  : singletons == sets.size() ? FuzzyResult::average
                                                              : FuzzyResult::centroid;
        output.result = read_enum(fields, "result", result_names, usual);
        output.aggregation = read_enum(fields, "aggregation", disjunction_names, baked::Disjunction::max);
        output.keeps_previous = fields.flag("keep_previous").value_or(false);
        const JsonValue* const fallback = fields.find("default");
        output.fallback = fallback && text_of(*fallback) == "nan" ? std::numeric_limits<double>::quiet_NaN()
                                                                  : fields.number("default").value_or(0);
        const std::uint32_t samples = read_count(fields, "samples", 100, 1, baked::most_samples);

        if (output.result >= FuzzyResult::strongest) {
            for (const baked::FuzzySet& set : sets) script_.add_name(set.name, scope_);
        } else if (script_.diagnostics.failed() || fields.has_failed()) {
            return;
        } else if (!has_shapes || singletons != (output.result >= FuzzyResult::average ? sets.size() : 0)) {
            fields.error(
                fields.line(),
                output.result >= FuzzyResult::average
                    ? "an average or a sum is of singletons; make each set a number"
                    : R"(its result is of a curve; give each set a shape with a width, or make the result "average")");
        } else if (output.result < FuzzyResult::average) {
            if (output.least == -largest_number || output.most == largest_number)
                return fields.error(fields.line(), R"(it has no bounds; give it a "range", such as [0, 1])");
            output.samples = samples;
            spend(samples * sets.size(), fields.line());
            for (baked::FuzzySet& set : sets) {
                sample(set, output);
                if (set.samples.empty())
                    script_.warning(at_line(scope_, fields.line()),
                                    fmt::format(R"(the set {} is 0 at every sample; widen it, or the "range")",
                                                source::quote(set.name)));
            }
        }
    }

    /// At the middle of each of the range's equal parts, as FuzzyLite does.
    void sample(baked::FuzzySet& set, const baked::FuzzyVariable& output) {
        const double width = (output.most - output.least) / output.samples;
        std::vector<double> heights;
        for (std::uint32_t i = 0; i < output.samples; ++i) {
            const double height = std::min(decide::membership(set, output.least + (i + 0.5) * width), largest_number);
            if (heights.empty()) set.first_sample = i;
            if (!heights.empty() || height > 0) heights.push_back(height > 1e-100 ? height : 0);  // denormals are slow
        }
        while (!heights.empty() && heights.back() == 0) heights.pop_back();
        set.samples = script_.store.keep(heights);
    }

    /// An item may be a block, with operators of its own.
    void read_rules(Fields& block, baked::FuzzyRule usual, baked::Conjunction implication) {
        usual.conjunction = read_enum(block, "and", conjunction_names, usual.conjunction);
        usual.disjunction = read_enum(block, "or", disjunction_names, usual.disjunction);
        implication = read_enum(block, "implication", conjunction_names, implication);
        for (const JsonValue& item : block.list("rules")) {
            if (!item.as<std::string>()) {
                script_.read(item, "a block of rules", scope_,
                             [&](Fields& inner) { read_rules(inner, usual, implication); });
                continue;
            }
            baked::FuzzyRule rule = usual;
            rule.text = script_.store.keep_text(*item.as<std::string>());
            const std::string problem = parse_rule(rule.text, engine_, rule, conclusions_, script_.store);
            if (!problem.empty()) {
                script_.error(at_line(scope_, item.line),
                              fmt::format("in the rule {}: {}", source::quote(rule.text), problem));
                continue;
            }
            for (baked::Conclusion& conclusion : rule.conclusions.of(std::span{conclusions_})) {
                conclusion.implication = implication;
                spend(engine_.sets[conclusion.set].samples.size() + 1, item.line);
            }
            rules_.push_back(rule);
        }
    }

    void offer_calls() {
        const auto model = static_cast<std::uint32_t>(script_.fuzzy.size());
        for (const baked::FuzzyVariable& input : engine_.inputs) info_.inputs.push_back({input.name});
        for (std::uint32_t i = 0; i < engine_.outputs.size(); ++i) {
            const baked::FuzzyVariable& output = engine_.outputs[i];
            offer_call(script_, info_, output.name, {baked::Query::fuzzy_output, model, i},
                       output.result >= FuzzyResult::strongest ? ValueType::name : ValueType::number);
        }
        for (const auto variables : {engine_.inputs, engine_.outputs}) {
            for (const baked::FuzzyVariable& variable : variables) {
                for (std::uint32_t set = variable.sets.first; set < variable.sets.end(); ++set) {
                    offer_call(script_, info_, fmt::format("{}.{}", variable.name, sets_[set].name),
                               {baked::Query::fuzzy_degree, model, set}, ValueType::number);
                }
            }
        }
    }

    Script& script_;
    ModelInfo& info_;
    const Scope& scope_;
    baked::Fuzzy engine_;
    std::set<std::string_view> names_;
    std::vector<baked::FuzzySet> sets_;
    std::vector<baked::FuzzyRule> rules_;
    std::vector<baked::Conclusion> conclusions_;
    std::size_t work_ = 0;
};

}  // namespace

void add_fuzzy(Script& script, Fields& engine, ModelInfo& info, const Scope& scope) {
    FuzzyWriter{script, info, scope}.add(engine);
}

}  // namespace wend::bake::brain
