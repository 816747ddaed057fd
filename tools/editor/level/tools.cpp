#include "tools.hpp"

#include <wend/base/maths.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/source/text.hpp>

#include "picking.hpp"
#include "tiles.hpp"

namespace wend::editor {
namespace {

// clang-format off
constexpr ToolSpec all_tools[]{
    {Tool::select,      "Select",       'V', Stroke::select,  Sort::none,     "Click or drag a box to select; Shift adds. Drag to move. Double-click a corner to remove it, or an edge to add one."},
    {Tool::outline,     "Outline",      'O', Stroke::polygon, Sort::outline,  "Replaces the floor's outline. Drag a rectangle, or click each corner and press Enter."},
    {Tool::room,        "Room",         'R', Stroke::box,     Sort::wall,     "Drag a rectangle of thin walls."},
    {Tool::block,       "Solid block",  'B', Stroke::box,     Sort::wall,     "Drag a solid rectangle."},
    {Tool::polygon,     "Solid polygon",'P', Stroke::polygon, Sort::wall,     "Click each corner, and press Enter. Shift keeps a side straight."},
    {Tool::wall,        "Wall line",    'W', Stroke::line,    Sort::wall,     "Drag a wall, or click each point and press Enter. Shift keeps it straight."},
    {Tool::tiles,       "Tile brush",   'T', Stroke::brush,   Sort::tiles,    "Paint solid tiles. Start on one, or hold Shift, to rub them out."},
    {Tool::door,        "Door",         'D', Stroke::segment, Sort::door,     "Drag across a gap, or along a thin wall to cut one."},
    {Tool::platform,    "Platform",     'N', Stroke::line,    Sort::platform, "Drag a one-way platform, or click each point and press Enter."},
    {Tool::ladder,      "Ladder",       'E', Stroke::segment, Sort::ladder,   "Drag from its top to its bottom."},
    {Tool::area,        "Area",         'A', Stroke::polygon, Sort::area,     "Ground with a kind and a cost. Drag a rectangle, or click each corner and press Enter."},
    {Tool::link,        "Link",         'K', Stroke::segment, Sort::link,     "Stairs or a teleporter. Click each end; Page Up and Page Down change floor in between."},
    {Tool::waypoint,    "Waypoint",     'Y', Stroke::point,   Sort::waypoint, "Click to add a node to the navgraph, off its lattice."},
    {Tool::route,       "Patrol route", 'U', Stroke::line,    Sort::route,    "Click each stop. Enter ends it, and a click on the first makes a loop."},
    {Tool::seed,        "Flood seed",   'S', Stroke::point,   Sort::marker,   "Click to flood from here. The bake keeps only what seeds reach."},
    {Tool::marker,      "Marker",       'M', Stroke::point,   Sort::marker,   "Click to mark a place for the game."},
    {Tool::light,       "Light",        'L', Stroke::point,   Sort::light,    "Click to place a light, or drag out its range."},
    {Tool::lever,       "Switch",       'H', Stroke::point,   Sort::lever,    "Click to place a switch, and then choose what it works in the inspector."},
    {Tool::trigger,     "Trigger",      'I', Stroke::point,   Sort::trigger,  "Click to place a trigger, or drag out its radius."},
    {Tool::guard,       "Guard",        'G', Stroke::point,   Sort::spawn,    "Click to place a guard, or drag the way that it faces."},
    {Tool::player,      "Player",       'J', Stroke::point,   Sort::spawn,    "Click to place the player, or drag the way that it faces."},
    {Tool::path_probe,  "Path probe",   '1', Stroke::probe,   Sort::none,     "Drag from a start to a goal, and then drag either end. Click a door to open or shut it."},
    {Tool::noise_probe, "Noise probe",  '2', Stroke::probe,   Sort::none,     "Drag a noise about, to see who hears it. Click a door to open or shut it."},
    {Tool::flow_probe,  "Flow field",   '3', Stroke::probe,   Sort::none,     "Drag a goal about, to see the way to it from everywhere. Click a door to open or shut it."},
    {Tool::door_probe,  "Try doors",    '4', Stroke::probe,   Sort::none,     "Click a door to open or shut it, or a switch to press it. The level itself is not changed."}};
// clang-format on

Json points_json(const LevelView& level, std::span<const Position> points, FloorId usual) {
    std::vector<Json> places;
    places.reserve(points.size());
    for (const Position& point : points) places.push_back(level.json_for(point, usual));
    return Json::list(places);
}

/// What is left of a thin wall, if the gap lies along one of its edges.
std::optional<std::vector<std::vector<Position>>> pieces_after_cut(const Thing& wall, Position near, Position far,
                                                                   double slack) {
    for (std::size_t i = 0; i < wall.edges(); ++i) {
        const Vec2 from = wall.vertices[i].point();
        const auto is_on_it = [&](const Position& end) {
            return distance(nearest_on(from, wall.after(i).point(), end.point()), end.point()) <= slack;
        };
        if (!is_on_it(near) || !is_on_it(far)) continue;
        if (distance(from, near.point()) > distance(from, far.point())) std::swap(near, far);
        const auto split = wall.vertices.begin() + static_cast<std::ptrdiff_t>(i) + 1;
        std::vector<std::vector<Position>> pieces{{wall.vertices.begin(), split}, {far}};
        pieces[0].push_back(near);
        pieces[1].insert(pieces[1].end(), split, wall.vertices.end());
        if (wall.vertices.front() == wall.vertices.back()) {
            pieces[1].insert(pieces[1].end(), pieces[0].begin(), pieces[0].end());
            pieces[0].clear();
        }
        for (std::vector<Position>& piece : pieces) piece.erase(std::unique(piece.begin(), piece.end()), piece.end());
        std::erase_if(pieces, [](const std::vector<Position>& piece) { return piece.size() < 2; });
        return pieces;
    }
    return std::nullopt;
}

Json with_gap(const LevelView& level, const Position& from, const Position& to) {
    Json root = level.root();
    // From the last, so that the addresses of the rest stay good.
    for (auto wall = level.things().rbegin(); wall != level.things().rend(); ++wall) {
        if (wall->sort != Sort::wall || wall->form != Form::line || wall->floor != from.floor || wall->is_locked)
            continue;
        const auto pieces = pieces_after_cut(*wall, from, to, 1e-6 * level.unit());
        if (!pieces) continue;
        const auto wall_of = [&](std::size_t i) {
            return i < pieces->size() ? wall->json.with("line", points_json(level, (*pieces)[i], from.floor)) : Json{};
        };
        root = root.with(wall->address, wall_of(0));
        const Address list = wall->address.parent();
        if (pieces->size() > 1) root = root.with(list, root.at(list).inserted(wall->address.index() + 1, wall_of(1)));
    }
    return root;
}

Json spawn_for(const LevelView& level, Tool tool, std::span<const Position> points) {
    const Vec2 way = points.back().point() - points.front().point();
    const double facing = std::round(std::atan2(way.y, way.x) * 180 / pi);
    const bool is_guard = tool == Tool::guard;
    Json spawn = Json::object({{"name", level.unused_name(Sort::spawn, is_guard ? "guard" : "player")},
                               {"kind", is_guard ? Json{} : "player"},
                               {"at", level.json_for(points.front(), FloorId{0})},
                               {"facing", facing == 0 ? Json{} : facing}});
    if (!is_guard) return spawn;
    const auto observer = std::ranges::find(level.things(), Sort::observer, &Thing::sort);
    return spawn.with("observer", observer == level.things().end() ? "default" : observer->name()).with("team", 1.);
}

Json thing_for(const LevelView& level, Tool tool, std::span<const Position> points) {
    const Sort sort = spec_of(tool).makes;
    const FloorId floor = points.front().floor;
    const Json name = level.unused_name(sort, schema_of(sort).noun);
    const Json at = json_of(points.front().point());
    Json list = points_json(level, points, floor);
    const double dragged = distance(points.front().point(), points.back().point());
    const Json radius = dragged > 0 ? *parse_number(number_text(dragged, 3)) : Json{};
    const bool is_closed = points.size() > 2 && points.front() == points.back();
    switch (tool) {
        case Tool::room: return Json::object({{"line", list.appended(at)}});
        case Tool::block:
        case Tool::polygon:
        case Tool::area: return Json::object({{"polygon", list}});
        case Tool::wall:
        case Tool::platform: return Json::object({{"line", list}});
        case Tool::ladder:
            return Json::object({{"line", Json::list({at, json_of({points.front().x, points.back().y})})}});
        case Tool::door: return Json::object({{"name", name}, {"line", list}});
        case Tool::link:
            return Json::object({{"name", name},
                                 {"from", level.json_for(points.front(), FloorId{0})},
                                 {"to", level.json_for(points.back(), FloorId{0})}});
        case Tool::route:
            return Json::object(
                {{"name", name},
                 {"kind", "patrol"},
                 {"points", points_json(level, points.first(points.size() - (is_closed ? 1 : 0)), floor)},
                 {"loop", is_closed ? Json{true} : Json{}}});
        case Tool::seed: return Json::object({{"kind", "seed"}, {"at", at}});
        case Tool::light: return Json::object({{"name", name}, {"at", at}, {"range", radius}});
        case Tool::trigger: return Json::object({{"name", name}, {"at", at}, {"radius", radius}});
        case Tool::guard:
        case Tool::player: return spawn_for(level, tool, points);
        case Tool::outline: return list;
        default: return Json::object({{"name", name}, {"at", at}});
    }
}

}  // namespace

std::span<const ToolSpec> tool_specs() {
    return all_tools;
}

const ToolSpec& spec_of(Tool tool) {
    return all_tools[static_cast<std::size_t>(tool)];
}

bool is_available(Tool tool, const LevelView& level) {
    if (tool == Tool::platform || tool == Tool::ladder) return level.is_side_view();
    return tool != Tool::outline || !level.is_map();
}

Edit draw(const LevelView& level, Tool tool, std::span<const Position> points) {
    const Json thing = thing_for(level, tool, points);
    const bool cuts = tool == Tool::door && points.size() == 2;
    Edit edit = add_things(cuts ? level.after(with_gap(level, points[0], points[1])) : level, spec_of(tool).makes,
                           points.front().floor, {&thing, 1});
    edit.label = "Draw " + source::lower_case(spec_of(tool).name);
    return edit;
}

const Thing* grid_to_paint(const LevelView& level, const Selection& selection, FloorId floor) {
    const Thing* grid = nullptr;
    for (const Thing& thing : level.things()) {
        if (thing.sort != Sort::tiles || thing.floor != floor || thing.is_locked) continue;
        if (has(selection, thing.address)) return &thing;
        grid = &thing;
    }
    return grid;
}

Edit paint_tiles(const LevelView& level, const Selection& selection, const Position& from, Vec2 to, bool solid) {
    const Thing* const grid = grid_to_paint(level, selection, from.floor);
    const Json old = grid ? grid->json : Json::object({{"origin", json_of(level.origin())}});
    const Json painted = TileGrid{old, level.spacing()}.painted(from.point(), to, solid);
    Edit edit{{}, level.root()};
    if (grid) edit.root = edit.root.with(grid->address, painted);
    if (!grid && painted["rows"]) edit = add_things(level, Sort::tiles, from.floor, {&painted, 1});
    edit.label = "Paint tiles";
    return edit;
}

}  // namespace wend::editor
