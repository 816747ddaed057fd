#include "nodes.hpp"

/// A state's mark says that it has had a tick since it was entered. The note of its first child is how that ended.
namespace wend::decide {
namespace {

using baked::Heading;

class Machine {
public:
    Machine(Run& run, const Step& step)
        : run_{run}, step_{step}, cell_{run.cell(step)}, memory_{run.memory<MachineMemory>(step)} {}

    Status tick() {
        if (!cell_.is_running) start();
        if (const Step* const always = global(); always && !has_ended()) run_.tick(*always);
        if (!has_ended() && run_.cell(current()).mark) {
            take_any(step_, {}) || (global() && take_any(*global(), {})) || take_any(current(), {});
        }
        if (has_ended()) {
            run_.stop_children(step_, step_.node->label);
            return memory_.ending;
        }
        run_.tick(current());
        if (current().node->flag) memory_.outcome = run_.cell(current().first()).note;
        return Status::running;
    }

    /// The first that changes the state wins. One that is for a message also wins by its condition alone.
    bool take_any(const Step& owner, Name message) {
        if (has_ended()) return false;
        for (const baked::Transition& transition : owner.node->transitions) {
            if (transition.message != message) continue;
            const bool holds = run_.holds(transition.condition);
            if (take(transition, holds)) return true;
            if (!holds) continue;
            const bool remains = transition.if_true.heading == Heading::remain;
            if (message || remains) run_.evaluate(transition.effect);
            if (message) return true;
            // Of two from any state that both hold, the first keeps it, or they would take turns.
            if (!remains && &owner != &current()) break;
        }
        return false;
    }

private:
    const Step& current() const { return step_.at(cell_.cursor); }
    const Step* global() const { return step_.node->flag ? step_.child_list.back() : nullptr; }
    std::uint16_t first_state() const { return static_cast<std::uint16_t>(step_.node->start.index - step_.index); }
    bool has_ended() const { return memory_.ending != Status::running; }

    void start() {
        const bool is_back = goes_back(run_, step_);
        run_.take_over();
        cell_.resumes = false;
        memory_.ending = Status::running;
        if (!is_back) {
            cell_.cursor = first_state();
            memory_.previous = 0;
        }
        if (global()) enter(*global(), {});
        enter(current(), is_back ? "history" : "start");
    }

    void enter(const Step& state, std::string_view why) {
        memory_.entered = run_.now();
        memory_.outcome = Status::running;
        run_.cell(state).is_running = true;
        run_.cell(state).mark = false;
        if (state.node->flag) run_.cell(state.first()).note = Status::running;
        run_.note(TraceKind::entered, state, why);
        run_.evaluate(state.node->hooks.enter);
    }

    bool take(const baked::Transition& transition, bool holds) {
        const auto [heading, state] = holds ? transition.if_true : transition.if_false;
        std::uint16_t to = cell_.cursor;
        if (heading == Heading::state) to = static_cast<std::uint16_t>(state.index - step_.index);
        if (heading == Heading::previous) to = memory_.previous > 0 ? memory_.previous : first_state();
        if (to == cell_.cursor && heading < Heading::restart) return false;

        run_.stop(current(), transition.text);
        if (holds) run_.evaluate(transition.effect);
        if (heading > Heading::restart) {
            memory_.ending = heading == Heading::succeed ? Status::success : Status::failure;
            return true;
        }
        if (to != cell_.cursor) memory_.previous = std::exchange(cell_.cursor, to);
        enter(current(), holds ? transition.text : transition.text_if_false);
        return true;
    }

    Run& run_;
    const Step& step_;
    Cell& cell_;
    MachineMemory& memory_;
};

}  // namespace

Status tick_machine(Run& run, const Step& step, Cell& /*cell*/) {
    return Machine{run, step}.tick();
}

Status tick_state(Run& run, const Step& step, Cell& cell) {
    cell.mark = true;
    for (const Step* const child : step.child_list) {
        if (!step.node->flag || child != &step.first()) {
            run.tick(*child);
        } else if (run.cell(*child).note == Status::running) {
            const Status status = run.tick(*child);
            run.cell(*child).note = status;
        }
    }
    return Status::running;
}

bool take_transition_for_message(Run& run, const Step& machine, const Step& owner) {
    const bool is_taken = run.message->name && Machine{run, machine}.take_any(owner, run.message->name);
    run.header().is_unsettled = run.header().is_unsettled || is_taken;
    return is_taken;
}

}  // namespace wend::decide
