#include "picking.hpp"

#include <wend/base/maths.hpp>
#include <wend/editor/json/numbers.hpp>

#include "tiles.hpp"

namespace wend::editor {
namespace {

/// An icon is larger than a line is thick.
constexpr double icon_reaches = 1.5;
constexpr std::size_t most_grips = 2000;

void for_each_edge(const Thing& thing, FloorId floor, auto visit) {
    for (std::size_t i = 0; i < thing.edges(); ++i) {
        if (thing.vertices[i].floor == floor && thing.after(i).floor == floor)
            visit(i, thing.vertices[i].point(), thing.after(i).point());
    }
}

bool encloses(const Thing& thing, Vec2 point) {
    int winding = 0;
    for_each_edge(thing, thing.floor, [&](std::size_t, Vec2 from, Vec2 to) {
        if ((from.y <= point.y) != (to.y <= point.y) && (cross(to - from, point - from) > 0) == (from.y < to.y))
            winding += from.y < to.y ? 1 : -1;
    });
    return winding != 0;
}

/// The lowest wins.
struct Claim {
    enum class Tier : std::uint8_t { icon, door, line, inside, border, backdrop, none } tier = Tier::none;
    double measure = 0;

    friend auto operator<=>(const Claim&, const Claim&) = default;
};

Claim claim_of(const LevelView& level, const Thing& thing, const Pointer& pointer) {
    using enum Claim::Tier;
    const Vec2 point = pointer.at.point();
    if (!thing.bounds.grown(icon_reaches * pointer.reach).contains(point) || !thing.is_on(pointer.at.floor)) return {};
    if (thing.sort == Sort::tiles)
        return {TileGrid{thing.json, level.spacing()}.is_solid_at(point) ? inside : none, infinity};

    double to_vertex = infinity;
    double to_edge = infinity;
    for (const Position& vertex : thing.vertices) {
        if (vertex.floor == pointer.at.floor) to_vertex = std::min(to_vertex, distance(vertex.point(), point));
    }
    for_each_edge(thing, pointer.at.floor, [&](std::size_t, Vec2 from, Vec2 to) {
        to_edge = std::min(to_edge, distance(nearest_on(from, to, point), point));
    });
    const bool has_icons = thing.form == Form::point || thing.sort == Sort::link;
    if (has_icons && to_vertex <= icon_reaches * pointer.reach)
        return {icon, to_vertex - (thing.sort == Sort::spawn ? pointer.reach / 8 : 0)};

    const bool is_ground = thing.sort == Sort::area || thing.sort == Sort::trigger;
    if (const double gap = std::min(to_edge, to_vertex); gap <= pointer.reach) {
        if (is_ground || thing.sort == Sort::check) return {border, gap + pointer.reach};
        return {thing.sort == Sort::door ? door : thing.sort == Sort::outline ? border : line, gap};
    }
    if (thing.form != Form::polygon || !encloses(thing, point)) return {};
    return {is_ground ? backdrop : inside, thing.bounds.size().x * thing.bounds.size().y};
}

void add_grips(const Thing& thing, FloorId floor, double reach, double unit, std::vector<Grip>& grips) {
    if (thing.vertices.empty() || thing.sort == Sort::tiles) return;
    if (thing.form == Form::point) {
        if (thing.floor != floor) return;
        const Vec2 middle = thing.vertices[0].point();
        if (const auto radius = radius_of(thing, unit); radius && radius->second > 3 * reach)
            grips.push_back({Grip::Kind::radius, thing.address, 0, middle + normalized({1, -1}) * radius->second});
        if (thing.sort == Sort::spawn) {
            const Vec2 facing = direction_at(thing.json["facing"].number().value_or(0) * pi / 180);
            grips.push_back({Grip::Kind::facing, thing.address, 0, middle + facing * (5 * reach)});
        }
        return;
    }
    for (std::size_t i = 0; i < thing.vertices.size(); ++i) {
        if (thing.vertices[i].floor == floor)
            grips.push_back({Grip::Kind::corner, thing.address, i, thing.vertices[i].point()});
    }
    // A door is mostly gripped by its middle, to be moved.
    if (thing.sort == Sort::ladder || thing.sort == Sort::door || !geometry_of(thing.sort, thing.json).list) return;
    for_each_edge(thing, floor, [&](std::size_t i, Vec2 from, Vec2 to) {
        if (distance(from, to) > 8 * reach)
            grips.push_back({Grip::Kind::middle, thing.address, i, lerp(from, to, 0.5)});
    });
}

}  // namespace

Vec2 nearest_on(Vec2 from, Vec2 to, Vec2 point) {
    if (from == to) return from;
    return lerp(from, to, std::clamp(dot(point - from, to - from) / length_squared(to - from), 0.0, 1.0));
}

Pick pick(const LevelView& level, const Pointer& pointer) {
    Claim best;
    Pick hit;
    for (const Thing& thing : level.things()) {
        const Claim claim = claim_of(level, thing, pointer);
        if (claim.tier == Claim::Tier::none || claim > best) continue;
        best = claim;
        hit = {&thing, claim.tier == Claim::Tier::backdrop};
    }
    return hit;
}

Selection things_within(const LevelView& level, FloorId floor, const Box& box) {
    Selection found;
    for (const Thing& thing : level.things()) {
        const auto is_here = [&](const Position& vertex) { return vertex.floor == floor; };
        const auto strays = [&](const Position& vertex) { return is_here(vertex) && !box.contains(vertex.point()); };
        if (std::ranges::any_of(thing.vertices, is_here) && std::ranges::none_of(thing.vertices, strays))
            found.push_back(thing.address);
    }
    return found;
}

std::optional<std::pair<std::string_view, double>> radius_of(const Thing& thing, double unit) {
    if (thing.form != Form::point) return std::nullopt;
    for (const std::string_view key : {"range", "radius", "spread"}) {
        if (const Field* const field = schema_of(thing.sort).field(key))
            return std::pair{key, thing.json[key].number().value_or(field->units * unit)};
    }
    return std::nullopt;
}

std::vector<Grip> grips_of(const LevelView& level, const Selection& selection, FloorId floor, double reach) {
    std::vector<Grip> grips;
    for (const Thing* thing : level.unlocked(selection)) {
        if (selection.size() > 1 && grips.size() > most_grips) return {};
        add_grips(*thing, floor, reach, level.unit(), grips);
    }
    if (selection.size() > 1) std::erase_if(grips, [](const Grip& grip) { return grip.kind != Grip::Kind::corner; });
    return grips;
}

std::optional<Grip> grip_under(const LevelView& level, const Selection& selection, const Pointer& pointer) {
    const std::vector<Grip> grips = grips_of(level, selection, pointer.at.floor, pointer.reach);
    const auto gap = [&](const Grip& grip) { return distance(grip.at, pointer.at.point()); };
    const auto nearest = std::ranges::min_element(grips, {}, gap);
    return nearest != grips.end() && gap(*nearest) <= pointer.reach ? std::optional{*nearest} : std::nullopt;
}

double rounded(double number, const Pointer& pointer) {
    const double step = pointer.grid > 0 ? pointer.grid : std::pow(10, std::floor(std::log10(pointer.reach / 4)));
    return tidy(std::round(number / step) * step);
}

Vec2 snapped(const LevelView& level, const Pointer& pointer, Sort sort, const Selection& moving) {
    const Vec2 point = pointer.at.point();
    const Vec2 origin = pointer.grid > 0 ? level.origin() : Vec2{};
    const Vec2 on_grid = origin + Vec2{rounded(point.x - origin.x, pointer), rounded(point.y - origin.y, pointer)};
    if (pointer.grid == 0 || sort > Sort::area) return on_grid;

    // Only what stops movement attracts, since it is gaps there that matter.
    std::optional<Vec2> corner;
    std::optional<Vec2> on_edge;
    const auto offer = [&](std::optional<Vec2>& best, Vec2 candidate, Vec2 touch) {
        if (distance(touch, point) <= pointer.reach && (!best || distance(candidate, point) < distance(*best, point)))
            best = candidate;
    };
    for (const Thing& thing : level.things()) {
        if (thing.sort > Sort::door || thing.floor != pointer.at.floor ||
            !thing.bounds.grown(pointer.reach).contains(point) || has(moving, thing.address))
            continue;
        for (const Position& vertex : thing.vertices) offer(corner, vertex.point(), vertex.point());
        for_each_edge(thing, thing.floor, [&](std::size_t, Vec2 from, Vec2 to) {
            offer(on_edge, nearest_on(from, to, on_grid), nearest_on(from, to, point));
        });
    }
    return corner.value_or(on_edge.value_or(on_grid));
}

Vec2 straightened(Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double across = std::abs(way.x);
    const double down = std::abs(way.y);
    constexpr double past_diagonal = 2.414;  // the tangent of 67.5 degrees
    if (across > past_diagonal * down) return {to.x, from.y};
    if (down > past_diagonal * across) return {from.x, to.y};
    return from + Vec2{std::copysign(1.0, way.x), std::copysign(1.0, way.y)} * std::max(across, down);
}

}  // namespace wend::editor
