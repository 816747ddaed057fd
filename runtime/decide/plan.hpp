#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wend {

enum class PlanStatus : std::uint8_t {
    none,       ///< It has not searched yet, or has lost its plan.
    searching,  ///< With no plan to follow meanwhile.
    found,
    done,        ///< The plan has been carried out, or there was nothing to do.
    impossible,  ///< It waits for the world to change.
    gave_up,     ///< Likewise, having met one of its limits.
};

/// As it is spelt in code.
std::string_view to_string(PlanStatus status);

/// What one planner of a brain has in mind, for tools and debugging. The texts last until the brain is reloaded.
struct Plan {
    std::string_view planner;  ///< Its node's name.
    PlanStatus status = PlanStatus::none;
    std::string_view goal;  ///< GOAP's; or the task that HTN starts from.
    std::vector<std::string_view> steps;
    std::size_t next = 0;                 ///< The place of the step in hand.
    std::vector<std::string_view> later;  ///< The tasks that a partial plan has yet to plan.
    std::vector<std::uint32_t> record;    ///< HTN's: the place of each method that it chose.
    double cost = 0;                      ///< GOAP's.
    std::string_view unmet;               ///< If it is impossible, the condition that nothing could meet.
    std::string_view limit;               ///< If it gave up, at which: "longest" or "limit".
    std::uint32_t searches = 0;           ///< So far.
};

/// One line.
std::string to_string(const Plan& plan);

}  // namespace wend
