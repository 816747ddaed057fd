#include "mesh_trial.hpp"

#include <wend/baked/internal/level_file.hpp>

#include "levels.hpp"

namespace wend::test {

MeshTrial::MeshTrial(std::uint64_t seed, Costs costs)
    : make_{seed},
      kind_of_costs_{costs},
      source_{make_level()},
      scenes_{Scene{baked(source_)}, Scene{baked(source_, {.quick = true})}} {
    for (std::size_t agent = 0; agent < source_.agents.size(); ++agent) {
        for (const Scene& scene : scenes_) finders_.emplace_back(scene, AgentId{agent});
    }
    const auto& full = scene().level().baked();
    for (std::size_t agent = 0; agent < full.meshes.size(); ++agent) {
        if (full.mesh_indexes[agent].soundings.size() != full.meshes[agent].vertices.size())
            throw std::runtime_error{"a navmesh got no index"};
    }
    for (AreaId area{0}; costs == Costs::equal && scene().level().catalog().areas.has(area); ++area.index) {
        for (Scene& scene : scenes_) scene.set_cost(area, 1);
    }
    update_world();
}

source::Level MeshTrial::make_level() {
    source::Level level = make_.world();
    const bool is_even = kind_of_costs_ == Costs::equal && !random().one_in(3);
    for (source::Floor& floor : level.floors) {
        for (source::Area& area : floor.areas) area.cost = is_even ? 1 : area.cost;
        for (source::Door& door : floor.doors) door.kind = random().one_in(3) ? "locked" : "";
    }
    // Off the coarse grid, so that none is on a wall or a border, where nothing is promised of a link.
    for (source::Link& link : level.links) {
        for (source::Place* end : {&link.from, &link.to}) end->at = end->at + Vec2{0.0137, 0.0071};
    }
    return level;
}

void MeshTrial::next_round() {
    agent_ = AgentId{std::array{0U, 0U, 1U, 2U}[random().below(4)]};
    make_.shuffle(scenes_[0]);
    const Catalog& catalog = scene().level().catalog();
    for (DoorId door{0}; catalog.doors.has(door); ++door.index) scenes_[1].set_open(door, scene().is_open(door));
    for (LinkId link{0}; catalog.links.has(link); ++link.index) scenes_[1].set_on(link, scene().is_on(link));
    change_costs();
    change_blockers();
    change_filter();
    update_world();
}

void MeshTrial::change_costs() {
    const Table<Area>& areas = scene().level().catalog().areas;
    const bool is_equal = kind_of_costs_ == Costs::equal;
    const bool changes = random().one_in(4);
    for (const Area& area : areas) {
        double cost = is_equal ? 1 : area.cost;
        if (changes && random().one_in(2)) cost = is_equal || random().one_in(4) ? infinity : random().between(0.3, 6);
        for (Scene& scene : scenes_) scene.set_cost(areas.id_of(area), cost);
    }
}

void MeshTrial::change_blockers() {
    const bool clears = random().one_in(4);
    std::vector<Placed> kept;
    for (Placed& blocker : blockers_) {
        if (clears || random().one_in(3)) {
            for (std::size_t i = 0; i < scenes_.size(); ++i) scenes_[i].remove_blocker(blocker.handles[i]);
            continue;
        }
        if (random().one_in(2)) move(blocker);
        kept.push_back(blocker);
    }
    blockers_ = std::move(kept);
    for (std::size_t count = clears ? 0 : random().below(7); count > 0; --count) add_blocker();
}

/// Sizes are whole, so that on a level with a coarse grid blockers touch the walls and one another.
void MeshTrial::add_blocker() {
    const Vec2 size{static_cast<double>(1 + random().below(4)), static_cast<double>(1 + random().below(2))};
    const std::array<std::vector<Vec2>, 4> shapes{
        {{{}}, {-size, {size.x, -size.y}}, {{}, {size.x, 0}, {0, size.y}}, rectangle({}, size)}};
    Placed& blocker = blockers_.emplace_back(Placed{.shape = shapes[random().below(shapes.size())]});
    if (blocker.shape.size() == 1 || random().one_in(6)) blocker.plain.radius = random().one_in(2) ? 0.5 : 1;
    for (std::size_t i = 0; i < scenes_.size(); ++i)
        blocker.handles[i] = scenes_[i].add_blocker({.points = blocker.shape, .radius = blocker.plain.radius});
    move(blocker);
}

void MeshTrial::move(Placed& blocker) {
    const Position at = on_floor(make_.point(), FloorId{random().below(2)});
    const Vec2 any{random().between(-1, 1), random().between(-1, 1)};
    const Vec2 facing = std::array{Vec2{1, 0}, Vec2{0, -2}, any}[random().below(3)];
    for (std::size_t i = 0; i < scenes_.size(); ++i) scenes_[i].move_blocker(blocker.handles[i], at, facing);

    blocker.plain.floor = at.floor;
    blocker.plain.corners.clear();
    const Vec2 ahead = normalized(facing);
    for (const Vec2 point : blocker.shape)
        blocker.plain.corners.push_back(at.point() + ahead * point.x + perpendicular(ahead) * point.y);
}

void MeshTrial::change_filter() {
    costs_.clear();
    forbidden_.clear();
    can_open_.clear();
    if (random().one_in(2)) return;
    for (const char* name : {"water", "mud", "ladder", "locked"}) {
        const Result<KindId> kind = scene().level().kind(name);
        if (!kind || !random().one_in(3)) continue;
        if (kind_of_costs_ == Costs::equal || random().one_in(3)) {
            forbidden_.push_back(*kind);
        } else {
            costs_.push_back({*kind, random().between(0.3, 6)});
        }
    }
    can_open_.emplace_back(random().below(scene().level().catalog().doors.size()));
}

void MeshTrial::update_world() {
    const Level& level = scene().level();
    Scene& filtered = filtered_.emplace(scene());
    for (const Placed& blocker : blockers_) filtered.remove_blocker(blocker.handles[0]);
    for (const DoorId door : can_open_) filtered.set_open(door, true);
    for (const auto& [kind, cost] : costs_) {
        for (const AreaId area : level[kind].areas) filtered.set_cost(area, cost);
    }
    for (const KindId kind : forbidden_) {
        for (const AreaId area : level[kind].areas) filtered.set_cost(area, infinity);
        for (const DoorId door : level[kind].doors) filtered.set_open(door, false);
        for (const LinkId link : level[kind].links) filtered.set_on(link, false);
    }
    std::vector<PlainBlocker> blockers;
    std::ranges::transform(blockers_, std::back_inserter(blockers), &Placed::plain);
    world_.emplace(source_, filtered, *source_.agents[agent_.index].radius, blockers);
}

Position MeshTrial::position() {
    const Position at = on_floor(make_.point(), FloorId{random().one_in(4) ? 1U : 0U});
    return world().has_room(at) == false && !random().one_in(4) ? position() : at;
}

}  // namespace wend::test
