#include "nodes.hpp"

/// Choices among options, by weight and by score. An option's note is `running` until it has been tried and has failed.
namespace wend::decide {
namespace {

/// So that what has always failed is still tried now and then.
constexpr double least_share_of_weight = 0.05;
constexpr double largest_weight = 1e300;

void score_options(Run& run, const Step& step, auto score_of) {
    for (const Step* const option : step.child_list) {
        auto& memory = run.memory<OptionMemory>(*option);
        memory.score =
            has_come(memory.rests_until, run.now()) ? std::clamp(score_of(*option, memory), 0.0, largest_weight) : 0;
        run.cell(*option).note = Status::running;
        run.note(TraceKind::scored, *option, {}, memory.score);
    }
}

double score_if_untried(const Run& run, const Step& option) {
    return run.cell(option).note == Status::running ? run.memory<OptionMemory>(option).score : 0;
}

const Step* draw_lots(Run& run, const Step& step) {
    double total = 0;
    for (const Step* const option : step.child_list) total += score_if_untried(run, *option);
    double lot = total * run.header().rng.unit();
    const Step* drawn = nullptr;
    for (const Step* const option : step.child_list) {
        const double weight = score_if_untried(run, *option);
        if (weight > 0 && lot >= 0) drawn = option;
        lot -= weight;
    }
    return drawn;
}

/// A tie goes to the one that is running, and then to the first.
const Step* highest(const Run& run, const Step& step, const Step* holder) {
    const Step* best = nullptr;
    double top = 0;
    for (const Step* const option : step.child_list) {
        const double score = score_if_untried(run, *option);
        if (score > top || (score == top && score > 0 && option == holder && option->node->term)) {
            best = option;
            top = score;
        }
    }
    return best;
}

}  // namespace

Status tick_random(Run& run, const Step& step, Cell& cell) {
    if (!cell.is_running) {
        score_options(run, step, [&](const Step& option, const OptionMemory& memory) {
            const double weight = option.node->term ? run.number(option.node->term) : 1;
            return weight * std::max(1 + memory.record, least_share_of_weight);
        });
    }
    for (const Step* option = cell.is_running ? &step.at(cell.cursor) : draw_lots(run, step); option;
         option = draw_lots(run, step)) {
        cell.cursor = step.cursor_of(*option);
        const Status status = run.tick(*option);
        if (status == Status::success || status == Status::failure) {
            double& record = run.memory<OptionMemory>(*option).record;
            record +=
                std::clamp(run.number(step.node->term), 0.0, 1.0) * ((status == Status::success ? 1 : -1) - record);
        }
        if (status == Status::running || status == Status::success) return status;
        run.cell(*option).note = status;
    }
    return Status::failure;
}

Status tick_best(Run& run, const Step& step, Cell& cell) {
    const bool is_endless = step.node->flag;
    const Step* const holder =
        cell.is_running && run.is_running(step.at(cell.cursor)) ? &step.at(cell.cursor) : nullptr;
    const bool scores_afresh = !holder || step.node->mode == Mode::reactive;
    if (scores_afresh) {
        score_options(run, step, [&](const Step& option, const OptionMemory&) {
            if (!option.node->term) return std::numeric_limits<double>::min();
            const double score = run.number(option.node->term);
            return &option == holder && score > 0 ? score * (1 + std::max(run.number(step.node->term), 0.0)) : score;
        });
    }
    cell.cursor = 1;
    for (const Step* option = scores_afresh ? highest(run, step, holder) : holder; option;
         option = highest(run, step, holder)) {
        const Status status = run.challenge(*option, holder);
        if (status == Status::running || status == Status::success) {
            if (holder && holder != option) run.stop(*holder, option->node->label);
            cell.cursor = step.cursor_of(*option);
            return is_endless ? Status::running : status;
        }
        run.cell(*option).note = status;
    }
    if (holder) run.stop(*holder, "its score is 0");
    return is_endless ? Status::running : Status::failure;
}

Status tick_option(Run& run, const Step& step, Cell& cell) {
    const std::uint32_t starts = run.starts();
    const Status status = run.tick(step.first());
    const bool has_tried = cell.is_running || run.starts() != starts;
    if (status == Status::failure && has_tried)
        run.memory<OptionMemory>(step).rests_until = run.now() + run.number(step.node->other);
    return status;
}

}  // namespace wend::decide
