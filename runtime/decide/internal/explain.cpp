#include "explain.hpp"

#include "nodes.hpp"
#include "orders.hpp"
#include "plan/planner.hpp"
#include "words.hpp"

namespace wend::decide {
namespace {

/// Follows the first running child, and passes over a global state.
void look_into(const Run& run, const Step& step, Doing& doing) {
    const baked::BrainNode& node = *step.node;
    if (node.kind == NodeKind::call) doing.action = step.site.definition->signature.name;
    if (node.kind == NodeKind::option) doing.goal = node.label;
    if (node.kind == NodeKind::state) {
        doing.state = node.label;
        doing.colour = node.colour;
        doing.time_in_state = run.now() - run.memory<MachineMemory>(run.program().steps[step.parent]).entered;
    }
    const auto child = std::ranges::find_if(step.child_list, [&](const Step* one) { return run.is_running(*one); });
    if (child != step.child_list.end()) look_into(run, **child, doing);
}

/// A planner's options are its tasks, which keep no score.
bool is_choice(const Run& run, const Step& step) {
    return step.node->kind == NodeKind::option && run.program().steps[step.parent].node->kind != NodeKind::planner;
}

void list_running(const Run& run, const Step& step, std::string& text) {
    const bool is_option = is_choice(run, step);
    if (!run.is_running(step) && !is_option) return;
    text.append(2 * std::size_t{step.depth} + 2, ' ');
    text += step.node->kind == NodeKind::planner ? to_string(plan_in_hand(run, step)) : step.node->label;
    if (is_option) {
        const auto& memory = run.memory<OptionMemory>(step);
        if (step.node->term) text += ", scoring " + rounded_text(memory.score);
        if (!run.is_running(step)) {
            const bool has_failed = run.cell(step).note == Status::failure;
            text += has_failed ? ": failed" : has_come(memory.rests_until, run.now()) ? ": not chosen" : ": resting";
        }
    }
    text += '\n';
    for (const Step* const child : step.child_list) list_running(run, *child, text);
}

}  // namespace

Doing doing(const Run& run) {
    Doing found{.status = run.header().status};
    if (const Errand* const errand = order_in_hand(run)) {
        const Work work{run.program(), *errand};
        found.order = work.is_direct() ? work.step().node->label : work.order().name;
        if (run.is_running(work.step())) look_into(run, work.step(), found);
    } else if (const Step& root = run.program().steps.front(); run.is_running(root)) {
        look_into(run, root, found);
    }
    return found;
}

NodeState state_of(const Run& run, std::uint32_t node) {
    if (node >= run.program().tables.nodes.size()) return {};
    const Step& step = run.program().steps[node];
    NodeState state{run.is_running(step)};
    if (is_choice(run, step) && step.node->term) state.score = run.memory<OptionMemory>(step).score;
    return state;
}

std::string explain(const Run& run) {
    const Program& program = run.program();
    const Society& society = run.society();
    std::string text = "brain " + quoted(program.tables.name) + ": ";
    text.append(run.header().has_thought ? to_string(run.header().status) : "yet to think") += '\n';
    list_running(run, program.steps.front(), text);
    for (const Errand& errand : society.orders[run.header().orders]) {
        if (errand.is_dropped) continue;
        text += "order " + quoted(society.spelling(errand.name)) + (errand.is_in_hand ? "\n" : ", waiting\n");
        if (errand.is_in_hand) list_running(run, Work{program, errand}.step(), text);
    }
    for (std::size_t i = 0; i < program.keys.size(); ++i) {
        const Value value = run.get(&program.keys[i]);
        text.append(program.tables.keys[baked::BrainKeyId{i}].name) +=
            " = " + text_of(value, society.spelling(value.name())) + '\n';
    }
    return text;
}

}  // namespace wend::decide
