#pragma once

#include <algorithm>

#include <wend/baked/catalog.hpp>
#include <wend/nav/path_options.hpp>

namespace wend {

/// A request for a path, with its own copy of all that the caller's spans held.
struct Question {
    explicit Question(Memory memory)
        : targets{memory}, costs{memory}, forbidden{memory}, can_open{memory}, keys{memory} {}

    void ask(AgentId who, const Position& start, const Position& goal, const PathOptions& options) {
        agent = who;
        from = start;
        to = goal;
        wants_nearest = false;
        costs.assign(options.filter.costs.begin(), options.filter.costs.end());
        forbidden.assign(options.filter.forbidden.begin(), options.filter.forbidden.end());
        can_open.assign(options.filter.can_open.begin(), options.filter.can_open.end());
        keys.assign(options.filter.keys.begin(), options.filter.keys.end());
        via = options.via;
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

    void add_keys_of(const Agent& holder) {
        for (const KeyId key : holder.keys) {
            if (std::ranges::count(keys, key) == 0) keys.push_back(key);
        }
    }

    Filter filter() const { return {costs, forbidden, can_open, keys}; }

    std::size_t target_count(const Catalog& catalog) const {
        return catalog.kinds.has(target_kind) ? catalog.kinds[target_kind].markers.size() : targets.size();
    }
    Target target(const Catalog& catalog, std::size_t number) const {
        if (!catalog.kinds.has(target_kind)) return targets[number];
        const MarkerId marker = catalog.kinds[target_kind].markers[number];
        return {.at = catalog.markers[marker].at, .marker = marker};
    }

    AgentId agent;
    Position from;
    Position to;
    bool wants_nearest = false;
    KindId target_kind;
    std::pmr::vector<Target> targets;
    std::pmr::vector<KindCost> costs;
    std::pmr::vector<KindId> forbidden;
    std::pmr::vector<DoorId> can_open;
    std::pmr::vector<KeyId> keys;
    Via via = Via::mesh;
    Smoothing smoothing = Smoothing::none;
    bool allow_partial = false;
    Method method = Method::fastest;
};

}  // namespace wend
