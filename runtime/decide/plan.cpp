#include "plan.hpp"

#include <array>

#include <wend/base/internal/name_in.hpp>

#include "internal/words.hpp"

namespace wend {

std::string_view to_string(PlanStatus status) {
    return name_in({"none", "searching", "found", "done", "impossible", "gave_up"}, status);
}

std::string to_string(const Plan& plan) {
    std::string line{plan.planner};
    if (!plan.goal.empty()) line.append(", for ").append(plan.goal);
    line += ": ";
    if (plan.status != PlanStatus::found) {
        line += to_string(plan.status);
        if (!plan.limit.empty()) line += ", at its " + decide::quoted(plan.limit);
        return plan.unmet.empty() ? line : line + ", as nothing could meet " + decide::quoted(plan.unmet);
    }
    for (std::size_t i = plan.next; i < plan.steps.size(); ++i)
        line.append(i == plan.next ? "" : ", ").append(plan.steps[i]);
    for (std::size_t i = 0; i < plan.later.size(); ++i)
        line.append(i == 0 ? ", and later " : ", ").append(plan.later[i]);
    for (std::size_t i = 0; i < plan.record.size(); ++i)
        line.append(i == 0 ? " [" : ",").append(std::to_string(plan.record[i]));
    return plan.record.empty() ? line + " (cost " + decide::rounded_text(plan.cost) + ')' : line + ']';
}

}  // namespace wend
