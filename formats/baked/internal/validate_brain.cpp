#include "brain.hpp"
#include "validate.hpp"

namespace wend::baked {
namespace {

void validate(const Value& value) {
    require(value.type < ValueType::any, "a value has no such type");
}

class BrainCheck {
public:
    BrainCheck(const Brain& brain, std::pmr::memory_resource* memory)
        : brain_{brain},
          depths_(brain.terms.size(), memory),
          is_used_(brain.terms.size(), false, memory),
          is_called_(brain.sites.size(), false, memory) {}

    void run() {
        for (const Term& term : brain_.terms) check(term);
        require(std::ranges::count(is_called_, false) == 0, "nothing makes a call");
        check(brain_.handlers);

        std::size_t next = check_tree(0, 1, NodeKind::scope);
        for (const BrainOrder& order : brain_.orders) {
            require(order.root == BrainNodeId{next}, "an order is out of place");
            require(order.parameters.size() <= most_order_parameters && has_all(brain_.keys, order.parameters),
                    "an order has no such keys");
            next = check_tree(next, 1, NodeKind::scope);
        }
        require(next == brain_.nodes.size() && planners_ == brain_.domains.size(), "a node is in no tree");
    }

private:
    /// Gives its depth.
    std::size_t use(TermId term) {
        if (!term) return 0;
        require(term.index < depths_.size() && depths_[term.index] > 0, "a term is out of order");
        require(!is_used_[term.index], "a term is used twice");
        is_used_[term.index] = true;
        return depths_[term.index];
    }

    void check(Line line) const { require(line.file < brain_.files.size(), "a line is in no file"); }

    void check(std::span<const Handler> handlers) {
        for (const Handler& handler : handlers) {
            use(handler.condition);
            use(handler.effect);
        }
    }

    void check(const Term& term) {
        require(term.op <= last_op && term.type <= ValueType::any, "a term is of no such kind");
        std::size_t depth = std::max({use(term.a), use(term.b), use(term.c)});
        if (term.op == Op::constant || term.op == Op::loose) {
            require(std::size_t{term.index} + (term.op == Op::loose) < brain_.constants.size(),
                    "there is no such constant");
        } else if (term.op == Op::key || term.op == Op::assign) {
            require(term.index < brain_.keys.size(), "there is no such key");
        } else if (term.op == Op::call) {
            require(term.index < is_called_.size() && !is_called_[term.index], "there is no such call");
            is_called_[term.index] = true;
            check(brain_.sites[term.index].line);
            for (const Argument& argument : brain_.sites[term.index].arguments) {
                require(brain_.terms.has(argument.value), "an argument is missing");
                depth = std::max(depth, use(argument.value));
            }
            check_use(brain_.sites[term.index]);
        } else if (term.op <= Op::done) {
            const BrainNodeId machine{term.index};
            require(brain_.nodes.has(machine) && brain_.nodes[machine].kind == NodeKind::machine,
                    "there is no such machine");
        }
        require(depth < deepest_term, "an expression is too deep");
        depths_[brain_.terms.id_of(term).index] = depth + 1;
    }

    void check_use(const CallSite& site) const {
        const auto& [query, model, index, state] = site.use;
        std::size_t inputs = 0;
        if (query == Query::none) return;
        if (query <= Query::fuzzy_degree) {
            require(model < brain_.fuzzy.size(), "there is no such model");
            const Fuzzy& engine = brain_.fuzzy[model];
            require(index < (query == Query::fuzzy_output ? engine.outputs.size() : engine.sets.size()),
                    "there is no such output");
            inputs = engine.inputs.size();
        } else if (query <= Query::observe) {
            require(model < brain_.bayes.size(), "there is no such model");
            const Bayes& network = brain_.bayes[model];
            require(query == Query::observe ||
                        (index < network.variables.size() && state < network.variables[index].states.size()),
                    "there is no such state");
            inputs = network.variables.size();
        } else {
            require(query == Query::neural_output && model < brain_.neural.size() &&
                        index < brain_.neural[model].outputs.size(),
                    "there is no such output");
            inputs = brain_.neural[model].inputs.size();
        }
        require(site.arguments.size() <= most_model_inputs &&
                    std::ranges::all_of(site.arguments, [&](const Argument& one) { return one.input < inputs; }),
                "there is no such input");
    }

    void check_planner(const BrainNode& node, std::span<const BrainNodeId> options) {
        require(node.domain == planners_++ && node.domain < brain_.domains.size(), "there is no such domain");
        const Domain& domain = brain_.domains[node.domain];
        const bool is_htn = domain.search == Search::htn;
        require(domain.search <= Search::forward && domain.longest <= longest_plan &&
                    domain.limit <= most_search_steps && !domain.tasks.empty() && domain.tasks.size() <= most_tasks &&
                    domain.goals.size() <= (is_htn ? 0 : most_goals),
                "a domain is out of range");
        use(domain.sensors);
        for (const Clause& clause : domain.clauses) require(use(clause.term) > 0, "a clause is missing");
        for (const TermId effect : domain.effects)
            require(use(effect) > 0 && brain_.terms[effect].op == Op::assign, "an effect is no assignment");
        // None is shared, so a search's work follows the size of the file.
        std::size_t clauses_left = domain.clauses.size();
        std::size_t effects_left = domain.effects.size();
        const auto check_clauses = [&](Extent clauses) {
            require(clauses.is_within(domain.clauses.size()) && clauses.count <= clauses_left,
                    "there is no such clause");
            clauses_left -= clauses.count;
        };
        for (const Goal& goal : domain.goals) {
            check_clauses(goal.clauses);
            use(goal.priority);
        }
        for (const Task& task : domain.tasks) {
            check_clauses(task.clauses);
            use(task.cost);
            require(task.effects.is_within(domain.effects.size()) && task.expected.is_within(domain.effects.size()) &&
                        (task.expected.count == 0 || task.expected.first == task.effects.end()) &&
                        task.imagined().count <= effects_left,
                    "there is no such effect");
            effects_left -= task.imagined().count;
            require(task.option ? std::ranges::binary_search(options, task.option)
                                : is_htn && task.methods.size() <= most_methods,
                    "a task has no operator");
            for (const Method& method : task.methods) {
                check_clauses(method.clauses);
                require(std::ranges::all_of(method.subtasks,
                                            [&](TaskIndex one) { return one == later || one < domain.tasks.size(); }),
                        "there is no such task");
            }
        }
    }

