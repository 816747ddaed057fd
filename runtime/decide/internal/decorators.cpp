#include "nodes.hpp"

namespace wend::decide {
namespace {

bool has_ended(Status status) {
    return status == Status::success || status == Status::failure;
}

}  // namespace

Status tick_invert(Run& run, const Step& step, Cell& /*cell*/) {
    const Status status = run.tick(step.first());
    return status == Status::success ? Status::failure : status == Status::failure ? Status::success : status;
}

Status tick_force(Run& run, const Step& step, Cell& /*cell*/) {
    const Status status = run.tick(step.first());
    return has_ended(status) ? step.node->outcome : status;
}

Status tick_rounds(Run& run, const Step& step, Cell& cell) {
    const Status again = step.node->kind == NodeKind::repeat ? Status::success : Status::failure;
    auto& rounds = run.memory<Rounds>(step);
    if (!cell.is_running && !cell.resumes) rounds = {0, run.evaluate(step.node->term).integer()};
    cell.resumes = false;
    const auto has_more = [&] { return rounds.most < 0 || rounds.done < rounds.most; };

    // A round that ends in the think that it began in is the last of that think, so no loop can hang one.
    while (has_more()) {
        const bool was_running = run.is_running(step.first());
        const Status status = run.tick(step.first());
        if (status != again) return status;
        ++rounds.done;
        if (!was_running && has_more()) return Status::running;
    }
    return again;
}

Status tick_until_failure(Run& run, const Step& step, Cell& /*cell*/) {
    return run.tick(step.first()) == Status::failure ? Status::failure : Status::running;
}

Status tick_cooldown(Run& run, const Step& step, Cell& cell) {
    auto& until = run.memory<double>(step);
    if (!cell.is_running && !has_come(until, run.now())) return Status::failure;
    const Status status = run.tick(step.first());
    if (status == Status::success || (cell.is_running && status != Status::running))
        until = run.now() + run.number(step.node->term);
    return status;
}

Status tick_timeout(Run& run, const Step& step, Cell& cell) {
    auto& deadline = run.memory<double>(step);
    if (!cell.is_running) {
        const double seconds = run.number(step.node->term);
        deadline = seconds > 0 ? run.now() + seconds : infinity;
    } else if (has_come(deadline, run.now())) {
        run.stop(step.first(), step.node->label);
        return Status::failure;
    }
    return run.tick(step.first());
}

Status tick_delay(Run& run, const Step& step, Cell& cell) {
    auto& until = run.memory<double>(step);
    if (!cell.is_running) until = run.now() + run.number(step.node->term);
    return has_come(until, run.now()) ? run.tick(step.first()) : Status::running;
}

Status tick_once(Run& run, const Step& step, Cell& /*cell*/) {
    if (const Status earlier = run.cell(step.first()).note; has_ended(earlier))
        return step.node->flag ? earlier : Status::skipped;
    const Status status = run.tick(step.first());
    run.cell(step.first()).note = status;
    return status;
}

Status tick_when(Run& run, const Step& step, Cell& /*cell*/) {
    return run.is_running(step.first()) || run.holds(step.node->term) ? run.tick(step.first()) : step.node->outcome;
}

Status tick_as_long_as(Run& run, const Step& step, Cell& /*cell*/) {
    if (run.holds(step.node->term)) return run.tick(step.first());
    run.stop(step.first(), step.node->label);
    return step.node->outcome;
}

Status tick_scope(Run& run, const Step& step, Cell& cell) {
    const baked::Hooks& hooks = step.node->hooks;
    if (!cell.is_running && hooks.enter) {
        run.take_over();
        run.evaluate(hooks.enter);
    }
    const Status status = run.tick(step.first());
    // What is skipped after it has begun has been cut short.
    if (status != Status::running)
        run.run_exit_hooks(hooks, status == Status::skipped && cell.is_running ? Status::running : status);
    return status;
}

}  // namespace wend::decide
