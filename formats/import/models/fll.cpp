#include "fll.hpp"

#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

#include "json_making.hpp"

namespace wend::source {
namespace {

/// FuzzyLite's word, and ours.
using Glossary = std::initializer_list<std::pair<std::string_view, std::string_view>>;

// clang-format off
const Glossary fll_terms{
    {"Constant", "singleton"}, {"Triangle", "triangle"}, {"Trapezoid", "trapezoid"}, {"Ramp", "ramp"}, {"Rectangle", "rectangle"},
    {"Binary", "binary"}, {"Discrete", "points"}, {"Gaussian", "gaussian"}, {"GaussianProduct", "gaussian_product"}, {"Bell", "bell"},
    {"Sigmoid", "sigmoid"}, {"SigmoidDifference", "sigmoid_difference"}, {"SigmoidProduct", "sigmoid_product"}, {"SShape", "s_shape"},
    {"ZShape", "z_shape"}, {"PiShape", "pi_shape"}, {"Cosine", "cosine"}, {"Concave", "concave"}, {"Spike", "spike"}};
const Glossary fll_t_norms{
    {"Minimum", "min"}, {"AlgebraicProduct", "product"}, {"BoundedDifference", "bounded"}, {"DrasticProduct", "drastic"},
    {"EinsteinProduct", "einstein"}, {"HamacherProduct", "hamacher"}, {"NilpotentMinimum", "nilpotent"}, {"none", "min"}};
const Glossary fll_s_norms{
    {"Maximum", "max"}, {"AlgebraicSum", "probabilistic"}, {"BoundedSum", "bounded"}, {"NormalizedSum", "bounded"}, {"DrasticSum", "drastic"},
    {"EinsteinSum", "einstein"}, {"HamacherSum", "hamacher"}, {"NilpotentMaximum", "nilpotent"}, {"UnboundedSum", "sum"}, {"none", "sum"}};
const Glossary fll_defuzzifiers{
    {"Centroid", "centroid"}, {"Bisector", "bisector"}, {"MeanOfMaximum", "mean_of_maxima"}, {"SmallestOfMaximum", "smallest_of_maxima"},
    {"LargestOfMaximum", "largest_of_maxima"}, {"WeightedAverage", "average"}, {"WeightedSum", "sum"}};
// clang-format on

class FllReader {
public:
    explicit FllReader(Diagnostics& diagnostics) : diagnostics_{diagnostics} {}

    JsonValue read(std::string_view text) {
        while (!text.empty() && !diagnostics_.full()) {
            const std::string_view whole = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(whole.size() + 1, text.size()));
            ++line_;
            const std::string_view entry = trim(whole.substr(0, whole.find('#')));
            const std::size_t colon = entry.find(':');
            if (colon != std::string_view::npos) {
                take(trim(entry.substr(0, colon)), trim(entry.substr(colon + 1)));
            } else if (!entry.empty()) {
                error(fmt::format("{} has no colon; write each line as key: value", quote(entry)));
            }
        }
        close_section();
        if (!engine_.find("outputs") && !diagnostics_.failed())
            diagnostics_.error(0, "there is no OutputVariable here; save the engine again as FLL");
        return std::move(engine_);
    }

private:
    void error(std::string message) { diagnostics_.error(line_, std::move(message)); }
    JsonValue text(std::string_view given) const { return {std::string{given}, line_}; }

    static std::vector<std::string_view> words_of(std::string_view given) {
        std::vector<std::string_view> words;
        for (given = trim(given); !given.empty(); given = trim(given.substr(words.back().size())))
            words.push_back(given.substr(0, given.find_first_of(" \t")));
        return words;
    }

    JsonValue number(std::string_view word) {
        constexpr double endless = 1e30;
        if (word == "inf" || word == "+inf" || word == "-inf") return {word.front() == '-' ? -endless : endless, line_};
        const Value value = read_loosely(word.substr(word.starts_with('+') ? 1 : 0)).value_or(Value{});
        if (!fits(value.type, ValueType::number))
            error(fmt::format("{} is not a number; write one such as 0.5", quote(word)));
        return {value.number(), line_};
    }

    JsonValue flag(std::string_view word) {
        if (word != "true" && word != "false")
            error(fmt::format("{} is neither true nor false; make it one", quote(word)));
        return {word == "true", line_};
    }

    JsonValue translated(std::string_view word, const Glossary& glossary, std::string_view noun) {
        std::vector<std::string_view> known;
        for (const auto& [theirs, ours] : glossary) {
            if (theirs == (word.empty() ? "none" : word)) return text(ours);
            known.push_back(theirs);
        }
        error(fmt::format("the {} {} is not supported; {}", noun, quote(word), suggest_name(word, known)));
        return text("");
    }

