#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "models.hpp"

namespace wend::bake::brain {
namespace {

using baked::TaskIndex;

class DomainWriter {
public:
    DomainWriter(Script& script, Fields& node, bool is_htn)
        : script_{script}, node_{node}, is_htn_{is_htn}, key_{is_htn ? "htn" : "goap"} {}

    void add(std::string_view label, const Scope& scope) {
        const std::size_t errors = script_.errors_met;
        const std::span<const JsonValue> items = node_.list(key_);
        if (items.empty() && node_.find(key_)->as<source::JsonList>())
            node_.reject(*node_.find(key_), source::quote(key_),
                         is_htn_ ? "a list of one task or more" : "a list of one action or more");
        for (const JsonValue& item : items) declare(item, at_line(scope, item.line));

        baked::Domain domain{.sensors = effect_at(script_, node_.find("sensors"), scope),
                             .longest = read_count(node_, "longest", 32, 1, baked::longest_plan),
                             .limit = read_count(node_, "limit", 50'000, 1, baked::most_search_steps)};
        if (!is_htn_)
            domain.search =
                node_.choice("search", {"backward", "forward"}) == 1 ? baked::Search::forward : baked::Search::backward;
        const baked::BrainNode planner{
            .kind = baked::NodeKind::planner, .flag = node_.flag("until_done").value_or(false), .label = label};
        const BrainNodeId id = add_parent(script_, planner, scope, [&](const Scope& inner) {
            for (std::size_t i = 0; i < items.size(); ++i) {
                script_.read(items[i], source::describe(is_htn_ ? "task" : "action", names_[i], i, source::the_level),
                             inner, [&](Fields& task) { read_task(task, i, at_line(inner, task.line())); });
            }
        });
        if (!is_htn_) domain.goals = read_goals(scope);
        domain.tasks = script_.store.keep(tasks_);
        domain.clauses = script_.store.keep(clauses_);
        domain.effects = script_.store.keep(effects_);
        if (script_.errors_met == errors && !node_.has_failed()) check(domain, items, scope);
        script_.node(id).domain = static_cast<std::uint32_t>(script_.domains.size());
        script_.domains.push_back(domain);
    }

private:
    struct Written {
        int line = 0;
        std::string text;
    };

    TaskIndex add_task(std::string_view name, const Scope& scope) {
        if (tasks_.size() >= baked::most_tasks)
            script_.past_limit(scope, fmt::format("the planner has over {} tasks; simplify it", baked::most_tasks));
        tasks_.push_back({.name = script_.store.keep_text(name)});
        return static_cast<TaskIndex>(tasks_.size() - 1);
    }

    void declare(const JsonValue& item, const Scope& scope) {
        const JsonValue* const field = item.find("name");
        const TaskIndex index = add_task(field ? text_of(*field) : "", scope);
        names_.push_back(tasks_.back().name);
        if (!places_.try_emplace(names_.back(), index).second && !names_.back().empty()) {
            script_.error(scope, fmt::format("two {}s are named {}; rename one", is_htn_ ? "task" : "action",
                                             source::quote(names_.back())));
        }
    }

    /// Calls `visit(expression, scope)` for the field's expression, or for each in its list.
    void for_each_expression(const JsonValue* field, const Scope& scope, auto visit) {
        if (!field) return;
        for (const JsonValue& item :
             field->as<source::JsonList>() ? std::span{*field->as<source::JsonList>()} : std::span{field, 1}) {
            Scope written = scope;
            if (const std::optional<Expression> expression = parse(script_, item, written)) visit(*expression, written);
        }
    }

    void add_clauses(const Expression& condition, const Scope& scope) {
        if (condition.form == Expression::Form::binary && condition.text == "and") {
            for (const Expression& operand : condition.operands) add_clauses(operand, scope);
            return;
        }
        const std::string text = source::to_string(condition);
        clauses_.push_back({compile_value(script_, condition, ValueType::flag, scope), script_.store.keep_text(text)});
        written_clauses_.push_back({scope.line, text});
    }

    baked::Extent read_clauses(const JsonValue* field, const Scope& scope) {
        const auto first = static_cast<std::uint32_t>(clauses_.size());
        for_each_expression(
            field, scope, [&](const Expression& condition, const Scope& written) { add_clauses(condition, written); });
        return {first, static_cast<std::uint32_t>(clauses_.size()) - first};
    }

    baked::Extent read_effects(const JsonValue* field, const Scope& scope) {
        const auto first = static_cast<std::uint32_t>(effects_.size());
        for_each_expression(field, scope, [&](const Expression& all, const Scope& written) {
            for (const Expression& effect :
                 all.form == Expression::Form::series ? std::span{all.operands} : std::span{&all, 1}) {
                if (effect.form != Expression::Form::assignment) {
                    script_.error(
                        written,
                        fmt::format(
                            R"(in {}: a planner can imagine only assignments, such as has_axe = true; put anything else in "do")",
                            source::quote(written.text)));
                    continue;
                }
                effects_.push_back(compile_effect(script_, effect, written));
                written_effects_.push_back({written.line, source::to_string(effect)});
            }
        });
        return {first, static_cast<std::uint32_t>(effects_.size()) - first};
    }

    TermId read_cost(const JsonValue* field, const Scope& scope) {
        const std::size_t first = script_.terms.size();
        const TermId cost = value_at(script_, field, ValueType::number, scope);
        for (const baked::Term& term : std::span{script_.terms}.subspan(first)) {
            if (term.op == baked::Op::key) keys_in_costs_.emplace_back(term.index, field->line);
        }
        return cost;
    }

    /// Gives a task written as a statement the meaning that it has in a sequence. False if it is an operator.
    bool is_test_or_effect(const JsonValue& item, baked::Task& task, const Scope& scope) {
        using Form = Expression::Form;
        std::string problem;
        const std::optional<Expression> statement =
            item.as<std::string>() ? source::parse_expression(text_of(item), problem) : std::nullopt;
        if (!statement) return false;
        const auto assigns = [](const Expression& one) { return one.form == Form::assignment; };
        if (statement->form == Form::series && !std::ranges::all_of(statement->operands, assigns)) return false;
        if (statement->form == Form::series || assigns(*statement)) {
            task.effects = read_effects(&item, scope);
            return true;
        }
        const Signature* const called = script_.vocabulary.find(statement->text);
        const bool is_call =
            statement->form == Form::call || (statement->form == Form::word && !script_.find(statement->text, scope));
        if (is_call && !is_built_in(*statement) && (!called || called->kind != CallKind::decision)) return false;
        task.clauses = read_clauses(&item, scope);
        return true;
    }

    BrainNodeId add_operator(std::string_view name, const JsonValue* body, const JsonValue* rest, const Scope& scope) {
        const TermId seconds = rest      ? value_at(script_, rest, ValueType::number, scope)
                               : is_htn_ ? TermId{}
                                         : script_.add_constant(1, scope);
        return add_parent(script_, {.kind = baked::NodeKind::option, .other = seconds, .label = name}, scope,
                          [&](const Scope& inner) {
                              body ? add_node(script_, *body, inner) : void(script_.open({.label = "nothing"}, inner));
                          });
    }

    void read_task(Fields& fields, std::size_t place, const Scope& scope) {
        baked::Task task{.name = read_name(script_, fields), .clauses = read_clauses(fields.find("if"), scope)};
        if (is_htn_ && fields.find("methods")) {
            task.methods = script_.store.keep(
                fields.each("methods", "method", [&](Fields& method) { return read_method(method, scope); }));
            if (task.methods.empty() || task.methods.size() > baked::most_methods)
                fields.error(fields.line(), fmt::format("give it from 1 to {} methods", baked::most_methods));
        } else {
            const bool needs_effects = !is_htn_ && !fields.find("expects");
            task.effects = read_effects(
                needs_effects ? fields.require("effects", R"("has_axe = true")") : fields.find("effects"), scope);
            task.expected = read_effects(fields.find("expects"), scope);
            if (!is_htn_) task.cost = read_cost(fields.find("cost"), scope);
            if (const JsonValue* const cost = is_htn_ ? nullptr : fields.find("cost");
                cost && cost->as<double>() && *cost->as<double>() < 0)
                fields.reject(*cost, R"("cost")", "0 or more");
            task.option = add_operator(task.name, fields.find("do"), fields.find("rest"), scope);
        }
        tasks_[place] = task;
    }

    baked::Method read_method(Fields& fields, const Scope& scope) {
        baked::Method method{script_.store.keep_text(fields.text("name")), read_clauses(fields.find("if"), scope)};
        const JsonValue* const field = fields.require("do", R"(["walk", "strike"])");
        std::vector<TaskIndex> subtasks;
        if (!field) return method;
        for (const JsonValue& item :
             field->as<source::JsonList>() ? std::span{*field->as<source::JsonList>()} : std::span{field, 1}) {
            subtasks.push_back(subtask_for(item, at_line(scope, item.line)));
        }
        method.subtasks = script_.store.keep(subtasks);
        return method;
    }

    /// What is not a task's name is a node, which becomes a primitive task.
    TaskIndex subtask_for(const JsonValue& item, const Scope& scope) {
        const std::string text = item.as<std::string>() ? text_of(item)
                                 : item.find("name")    ? text_of(*item.find("name"))
                                                        : "node";
        if (item.as<std::string>()) {
            if (text == "...") return baked::later;
            if (const auto found = places_.find(text); found != places_.end()) return found->second;
            if (source::spell_word(text) == text && !script_.vocabulary.find(text) && !script_.parts.contains(text) &&
                !script_.find(text, scope)) {
                const std::string_view near = nearest_name(text, names_);
                script_.error(scope,
                              fmt::format("there is no task {}; {}", source::quote(text),
                                          near.empty() ? "add it, or if it is an action of the game's, put () after it"
                                                       : "did you mean " + source::quote(near) + '?'));
                return 0;
            }
        }
        const TaskIndex index = add_task(text, scope);
        const BrainNodeId option =
            add_operator(text, is_test_or_effect(item, tasks_[index], scope) ? nullptr : &item, nullptr, scope);
        tasks_[index].option = option;
        return index;
    }

    std::span<const baked::Goal> read_goals(const Scope& scope) {
        const JsonValue* const field = node_.require("wants", R"([{"name": "be well", "state": "health >= 80"}])");
        const std::vector<baked::Goal> goals = node_.each("wants", "goal", [&](Fields& goal) {
            return baked::Goal{read_name(script_, goal),
                               read_clauses(goal.require("state", R"("health >= 80")"), scope),
                               value_at(script_, goal.find("priority"), ValueType::number, scope)};
        });
        if (field && field->as<source::JsonList>() && (goals.empty() || goals.size() > baked::most_goals)) {
            node_.reject(*field, R"("wants")", fmt::format("a list of 1 to {} goals", baked::most_goals));
        }
        return script_.store.keep(goals);
    }

    void check(baked::Domain domain, std::span<const JsonValue> items, const Scope& scope) {
        if (const auto flaw = baked::find_variables(script_.tables(), domain, script_.store)) {
            const Written& written =
                flaw->clause != no_index ? written_clauses_[flaw->clause] : written_effects_[flaw->effect];
            script_.error(at_line(scope, written.line),
                          fmt::format("in {}: {}", source::quote(written.text), flaw->problem));
            return;
        }
        for (const auto& [key, line] : keys_in_costs_) {
            if (domain.variables.of_key[key] == baked::Variables::none) continue;
            script_.warning(
                at_line(scope, line),
                fmt::format(
                    R"(this cost reads {} as it is when the search starts, not as earlier steps leave it; if that matters, write an action for each case, with "if")",
                    source::quote(script_.keys[key].name)));
        }
        if (!is_htn_) return;
        std::vector<bool> is_reached(tasks_.size());
        for (std::vector<TaskIndex> open{0}; !open.empty();) {
            const TaskIndex task = open.back();
            open.pop_back();
            if (task == baked::later || is_reached[task]) continue;
            is_reached[task] = true;
            for (const baked::Method& method : tasks_[task].methods)
                open.insert(open.end(), method.subtasks.begin(), method.subtasks.end());
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (!is_reached[i])
                script_.warning(
                    at_line(scope, items[i].line),
                    fmt::format("task {} can never be reached from the first; use it in a method, or remove it",
                                source::quote(names_[i])));
        }
    }

    Script& script_;
    Fields& node_;
    bool is_htn_;
    std::string_view key_;
    std::vector<std::string_view> names_;
    std::map<std::string_view, TaskIndex> places_;
    std::vector<baked::Task> tasks_;
    std::vector<baked::Clause> clauses_;
    std::vector<TermId> effects_;
    std::vector<Written> written_clauses_;
    std::vector<Written> written_effects_;
    std::vector<std::pair<std::uint32_t, int>> keys_in_costs_;  ///< With their lines.
};

}  // namespace

void add_planner(Script& script, Fields& node, std::string_view kind, std::string_view label, const Scope& scope) {
    DomainWriter{script, node, kind == "htn"}.add(label, scope);
}

}  // namespace wend::bake::brain
