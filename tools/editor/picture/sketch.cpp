#include "sketch.hpp"

#include <wend/base/maths.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/level/picking.hpp>
#include <wend/editor/level/tiles.hpp>

#include "inks.hpp"

namespace wend::editor {
namespace {

void trace(const Thing& thing, FloorId floor, const Pen& pen, Drawing& drawing) {
    for (std::size_t i = 0; i < thing.edges(); ++i) {
        if (thing.vertices[i].floor == floor && thing.after(i).floor == floor)
            drawing.line(thing.vertices[i].point(), thing.after(i).point(), pen);
    }
}

/// A line to each thing on the floor that it names.
void draw_ties(const LevelView& level, const Thing& thing, FloorId floor, const Pen& pen, Drawing& drawing) {
    for (const Field& field : schema_of(thing.sort).fields) {
        const Json& names = thing.json[field.key];
        if (!names || !schema_of(field.refers).is_placed() || field.type == FieldType::spot) continue;
        const auto tie_to = [&](const Json& name) {
            for (const Thing* other : level.named(field.refers, name.text())) {
                if (!other->vertices.empty() && other->vertices[0].floor == floor)
                    drawing.line(thing.vertices[0].point(),
                                 other->sort == Sort::door ? other->bounds.centre() : other->vertices[0].point(), pen);
            }
        };
        tie_to(names);
        for (const JsonItem& item : names.items()) tie_to(item.value);
    }
}

class Sketcher {
public:
    Sketcher(const LevelView& level, FloorId floor) : level_{level}, floor_{floor} {
        for (const Thing& thing : level.things()) {
            if (thing.sort == Sort::material) materials_.push_back(&thing);
            if (thing.sort == Sort::agent) agents_.push_back(&thing);
        }
    }

    Drawing run() {
        std::vector<const Thing*> things;
        for (const Thing& thing : level_.things()) {
            if (!thing.vertices.empty() && thing.is_on(floor_)) things.push_back(&thing);
        }
        // The labels that matter most come first, and the pins last.
        std::ranges::stable_sort(things, std::greater{}, &Thing::sort);
        for (const Thing* thing : things) draw(*thing);
        std::ranges::reverse(drawing_.pins);
        return std::move(drawing_);
    }

private:
    static const Json& named(std::span<const Thing* const> things, const Json& name) {
        static const Json nothing;
        const auto found = std::ranges::find(things, name.text(), &Thing::name);
        return found == things.end() ? nothing : (*found)->json;
    }

    Ink ink_of_wall(const Json& wall) const {
        const Json& material = named(materials_, wall["material"]);
        const bool is_low = !material && wall["material"].text() == "low";
        if (!wall["blocks_sight"].flag().value_or(material["blocks_sight"].flag().value_or(!is_low)))
            return Ink::clear_wall;
        return wall["sound_loss"] || material["sound_loss"] || is_low ? Ink::muffling_wall : Ink::wall;
    }

    void outline(const Thing& thing, Ink ink) { trace(thing, floor_, pen_of(ink, level_.unit()), drawing_); }

    void label(const Thing& thing, Vec2 at) {
        if (!thing.name().empty()) drawing_.labels.push_back({at, std::string{thing.name()}, colour_of(thing)});
    }

    void pin(const Thing& thing) {
        for (const Position& vertex : thing.vertices) {
            if (vertex.floor != floor_) continue;
            drawing_.pins.push_back({vertex.point(), icon_of(thing), colour_of(thing)});
            if (thing.sort != Sort::light) label(thing, vertex.point());
        }
    }

    void draw(const Thing& thing) {
        const Vec2 first = thing.vertices[0].point();
        switch (thing.sort) {
            case Sort::outline: return outline(thing, Ink::wall);
            case Sort::wall: return outline(thing, ink_of_wall(thing.json));
            case Sort::tiles:
                return TileGrid{thing.json, level_.spacing()}.for_each_run([&](const Box& run) {
                    drawing_.box(run, {colours::abyss.faded(0.75F), 0, depth_of(Ink::blocker)});
                });
            case Sort::platform: return outline(thing, Ink::platform);
            case Sort::ladder: return draw_ladder(first, thing.vertices.back().point());
            case Sort::door:
                label(thing, thing.bounds.centre());
                return outline(thing, Ink::open_door);  // the bake shows whether it is shut
            case Sort::area:
                return trace(thing, floor_, {colour_of(thing).faded(0.5F), 1, depth_of(Ink::area) + 1}, drawing_);
            case Sort::route: return draw_route(thing);
            case Sort::check: return;
            case Sort::link: draw_link(thing); break;
            case Sort::spawn: draw_spawn(thing); break;
            case Sort::trigger:
                if (thing.form != Form::point) {
                    label(thing, thing.bounds.centre());
                    outline(thing, Ink::trigger);
                    return;
                }
                drawing_.circle(first, radius_of(thing, level_.unit())->second, pen_of(Ink::trigger), 32);
                [[fallthrough]];
            case Sort::lever:
            case Sort::waypoint: draw_ties(level_, thing, floor_, pen_of(Ink::lever), drawing_); break;
            default: break;
        }
        pin(thing);
    }

