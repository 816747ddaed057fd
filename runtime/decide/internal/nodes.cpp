#include "nodes.hpp"

#include "plan/planner.hpp"

namespace wend::decide {
namespace {

Status status_of(bool holds) {
    return holds ? Status::success : Status::failure;
}

Status tick_answer(Run& run, const Step& step, Cell& /*cell*/) {
    run.commit(step);
    return status_of(run.ask(step.site).flag());
}

Status tick_check(Run& run, const Step& step, Cell& /*cell*/) {
    return status_of(run.holds(step.node->term));
}

Status tick_effect(Run& run, const Step& step, Cell& /*cell*/) {
    run.commit(step);
    run.evaluate(step.node->term);
    return Status::success;
}

Status tick_control(Run& run, const Step& step, Cell& cell) {
    return run.act(step, step.site, !cell.is_running);
}

}  // namespace

Tick tick_for(const Step& step) {
    const bool is_reactive = step.node->mode == Mode::reactive;
    switch (step.node->kind) {
        case NodeKind::call: return step.is_lasting() ? nullptr : tick_answer;
        case NodeKind::check: return tick_check;
        case NodeKind::effect: return tick_effect;
        case NodeKind::sequence: return is_reactive ? tick_reactive : tick_sequence;
        case NodeKind::selector: return is_reactive ? tick_reactive : tick_selector;
        case NodeKind::parallel: return tick_parallel;
        case NodeKind::branch: return tick_branch;
        case NodeKind::random: return tick_random;
        case NodeKind::best: return tick_best;
        case NodeKind::option: return tick_option;
        case NodeKind::machine: return tick_machine;
        case NodeKind::state: return tick_state;
        case NodeKind::control: return tick_control;
        case NodeKind::invert: return tick_invert;
        case NodeKind::force: return tick_force;
        case NodeKind::repeat:
        case NodeKind::retry: return tick_rounds;
        case NodeKind::until_failure: return tick_until_failure;
        case NodeKind::cooldown: return tick_cooldown;
        case NodeKind::timeout: return tick_timeout;
        case NodeKind::delay: return tick_delay;
        case NodeKind::once: return tick_once;
        case NodeKind::when: return tick_when;
        case NodeKind::as_long_as: return tick_as_long_as;
        case NodeKind::scope: return tick_scope;
        case NodeKind::planner: return tick_planner;
    }
    return tick_check;
}

}  // namespace wend::decide
