#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "models.hpp"

namespace wend::bake::brain {
namespace {

/// A row may be out by this much, from rounding, and is then scaled.
constexpr double row_tolerance = 1e-3;

/// Or 2, if their names do not say.
std::uint8_t true_state_of(std::span<const std::string_view> states) {
    constexpr std::array<std::string_view, 7> truths{"true", "yes", "on", "present", "positive", "t", "1"};
    const auto is_true = [&](std::string_view state) {
        return std::ranges::count(truths, source::lower_case(state)) > 0;
    };
    return states.size() == 2 ? static_cast<std::uint8_t>(std::ranges::find_if(states, is_true) - states.begin()) : 2;
}

/// Greedily, the variable whose bucket would be smallest. It stops early on one that is past any limit.
std::vector<std::uint32_t> elimination_order(std::span<const baked::BayesVariable> variables) {
    std::vector<std::set<std::uint32_t>> neighbours(variables.size());
    const auto connect = [&](const auto& family) {
        for (const std::uint32_t one : family) {
            neighbours[one].insert(family.begin(), family.end());
            neighbours[one].erase(one);
        }
    };
    std::set<std::uint32_t> left;
    for (std::uint32_t i = 0; i < variables.size(); ++i) {
        std::vector<std::uint32_t> family{variables[i].parents.begin(), variables[i].parents.end()};
        family.push_back(i);
        connect(family);
        left.insert(i);
    }
    const auto size_of = [&](std::uint32_t variable) {
        auto size = static_cast<double>(variables[variable].states.size());
        for (const std::uint32_t other : neighbours[variable])
            size *= static_cast<double>(variables[other].states.size());
        return size;
    };
    std::vector<double> sizes(variables.size());
    for (const std::uint32_t variable : left) sizes[variable] = size_of(variable);

    std::vector<std::uint32_t> order;
    while (!left.empty()) {
        const std::uint32_t next =
            *std::ranges::min_element(left, {}, [&](std::uint32_t variable) { return sizes[variable]; });
        if (neighbours[next].size() >= baked::most_axes) break;
        left.erase(order.emplace_back(next));
        const std::set<std::uint32_t> around = neighbours[next];
        for (const std::uint32_t other : around) neighbours[other].erase(next);
        connect(around);
        for (const std::uint32_t other : around) sizes[other] = size_of(other);
    }
    order.insert(order.end(), left.begin(), left.end());
    return order;
}

class BayesWriter {
public:
    BayesWriter(Script& script, ModelInfo& info, const Scope& scope) : script_{script}, info_{info}, scope_{scope} {}

    void add(Fields& fields) {
        fields.require("variables", R"([{"name": "trap", "table": 0.3}])");
        const std::span<const JsonValue> items = fields.list("variables");
        if (items.size() > baked::most_bayes_variables)
            script_.past_limit(scope_,
                               fmt::format("the network has over {} variables; split it", baked::most_bayes_variables));
        const std::size_t errors = script_.errors_met;
        variables_.resize(items.size());
        names_.resize(items.size());
        const auto for_each_variable = [&](void (BayesWriter::*read)(Fields&, std::size_t)) {
            for (std::size_t i = 0; i < items.size(); ++i) {
                const JsonValue* const name = items[i].find("name");
                script_.read(items[i], source::describe("variable", name ? text_of(*name) : "", i, source::the_level),
                             scope_, [&](Fields& variable) {
                                 for (const std::string_view key : {"name", "states", "parents", "table", "learn"})
                                     variable.find(key);
                                 (this->*read)(variable, i);
                             });
            }
            return script_.errors_met == errors;
        };
        baked::Bayes network{.name = info_.name};
        if (for_each_variable(&BayesWriter::read_states) && for_each_variable(&BayesWriter::read_parents) &&
            has_no_cycle(items) && for_each_variable(&BayesWriter::read_table)) {
            network.variables = script_.store.keep(variables_);
            network.order = script_.store.keep(elimination_order(variables_));
            // A posterior is a pass for each state, and must fit in a think.
            const std::optional<baked::Elimination> plan = baked::plan_elimination(network, script_.store);
            const auto is_too_slow = [&](const baked::BayesVariable& one) {
                return plan->work * one.states.size() > 8 * baked::most_bayes_work;
            };
            if (!plan || std::ranges::any_of(variables_, is_too_slow)) too_wide(scope_.line);
        }
        offer_calls();
        script_.bayes.push_back(network);
    }

private:
    [[noreturn]] void too_wide(int line) {
        script_.past_limit(at_line(scope_, line),
                           fmt::format("the network {} is too wide to infer exactly, in {} multiplications; remove "
                                       "some parents, or merge some states",
                                       source::quote(info_.name), baked::most_bayes_work));
    }

