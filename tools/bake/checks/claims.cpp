#include <fmt/core.h>

#include <wend/sense/hearing.hpp>
#include <wend/space/casts.hpp>

#include "envoy.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

using source::Relation;

std::string describe(const source::Spot& spot) {
    const auto* place = std::get_if<source::Place>(&spot);
    if (!place) return "marker " + source::quote(std::get<std::string>(spot));
    return fmt::format("[{}, {}{}]", place->at.x, place->at.y,
                       place->floor.empty() ? "" : ", " + source::quote(place->floor));
}

/// Every name in it has passed `source::check`, as have those below.
std::vector<Position> locate(const Level& level, const source::Spot& spot) {
    if (const auto* place = std::get_if<source::Place>(&spot)) {
        return {on_floor(place->at, place->floor.empty() ? FloorId{0} : *level.floor(place->floor))};
    }
    std::vector<Position> places;
    for (const Marker& marker : level.catalog().markers) {
        if (marker.name == std::get<std::string>(spot)) places.push_back(marker.at);
    }
    return places;
}

Scene set_scene(const Level& level, const source::Check& check) {
    Scene scene{level};
    for (const std::string& lever : check.press) scene.press(*level.switch_named(lever));
    for (const std::string& door : check.open) scene.set_open(*level.door(door), true);
    for (const std::string& door : check.close) scene.set_open(*level.door(door), false);
    return scene;
}

/// One of the designer's checks, and the scene that it supposes.
class Trial {
public:
    Trial(const Job& job, const Level& level, std::size_t number)
        : job_{job},
          check_{job.source.checks[number]},
          subject_{subject_of("check", job.source.checks, number)},
          agent_{check_.agent.empty() ? AgentId{0} : *level.agent(check_.agent)},
          scene_{set_scene(level, check_)},
          approach_{job.level, agent_},
          envoy_{scene_, agent_},
          hearing_{scene_} {
        for (const std::string& key : check_.keys) envoy_.keys.push_back(*level.key(key));
    }

    /// Stops at the first pair of places that it does not hold for.
    void run() {
        const std::vector<Position> starts = locate(scene_.level(), check_.from);
        const std::vector<Position> ends = locate(scene_.level(), check_.to);
        if (!are_in_open(check_.from, starts) || !are_in_open(check_.to, ends)) return;
        for (const Position& start : starts) {
            const std::optional<Position> from = check_.relation == Relation::reach ? envoy_.footing(start) : start;
            if (!from) {
                return fail(
                    Code::check_untestable, start,
                    fmt::format("cannot be tested: {} cannot stand at {}, or no seed's flood gets there; move it",
                                walker(), describe(check_.from)));
            }
            for (const Position& end : ends) {
                if (holds(*from, end) == check_.expected) continue;
                return fail(Code::check_failed, end,
                            "fails: " + outcome(*from, end) + "; mend the level, or the check");
            }
        }
    }

private:
    /// Sight and sound can start and end in a wall that lets them through: on a table, say.
    bool is_buried(const Position& at) {
        if (!approach_.is_in_wall(at)) return false;
        if (check_.relation == Relation::see) return !can_see(scene_, at, at);
        return check_.relation == Relation::reach || !hearing_.hear(at, at);
    }

    /// Anything that is denied of a place in a wall would be true for the wrong reason.
    bool are_in_open(const source::Spot& spot, std::span<const Position> places) {
        const auto buried = std::ranges::find_if(places, [&](const Position& at) { return is_buried(at); });
        if (buried == places.end()) return true;
        fail(Code::check_untestable, *buried,
             "cannot be tested: " + describe(spot) +
                 " is inside a wall or outside the outline; move it into open space");
        return false;
    }

    bool holds(const Position& from, const Position& to) {
        if (check_.relation == Relation::see) return can_see(scene_, from, to);
        if (check_.relation == Relation::hear)
            return static_cast<bool>(hearing_.hear(from, to, check_.range.value_or(infinity)));
        const std::optional<Position> goal = envoy_.footing(to);
        return goal && envoy_.can_go(from, *goal);
    }

    /// What is so, in place of what the check says.
    std::string outcome(const Position& from, const Position& to) {
        const std::string here = describe(check_.from);
        const std::string there = describe(check_.to);
        const std::string_view can = check_.expected ? "cannot" : "can";
        if (check_.relation == Relation::see) return fmt::format("{} {} see {}", here, can, there);
        if (check_.relation == Relation::reach)
            return fmt::format("{} {} reach {} from {}", walker(), can, there, here);
        const Heard heard = hearing_.hear(from, to);
        return fmt::format(
            "a sound{} at {} is {}heard at {}, {}", check_.range ? fmt::format(" of range {}", *check_.range) : "",
            here, check_.expected ? "not " : "", there,
            heard ? fmt::format("which is {:.6g} away as sound goes", heard.distance) : "which is sealed off from it");
    }

    std::string walker() const { return "agent " + source::quote(scene_.level()[agent_].name); }

    void fail(Code code, const Position& at, const std::string& problem) const {
        job_.findings.add(
            {code, subject_, subject_.description + ' ' + problem, at, check_.agent, source::Severity::error});
    }

    const Job& job_;
    const source::Check& check_;
    Subject subject_;
    AgentId agent_;

    Scene scene_;
    Approach approach_;
    Envoy envoy_;
    Hearing hearing_;
};

}  // namespace

void test_claims(const Job& job, const Level& level) {
    for (std::size_t i = 0; i < job.source.checks.size(); ++i) Trial{job, level, i}.run();
}

}  // namespace wend::bake
