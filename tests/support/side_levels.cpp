#include "side_levels.hpp"

#include <filesystem>

#include <fmt/core.h>

#include <wend/import/read_level.hpp>

#include "random.hpp"

namespace wend::test {
namespace {

source::Physique random_physique(Random& random, double unit) {
    const double gravity = random.between(20, 70);
    return {.width = random.between(0.4, 1.3) * unit,
            .height = random.between(0.6, 1.9) * unit,
            .run_speed = random.between(3, 10) * unit,
            .gravity = gravity * unit,
            .jump_speed = std::sqrt(2 * gravity * random.between(1.5, 5)) * unit,
            .max_slope = random.between(30, 65),
            .step_height = random.between(0, 0.5) * unit,
            .air_control = random.one_in(3) ? 0 : random.between(0.3, 1),
            .safe_fall = random.one_in(3) ? std::optional{random.between(4, 9) * unit} : std::nullopt};
}

}  // namespace

source::Level drawn_level(const std::vector<std::string>& rows, std::string_view agent, std::string_view floor,
                          std::string_view level) {
    const auto more = [](std::string_view members) { return members.empty() ? "" : ", " + std::string{members}; };
    source::Level made = parsed(
        fmt::format(R"({{"view": "side", "agents": [{{"name": "runner"{}}}], "floors": [{{"name": "ground"{}}}]{}}})",
                    more(agent), more(floor), more(level)));
    source::Floor& ground = made.floors.front();
    const auto width = static_cast<std::uint32_t>(rows.front().size());
    const auto height = static_cast<std::uint32_t>(rows.size());
    ground.outline = rectangle({}, {1.0 * width, 1.0 * height});
    source::Tiles& tiles = ground.tiles.emplace_back(source::Tiles{.width = width, .height = height});
    for (std::uint32_t y = 0; y < height; ++y) {
        for (std::uint32_t x = 0; x < width; ++x) {
            const Vec2 corner{1.0 * x, 1.0 * y};
            tiles.solid.push_back(rows[y][x] == '#');
            if (rows[y][x] == '=') ground.platforms.push_back({{corner, corner + Vec2{1, 0}}});
            if (rows[y][x] != 'H' || (y > 0 && rows[y - 1][x] == 'H')) continue;
            std::uint32_t end = y;
            while (end < height && rows[end][x] == 'H') ++end;
            ground.ladders.push_back({{{x + 0.5, 1.0 * y}, {x + 0.5, 1.0 * end}}});
        }
    }
    return made;
}

source::Level random_side_level(std::uint64_t seed) {
    constexpr std::uint32_t width = 28;
    constexpr std::uint32_t height = 18;
    Random random{seed};
    const double unit = random.one_in(3) ? 16 : 1;
    const bool is_ragged = seed % 2 == 1;
    const auto whole = [&](std::size_t below) { return static_cast<double>(random.below(below)) * unit; };
    const auto corner = [&] { return Vec2{whole(width), unit + whole(height)}; };
    const auto point = [&] {
        return is_ragged ? corner() + Vec2{random.between(0, unit), random.between(-unit, 0)} : corner();
    };

    source::Floor floor{.name = "ground", .outline = rectangle({}, Vec2{width, height} * unit)};
    source::Tiles& tiles =
        floor.tiles.emplace_back(source::Tiles{.size = {unit, unit}, .width = width, .height = height});
    tiles.solid.resize(std::size_t{width} * height);
    for (int block = 0; block < 22; ++block) {
        const std::size_t first = random.below(tiles.solid.size());
        const std::size_t stride = random.one_in(3) ? width : 1;
        for (std::size_t i = 0, count = 1 + random.below(6); i < count && first + i * stride < tiles.solid.size(); ++i)
            tiles.solid[first + i * stride] = true;
    }
    for (int i = 0; is_ragged && i < 7; ++i) {
        const Vec2 at = point();
        const Vec2 far = at + Vec2{random.between(1, 7), random.between(-3, 3)} * unit;
        const Vec2 third = lerp(at, far, random.between(0, 1)) + Vec2{0, random.between(-2.5, 2) * unit};
        floor.walls.push_back({{{at, third, far}, !random.one_in(3)}});
    }
    for (int i = 0; i < 6; ++i) {
        std::vector<Vec2>& line = floor.platforms.emplace_back(source::Platform{{point()}, !random.one_in(4)}).points;
        do {
            line.push_back(line.back() +
                           Vec2{unit + whole(4), is_ragged && random.one_in(2) ? random.between(-2, 2) * unit : 0});
        } while (is_ragged && random.one_in(3));
    }
    for (int i = 0; i < 3; ++i) {
        const Vec2 top = corner() + Vec2{unit / 2, 0};
        floor.ladders.push_back({{top, top + Vec2{0, 2 * unit + whole(7)}}});
        const Vec2 hinge = corner();
        floor.doors.push_back({fmt::format("door {}", i),
                               {{hinge, hinge + (i == 0 ? Vec2{3 * unit, 0} : Vec2{0, 3 * unit})}},
                               random.one_in(2)});
        const Vec2 low = corner();
        floor.areas.push_back(
            {"mud", rectangle(low, low + Vec2{unit + whole(4), unit + whole(3)}), random.between(0.5, 4)});
    }
    source::Level level{.spacing = {unit, unit}, .floors = {floor}, .view = Viewpoint::side};
    level.agents.push_back({.name = "runner", .physique = random_physique(random, unit)});
    level.links.push_back(
        {.name = "lift", .from = {Vec2{whole(width), height * unit}}, .to = {corner()}, .one_way = random.one_in(2)});
    return level;
}

source::Level sample_level(std::string_view name) {
    source::Diagnostics diagnostics{fmt::format("{}/levels/{}.level.json", WEND_ROOT, name)};
    return source::read_level(diagnostics.file(), diagnostics).value();
}

std::vector<NamedSource> public_side_levels() {
    std::vector<NamedSource> levels;
    for (const std::string_view file :
         {"ldtk/samples/Typical_2D_platformer_example.ldtk", "ldtk/nuclear-blaze/world.ldtk",
          "tiled/phaser-tutorials/post-2/assets/tilemaps/platformer.tmx",
          "tiled/phaser-tutorials/post-5/assets/tilemaps/level.json",
          "tiled/bevy_ecs_tiled/demo_platformer/demo.tmx"}) {
        const std::filesystem::path path = std::filesystem::path{WEND_ROOT} / "../shared/data" / file;
        if (!std::filesystem::exists(path)) return {};
        source::Diagnostics diagnostics;
        source::Reading reading = source::read_source(path.string(), {.view = Viewpoint::side}, diagnostics);
        if (reading.levels.empty()) throw std::runtime_error{path.string() + " cannot be read"};
        for (auto& [name, level] : reading.levels)
            levels.push_back({name.empty() ? path.filename().string() : name, std::move(level)});
    }
    return levels;
}

}  // namespace wend::test
