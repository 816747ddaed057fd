#include "random_levels.hpp"

#include "levels.hpp"

namespace wend::test {

RandomLevels::RandomLevels(std::uint64_t seed)
    : random_{seed}, grid_{std::array{0.0, 1.0, 0.0, 0.5, 0.0, 2.0}[seed % 6]} {}

Vec2 RandomLevels::snapped(Vec2 point) const {
    return grid_ == 0 ? point : Vec2{std::round(point.x / grid_), std::round(point.y / grid_)} * grid_;
}

Vec2 RandomLevels::point() {
    return snapped({random_.between(-0.2, size + 0.2), random_.between(-0.2, size + 0.2)});
}

source::Shape RandomLevels::shape(bool filled) {
    const Vec2 centre = point();
    const auto nearby = [&] { return snapped(centre + Vec2{random_.between(-4, 4), random_.between(-4, 4)}); };
    if (random_.one_in(2)) {
        const Vec2 other = nearby();
        if (filled) return {rectangle(centre, other), true};
        return {{centre, random_.one_in(2) ? Vec2{other.x, centre.y} : Vec2{centre.x, other.y}}, false};
    }
    source::Shape made{std::vector<Vec2>((filled ? 3 : 2) + random_.below(3)), filled};
    std::ranges::generate(made.points, nearby);
    return made;
}

source::Floor RandomLevels::floor() {
    source::Floor made{.outline = rectangle({0, 0}, {size, size})};
    for (std::size_t i = 4 + random_.below(8); i > 0; --i) {
        const char* material = std::array{"", "", "glass", "glass", "wood", "bars"}[random_.below(6)];
        made.walls.push_back({shape(random_.one_in(2)), {material}});
    }
    for (std::size_t i = 1 + random_.below(4); i > 0; --i) {
        source::Door& door = made.doors.emplace_back(source::Door{.shape = shape(random_.one_in(5))});
        if (!random_.one_in(3)) door.substance.sound_loss = random_.between(0, 4);
    }
    return made;
}

source::Level RandomLevels::obstacles() {
    return {.materials = {{"glass", false, 1.5}, {"wood", true, 2.25}, {"bars", false, {}}}, .floors = {floor()}};
}

source::Level RandomLevels::world() {
    source::Level level = obstacles();
    level.floors.push_back(floor());
    level.floors[0].name = "ground";
    level.floors[1].name = "attic";
    level.agents = {{"point", 0}, {"small", 0.25}, {"large", 0.5}};
    level.spacing = std::array<Vec2, 4>{{{1, 1}, {1, 1}, {0.5, 0.5}, {1, 0.75}}}[random_.below(4)];

    for (source::Floor& each : level.floors) {
        for (std::size_t i = random_.below(5); i > 0; --i) {
            const char* kind = std::array{"water", "mud", "road"}[random_.below(3)];
            each.areas.push_back({kind, shape(true).points, std::array{0.5, 1.0, 2.0, 5.0}[random_.below(4)]});
        }
        for (std::size_t i = random_.below(4); i > 0; --i) each.waypoints.push_back({.at = point()});
    }
    const auto place = [&] { return source::Place{point(), level.floors[random_.below(2)].name}; };
    for (std::size_t i = 2 + random_.below(5); i > 0; --i) {
        level.links.push_back({.from = place(),
                               .to = place(),
                               .cost = random_.between(0, 6),
                               .one_way = random_.one_in(5),
                               .kind = random_.one_in(2) ? "ladder" : ""});
    }
    return level;
}

void RandomLevels::shuffle(Scene& scene) {
    const Catalog& catalog = scene.level().catalog();
    for (std::size_t i = 0; i < catalog.doors.size(); ++i) scene.set_open(DoorId{i}, random_.one_in(2));
    for (std::size_t i = 0; i < catalog.links.size(); ++i) scene.set_on(LinkId{i}, !random_.one_in(4));
}

}  // namespace wend::test
