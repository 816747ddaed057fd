#include "brain.hpp"

namespace wend::baked {
namespace {

class VariableFinder {
public:
    VariableFinder(const Brain& brain, const Domain& domain, std::pmr::memory_resource* memory)
        : brain_{brain},
          domain_{domain},
          keys_{memory},
          of_key_(brain.keys.size(), Variables::none, memory),
          is_counter_{memory},
          of_clause_{memory},
          is_watched_(memory),
          watched_{memory},
          values_{memory} {
        for (const TermId effect : domain.effects) {
            const std::uint32_t key = brain.terms[effect].index;
            if (of_key_[key] == Variables::none) {
                of_key_[key] = static_cast<std::uint16_t>(keys_.size());
                keys_.emplace_back(key);
            }
        }
        is_counter_.resize(keys_.size());
        is_watched_.resize(keys_.size());
    }

    std::optional<Unplannable> check_for_goap() {
        for (const TermId effect : domain_.effects) {
            if (amount_of(brain_, effect)) is_counter_[variable_set_by(effect)] = 1;
        }
        for (const Task& task : domain_.tasks) {
            for (std::uint32_t i = task.effects.first; i < task.imagined().end(); ++i) {
                if (const char* const problem = problem_with_effect(i, task.imagined()))
                    return Unplannable{.effect = i, .problem = problem};
            }
        }
        for (std::uint32_t i = 0; i < domain_.clauses.size(); ++i) {
            if (const char* const problem = problem_with_clause(domain_.clauses[i].term))
                return Unplannable{.clause = i, .problem = problem};
        }
        return std::nullopt;
    }

    Variables finish(Store& store) {
        for (const Clause& clause : domain_.clauses) watch(clause.term);
        const std::pmr::vector<bool> is_tested(is_watched_, store.memory());
        for (const TermId effect : domain_.effects) {
            if (is_tested[variable_set_by(effect)]) watch(brain_.terms[effect].a);
        }
        return {store.keep(keys_), store.keep(of_key_), store.keep(is_counter_), store.keep(of_clause_),
                store.keep(watched_)};
    }

private:
    static constexpr std::uint16_t several = Variables::none - 1;

    std::uint16_t variable_set_by(TermId effect) const { return of_key_[brain_.terms[effect].index]; }

    void for_each_operand(const Term& term, auto visit) const {
        for (const TermId operand : {term.a, term.b, term.c}) {
            if (operand) visit(operand);
        }
        if (term.op != Op::call) return;
        for (const Argument& argument : brain_.sites[term.index].arguments) visit(argument.value);
    }

    /// One, none or several.
    std::uint16_t variable_in(TermId id) const {
        if (!id) return Variables::none;
        const Term& term = brain_.terms[id];
        std::uint16_t found = term.op == Op::key ? of_key_[term.index] : Variables::none;
        for_each_operand(term, [&](TermId operand) {
            const std::uint16_t inner = variable_in(operand);
            if (inner != Variables::none) found = found == Variables::none || found == inner ? inner : several;
        });
        return found;
    }

    bool draws_lots(const ModelUse& use) const {
        return use.query == Query::pick || (use.query == Query::fuzzy_output &&
                                            brain_.fuzzy[use.model].outputs[use.index].result == FuzzyResult::random);
    }

    bool is_by_chance(TermId id) const {
        const Term& term = brain_.terms[id];
        bool found = term.op == Op::random || term.op == Op::chance ||
                     (term.op == Op::call && draws_lots(brain_.sites[term.index].use));
        for_each_operand(term, [&](TermId operand) { found = found || is_by_chance(operand); });
        return found;
    }

    void watch(TermId id) {
        if (!id) return;
        const Term& term = brain_.terms[id];
        if (term.op == Op::key && of_key_[term.index] != Variables::none) {
            if (!is_watched_[of_key_[term.index]]) watched_.push_back(id);
            is_watched_[of_key_[term.index]] = true;
        } else if (variable_in(id) != Variables::none || is_by_chance(id)) {
            for_each_operand(term, [&](TermId operand) { watch(operand); });
        } else if (term.op != Op::constant) {
            watched_.push_back(id);
        }
    }

    const char* problem_with_effect(std::uint32_t place, Extent of_task) {
        const TermId effect = domain_.effects[place];
        const std::uint16_t variable = variable_set_by(effect);
        const TermId amount = amount_of(brain_, effect);
        const ValueType type = brain_.keys[keys_[variable]].type;
        if (amount && type != ValueType::integer && type != ValueType::number)
            return "GOAP can add only to an integer or a number; set it instead";
        if (variable_in(amount ? amount : brain_.terms[effect].a) != Variables::none) {
            return "GOAP cannot plan with a value that depends on what the actions change; set the key, or add to it";
        }
        for (std::uint32_t earlier = of_task.first; earlier < place; ++earlier) {
            if (variable_set_by(domain_.effects[earlier]) == variable)
                return "the action changes this key twice; remove one";
        }
        if (is_counter_[variable] != 0) return nullptr;

        values_.resize(keys_.size());
        const Term& value = brain_.terms[brain_.terms[effect].a ? brain_.terms[effect].a : effect];
        const std::optional<Value> constant =
            value.op == Op::constant ? std::optional{brain_.constants[value.index]} : std::nullopt;
        if (!constant || std::ranges::count(values_[variable], constant) == 0) values_[variable].push_back(constant);
        return values_[variable].size() > most_values ? "the actions set this key to more than 63 values; split it"
                                                      : nullptr;
    }

    const char* problem_with_clause(TermId id) {
        const std::uint16_t variable = of_clause_.emplace_back(variable_in(id));
        if (variable == several)
            return "a condition of GOAP can test only one key that the actions change; join such tests with and";
        if (variable == Variables::none || is_counter_[variable] == 0) return nullptr;
        const Term& term = brain_.terms[id];
        const auto compares = [&](TermId key, TermId other) {
            return key && brain_.terms[key].op == Op::key && variable_in(other) == Variables::none;
        };
        const bool is_comparison = term.op == Op::less || term.op == Op::at_most || term.op == Op::equal;
        return is_comparison && (compares(term.a, term.b) || compares(term.b, term.a))
                   ? nullptr
                   : "a key that the actions add to can only be compared, on its own, by <, <=, ==, >= or >";
    }

    const Brain& brain_;
    const Domain& domain_;
    std::pmr::vector<BrainKeyId> keys_;
    std::pmr::vector<std::uint16_t> of_key_;
    std::pmr::vector<std::uint8_t> is_counter_;
    std::pmr::vector<std::uint16_t> of_clause_;
    std::pmr::vector<bool> is_watched_;
    std::pmr::vector<TermId> watched_;
    std::pmr::vector<std::pmr::vector<std::optional<Value>>>
        values_;  ///< Nothing stands for one that is not a constant.
};

}  // namespace

TermId amount_of(const Brain& brain, TermId assignment) {
    const Term& whole = brain.terms[assignment];
    if (!whole.a) return {};
    const Term& value = brain.terms[whole.a];
    const bool is_sum = (value.op == Op::add || value.op == Op::subtract) && value.a;
    return is_sum && brain.terms[value.a].op == Op::key && brain.terms[value.a].index == whole.index ? value.b
                                                                                                     : TermId{};
}

std::optional<Unplannable> find_variables(const Brain& brain, Domain& domain, Store& store) {
    VariableFinder finder{brain, domain, store.memory()};
    if (auto problem = domain.search == Search::htn ? std::nullopt : finder.check_for_goap()) return problem;
    domain.variables = finder.finish(store);
    return std::nullopt;
}

}  // namespace wend::baked
