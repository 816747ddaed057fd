#pragma once

#include <map>

#include <wend/bake/bake.hpp>
#include <wend/base/function_ref.hpp>

#include "subject.hpp"

namespace wend::bake {

/// What a level check can find, in the order of reporting. docs/checks.md describes each.
enum class Code : std::uint8_t {
    no_outline,
    no_open_space,
    no_nodes,
    wall_is_point,
    door_in_wall,
    seed_in_wall,
    seed_without_room,
    no_seed,
    marker_in_wall,
    route_in_wall,
    light_in_wall,
    trigger_in_wall,
    spawn_in_wall,
    link_ends_nowhere,
    link_without_room,
    waypoint_without_room,
    waypoints_not_joined,
    door_too_narrow,
    marker_unreachable,
    route_unreachable,
    trigger_unreachable,
    space_unreached,
    ledge_unreachable,
    pit,
    check_failed,
    check_untestable,
    chokepoint,
};

struct Finding {
    Code code;
    Subject subject;
    std::string message;
    std::optional<Position> at;
    std::string_view agent;  ///< If it holds for only one.
    source::Severity severity = source::Severity::warning;
    std::optional<Vec2> across;  ///< As in `Mark`.
};

/// Gathers one bake's findings, less those that the designer has accepted.
class Findings {
public:
    Findings(const source::Level& level, const Settings& settings)
        : level_{level}, settings_{settings}, is_used_(level.accept.size()) {}

    /// Add the most important of a code first. If the finding is about a region, `covers` says what lies in it.
    void add(Finding finding, FunctionRef<bool(Vec2)> covers = {});
    bool failed() const { return failed_; }

    /// Reports the first few of each code, and how many more there are.
    void report(source::Diagnostics& diagnostics) const;
    /// Only for a bake that has run every check.
    void report_idle_acceptances(source::Diagnostics& diagnostics) const;

private:
    bool matches(const source::Acceptance& entry, const Finding& finding, FunctionRef<bool(Vec2)> covers) const;
    source::Diagnostic diagnostic_of(const Finding& finding) const;

    const source::Level& level_;
    const Settings& settings_;
    std::vector<bool> is_used_;  ///< For each acceptance.
    std::map<Code, std::vector<Finding>> all_;
    bool failed_ = false;
};

}  // namespace wend::bake