    void draw_ladder(Vec2 top, Vec2 bottom) {
        const Vec2 half{level_.unit() / 4, 0};
        for (const Vec2 side : {half, -half}) drawing_.line(top + side, bottom + side, pen_of(Ink::ladder));
        const auto rungs = static_cast<int>(std::clamp(2 * distance(top, bottom) / level_.unit(), 1.0, 256.0));
        for (int rung = 0; rung < rungs; ++rung) {
            const Vec2 middle = lerp(top, bottom, (rung + 0.5) / rungs);
            drawing_.line(middle - half, middle + half, pen_of(Ink::ladder));
        }
    }

    void draw_route(const Thing& route) {
        outline(route, Ink::route);
        for (const Position& stop : route.vertices) {
            if (stop.floor == floor_) drawing_.dot(stop.point(), {colours::route, 5, depth_of(Ink::route) + 2});
        }
    }

    void draw_link(const Thing& link) {
        if (link.vertices.size() < 2 || link.vertices[0].floor != link.vertices[1].floor) return;
        outline(link, link.json["on"].flag() == false ? Ink::link_off : Ink::link);
        const Vec2 from = link.vertices[0].point();
        const Vec2 to = link.vertices[1].point();
        if (link.json["one_way"].flag() == true)
            drawing_.arrow(lerp(from, to, 0.5), lerp(from, to, 0.55), level_.unit() / 2,
                           {colour_of(link), 2, depth_of(Ink::link)});
    }

    void draw_spawn(const Thing& spawn) {
        const Json& agent =
            spawn.json["agent"] || agents_.empty() ? named(agents_, spawn.json["agent"]) : agents_[0]->json;
        const double radius = agent["radius"].number().value_or(0.4 * level_.unit());
        const Pen pen{colour_of(spawn), 1.5F, depth_of(Ink::agent)};
        Vec2 middle = spawn.vertices[0].point();
        if (level_.is_side_view() && agent["flies"].flag() != true) {
            const double width = agent["width"].number().value_or(2 * radius);
            const Vec2 half = Vec2{width, agent["height"].number().value_or(width * 9 / 8)} / 2;
            middle.y -= half.y;
            drawing_.box({middle - half, middle + half}, pen);
        } else {
            drawing_.circle(middle, radius, pen, 24);
        }
        const double reach = std::max(radius, 0.4 * level_.unit());
        drawing_.arrow(middle,
                       middle + direction_at(spawn.json["facing"].number().value_or(0) * pi / 180) * (3 * reach),
                       0.7 * reach, pen);
    }

    const LevelView& level_;
    FloorId floor_;
    std::vector<const Thing*> materials_;
    std::vector<const Thing*> agents_;
    Drawing drawing_;
};

}  // namespace

Drawing draw_sketch(const LevelView& level, FloorId floor) {
    return Sketcher{level, floor}.run();
}

void draw_highlight(const LevelView& level, const Thing& thing, FloorId floor, Colour colour, Drawing& drawing) {
    if (thing.vertices.empty() || !thing.is_on(floor)) return;
    trace(thing, floor, {colour.faded(0.3F), 8, front_depth}, drawing);
    trace(thing, floor, {colour, 2, front_depth + 1}, drawing);
    if (thing.form != Form::point && thing.sort != Sort::link && thing.edges() > 0) return;
    for (const Position& vertex : thing.vertices) {
        if (vertex.floor == floor) drawing.dot(vertex.point(), {colour, 27, front_depth});
    }
    const Pen thin{colour.faded(0.8F), 1.2F, front_depth, 5};
    if (const auto radius = radius_of(thing, level.unit()))
        drawing.circle(thing.vertices[0].point(), radius->second, {thin.colour, 1.2F, front_depth});
    if (thing.vertices[0].floor == floor) draw_ties(level, thing, floor, thin, drawing);
}

Icon icon_of(Sort sort) {
    using enum Icon;
    constexpr Icon by_sort[]{level, level, floor, outline,  picture,  wall,     tiles, platform, ladder,
                             door,  area,  link,  waypoint, marker,   light,    lever, trigger,  route,
                             guard, agent, eye,   eye,      interest, material, check, accept};
    static_assert(std::size(by_sort) == static_cast<std::size_t>(Sort::acceptance) + 1);
    return by_sort[static_cast<std::size_t>(sort)];
}

Icon icon_of(const Thing& thing) {
    if (thing.sort == Sort::marker && thing.json["kind"].text() == "seed") return Icon::seed;
    if (thing.sort == Sort::spawn && thing.json["kind"].text() == "player") return Icon::player;
    return thing.sort == Sort::wall && thing.form == Form::polygon ? Icon::polygon : icon_of(thing.sort);
}

Colour colour_of(const Thing& thing) {
    const bool is_off = thing.json["on"].flag() == false;
    switch (thing.sort) {
        case Sort::door: return colours::door;
        case Sort::platform:
        case Sort::ladder: return colours::timber;
        case Sort::area:
        case Sort::marker: return colour_of_kind(thing.json["kind"].text());
        case Sort::link: return is_off ? colours::faint : colours::link;
        case Sort::light: return is_off ? colours::faint : colours::light;
        case Sort::waypoint: return colours::glass;
        case Sort::lever:
        case Sort::trigger: return colours::trigger;
        case Sort::route: return colours::route;
        case Sort::spawn:
            return colour_of_team(
                static_cast<std::uint32_t>(std::clamp(thing.json["team"].number().value_or(0), 0.0, 65535.0)));
        default: return colours::quiet;
    }
}

}  // namespace wend::editor
