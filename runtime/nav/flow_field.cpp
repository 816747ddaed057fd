#include "flow_field.hpp"

#include "internal/flow/flood.hpp"
#include "internal/flow/reading.hpp"
#include "internal/journal.hpp"
#include "internal/nav_fields.hpp"

namespace wend {
namespace {

/// A chart, and how to make it again.
struct Draft {
    explicit Draft(Memory memory) : chart{memory}, question{memory}, journal{memory} {}

    Chart chart;
    Question question;
    Journal journal;  ///< Empty if no flood has made the chart.
};

}  // namespace

struct FlowField::State {
    State(const Scene& its_scene, AgentId its_agent, Memory memory)
        : scene{its_scene},
          agent{its_agent},
          question{memory},
          flood{its_scene, memory},
          shown{memory},
          drafted{memory} {}

    void draft_fields(Archive& archive, Draft& draft, bool is_finished) {
        archive(draft.journal);
        if (draft.journal.empty()) return;
        archive(draft.question);
        if (!archive.is_restoring() ||
            !archive.require(draft.question.agent == agent && scene.level().catalog().agents.has(agent), "a bad field"))
            return;
        bool is_first = true;
        draft.journal.replay(archive, scene, [&](std::size_t steps) {
            if (std::exchange(is_first, false)) flood.begin(draft.question, draft.chart);
            Budget budget;
            budget.grant(steps);
            flood.advance(budget, draft.chart);
        });
        if (!archive || flood.is_under_way() != is_finished) return;
        // The release that saved it took more steps than this one, or fewer.
        if (!is_finished) flood.begin(draft.question, draft.chart);
        Budget rest;
        rest.grant(is_finished ? Budget::unlimited : 0);
        flood.advance(rest, draft.chart);
    }

    const Scene& scene;
    AgentId agent;
    Question question;
    bool has_new_goals = false;
    Flood flood;
    Draft shown;
    Draft drafted;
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
        shown.chart.status = PathStatus::start_blocked;
        return;
    }
    question.ask(agent, {}, goals, {.filter = filter});
    question.add_keys_of(scene.level()[agent]);
    has_new_goals = true;
    if (shown.chart.status == PathStatus::none) shown.chart.status = PathStatus::searching;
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
            flood.begin(question, drafted.chart);
            drafted.question = question;
            has_new_goals = false;
        }
        const std::size_t granted = budget.left();
        const bool reads_scene = drafted.journal.empty() || !flood.has_joined_goals(drafted.chart);
        const bool is_finished = flood.advance(budget, drafted.chart);
        if (!reads_scene) {
            drafted.journal.extend(granted - budget.left());
        } else if (granted > 0) {
            drafted.journal.note(scene, granted - budget.left());
        }
        if (!is_finished) return false;
        std::swap(shown, drafted);
        drafted.journal.clear();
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
    return read_flow(state_->scene, state_->shown.chart, position);
}

AgentId FlowField::agent() const {
    return state_->agent;
}

void FlowField::fields(Archive& archive) {
    auto& [scene, agent, question, has_new_goals, flood, shown, drafted, floods] = *state_;
    if (!is_of_level(archive, scene.level()) || !archive.match(agent.index, "a flow field is for another agent"))
        return;
    if (archive.is_restoring()) flood.abandon();
    state_->draft_fields(archive, shown, true);
    state_->draft_fields(archive, drafted, false);
    archive(question, has_new_goals, floods, flood.revision());
    if (shown.journal.empty()) archive(shown.chart.status);
    const bool has_flooded = !shown.journal.empty() || !drafted.journal.empty();
    archive.require(
        (!shown.journal.empty() || shown.chart.status != PathStatus::found) &&
            shown.chart.status < PathStatus::partial && has_flooded == flood.revision().has_value() &&
            (!(has_new_goals || has_flooded) || (question.agent == agent && scene.level().catalog().agents.has(agent))),
        "a bad field");
}

void FlowField::draw(FloorId floor, Canvas& canvas) const {
    const Chart& chart = state_->shown.chart;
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
