#include <fmt/core.h>

#include <wend/bake/graph/seeds.hpp>
#include <wend/bake/support/collections.hpp>

#include "envoy.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

class Inspector {
public:
    explicit Inspector(const Job& job) : job_{job}, is_seeded_{has_seed(job.source)} {
        for (AgentId agent{0}; job.level.catalog.agents.has(agent); ++agent.index)
            agents_.emplace_back(job.level, agent);
    }

    bool is_in_the_open(const Subject& subject, const Position& at, Code in_wall) const {
        if (!agents_.front().is_in_wall(at)) return true;
        job_.findings.add({in_wall, subject,
                           subject.description + " is inside a wall or outside the outline; move it into open space",
                           at});
        return false;
    }

    void inspect(const Item& item) const {
        const auto& [subject, at, in_wall, unreachable] = item;
        if (!is_in_the_open(subject, at, in_wall)) return;
        std::vector<std::string_view> kept_away;
        for (std::size_t i = 0; i < agents_.size(); ++i) {
            const Agent& agent = job_.level.catalog.agents[AgentId{i}];
            if (!agent.is_platformer && !agents_[i].stand_by(at)) kept_away.push_back(agent.name);
        }
        if (kept_away.size() > 1 && kept_away.size() == agents_.size()) {
            return job_.findings.add({unreachable, subject, "no agent can reach " + remedy(subject), at});
        }
        for (const std::string_view agent : kept_away) {
            job_.findings.add({unreachable, subject,
                               fmt::format("agent {} cannot reach {}", source::quote(agent), remedy(subject)), at,
                               agent});
        }
    }

private:
    std::string remedy(const Subject& subject) const {
        return subject.description + (is_seeded_
                                          ? " from a seed, even with every door open; move it, or make a way to it"
                                          : ", for want of room to stand near it; move it, or make room");
    }

    const Job& job_;
    bool is_seeded_;
    std::vector<Approach> agents_;
};

}  // namespace

void for_each_item(const Job& job, FunctionRef<void(const Item&)> visit) {
    for_each_placed(
        job.source, "marker", &source::Floor::markers,
        [&](const source::Marker& marker, const Subject& subject, FloorId floor) {
            if (!is_seed(marker))
                visit({subject, on_floor(marker.at, floor), Code::marker_in_wall, Code::marker_unreachable});
        });
    for_each_placed(
        job.source, "trigger", &source::Floor::triggers,
        [&](const source::Trigger& trigger, const Subject& subject, FloorId floor) {
            if (trigger.pickup && trigger.polygon.empty())
                visit({subject, on_floor(trigger.at, floor), Code::trigger_in_wall, Code::trigger_unreachable});
        });

    auto route = job.level.catalog.routes.begin();
    for_each_placed(job.source, "route", &source::Floor::routes, [&](const auto&, const Subject& whole, FloorId) {
        const std::span<const Position> points = (route++)->points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            Subject subject = whole;
            subject.description = fmt::format("point {} of {}", i + 1, whole.description);
            visit({subject, points[i], Code::route_in_wall, Code::route_unreachable});
        }
    });
}

void check_seeds(const Job& job) {
    const Surveyor surveyor{job.level, AgentId{0}};
    const std::vector<Seed> seeds = list_seeds(job, surveyor);
    const auto is_open = [&](const Seed& seed) { return surveyor.is_in_open_space(seed.at); };
    const bool any_is_open = std::ranges::any_of(seeds, is_open);
    for (const Seed& seed : seeds) {
        if (is_open(seed)) continue;
        job.findings.add({.code = Code::seed_in_wall,
                          .subject = seed.marker,
                          .message = seed.marker.description +
                                     " is a seed inside a wall or outside the outline; move it into open space",
                          .at = seed.at,
                          .severity = any_is_open ? source::Severity::warning : source::Severity::error});
    }
}

void report_no_nodes(const Job& job, AgentId agent, std::string_view sizes) {
    if (job.findings.failed()) return;
    const std::string_view name = job.level.catalog.agents[agent].name;
    const int line = job.source.agents.empty() ? job.source.spacing_line : job.source.agents[agent.index].line;
    const Subject subject{.line = line, .name = name};
    job.findings.add({.code = Code::no_nodes,
                      .subject = subject,
                      .message = fmt::format(
                          R"(the navgraph of agent {} has no nodes; check its {}, the level's "spacing" and any seeds)",
                          source::quote(name), sizes),
                      .agent = name});
}

void check_placements(const Job& job) {
    const Inspector inspector{job};
    for_each_item(job, [&](const Item& item) { inspector.inspect(item); });
    for_each_placed(job.source, "light", &source::Floor::lights,
                    [&](const source::Light& light, const Subject& subject, FloorId floor) {
                        inspector.is_in_the_open(subject, on_floor(light.at, floor), Code::light_in_wall);
                    });
    for (std::size_t i = 0; i < job.source.spawns.size(); ++i) {
        const auto* const place = std::get_if<source::Place>(&job.source.spawns[i].at);
        if (!place) continue;  // its markers have been looked at
        const FloorId floor = id_named<Floor>(job.level.catalog.floors, place->floor);
        inspector.is_in_the_open(subject_of("spawn", job.source.spawns, i),
                                 on_floor(place->at, floor ? floor : FloorId{0}), Code::spawn_in_wall);
    }
}

void check_route_legs(const Job& job, const Level& level) {
    Scene scene{level};
    for (DoorId door{0}; level.catalog().doors.has(door); ++door.index) scene.set_open(door, true);
    for (LinkId link{0}; level.catalog().links.has(link); ++link.index) scene.set_on(link, true);
    std::vector<Envoy> envoys;  // of the discs, the smallest speaks for all
    for (AgentId agent{0}; level.catalog().agents.has(agent); ++agent.index) {
        if (level.catalog().viewpoint == Viewpoint::side || agent == smallest_agent(level.catalog()))
            envoys.emplace_back(scene, agent);
    }

    auto route = level.catalog().routes.begin();
    for_each_placed(job.source, "route", &source::Floor::routes, [&](const auto&, const Subject& subject, FloorId) {
        const auto& [name, kind, points, loop, properties] = *route++;
        for (std::size_t i = loop ? 0 : 1; i < points.size(); ++i) {
            const std::size_t before = (i + points.size() - 1) % points.size();
            const auto may_get_there = [&](Envoy& envoy) {
                const std::optional<Position> from = envoy.footing(points[before]);
                const std::optional<Position> to = envoy.footing(points[i]);
                return !from || !to || envoy.can_go(*from, *to);
            };
            if (std::ranges::any_of(envoys, may_get_there)) continue;
            job.findings.add(
                {Code::route_unreachable, subject,
                 fmt::format("no agent can get from point {} of {} to point {}, even with every door open; "
                             "move one, or make a way",
                             before + 1, subject.description, i + 1),
                 points[i]});
        }
    });
}

}  // namespace wend::bake