    void read_states(Fields& fields, std::size_t place) {
        baked::BayesVariable& variable = variables_[place];
        variable.name = read_name(script_, fields);
        if (std::ranges::count(names_, variable.name) > 0 && !variable.name.empty())
            fields.error(fields.line(), "another has the same name; rename one");
        names_[place] = variable.name;
        const std::vector<std::string_view> states = fields.find("states")
                                                         ? read_distinct(script_, fields, "states", "state")
                                                         : std::vector<std::string_view>{"true", "false"};
        if (states.empty() || states.size() > baked::most_bayes_states)
            return fields.error(fields.line(), fmt::format("it has {} states; give it from 1 to {}", states.size(),
                                                           baked::most_bayes_states));
        for (const std::string_view state : states) script_.add_name(state, scope_);
        variable.states = script_.store.keep(states);
        variable.true_state = true_state_of(states);

        const JsonValue* const learn = fields.find("learn");
        variable.prior = learn && !learn->as<bool>() ? fields.number("learn").value_or(0) : 0;
        variable.learns = learn && (!learn->as<bool>() || *learn->as<bool>());
        if (variable.prior < 0 || variable.prior > 1e15)
            fields.reject(*learn, R"("learn")", "true, or how many cases the table counts for");
    }

    void read_parents(Fields& fields, std::size_t place) {
        std::vector<std::uint32_t> parents;
        for (const std::string_view name : read_distinct(script_, fields, "parents", "parent")) {
            const auto found = std::ranges::find(names_, name);
            if (found == names_.end())
                fields.error(
                    fields.find("parents")->line,
                    fmt::format("there is no variable {}; {}", source::quote(name), suggest_name(name, names_)));
            parents.push_back(static_cast<std::uint32_t>(found - names_.begin()));
        }
        variables_[place].parents = script_.store.keep(parents);
    }

    bool has_no_cycle(std::span<const JsonValue> items) {
        std::vector<bool> is_clear(variables_.size());
        std::vector<std::uint32_t> path;
        const auto visit = [&](auto& again, std::uint32_t variable) -> bool {
            if (is_clear[variable]) return true;
            if (const auto first = std::ranges::find(path, variable); first != path.end()) {
                std::string circle{names_[variable]};
                for (auto one = path.end(); one != first;) circle.append(" > ").append(names_[*--one]);
                script_.error(at_line(scope_, items[variable].find("parents")->line),
                              fmt::format("the network has a cycle ({}); remove one of those parents", circle));
                return false;
            }
            path.push_back(variable);
            is_clear[variable] = std::ranges::all_of(variables_[variable].parents,
                                                     [&](std::uint32_t parent) { return again(again, parent); });
            path.pop_back();
            return is_clear[variable];
        };
        for (std::uint32_t variable = 0; variable < variables_.size(); ++variable) {
            if (!visit(visit, variable)) return false;
        }
        return true;
    }

    std::string label_of(const baked::BayesVariable& variable, std::size_t row) const {
        std::vector<std::string_view> states(variable.parents.size());
        for (std::size_t i = states.size(); i-- > 0;) {
            const std::span<const std::string_view> own = variables_[variable.parents[i]].states;
            states[i] = own[row % own.size()];
            row /= own.size();
        }
        return fmt::format("{}", fmt::join(states, ", "));
    }

    /// `label` is its parents' states, with commas between.
    std::optional<std::size_t> row_for(const baked::BayesVariable& variable, std::string_view label) const {
        std::size_t row = 0;
        for (const std::uint32_t parent : variable.parents) {
            const std::span<const std::string_view> states = variables_[parent].states;
            const std::string_view part = label.substr(0, label.find(','));
            label.remove_prefix(std::min(part.size() + 1, label.size()));
            const auto found = std::ranges::find(states, source::trim(part));
            if (found == states.end()) return std::nullopt;
            row = row * states.size() + static_cast<std::size_t>(found - states.begin());
        }
        return label.empty() ? std::optional{row} : std::nullopt;
    }

