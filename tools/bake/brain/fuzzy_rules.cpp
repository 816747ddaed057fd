#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "models.hpp"

namespace wend::bake::brain {
namespace {

using baked::FuzzyOp;

/// From `FuzzyOp::negate` on.
constexpr std::array<std::string_view, 5> hedge_names{"not", "very", "somewhat", "extremely", "seldom"};

struct BadRule {
    std::string problem;
};

/// if VARIABLE is HEDGE... SET, joined by and, or and brackets; then OUTPUT is HEDGE... SET, joined by and; with WEIGHT
class RuleParser {
public:
    RuleParser(std::string_view text, const baked::Fuzzy& engine, baked::Store& store)
        : rest_{text}, engine_{engine}, store_{store} {
        advance();
    }

    void parse(baked::FuzzyRule& rule, std::vector<baked::Conclusion>& conclusions) {
        expect("if");
        any_of(1);
        expect("then");
        rule.condition = store_.keep(tokens_);
        rule.conclusions.first = static_cast<std::uint32_t>(conclusions.size());
        do {
            conclusions.push_back(conclusion());
            ++rule.conclusions.count;
        } while (take("and"));
        if (take("with")) {
            const Value weight = source::read_loosely(word_).value_or(Value{});
            if (!fits(weight.type, ValueType::number) || weight.number() < 0 || weight.number() > 1e6)
                fail("a weight, such as 0.5,");
            rule.weight = weight.number();
            advance();
        }
        if (!word_.empty()) fail(R"("and", "with" or the end)");
    }

private:
    void advance() {
        rest_ = source::trim(rest_);
        word_ = rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t\n()"), 1));
        rest_.remove_prefix(word_.size());
    }

    bool take(std::string_view keyword) {
        if (source::lower_case(word_) != keyword) return false;
        advance();
        return true;
    }
    void expect(std::string_view keyword) {
        if (!take(keyword)) fail(source::quote(keyword));
    }
    [[noreturn]] void fail(std::string_view expected) const {
        throw BadRule{word_.empty() ? fmt::format("it ends where {} should be", expected)
                                    : fmt::format("{} is out of place; {} could follow what is before it",
                                                  source::quote(word_), expected)};
    }

    void any_of(std::size_t depth) {
        if (2 * depth + 1 > baked::deepest_rule) throw BadRule{"it has too many brackets; split it up"};
        all_of(depth);
        for (; take("or"); tokens_.push_back({FuzzyOp::either})) all_of(depth);
    }

    void all_of(std::size_t depth) {
        proposition(depth);
        for (; take("and"); tokens_.push_back({FuzzyOp::both})) proposition(depth);
    }

    void proposition(std::size_t depth) {
        if (take("(")) {
            any_of(depth + 1);
            return expect(")");
        }
        const baked::FuzzyVariable& variable = variable_among({engine_.inputs, engine_.outputs}, "variable");
        const std::vector<FuzzyOp> hedges = read_hedges(variable);
        tokens_.push_back(!set_of(variable) && take("any") ? baked::FuzzyToken{FuzzyOp::any}
                                                           : baked::FuzzyToken{FuzzyOp::is, take_set(variable)});
        for (const FuzzyOp hedge : hedges) tokens_.push_back({hedge});
    }

    baked::Conclusion conclusion() {
        const baked::FuzzyVariable& output = variable_among({engine_.outputs}, "output");
        const std::vector<FuzzyOp> hedges = read_hedges(output);
        return {static_cast<std::uint32_t>(&output - engine_.outputs.data()), take_set(output), store_.keep(hedges)};
    }

    /// It takes the "is" too.
    const baked::FuzzyVariable& variable_among(std::initializer_list<std::span<const baked::FuzzyVariable>> lists,
                                               std::string_view noun) {
        if (word_.empty()) fail("a variable");
        std::vector<std::string_view> known;
        for (const auto list : lists) {
            for (const baked::FuzzyVariable& variable : list) {
                known.push_back(variable.name);
                if (variable.name != word_) continue;
                advance();
                expect("is");
                return variable;
            }
        }
        throw BadRule{fmt::format("there is no {} {}; {}", noun, source::quote(word_), suggest_name(word_, known))};
    }

    /// The one that is nearest to the set comes first.
    std::vector<FuzzyOp> read_hedges(const baked::FuzzyVariable& variable) {
        std::vector<FuzzyOp> hedges;
        for (; !set_of(variable); advance()) {
            const auto* const hedge = std::ranges::find(hedge_names, source::lower_case(word_));
            if (hedge == hedge_names.end()) break;
            hedges.push_back(static_cast<FuzzyOp>(static_cast<int>(FuzzyOp::negate) + (hedge - hedge_names.begin())));
        }
        std::ranges::reverse(hedges);
        return hedges;
    }

    const baked::FuzzySet* set_of(const baked::FuzzyVariable& variable) const {
        const std::span<const baked::FuzzySet> sets = variable.sets.of(engine_.sets);
        const auto found = std::ranges::find(sets, word_, &baked::FuzzySet::name);
        return found == sets.end() ? nullptr : &*found;
    }

    std::uint32_t take_set(const baked::FuzzyVariable& variable) {
        if (const baked::FuzzySet* const set = set_of(variable)) {
            advance();
            return static_cast<std::uint32_t>(set - engine_.sets.data());
        }
        if (word_.empty()) fail("a set");
        std::vector<std::string_view> known;
        for (const baked::FuzzySet& set : variable.sets.of(engine_.sets)) known.push_back(set.name);
        throw BadRule{fmt::format("{} has no set {}; {}", source::quote(variable.name), source::quote(word_),
                                  suggest_name(word_, known))};
    }

    std::string_view rest_;
    const baked::Fuzzy& engine_;
    baked::Store& store_;
    std::string_view word_;
    std::vector<baked::FuzzyToken> tokens_;
};

}  // namespace

std::string parse_rule(std::string_view text, const baked::Fuzzy& engine, baked::FuzzyRule& rule,
                       std::vector<baked::Conclusion>& conclusions, baked::Store& store) try {
    if (text.size() > source::longest_expression)
        return fmt::format("it is over {} bytes long; split it up", source::longest_expression);
    RuleParser{text, engine, store}.parse(rule, conclusions);
    return {};
} catch (const BadRule& bad) {
    return bad.problem;
}

}  // namespace wend::bake::brain
