#include "scene.hpp"

#include <bit>

#include "internal/area_cost.hpp"

namespace wend {

Scene::Scene(Level level, Memory memory) : level_{std::move(level)}, open_{memory}, on_{memory}, costs_{memory} {
    for (const Area& area : level_.catalog().areas) costs_.push_back(area.cost);
    for (const Door& door : level_.catalog().doors) open_.push_back(door.starts_open ? 1 : 0);
    for (const Link& link : level_.catalog().links) on_.push_back(link.starts_on ? 1 : 0);
}

Scene::Scene(const Scene& other) : Scene{other.level_, other.open_.get_allocator().resource()} {
    restore(other);
}

bool Scene::restore(const Scene& saved) {
    if (&saved.level_.baked() != &level_.baked()) return false;
    open_ = saved.open_;
    on_ = saved.on_;
    costs_ = saved.costs_;
    revision_ = saved.revision_;
    return true;
}

void Scene::set_open(DoorId door, bool open) {
    if (door.index < open_.size()) set(open_[door.index], open, door.index);
}

void Scene::set_on(LinkId link, bool on) {
    if (link.index < on_.size()) set(on_[link.index], on, open_.size() + link.index);
}

void Scene::set_cost(AreaId area, double cost) {
    cost = usable_cost(cost);
    if (area.index >= costs_.size() || std::exchange(costs_[area.index], cost) == cost) return;
    note_change(open_.size() + on_.size() + area.index);
    note_change(std::bit_cast<std::uint64_t>(cost));
}

void Scene::set(std::uint8_t& state, bool value, std::uint64_t what) {
    if ((state != 0) == value) return;
    state = value ? 1 : 0;
    note_change(what);
}

void Scene::note_change(std::uint64_t what) {
    // A hash of the history rather than a count, so that restoring a saved copy is noticed too.
    revision_ = (revision_ + what + 1) * 0x9E37'79B9'7F4A'7C15U;
    revision_ ^= revision_ >> 29U;
}

}  // namespace wend
