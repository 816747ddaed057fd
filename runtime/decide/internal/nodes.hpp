#pragma once

#include "run.hpp"

/// What each kind of node does in a tick. Each may take it that its cell's `is_running` is as it was before the tick.
namespace wend::decide {

Tick tick_for(const Step& step);

Status tick_sequence(Run& run, const Step& step, Cell& cell);
Status tick_selector(Run& run, const Step& step, Cell& cell);
Status tick_reactive(Run& run, const Step& step, Cell& cell);
Status tick_parallel(Run& run, const Step& step, Cell& cell);
Status tick_branch(Run& run, const Step& step, Cell& cell);

struct OptionMemory {
    double score = 0;
    double rests_until = 0;
    double record = 0;  ///< From -1, if it has always failed of late, to 1.
};

Status tick_random(Run& run, const Step& step, Cell& cell);
Status tick_best(Run& run, const Step& step, Cell& cell);
Status tick_option(Run& run, const Step& step, Cell& cell);

struct MachineMemory {
    double entered = 0;
    std::uint16_t previous = 0;        ///< A cursor, or 0.
    Status ending = Status::running;   ///< What it is to give, once a transition has ended it.
    Status outcome = Status::running;  ///< Of what its state runs once.
};

Status tick_machine(Run& run, const Step& step, Cell& cell);
Status tick_state(Run& run, const Step& step, Cell& cell);
inline Status outcome_of_state(const Run& run, const Step& machine) {
    return run.memory<MachineMemory>(machine).outcome;
}
/// Whether, if it were to start now, it would be in the state that it was last in.
inline bool goes_back(const Run& run, const Step& machine) {
    const Cell& cell = run.cell(machine);
    const bool has_ended = run.memory<MachineMemory>(machine).ending != Status::running;
    return cell.cursor > 0 && !has_ended && (cell.resumes || machine.node->mode == Mode::memory);
}
/// Takes the first transition of `owner`, the machine or one of its states, that is for the message in hand.
bool take_transition_for_message(Run& run, const Step& machine, const Step& owner);

struct Rounds {
    std::int64_t done = 0;
    std::int64_t most = 0;  ///< If negative, there is no limit.
};

Status tick_invert(Run& run, const Step& step, Cell& cell);
Status tick_force(Run& run, const Step& step, Cell& cell);
Status tick_rounds(Run& run, const Step& step, Cell& cell);
Status tick_until_failure(Run& run, const Step& step, Cell& cell);
Status tick_cooldown(Run& run, const Step& step, Cell& cell);
Status tick_timeout(Run& run, const Step& step, Cell& cell);
Status tick_delay(Run& run, const Step& step, Cell& cell);
Status tick_once(Run& run, const Step& step, Cell& cell);
Status tick_when(Run& run, const Step& step, Cell& cell);
Status tick_as_long_as(Run& run, const Step& step, Cell& cell);
Status tick_scope(Run& run, const Step& step, Cell& cell);

}  // namespace wend::decide
