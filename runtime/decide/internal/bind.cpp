#include <wend/baked/internal/calls.hpp>
#include <wend/base/internal/spelling.hpp>

#include "judge/model_calls.hpp"
#include "nodes.hpp"
#include "words.hpp"

namespace wend::decide {
namespace {

using baked::Op;

class Binder {
public:
    explicit Binder(Program& program) : program_{program}, tables_{program.tables} {}

    Result<void> bind_sites() {
        std::pmr::vector<const baked::BrainNode*> callers(tables_.sites.size(), program_.store.memory());
        for (const baked::BrainNode& node : tables_.nodes) {
            if (node.kind == NodeKind::call || node.kind == NodeKind::control)
                callers[tables_.terms[node.term].index] = &node;
        }
        program_.sites = program_.store.make<Site>(tables_.sites.size());
        for (const baked::Term& term : tables_.terms) {
            if (term.op != Op::call) continue;
            const Result<Site> site = bind_site(term, callers[term.index]);
            if (!site) return site.error();
            program_.sites[term.index] = *site;
        }
        return {};
    }

    Result<void> bind_keys(Boards& boards) {
        for (const baked::BrainKey& key : tables_.keys) {
            const KeySlot* const known = key.is_shared ? boards.find(key.name) : nullptr;
            if (!known || known->type == key.type) continue;
            return Error{ErrorCode::wrong_type, "the shared key " + quoted(key.name) + " is " +
                                                    baked::with_article(key.type) + " in brain " +
                                                    quoted(tables_.name) + ", but " + baked::with_article(known->type) +
                                                    " in one that was bound before; make them agree"};
        }
        program_.keys = program_.store.make<KeySlot>(tables_.keys.size());
        std::ranges::transform(tables_.keys, program_.keys.begin(), [&](const baked::BrainKey& key) {
            return key.is_shared ? boards.declare(key) : KeySlot{key.name, key.type};
        });
        return {};
    }

    void bind_steps() {
        program_.steps = program_.store.make<Step>(tables_.nodes.size() + 1);
        for (std::size_t root = 0; root < tables_.nodes.size(); root += program_.steps[root].size) {
            bind_step(root, Step::nowhere, 0);
            find_commitments(program_.steps[root], Step::nowhere);
        }
        program_.steps.back().index = static_cast<std::uint16_t>(tables_.nodes.size());
    }

private:
    Result<Site> bind_site(const baked::Term& term, const baked::BrainNode* caller) {
        const baked::CallSite& site = tables_.sites[term.index];
        if (site.use.query != baked::Query::none) {
            if (!caller || caller->kind == NodeKind::call) return bind_model_call(program_, site);
            return Error{ErrorCode::damaged, "a model is used as a control; bake the brain again"};
        }
        const auto error = [&](ErrorCode code, const std::string& problem) {
            return Error{code, std::string{tables_.files[site.line.file]} + ':' + std::to_string(site.line.number) +
                                   ": " + problem};
        };
        const Definition* const definition = program_.find_definition(site.name);
        if (!definition) return error(ErrorCode::unknown_name, not_registered(site.name));

        if (definition->takes_anything) return Site{definition};

        const Signature& signature = definition->signature;
        const bool is_control = caller && caller->kind == NodeKind::control;
        const bool is_in_place = caller ? is_control == (signature.kind == CallKind::control)
                                        : baked::is_callable(signature.kind, site.is_in_effect);
        if (!is_in_place) {
            return error(ErrorCode::wrong_type, quoted(site.name) + " is " + baked::with_article(signature.kind) +
                                                    ", and cannot be used " +
                                                    (is_control ? "with children"
                                                     : caller   ? "without children"
                                                                : "in this expression"));
        }
        const ValueType wanted = caller && signature.kind == CallKind::decision ? ValueType::flag : term.type;
        if (wanted != ValueType::none && !fits(signature.gives, wanted)) {
            return error(ErrorCode::wrong_type, quoted(site.name) + " gives " + baked::with_article(signature.gives) +
                                                    ", and the brain needs " + baked::with_article(wanted));
        }

        std::pmr::vector<baked::Given> given{program_.store.memory()};
        given.reserve(site.arguments.size());
        for (const auto& [name, value, input] : site.arguments) {
            const baked::Term& argument = tables_.terms[value];
            given.push_back({name, argument.type, argument.op == Op::key, argument.op == Op::loose});
        }
        baked::Matching matching;
        const std::string problem = baked::match_arguments(signature, given, matching);
        if (!problem.empty()) return error(ErrorCode::wrong_type, problem);

        const std::span<Operand> operands = program_.store.make<Operand>(signature.parameters.size());
        for (std::size_t i = 0; i < operands.size(); ++i) {
            operands[i] = operand_for(signature.parameters[i],
                                      matching[i] == no_index ? TermId{} : site.arguments[matching[i]].value);
        }
        return Site{definition, operands};
    }

