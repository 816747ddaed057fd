#include "stage_clock.hpp"

#include <fmt/core.h>

#include "output.hpp"
#include "words.hpp"

namespace wend::cli {
void StageClock::enter(const bake::Progress& progress) {
    end_stage();
    current_ = std::ranges::find(stages_, progress.stage, &Stage::name) - stages_.begin();
    if (*current_ == stages_.size()) stages_.push_back({std::string{progress.stage}});
    if (next_shown_ && entered_ >= *next_shown_) show(progress);
}

void StageClock::pause() {
    end_stage();
    if (std::exchange(is_showing_, false)) note(clear_line);
}

double StageClock::total_milliseconds() const {
    double total = 0;
    for (const Stage& stage : stages_) total += stage.milliseconds;
    return total;
}

void StageClock::end_stage() {
    const Clock::time_point now = Clock::now();
    if (current_) stages_[*current_].milliseconds += std::chrono::duration<double, std::milli>{now - entered_}.count();
    current_.reset();
    entered_ = now;
}

void StageClock::show(const bake::Progress& progress) {
    next_shown_ = entered_ + std::chrono::milliseconds{100};
    is_showing_ = notes_reach_a_terminal();
    if (!is_showing_) return;
    const std::string whose = progress.agent.empty() ? "" : " for " + printable(progress.agent);
    note(fmt::format("{}baking: {}{}, {:.0f}%", clear_line, progress.stage, whose, 100 * progress.done));
}

}  // namespace wend::cli
