#include "probes.hpp"

#include <chrono>

#include <wend/editor/picture/inks.hpp>
#include <wend/nav/footing.hpp>
#include <wend/nav/pathfinder.hpp>
#include <wend/space/casts.hpp>

#include "overlays.hpp"

namespace wend::editor {
namespace {

std::vector<std::string> doors_and_links_on(const Path& path, const Level& level) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name, std::string_view otherwise) {
        if (const std::string_view shown = name.empty() ? otherwise : name; names.empty() || names.back() != shown)
            names.emplace_back(shown);
    };
    auto door = path.doors.begin();
    for (std::uint32_t leg = 0; leg < path.legs.size(); ++leg) {
        for (; door != path.doors.end() && door->leg == leg; ++door) add(level[door->door].name, "a door");
        if (const LinkId link = path.legs[leg].link) add(level[link].name, "a link");
    }
    return names;
}

}  // namespace

std::string caption_of(const Level& level, SpawnId spawn) {
    const Spawn& own = level[spawn];
    if (!own.name.empty()) return std::string{own.name};
    return own.kind ? std::string{level[own.kind].name} : "spawn " + std::to_string(spawn.index + 1);
}

PathAnswer answer(const PathQuestion& question, const Scene& scene, AgentId agent, FloorId floor) {
    const Level& level = scene.level();
    std::vector<DoorId> unlocked;
    for (const Door& door : level.catalog().doors) {
        if (question.opens_doors && !door.key) unlocked.push_back(level.catalog().doors.id_of(door));
    }
    const PathOptions options{.via = question.via,
                              .filter = {.can_open = unlocked},
                              .smoothing = question.smoothing,
                              .method = question.method};
    // A platformer's ends fall to the ground, since no one can point at it exactly.
    const auto grounded = [&](const Position& end) {
        return question.via == Via::mesh ? end : find_footing(scene, agent, end).value_or(end);
    };
    const Position from = level[agent].is_platformer ? grounded(question.from) : question.from;
    const Position to = level[agent].is_platformer ? grounded(question.to) : question.to;
    Pathfinder finder{scene, agent};
    PathAnswer made;
    const auto search = [&] {
        const auto start = std::chrono::steady_clock::now();
        if (question.steps_a_slice == 0) {
            finder.find(from, to, made.path, options);
        } else {
            finder.begin(from, to, options);
            made.path.clear(PathStatus::searching);
            for (std::size_t i = 0; i < question.slices && made.path.status == PathStatus::searching; ++i)
                finder.advance(question.steps_a_slice, made.path);
        }
        made.microseconds = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    };
    search();
    if (constexpr double long_enough = 50'000; made.microseconds < long_enough) search();  // a game's finder is warm
    made.expanded = finder.expanded();
    made.through = doors_and_links_on(made.path, level);

    Drawing drawing;
    InkCanvas canvas{drawing, unit_of(level)};
    finder.draw_explored(floor, canvas);
    draw_path(made.path, floor, canvas);
    made.drawing = shared(std::move(drawing));
    return made;
}

NoiseAnswer answer(const NoiseQuestion& question, const Scene& scene, FloorId floor) {
    const Level& level = scene.level();
    Drawing drawing;
    InkCanvas canvas{drawing, unit_of(level)};
    Hearing hearing{scene};
    hearing.spread(question.at, question.range);
    hearing.draw_reach(floor, canvas);

    NoiseAnswer made{.is_in_open_space = is_in_open_space(scene, question.at)};
    std::pmr::vector<Position> route;
    for (const Spawn& spawn : level.catalog().spawns) {
        if (!spawn.observer) continue;
        const Position ears = head_of(level, spawn);
        const double distance = hearing.hear(question.at, ears).distance;
        const double range = question.range * level[spawn.observer].hearing;
        const bool hears = range > 0 && distance <= range;
        hearing.route(route);
        made.listeners.push_back({caption_of(level, level.catalog().spawns.id_of(spawn)),
                                  ears,
                                  hears,
                                  distance,
                                  range,
                                  {route.begin(), route.end()}});
        for (std::size_t i = 1; hears && i < route.size(); ++i) {
            if (route[i - 1].floor == floor && route[i].floor == floor)
                drawing.line(route[i - 1].point(), route[i].point(), {colours::sound, 2, depth_of(Ink::path)});
        }
        if (hears && ears.floor == floor) drawing.dot(ears.point(), {colours::sound, 29, depth_of(Ink::path)});
    }
    std::ranges::stable_sort(made.listeners, {},
                             [](const NoiseAnswer::Listener& one) { return std::pair{!one.hears, one.distance}; });
    made.drawing = shared(std::move(drawing));
    return made;
}

FlowAnswer::FlowAnswer(const Position& goal, Scene scene, AgentId agent)
    : scene_{std::move(scene)}, field_{scene_, agent} {
    field_.set_goal(goal);
    field_.update();
}

Drawing FlowAnswer::draw(const Camera& camera, FloorId floor, double pixels_apart) const {
    Drawing drawing;
    const Catalog& catalog = scene_.level().catalog();
    if (!catalog.floors.has(floor)) return drawing;
    // Every node, or every second, or fourth, so that arrows stay put as the view moves.
    const double stride =
        std::exp2(std::max(std::ceil(std::log2(pixels_apart / camera.scale / unit_of(scene_.level()))), 0.0));
    const Vec2 step = catalog.spacing * stride;
    const Vec2 first = catalog.origin + catalog.spacing / 2;
    const Box& bounds = catalog.floors[floor].bounds;
    const Vec2 min = bounds.nearest(camera.visible().min) - first;
    const Vec2 size = bounds.nearest(camera.visible().max) - first - min;
    const Vec2 corner = first + Vec2{std::floor(min.x / step.x) * step.x, std::floor(min.y / step.y) * step.y};
    const double half = 0.33 * std::min(step.x, step.y);
    for (int row = 0; row <= size.y / step.y + 1; ++row) {
        for (int column = 0; column <= size.x / step.x + 1; ++column) {
            const Vec2 at = corner + Vec2{column * step.x, row * step.y};
            if (const Flow flow = field_.at(on_floor(at, floor)); flow && flow.direction != Vec2{})
                drawing.arrow(at - flow.direction * half, at + flow.direction * half, 0.6 * half, pen_of(Ink::flow));
        }
    }
    return drawing;
}

}  // namespace wend::editor
