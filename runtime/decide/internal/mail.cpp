#include "mail.hpp"

#include "nodes.hpp"
#include "orders.hpp"

namespace wend::decide {
namespace {

bool offer(Run& run, const Step& step);

void note_receipt(Run& run, const Step& step) {
    if (run.header().is_traced) run.note(TraceKind::received, step, run.society().spelling(run.message->name));
}

bool handle(Run& run, const Step& step, std::span<const baked::Handler> handlers) {
    return std::ranges::any_of(handlers, [&](const baked::Handler& handler) {
        if (handler.message != run.message->name || !run.holds(handler.condition)) return false;
        note_receipt(run, step);
        run.evaluate(handler.effect);
        return true;
    });
}

bool offer_to_action(Run& run, const Step& step, const Site& site) {
    const Code& code = site.definition->code;
    Call call{run, site};
    const bool is_taken = code.receive && code.receive(code.context, run.state_of(step), call, *run.message);
    if (is_taken) note_receipt(run, step);
    return is_taken;
}

bool offer_to_children(Run& run, const Step& step) {
    return std::ranges::any_of(step.child_list, [&](const Step* child) { return offer(run, *child); });
}

/// A state may both handle a message and change on it.
bool offer_to_state(Run& run, const Step& machine, const Step& state) {
    if (offer_to_children(run, state)) return true;
    const bool is_handled = run.is_running(state) && handle(run, state, state.node->handlers);
    return take_transition_for_message(run, machine, state) || is_handled;
}

bool offer(Run& run, const Step& step) {
    if (!run.is_running(step)) return false;
    if (step.node->kind == NodeKind::machine) {
        return offer_to_state(run, step, step.at(run.cell(step).cursor)) ||
               take_transition_for_message(run, step, step) ||
               (step.node->flag && offer_to_state(run, step, *step.child_list.back()));
    }
    return offer_to_children(run, step) || (step.is_lasting() && offer_to_action(run, step, step.site)) ||
           handle(run, step, step.node->handlers);
}

}  // namespace

bool deliver(Run& run, const Message& message) {
    const Step& root = run.program().steps.front();
    run.message = &message;
    bool is_taken = offer(run, root);
    if (const Errand* const errand = order_in_hand(run)) {
        const Work work{run.program(), *errand};
        is_taken = work.is_direct() ? run.is_running(work.step()) && offer_to_action(run, work.step(), work.step().site)
                                    : offer(run, work.step());
    }
    is_taken = is_taken || handle(run, root, run.program().tables.handlers);
    run.message = nullptr;
    return is_taken;
}

}  // namespace wend::decide
