#include "porter.hpp"

#include "theatre.hpp"

namespace wend::act {
namespace {

/// How many doors deep it looks for the switch of the door that hides the switch of the door...
constexpr int most_detours = 4;

template <class Range, class Item>
bool has(const Range& range, const Item& item) {
    return std::ranges::find(range, item) != std::ranges::end(range);
}

}  // namespace

Porter::Porter(const Catalog& catalog, Memory memory)
    : doors_{memory}, levers_{memory}, passages_{memory}, ajar_{memory} {
    std::pmr::vector<bool> is_switched(catalog.doors.size(), false, memory);
    std::pmr::vector<bool> is_pressed(catalog.switches.size(), false, memory);
    for (const Trigger& trigger : catalog.triggers) {
        for (const SwitchId id : trigger.presses) is_pressed[id.index] = true;
    }
    for (const Switch& lever : catalog.switches) {
        for (const DoorId door : lever.doors) is_switched[door.index] = true;
        if (!is_pressed[catalog.switches.id_of(lever).index]) levers_.push_back(catalog.switches.id_of(lever));
    }
    for (const Door& door : catalog.doors) {
        const DoorId id = catalog.doors.id_of(door);
        if (!door.key && !is_switched[id.index]) doors_.push_back(id);
    }
    by_hand_ = doors_.size();
    for (const SwitchId lever : levers_) std::ranges::copy(catalog.switches[lever].doors, std::back_inserter(doors_));
    ajar_.reserve(catalog.doors.size());
}

Filter Porter::filter_for(const Part& part) const {
    return {.can_open = std::span{doors_}.first(part.opens_doors ? by_hand_ : 0)};
}

Filter Porter::filter_with_levers(const Part& part) const {
    return {.can_open = std::span{doors_}.first(part.opens_doors ? doors_.size() : 0)};
}

std::optional<Lever> Porter::lever_toward(Theatre& theatre, const Part& part, const Position& goal) {
    if (!part.opens_doors || doors_.size() == by_hand_) return std::nullopt;
    const Level& level = theatre.level();
    const Position here = theatre.crowd.motion(part.body).position;
    const AgentId agent = theatre.crowd.mesh_agent(part.body);
    auto& [finder, queries] = theatre.prepare_for(agent);
    const double reach = level[agent].radius + 2 * theatre.unit;
    const Filter by_hand = filter_for(part);
    const auto needs_lever = [&](const DoorOnPath& on) {
        return !on.was_open && !has(by_hand.can_open, on.door) && !has(level[agent].keys, level[on.door].key);
    };

    Position aim = queries.nearest_point(goal, reach, {.can_open = doors_}).at;
    for (int detour = 0; detour < most_detours; ++detour) {
        if (finder.find(here, aim, theatre.path, {.filter = {.can_open = doors_}}) != PathStatus::found) break;
        const auto shut = std::ranges::find_if(theatre.path.doors, needs_lever);
        if (shut == theatre.path.doors.end()) break;

        theatre.targets.clear();
        for (const SwitchId lever : levers_) {
            if (!has(level[lever].doors, shut->door)) continue;
            if (const MeshPoint stand = queries.nearest_point(level[lever].at, reach, by_hand))
                theatre.targets.push_back({stand.at, lever.index});
        }
        if (theatre.targets.empty()) break;
        if (finder.find_nearest(here, theatre.targets, theatre.path, {}, {.filter = by_hand}) == PathStatus::found) {
            return Lever{SwitchId{theatre.path.target.user}, theatre.path.target.at};
        }
        aim = theatre.targets.front().at;
    }
    return std::nullopt;
}

void Porter::update(Theatre& theatre, std::span<const CrowdEvent> events) {
    for (const CrowdEvent& event : events) {
        if (event.kind == CrowdEventKind::door_reached) passages_.push_back({event.door, event.agent});
        if (event.kind != CrowdEventKind::door_left) continue;
        std::erase_if(passages_,
                      [&](const Passage& one) { return one.door == event.door && one.agent == event.agent; });
    }
    std::erase_if(passages_, [&](const Passage& one) { return !theatre.crowd.contains(one.agent); });

    for (const auto& [door, agent] : passages_) {
        if (theatre.scene.is_open(door)) continue;
        const auto part = std::ranges::find(theatre.parts, agent, &Part::body);
        if (part == theatre.parts.end() || !part->opens_doors) continue;
        const std::span<const KeyId> keys = theatre.level()[theatre.crowd.mesh_agent(agent)].keys;
        if (!has(filter_for(*part).can_open, door) && !has(keys, theatre.level()[door].key)) continue;
        theatre.scene.set_open(door, true);
        theatre.events.push_back({.kind = TroupeEventKind::door_opened, .user = part->user, .door = door});
        if (part->closes_doors) ajar_.push_back({door, part->user});
    }

    std::erase_if(ajar_, [&](const Ajar& ajar) {
        if (!theatre.scene.is_open(ajar.door)) return true;
        if (is_in_use(theatre, ajar.door)) return false;
        theatre.scene.set_open(ajar.door, false);
        theatre.events.push_back({.kind = TroupeEventKind::door_closed, .user = ajar.opener, .door = ajar.door});
        return true;
    });
}

void Porter::fields(Archive& archive, const Catalog& catalog) {
    archive.list(passages_, [&](Passage& x) {
        archive(x.door, x.agent);
        archive.require(catalog.doors.has(x.door), "an unknown door");
    });
    archive.list(ajar_, [&](Ajar& x) { archive(x.door, x.opener); });
}

bool Porter::is_in_use(Theatre& theatre, DoorId id) const {
    if (std::ranges::find(passages_, id, &Passage::door) != passages_.end()) return true;
    const Door& door = theatre.level()[id];
    Box box;
    for (const Vec2 point : door.points) box.add(point);
    return std::ranges::any_of(theatre.parts, [&](const Part& part) {
        const Position& at = part.last_position;
        return at.floor == door.floor && box.grown(theatre.radius_of(part)).contains(at.point());
    });
}

}  // namespace wend::act