    /// Gives the place after its last descendant.
    std::size_t check_tree(std::size_t at, std::size_t depth, NodeKind parent) {
        require(at < brain_.nodes.size() && depth <= deepest_node, "a node is missing, or too deep");
        const BrainNode& node = brain_.nodes[BrainNodeId{at}];
        require(node.kind <= last_node_kind && node.mode <= Mode::memory && node.outcome <= Status::skipped,
                "a node is of no such kind");
        require((node.kind == NodeKind::state) == (parent == NodeKind::machine), "a state is out of place");
        require((node.kind == NodeKind::option) ==
                    (parent == NodeKind::random || parent == NodeKind::best || parent == NodeKind::planner),
                "an option is out of place");
        check(node.line);
        check(node.handlers);
        const auto& [enter, exit, on_success, on_failure, on_interrupt] = node.hooks;
        for (const TermId term : {node.term, node.other, enter, exit, on_success, on_failure, on_interrupt}) use(term);
        if (node.kind == NodeKind::call || node.kind == NodeKind::control) {
            require(node.term && brain_.terms[node.term].op == Op::call, "a node calls nothing");
        }

        std::pmr::vector<BrainNodeId> children{depths_.get_allocator()};
        std::size_t next = at + 1;
        for (; next < at + node.size; next = check_tree(next, depth + 1, node.kind)) children.emplace_back(next);
        require(next == at + node.size, "a node overruns its parent");
        require(can_have(node, children.size()), "a node has the wrong number of children");
        if (node.kind == NodeKind::machine) check_machine(node, children);
        if (node.kind == NodeKind::planner) check_planner(node, children);
        return next;
    }

    static bool can_have(const BrainNode& node, std::size_t children) {
        switch (node.kind) {
            case NodeKind::call:
            case NodeKind::check:
            case NodeKind::effect: return children == 0;
            case NodeKind::sequence:
            case NodeKind::selector:
            case NodeKind::parallel:
            case NodeKind::control: return children > 0;
            case NodeKind::branch: return children == 2 || children == 3;
            case NodeKind::random:
            case NodeKind::best: return children > 0 && children <= most_options;
            case NodeKind::machine: return children > (node.flag ? 1U : 0U);
            case NodeKind::state: return !node.flag || children > 0;
            case NodeKind::planner: return true;
            default: return children == 1;
        }
    }

    void check_machine(const BrainNode& machine, std::span<const BrainNodeId> children) {
        const std::span<const BrainNodeId> states = children.first(children.size() - (machine.flag ? 1 : 0));
        const auto check_transitions = [&](const BrainNode& owner) {
            for (const Transition& transition : owner.transitions) {
                use(transition.condition);
                use(transition.effect);
                for (const auto& [heading, state] : {transition.if_true, transition.if_false}) {
                    require(heading <= Heading::fail &&
                                (heading != Heading::state || std::ranges::binary_search(states, state)),
                            "a transition leads to no state");
                }
            }
        };
        require(std::ranges::binary_search(states, machine.start), "a machine starts in no state");
        check_transitions(machine);
        for (const BrainNodeId child : children) check_transitions(brain_.nodes[child]);
    }

    const Brain& brain_;
    std::pmr::vector<std::size_t> depths_;  ///< 0 until it is checked.
    std::pmr::vector<bool> is_used_;
    std::pmr::vector<bool> is_called_;
    std::size_t planners_ = 0;  ///< Their domains are in the order that they end in.
};

}  // namespace

void validate(const Brain& brain, std::pmr::memory_resource* memory) {
    require(brain.nodes.size() <= most_brain_nodes && brain.keys.size() <= most_brain_keys &&
                brain.terms.size() <= most_terms,
            "the brain is too large");
    const auto& [think_interval, reaction_delay, aim_error] = brain.temperament;
    for (const double number : {think_interval, reaction_delay, aim_error}) {
        require(is_sane(number) && number >= 0, "the temperament is out of range");
    }
    for (const Value& constant : brain.constants) validate(constant);
    for (const BrainKey& key : brain.keys) {
        require(key.type != ValueType::none && key.type <= ValueType::any, "a key has no such type");
        validate(key.start);
    }
    require(brain.fuzzy.size() + brain.bayes.size() + brain.neural.size() <= most_models, "the brain is too large");
    for (const Fuzzy& engine : brain.fuzzy) validate(engine);
    for (const Bayes& network : brain.bayes) validate(network);
    for (const Neural& network : brain.neural) validate(network);
    BrainCheck{brain, memory}.run();
}

}  // namespace wend::baked
