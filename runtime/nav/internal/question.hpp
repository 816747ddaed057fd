#pragma once

#include <wend/nav/path_options.hpp>

namespace wend {

/// A request for a path, with its own copy of all that the caller's spans held.
struct Question {
    explicit Question(Memory memory) : targets{memory}, costs{memory}, forbidden{memory}, can_open{memory} {}

    void ask(AgentId who, const Position& start, const Position& goal, const PathOptions& options) {
        agent = who;
        from = start;
        to = goal;
        wants_nearest = false;
        costs.assign(options.filter.costs.begin(), options.filter.costs.end());
        forbidden.assign(options.filter.forbidden.begin(), options.filter.forbidden.end());
        can_open.assign(options.filter.can_open.begin(), options.filter.can_open.end());
        smoothing = options.smoothing;
        allow_partial = options.allow_partial;
        method = options.method;
    }

    void ask(AgentId who, const Position& start, const Targets& candidates, const PathOptions& options) {
        ask(who, start, start, options);
        wants_nearest = true;
        target_kind = candidates.kind;
        targets.assign(candidates.list.begin(), candidates.list.end());
    }

    Filter filter() const { return {costs, forbidden, can_open}; }

    AgentId agent;
    Position from;
    Position to;
    bool wants_nearest = false;
    KindId target_kind;
    std::pmr::vector<Target> targets;
    std::pmr::vector<KindCost> costs;
    std::pmr::vector<KindId> forbidden;
    std::pmr::vector<DoorId> can_open;
    Smoothing smoothing = Smoothing::none;
    bool allow_partial = false;
    Method method = Method::fastest;
};

}  // namespace wend
