#include "wiring.hpp"

#include <fmt/format.h>

#include <wend/base/internal/sort_unique.hpp>

#include "words.hpp"

namespace wend::source {
namespace {

bool can_be_worked(const Thing& thing) {
    return thing.role == Role::door || thing.role == Role::link || thing.role == Role::light;
}

}  // namespace

std::string name_of(const Thing& thing) {
    const MapObject& object = *thing.object;
    if (!object.name.empty()) return object.name;
    if (!object.tags.class_name.empty()) return object.tags.class_name;
    return std::string{role_names[static_cast<std::size_t>(thing.role)]};
}

bool can_work_others(const Thing& thing) {
    return thing.role != Role::door && thing.role != Role::link && thing.role != Role::waypoint;
}

Wiring::Wiring(std::span<const Thing> things) {
    for (const Thing& thing : things) {
        if (!thing.object->id.empty()) by_id_[thing.object->id] = &thing;
    }
    choose_labels(things);
    for (const Thing& thing : things) follow_references(thing);
}

std::vector<const Thing*> Wiring::targets_of(const Thing& thing) const {
    std::vector<const Thing*> targets;
    for (const std::string& id : thing.object->references) {
        if (const auto target = by_id_.find(id); target != by_id_.end() && target->second != &thing)
            targets.push_back(target->second);
    }
    sort_unique(targets);
    return targets;
}

std::set<const Thing*> Wiring::all_worked_by(const Thing& thing) const {
    std::set<const Thing*> all;
    for (std::vector<const Thing*> switches{&thing}; !switches.empty();) {
        const auto [first, last] = worked_by_.equal_range(switches.back());
        switches.pop_back();
        for (auto working = first; working != last; ++working) {
            const Thing* const target = working->second;
            if (all.insert(target).second && target->role == Role::lever) switches.push_back(target);
        }
    }
    return all;
}

/// Things that share a name are told apart by their ids, so that taking one away renames no other.
void Wiring::choose_labels(std::span<const Thing> things) {
    std::map<std::pair<Role, std::string>, std::vector<const Thing*>> by_name;
    for (const Thing& thing : things) by_name[{thing.role, name_of(thing)}].push_back(&thing);
    for (const auto& [sort, namesakes] : by_name) {
        std::map<std::string, int> uses;
        for (const Thing* thing : namesakes) {
            const MapObject& object = *thing->object;
            std::string tag = object.id.empty() ? fmt::format(" @{:.8g},{:.8g}", object.at.x, object.at.y)
                                                : " #" + object.id.substr(0, 8);
            if (const int use = ++uses[tag]; use > 1) tag += fmt::format("-{}", use);
            labels_[thing] = namesakes.size() == 1 ? sort.second : sort.second + tag;
        }
    }
}

/// A switch may name what it works, or that may name its switch.
void Wiring::follow_references(const Thing& thing) {
    const std::string key = thing.role == Role::door ? key_property(thing.object->tags.properties) : "";
    for (const Thing* target : targets_of(thing)) {
        if (can_be_worked(thing) && target->role == Role::lever && target->object->id != key) {
            worked_by_.emplace(target, &thing);
            worked_.insert(&thing);
        } else if (can_work_others(thing)) {
            worked_by_.emplace(&thing, target);
            worked_.insert(target);
        } else if (thing.role == Role::door && target->object->id == key) {
            keys_[&thing] = target;
            are_keys_.insert(target);
        } else if (thing.role == Role::door) {
            with_idle_references_.insert(&thing);
        }
    }
}

}  // namespace wend::source
