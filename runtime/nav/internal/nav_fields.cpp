#include "nav_fields.hpp"

namespace wend {

void fields(Archive& archive, Flight& x) {
    archive(x.velocity, x.gravity, x.time, x.steer_at, x.steer_to, x.ends_on_ladder);
}

void fields(Archive& archive, Target& x) {
    archive(x.at, x.user, x.marker);
}

void fields(Archive& archive, Question& x) {
    archive(x.agent, x.from, x.to, x.wants_nearest);
    if (x.wants_nearest) archive(x.target_kind, x.targets);
    archive.list(x.costs, [&](KindCost& cost) { archive(cost.kind, cost.cost); });
    archive(x.forbidden, x.can_open, x.keys, x.via, x.smoothing, x.allow_partial, x.method);
    archive.require(x.via <= Via::graph && x.smoothing <= Smoothing::precise && x.method <= Method::dijkstra,
                    "a bad request");
}

void Path::fields(Archive& archive) {
    archive(status, points);
    archive.list(legs, [&](Leg& x) { archive(x.kind, x.door, x.link, x.area); });
    archive.list(doors, [&](DoorOnPath& x) { archive(x.leg, x.door, x.from, x.until, x.was_open); });
    archive.list(areas, [&](AreaOnPath& x) { archive(x.leg, x.area, x.cost, x.until); });
    archive.list(flights, [&](FlightOnPath& x) { archive(x.leg, x.flight); });
    archive.list(trapdoors, [&](TrapdoorOnPath& x) { archive(x.leg, x.door); });
    archive(length, cost, target, agent, revision, is_for_platformer);

    const auto is_on_legs = [this](const auto& list) {
        const auto leg_of = [](const auto& entry) { return entry.leg; };
        return std::ranges::is_sorted(list, {}, leg_of) && (list.empty() || list.back().leg < legs.size());
    };
    const auto is_of_a_kind = [](const Leg& leg) {
        return leg.kind <= LegKind::reach && (leg.kind == LegKind::link) == bool{leg.link};
    };
    archive.require(status <= PathStatus::partial &&
                        (points.size() == legs.size() + 1 || points.size() + legs.size() == 0) &&
                        std::ranges::all_of(legs, is_of_a_kind) && is_on_legs(doors) && is_on_legs(areas) &&
                        is_on_legs(flights) && is_on_legs(trapdoors),
                    "a bad path");
}

bool fits(const Path& path, const Catalog& catalog) {
    const auto has_its_things = [&](const Leg& leg) {
        return is_none_or_in(leg.door, catalog.doors) && is_none_or_in(leg.link, catalog.links) &&
               is_none_or_in(leg.area, catalog.areas);
    };
    return std::ranges::all_of(path.points,
                               [&](const Position& at) { return is_placed(at, catalog) && is_moderate(at.point()); }) &&
           std::ranges::all_of(path.legs, has_its_things) &&
           std::ranges::all_of(path.doors, [&](const DoorOnPath& on) { return catalog.doors.has(on.door); });
}

}  // namespace wend
