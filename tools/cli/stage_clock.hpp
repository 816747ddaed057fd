#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include <wend/bake/bake.hpp>

namespace wend::cli {

/// Takes a line of progress off the terminal.
inline constexpr std::string_view clear_line = "\r\x1B[K";

/// Times the stages of a bake.
class StageClock {
public:
    struct Stage {
        std::string name;
        double milliseconds = 0;
    };

    /// From now on, keeps a line of progress on the terminal once the bake has proved long.
    void show_progress() { next_shown_ = Clock::now() + std::chrono::milliseconds{500}; }
    /// The time until the next call goes to `progress.stage`. A stage that comes again, for another agent, adds up.
    void enter(const bake::Progress& progress);
    /// Ends the current stage, and clears the line.
    void pause();

    std::span<const Stage> stages() const { return stages_; }
    double total_milliseconds() const;

private:
    using Clock = std::chrono::steady_clock;

    void end_stage();
    void show(const bake::Progress& progress);

    std::vector<Stage> stages_;
    std::optional<std::size_t> current_;
    Clock::time_point entered_;
    std::optional<Clock::time_point> next_shown_;
    bool is_showing_ = false;
};

}  // namespace wend::cli
