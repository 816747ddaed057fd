#include "nodes.hpp"

namespace wend::decide {
namespace {

/// A sequence goes on after a success, and a selector after a failure. The mark says that some child has not been
/// skipped.
template <Status go_on>
Status tick_in_turn(Run& run, const Step& step, Cell& cell) {
    const bool remembers = step.node->mode == Mode::memory;
    const bool yields = step.node->flag;
    const bool is_under_way = cell.cursor > 0 && (cell.is_running || remembers || cell.resumes);
    bool has_counted = is_under_way && (cell.mark || cell.resumes);
    const auto pause_at = [&](const Step& child, Status status) {
        cell.cursor = step.cursor_of(child);
        cell.mark = has_counted;
        return status;
    };

    const Step* child = is_under_way ? &step.at(cell.cursor) : &step.first();
    if (cell.cursor > 0) {
        cell.cursor = 0;
        cell.resumes = false;
    }
    for (const Step* const end = step.next(); child != end; child = child->next()) {
        const bool may_yield = yields && !run.is_running(*child);
        const Status status = run.tick(*child);
        if (status == go_on) {
            has_counted = true;
            if (may_yield && child->next() != end) return pause_at(*child->next(), Status::running);
        } else if (status != Status::skipped) {
            const bool keeps_place = status == Status::running || (remembers && status == Status::failure);
            return keeps_place ? pause_at(*child, status) : status;
        }
    }
    return has_counted ? go_on : Status::skipped;
}

/// A count that is negative is taken back from one past the number of children, so -1 is all of them.
std::int64_t threshold(std::int64_t given, std::int64_t children) {
    return given < 0 ? std::max<std::int64_t>(children + 1 + given, 0) : given;
}

}  // namespace

Status tick_sequence(Run& run, const Step& step, Cell& cell) {
    return tick_in_turn<Status::success>(run, step, cell);
}

Status tick_selector(Run& run, const Step& step, Cell& cell) {
    return tick_in_turn<Status::failure>(run, step, cell);
}

Status tick_reactive(Run& run, const Step& step, Cell& cell) {
    const Status go_on = step.node->kind == NodeKind::sequence ? Status::success : Status::failure;
    const Step* const holder = cell.is_running ? &step.at(cell.cursor) : nullptr;
    Status result = Status::skipped;
    for (const Step* const child : step.child_list) {
        const Status status = run.challenge(*child, holder);
        if (status == go_on) result = go_on;
        if (status == go_on || status == Status::skipped) continue;
        if (holder && holder != child) run.stop(*holder, child->node->label);
        cell.cursor = step.cursor_of(*child);
        return status;
    }
    return result;
}

Status tick_parallel(Run& run, const Step& step, Cell& cell) {
    const baked::BrainNode& node = *step.node;
    const auto children = std::ssize(step.child_list);
    const std::int64_t asked = node.term ? run.evaluate(node.term).integer() : -1;
    const std::int64_t needed = threshold(asked, children);
    const std::int64_t fatal = threshold(node.other ? run.evaluate(node.other).integer() : 1, children);

    std::int64_t successes = 0;
    std::int64_t failures = 0;
    std::int64_t skips = 0;
    const auto count = [&](Status status) {
        successes += status == Status::success;
        failures += status == Status::failure;
        skips += status == Status::skipped;
    };
    for (const Step* const child : step.child_list) {
        if (!cell.is_running) run.cell(*child).note = Status::running;
        count(run.cell(*child).note);
    }

    for (const Step* const child : step.child_list) {
        if (run.cell(*child).note == Status::running) {
            const Status status = run.tick(*child);
            count(status);
            if (status != Status::skipped) run.cell(*child).note = status;
        }
        const bool has_enough = successes + (asked < 0 ? skips : 0) >= needed;
        if (node.flag || (!has_enough && failures < fatal && children - failures >= needed)) continue;
        run.stop_children(step, child->node->label);
        return has_enough ? Status::success : Status::failure;
    }
    if (skips == children) return Status::skipped;
    if (!node.flag || successes + failures + skips < children) return Status::running;
    return failures >= fatal ? Status::failure : Status::success;
}

Status tick_branch(Run& run, const Step& step, Cell& cell) {
    const Step& condition = step.first();
    const Step* const holder = cell.is_running || cell.resumes ? &step.at(cell.cursor) : nullptr;
    cell.resumes = false;
    const Step* chosen = holder;
    Status answer = Status::running;
    if (!holder || holder == &condition || step.node->mode == Mode::reactive) {
        answer = run.challenge(condition, holder);
        const std::size_t arm = answer == Status::running ? 0 : answer == Status::success ? 1 : 2;
        chosen = arm < step.child_list.size() ? step.child_list[arm] : nullptr;
        if (holder && holder != chosen) run.stop(*holder, condition.node->label);
    }
    if (!chosen) return Status::failure;
    cell.cursor = step.cursor_of(*chosen);
    return chosen == &condition ? answer : run.tick(*chosen);
}

}  // namespace wend::decide
