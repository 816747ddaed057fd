#include "trial.hpp"

#include <wend/editor/level/picking.hpp>

namespace wend::editor {
namespace {

std::string key_of(const Level& level, Fixture fixture) {
    const std::string_view name = fixture.door ? level[fixture.door].name : level[fixture.lever].name;
    const std::string number = std::to_string(fixture.door ? fixture.door.index : fixture.lever.index);
    return fixture.lever ? "switch " + number : name.empty() ? "door " + number : "door named " + std::string{name};
}

}  // namespace

void Fixture::work(Scene& scene) const {
    door ? scene.set_open(door, !scene.is_open(door)) : scene.press(lever);
}

Fixture fixture_at(const Level& level, const Position& at, double reach) {
    Fixture nearest;
    const auto offer = [&](Fixture fixture, double gap) {
        if (gap > reach) return;
        reach = gap;
        nearest = fixture;
    };
    for (const Door& door : level.catalog().doors) {
        if (door.floor != at.floor) continue;
        const Fixture fixture{level.catalog().doors.id_of(door)};
        Box bounds;
        for (std::size_t i = 0; i < door.points.size(); ++i) {
            bounds.add(door.points[i]);
            offer(fixture,
                  distance(nearest_on(door.points[i > 0 ? i - 1 : 0], door.points[i], at.point()), at.point()));
        }
        if (door.filled && bounds.contains(at.point())) offer(fixture, reach);
    }
    for (const Switch& lever : level.catalog().switches) {
        if (lever.at.floor == at.floor)
            offer({{}, level.catalog().switches.id_of(lever)}, distance(lever.at.point(), at.point()) / 1.5);
    }
    return nearest;
}

void Trial::work(const Level& level, Fixture fixture) {
    if (std::string key = key_of(level, fixture); std::erase(worked_, key) == 0) worked_.push_back(std::move(key));
}

Scene Trial::scene_of(const Level& level) const {
    Scene scene{level};
    const auto try_out = [&](Fixture fixture) {
        if (!empty() && std::ranges::count(worked_, key_of(level, fixture)) > 0) fixture.work(scene);
    };
    for (DoorId door{0}; level.catalog().doors.has(door); ++door.index) try_out({door});
    for (SwitchId lever{0}; level.catalog().switches.has(lever); ++lever.index) try_out({{}, lever});
    return scene;
}

}  // namespace wend::editor
