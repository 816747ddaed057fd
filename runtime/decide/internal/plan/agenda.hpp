#pragma once

#include "planning.hpp"

/// What a planner keeps in its thinker's row.
namespace wend::decide {

/// In a row it is followed by the steps, the tasks for later and the record, each with room for the longest.
struct PlanMemory {
    std::uint64_t fingerprint = 0;  ///< Of the world, when it last looked.
    std::uint64_t barred = 0;       ///< A hash of the actions whose costs were infinite, when it found no plan.
    double rests_until = 0;         ///< The latest of its options'.
    double cost = 0;
    std::uint32_t searches = 0;
    std::uint32_t goal = 0;
    std::uint32_t unmet = 0;
    std::uint16_t steps = 0;
    std::uint16_t next = 0;
    std::uint16_t later = 0;
    std::uint16_t record = 0;
    PlanStatus status = PlanStatus::none;
    bool wants_search = false;
    bool is_queued = false;
    bool is_too_long = false;
};

inline const baked::Domain& domain_of(const Run& run, const Step& step) {
    return run.program().tables.domains[step.node->domain];
}

/// A planner's memory, with its lists.
struct Agenda {
    Agenda(const Run& run, const Step& step)
        : memory{run.memory<PlanMemory>(step)},
          room{domain_of(run, step).longest},
          step_list{reinterpret_cast<TaskIndex*>(&memory + 1)},
          later_list{step_list + room},
          record_list{reinterpret_cast<std::uint8_t*>(later_list + room)} {}

    std::span<const TaskIndex> steps() const { return {step_list, memory.steps}; }
    std::span<const TaskIndex> later() const { return {later_list, memory.later}; }
    std::span<const std::uint8_t> record() const { return {record_list, memory.record}; }
    bool has_step() const { return memory.status == PlanStatus::found && memory.next < memory.steps; }
    bool must_continue() const { return memory.status == PlanStatus::found && memory.next == memory.steps; }

    /// The rest of a partial plan is still of the rank that its beginning was.
    void take(const Outcome& outcome, bool keeps_record) {
        const auto copy = [](const auto& list, auto* into) {
            return static_cast<std::uint16_t>(std::ranges::copy(list, into).out - into);
        };
        memory.steps = copy(outcome.steps, step_list);
        memory.later = copy(outcome.later, later_list);
        if (!keeps_record) memory.record = copy(outcome.record, record_list);
        memory.next = 0;
        memory.status = outcome.status;
        memory.cost = outcome.cost;
        memory.goal = outcome.goal;
        memory.unmet = outcome.unmet;
        memory.is_too_long = outcome.is_too_long;
    }

    PlanMemory& memory;
    std::size_t room;
    TaskIndex* step_list;
    TaskIndex* later_list;
    std::uint8_t* record_list;
};

}  // namespace wend::decide
