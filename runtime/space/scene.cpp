#include "scene.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/core/internal/revision.hpp>

#include "internal/area_cost.hpp"
#include "internal/blockers.hpp"
#include "internal/shared_work.hpp"
#include "internal/vetting.hpp"

namespace wend {
namespace {

Box extent_of(const Level& level) {
    Box extent;
    for (const baked::FloorSpace& floor : level.baked().space.floors) {
        if (!floor.wall_tree.branches.empty()) extent.add(floor.wall_tree.branches.front().box);
    }
    return extent;
}

}  // namespace

Scene::Scene(Level level, Memory memory)
    : level_{std::move(level)},
      open_{memory},
      on_{memory},
      lit_{memory},
      broken_(level_.catalog().lights.size(), 0, memory),
      costs_{memory},
      blockers_{make_owned<Blockers>(memory, memory, extent_of(level_))},
      smoke_{make_owned<Blockers>(memory, memory, extent_of(level_))},
      shared_work_{make_owned<SharedWork>(memory, level_.catalog().agents.size(), memory)} {
    for (const Area& area : level_.catalog().areas) costs_.push_back(area.cost);
    for (const Door& door : level_.catalog().doors) open_.push_back(door.starts_open ? 1 : 0);
    for (const Link& link : level_.catalog().links) on_.push_back(link.starts_on ? 1 : 0);
    for (const Light& light : level_.catalog().lights) lit_.push_back(light.starts_on ? 1 : 0);
}

Scene::Scene(const Scene& other) : Scene{other.level_, other.open_.get_allocator().resource()} {
    restore(other);
}

Scene::Scene(Scene&&) noexcept = default;
Scene::~Scene() = default;

bool Scene::restore(const Scene& saved) {
    if (&saved.level_.baked() != &level_.baked()) return false;
    open_ = saved.open_;
    on_ = saved.on_;
    lit_ = saved.lit_;
    broken_ = saved.broken_;
    costs_ = saved.costs_;
    *blockers_ = *saved.blockers_;
    *smoke_ = *saved.smoke_;
    revision_ = saved.revision_;
    return true;
}

void Scene::set_open(DoorId door, bool open) {
    if (door.index < open_.size()) set(open_[door.index], open, door.index);
}

void Scene::set_on(LinkId link, bool on) {
    if (link.index < on_.size()) set(on_[link.index], on, open_.size() + link.index);
}

void Scene::set_on(LightId light, bool on) {
    if (light.index < lit_.size()) set(lit_[light.index], on, open_.size() + on_.size() + costs_.size() + light.index);
}

void Scene::set_broken(LightId light, bool broken) {
    if (light.index < broken_.size()) set(broken_[light.index], broken, ~std::uint64_t{light.index} - 1);
}

void Scene::press(SwitchId lever) {
    if (!level_.catalog().switches.has(lever)) return;
    for (const DoorId door : level_[lever].doors) set_open(door, !is_open(door));
    for (const LinkId link : level_[lever].links) set_on(link, !is_on(link));
    for (const LightId light : level_[lever].lights) set_on(light, lit_[light.index] == 0);
}

void Scene::set_cost(AreaId area, double cost) {
    cost = usable_cost(cost);
    if (area.index >= costs_.size() || std::exchange(costs_[area.index], cost) == cost) return;
    revise(revision_, open_.size() + on_.size() + area.index);
    revise_by_value(revision_, cost);
}

BlockerHandle Scene::add_blocker(const Blocker& blocker) {
    return level_.catalog().floors.has(blocker.at.floor) ? blockers_->add(blocker) : BlockerHandle{};
}

bool Scene::move_blocker(BlockerHandle blocker, const Position& to) {
    return level_.catalog().floors.has(to.floor) && blockers_->move(blocker, to, std::nullopt);
}

bool Scene::move_blocker(BlockerHandle blocker, const Position& to, Vec2 facing) {
    return level_.catalog().floors.has(to.floor) && blockers_->move(blocker, to, facing);
}

bool Scene::remove_blocker(BlockerHandle blocker) {
    return blockers_->remove(blocker);
}

std::optional<Blocker> Scene::blocker(BlockerHandle blocker) const {
    return blockers_->get(blocker);
}

SmokeHandle Scene::add_smoke(const Smoke& smoke) {
    if (!level_.catalog().floors.has(smoke.at.floor)) return {};
    const auto [slot, generation] =
        smoke_->add({.at = smoke.at, .points = smoke.points, .radius = smoke.radius, .user = smoke.user});
    return {slot, generation};
}

bool Scene::move_smoke(SmokeHandle smoke, const Position& to) {
    return level_.catalog().floors.has(to.floor) && smoke_->move({smoke.slot, smoke.generation}, to, std::nullopt);
}

bool Scene::remove_smoke(SmokeHandle smoke) {
    return smoke_->remove({smoke.slot, smoke.generation});
}

std::uint64_t Scene::revision() const {
    return revision_ + std::rotl(blockers_->revision(), 32) + std::rotl(smoke_->revision(), 16);
}

void Scene::fields(Archive& archive) {
    if (!is_of_level(archive, level_)) return;
    for (std::pmr::vector<std::uint8_t>* states : {&open_, &on_, &lit_, &broken_})
        archive.bytes(std::as_writable_bytes(std::span{*states}));
    for (double& cost : costs_) {
        archive(cost);
        archive.require(cost == usable_cost(cost), "a bad cost");
    }
    archive(revision_);
    blockers_->fields(archive, level_.catalog().floors.size());
    smoke_->fields(archive, level_.catalog().floors.size());
}

void Scene::set(std::uint8_t& state, bool value, std::uint64_t what) {
    if ((state != 0) == value) return;
    state = value ? 1 : 0;
    revise(revision_, what);
}

}  // namespace wend