    void close_section() {
        if (!list_.empty() && is_enabled_ && (list_ != "rules" || section_.find("rules")))
            append(engine_, list_, std::move(section_));
        section_ = {JsonObject{}, line_};
        is_enabled_ = true;
    }

    void take(std::string_view key, std::string_view value) {
        if (key == "description") return;
        if (key == "Engine") {
            if (!value.empty()) put(engine_, "name", text(value));
        } else if (key == "InputVariable" || key == "OutputVariable" || key == "RuleBlock") {
            close_section();
            list_ = key == "RuleBlock" ? "rules" : key == "InputVariable" ? "inputs" : "outputs";
            if (key != "RuleBlock") put(section_, "name", text(value));
            if (key == "OutputVariable") put(section_, "default", text("nan"));
        } else if (key == "enabled" && !list_.empty()) {
            is_enabled_ = *flag(value).as<bool>();
            if (value == "false" && list_ != "rules")
                error("a variable that is not enabled is not supported; remove it and its rules");
        } else if (list_.empty() || !(list_ == "rules" ? take_for_rules(key, value) : take_for_variable(key, value))) {
            error(fmt::format("the key {} does not belong here; remove it, or mend its spelling", quote(key)));
        }
    }

    bool take_for_rules(std::string_view key, std::string_view value) {
        const bool is_t_norm = std::ranges::count(fll_t_norms, value, &Glossary::value_type::first) > 0;
        if (key == "rule") {
            append(section_, "rules", text(value));
        } else if (key == "conjunction") {
            put(section_, "and", translated(value, fll_t_norms, key));
        } else if (key == "disjunction") {
            put(section_, "or", value == "none" ? text("max") : translated(value, fll_s_norms, key));
        } else if (key == "implication" ||
                   (key == "activation" && is_t_norm && value != "none")) {  // as version 5 called it
            put(section_, "implication", translated(value, fll_t_norms, "implication"));
        } else if (key == "activation") {
            translated(value, {{"General", ""}, {"none", ""}}, key);
        } else {
            return false;
        }
        return true;
    }

    bool take_for_variable(std::string_view key, std::string_view value) {
        std::vector<std::string_view> words = words_of(value);
        if (key == "range") {
            JsonList ends;
            for (const std::string_view word : words) ends.push_back(number(word));
            put(section_, "range", {std::move(ends), line_});
        } else if (key == "term") {
            take_term(words);
        } else if (key == "lock-range") {
            if (JsonValue given = flag(value); *given.as<bool>()) put(section_, "clamp", std::move(given));
        } else {
            return list_ == "outputs" && take_for_output(key, value, std::move(words));
        }
        return true;
    }

    bool take_for_output(std::string_view key, std::string_view value, std::vector<std::string_view> words) {
        if (key == "lock-previous" || key == "lock-valid") {
            if (JsonValue given = flag(value); *given.as<bool>()) put(section_, "keep_previous", std::move(given));
        } else if (key == "aggregation" || key == "accumulation") {
            put(section_, "aggregation", translated(value, fll_s_norms, key));
        } else if (key == "default") {
            put(section_, "default", value == "nan" ? text(value) : number(value));
        } else if (key == "defuzzifier") {
            words.resize(std::max<std::size_t>(words.size(), 1));
            put(section_, "result", translated(words[0], fll_defuzzifiers, key));
            if (words.size() > 1 && !words[0].starts_with("Weighted")) put(section_, "samples", number(words[1]));
        } else {
            return false;
        }
        return true;
    }

    void take_term(std::span<const std::string_view> words) {
        if (words.size() < 2) return error("a term needs a name and a shape, as in term: near Ramp 10 0");
        const std::size_t errors = diagnostics_.count(Severity::error);
        JsonList set{translated(words[1], fll_terms, "term")};
        if (diagnostics_.count(Severity::error) > errors) return;
        for (const std::string_view word : words.subspan(2)) set.push_back(number(word));
        auto& members = std::get<JsonObject>(section_.data);
        const auto found = std::ranges::find(members, "sets", &JsonMember::key);
        JsonValue& sets = found == members.end() ? put(section_, "sets", {JsonObject{}, line_}) : found->value;
        std::get<JsonObject>(sets.data).push_back({std::string{words[0]}, {std::move(set), line_}, line_});
    }

    Diagnostics& diagnostics_;
    int line_ = 0;
    JsonValue engine_{JsonObject{}, 1};
    JsonValue section_{JsonObject{}};
    std::string_view list_;  ///< Of the engine, that the section belongs in.
    bool is_enabled_ = true;
};

}  // namespace

std::optional<JsonValue> parse_fll(std::string_view bytes, Diagnostics& diagnostics) {
    const std::optional<std::string> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    JsonValue engine = FllReader{diagnostics}.read(with_plain_spaces(*text));
    if (diagnostics.failed()) return std::nullopt;
    return engine;
}

}  // namespace wend::source