    /// Each row's value in the document. Empty after an error.
    std::vector<const JsonValue*> find_rows(Fields& fields, const baked::BayesVariable& variable,
                                            const JsonValue& table, std::size_t count) const {
        std::vector<const JsonValue*> rows(count, table.find("default"));
        if (const auto* const labelled = table.as<source::JsonObject>()) {
            std::vector<bool> is_given(count);
            for (const source::JsonMember& member : *labelled) {
                const std::optional<std::size_t> row = row_for(variable, member.key);
                if (!row && member.key == "default") continue;
                if (!row || is_given[*row]) {
                    fields.error(member.line,
                                 row ? fmt::format("the row {} is given twice; remove one", source::quote(member.key))
                                     : fmt::format("the row {} names no states of its parents; write it as {}",
                                                   source::quote(member.key), source::quote(label_of(variable, 0))));
                    return {};
                }
                rows[*row] = &member.value;
                is_given[*row] = true;
            }
        } else if (variable.parents.empty()) {
            rows.front() = &table;
        } else if (const auto* const list = table.as<source::JsonList>(); list && list->size() == count) {
            std::ranges::transform(*list, rows.begin(), [](const JsonValue& row) { return &row; });
        } else {
            fields.reject(table, R"("table")", fmt::format("{} rows, in a list or by their parents' states", count));
            return {};
        }
        const auto missing = std::ranges::find(rows, nullptr);
        if (missing == rows.end()) return rows;
        fields.error(table.line,
                     fmt::format("the row {} is missing; add it",
                                 source::quote(label_of(variable, static_cast<std::size_t>(missing - rows.begin())))));
        return {};
    }

    void read_table(Fields& fields, std::size_t place) {
        baked::BayesVariable& variable = variables_[place];
        const std::size_t states = variable.states.size();
        std::size_t count = 1;
        for (const std::uint32_t parent : variable.parents)
            count = std::min(count * variables_[parent].states.size(), baked::most_bayes_work + 1);
        cells_ += count * states;
        if (cells_ > baked::most_bayes_work || variable.parents.size() >= baked::most_axes) too_wide(fields.line());

        std::vector<double> table(count * states, 1.0 / static_cast<double>(states));
        const JsonValue* const given = variable.learns ? fields.find("table") : fields.require("table", "[0.3, 0.7]");
        const std::vector<const JsonValue*> rows =
            given ? find_rows(fields, variable, *given, count) : std::vector<const JsonValue*>{};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string problem = read_row(*rows[row], std::span{table}.subspan(row * states, states));
            if (problem.empty()) continue;
            return fields.error(rows[row]->line, fmt::format("{} {}",
                                                             variable.parents.empty()
                                                                 ? "its table"
                                                                 : "the row " + source::quote(label_of(variable, row)),
                                                             problem));
        }
        variable.table = script_.store.keep(table);
    }

    /// Of two states, one number is the first's.
    static std::string read_row(const JsonValue& given, std::span<double> row) {
        const auto* const list = given.as<source::JsonList>();
        if (given.as<double>() && row.size() == 2) {
            row[0] = *given.as<double>();
            row[1] = 1 - row[0];
        } else if (list && list->size() == row.size() &&
                   std::ranges::all_of(*list, [](const JsonValue& item) { return item.as<double>(); })) {
            std::ranges::transform(*list, row.begin(), [](const JsonValue& item) { return *item.as<double>(); });
        } else {
            return fmt::format("is not {} numbers; give one for each state", row.size());
        }
        double sum = 0;
        for (const double probability : row) {
            if (probability < 0 || probability > 1)
                return fmt::format("has {}; make each probability from 0 to 1", probability);
            sum += probability;
        }
        if (std::abs(sum - 1) > row_tolerance) return fmt::format("sums to {:.6g}; make it sum to 1", sum);
        for (double& probability : row) probability /= sum;
        return {};
    }

    void offer_calls() {
        using baked::Query;
        const auto model = static_cast<std::uint32_t>(script_.bayes.size());
        info_.takes_evidence = true;
        for (std::uint32_t i = 0; i < variables_.size(); ++i) {
            const std::string_view name = variables_[i].name;
            const std::span<const std::string_view> states = variables_[i].states;
            const std::optional<std::uint32_t> truth = variables_[i].truth();
            info_.inputs.push_back({name, nullptr, states, truth.has_value()});
            for (std::uint32_t state = 0; state < states.size(); ++state) {
                offer_call(script_, info_, fmt::format("{}.{}", name, states[state]),
                           {Query::probability, model, i, state}, ValueType::number);
            }
            if (truth) offer_call(script_, info_, name, {Query::probability, model, i, *truth}, ValueType::number);
            offer_call(script_, info_, fmt::format("{}.likeliest", name), {Query::likeliest, model, i},
                       ValueType::name);
            offer_call(script_, info_, fmt::format("{}.pick", name), {Query::pick, model, i}, ValueType::name);
        }
        offer_call(script_, info_, "observe", {Query::observe, model}, ValueType::none);
    }

    Script& script_;
    ModelInfo& info_;
    const Scope& scope_;
    std::vector<baked::BayesVariable> variables_;
    std::vector<std::string_view> names_;
    std::size_t cells_ = 0;
};

}  // namespace

void add_bayes(Script& script, Fields& network, ModelInfo& info, const Scope& scope) {
    BayesWriter{script, info, scope}.add(network);
}

}  // namespace wend::bake::brain