    std::string not_registered(std::string_view name) const {
        std::vector<std::string_view> known;
        known.reserve(program_.definitions.size());
        for (const Definition* const definition : program_.definitions) known.push_back(definition->signature.name);
        return "nothing is registered as " + quoted(name) + "; " + suggest_name(name, known);
    }

    Operand operand_for(const Parameter& parameter, TermId argument) const {
        Operand operand{parameter.name, parameter.type};
        if (!argument) {
            if (parameter.fallback->is_set()) operand.constant = parameter.fallback->as(parameter.type);
        } else if (const baked::Term& term = tables_.terms[argument]; term.op == Op::constant || term.op == Op::loose) {
            const bool is_text = term.op == Op::loose && parameter.type == ValueType::name;
            operand.constant = tables_.constants[term.index + (is_text ? 1 : 0)].as(parameter.type);
        } else {
            operand.term = argument;
        }
        return operand;
    }

    void bind_step(std::size_t index, std::uint16_t parent, std::size_t depth) {
        const baked::BrainNode& node = tables_.nodes[baked::BrainNodeId{index}];
        Step& step = program_.steps[index];
        step = {.node = &node,
                .index = static_cast<std::uint16_t>(index),
                .size = static_cast<std::uint16_t>(node.size),
                .parent = parent,
                .depth = static_cast<std::uint16_t>(depth)};
        if (node.kind == NodeKind::call || node.kind == NodeKind::control)
            step.site = program_.sites[tables_.terms[node.term].index];
        step.tick = tick_for(step);
        program_.has_listeners =
            program_.has_listeners || !node.handlers.empty() ||
            (step.is_lasting() && step.site.definition->code.receive) ||
            std::ranges::any_of(node.transitions, [](const baked::Transition& one) { return one.message != Name{}; });

        std::pmr::vector<const Step*> children{program_.store.memory()};
        for (std::size_t child = index + 1; child < index + node.size; child += program_.steps[child].size) {
            bind_step(child, step.index, depth + 1);
            children.push_back(&program_.steps[child]);
        }
        step.child_list = program_.store.keep(children);
    }

    static bool cannot_fail(const Step& step) {
        const Definition* const called = step.site.definition;
        return step.node->kind == NodeKind::effect ||
               (called && called->signature.kind == CallKind::instant && called->signature.gives == ValueType::none);
    }

    /// `after` is what the success of `step` commits to. Gives what its start does.
    std::uint16_t find_commitments(const Step& step, std::uint16_t after) {
        if (cannot_fail(step)) return program_.steps[step.index].commits = after;
        const std::uint16_t own = std::min(after, step.index);
        const NodeKind kind = step.node->kind;
        if (kind == NodeKind::sequence) {
            std::uint16_t next = own;
            for (auto child = step.child_list.rbegin(); child != step.child_list.rend(); ++child) {
                next = find_commitments(**child, next);
                if (step.node->mode == Mode::reactive) next = Step::nowhere;
            }
            return next;
        }
        const bool follows_child = kind == NodeKind::selector || kind == NodeKind::best || kind == NodeKind::random ||
                                   kind == NodeKind::option || kind == NodeKind::retry ||
                                   (kind >= NodeKind::cooldown && baked::is_wrapper(kind));
        bool first_child_lasts = false;
        for (const Step* const child : step.child_list) {
            const bool is_first = child == step.child_list.front();
            const std::uint16_t start = find_commitments(
                *child, follows_child || (kind == NodeKind::branch && !is_first) ? own : Step::nowhere);
            first_child_lasts = first_child_lasts || (is_first && start == 0);
        }
        return is_sure_to_last(step, first_child_lasts) ? 0 : Step::nowhere;
    }

    static bool is_sure_to_last(const Step& step, bool first_child_lasts) {
        switch (step.node->kind) {
            case NodeKind::call: return step.is_lasting();
            case NodeKind::machine:
            case NodeKind::delay: return true;
            case NodeKind::scope: return step.node->hooks.enter || first_child_lasts;
            case NodeKind::selector:
            case NodeKind::parallel:
            case NodeKind::invert:
            case NodeKind::force:
            case NodeKind::repeat:
            case NodeKind::retry:
            case NodeKind::until_failure:
            case NodeKind::timeout: return first_child_lasts;
            default: return false;
        }
    }

    Program& program_;
    const baked::Brain& tables_;
};

}  // namespace

Result<Owned<Program>> bind(const Brain& brain, const Registry& registry, Boards& boards, Memory memory) {
    Owned<Program> program = make_owned<Program>(memory, brain, memory);
    program->definitions = program->store.keep(registry.definitions());
    Binder binder{*program};
    if (const Result<void> bound = binder.bind_sites(); !bound) return bound.error();
    if (const Result<void> bound = binder.bind_keys(boards); !bound) return bound.error();
    binder.bind_steps();
    lay_out(*program);
    return program;
}

}  // namespace wend::decide
