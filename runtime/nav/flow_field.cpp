#include "flow_field.hpp"

#include "internal/flow/flood.hpp"
#include "internal/flow/reading.hpp"

namespace wend {

struct FlowField::State {
    State(const Scene& its_scene, AgentId its_agent, Memory memory)
        : scene{its_scene},
          agent{its_agent},
          question{memory},
          flood{its_scene, memory},
          shown{memory},
          drafted{memory} {}

    const Scene& scene;
    AgentId agent;
    Question question;
    bool has_new_goals = false;
    Flood flood;
    Chart shown;
    Chart drafted;
    std::uint64_t floods = 0;
};

FlowField::FlowField(const Scene& scene, AgentId agent, Memory memory)
    : state_{make_owned<State>(memory, scene, agent, memory)} {}
FlowField::FlowField(FlowField&&) noexcept = default;
FlowField& FlowField::operator=(FlowField&&) noexcept = default;
FlowField::~FlowField() = default;

void FlowField::set_goals(const Targets& goals, const Filter& filter) {
    auto& [scene, agent, question, has_new_goals, flood, shown, drafted, floods] = *state_;
    if (!scene.level().catalog().agents.has(agent)) {
        shown.status = PathStatus::start_blocked;
        return;
    }
    question.ask(agent, {}, goals, {.filter = filter});
    question.add_keys_of(scene.level()[agent]);
    has_new_goals = true;
    if (shown.status == PathStatus::none) shown.status = PathStatus::searching;
}

void FlowField::set_goal(const Position& goal, const Filter& filter) {
    set_goals(std::array{Target{goal}}, filter);
}

bool FlowField::update(std::size_t steps) {
    auto& [scene, agent, question, has_new_goals, flood, shown, drafted, floods] = *state_;
    Budget budget;
    budget.grant(steps);
    while (!is_current()) {
        if (!flood.is_under_way()) {
            if (!has_new_goals && flood.catch_up(question.filter())) break;
            if (budget.left() == 0) return false;
            flood.begin(question, drafted);
            has_new_goals = false;
        }
        if (!flood.advance(budget, drafted)) return false;
        std::swap(shown, drafted);
        ++floods;
    }
    return true;
}

bool FlowField::is_current() const {
    return !state_->has_new_goals && !state_->flood.is_under_way() && !state_->flood.is_stale();
}

std::uint64_t FlowField::revision() const {
    return state_->floods;
}

Flow FlowField::at(const Position& position) const {
    return read_flow(state_->scene, state_->shown, position);
}

void FlowField::draw(FloorId floor, Canvas& canvas) const {
    const Chart& chart = state_->shown;
    if (chart.status != PathStatus::found) return;
    const Vec2 spacing = state_->scene.level().catalog().spacing;
    for (std::size_t i = 0; i < chart.arrows.size(); ++i) {
        const Position at = chart.graph.position_of(baked::NodeId{i});
        const Vec2 half = chart.arrows[i].direction() * (0.35 * std::min(spacing.x, spacing.y));
        if (at.floor != floor || half == Vec2{}) continue;
        const Vec2 tip = at.point() + half;
        canvas.line(at.point() - half, tip, Ink::flow);
        for (const double side : {-0.35, 0.35})
            canvas.line(tip, tip - half * 0.7 + perpendicular(half) * side, Ink::flow);
    }
    for (const Target& goal : chart.goals) {
        if (goal.at.floor == floor) canvas.dot(goal.at.point(), Ink::path);
    }
}

}  // namespace wend
