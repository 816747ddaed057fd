#include "traveller.hpp"

#include <wend/space/casts.hpp>
#include <wend/space/internal/ground.hpp>

#include "clearance.hpp"

namespace wend {

void Traveller::become(AgentId agent, const Filter& filter) {
    rules_.capture(scene_, filter);
    blockers_.capture();
    if (agent == agent_) return;
    agent_ = agent;
    graph_ = {level_.graphs[agent.index], level_.catalog};
    index_ = level_.indexes.empty() ? baked::GraphIndex{} : level_.indexes[agent.index];
    clearance_ = clearance_for(level_.catalog.agents[agent].radius, level_.space.grid);
}

bool Traveller::is_as_baked(baked::Way way) const {
    const baked::Edge edge = way.is_edge() ? graph_.edges[way.edge()] : baked::Edge{.terrain = way.terrain()};
    if (edge.link) return cost(edge) != infinity;
    return edge.terrain == baked::bare_ground ||
           rate(edge.terrain) <= authored_rate(graph_.terrains[edge.terrain], level_.catalog);
}

bool Traveller::is_clear(baked::Node from, baked::Node to, baked::Way way) const {
    if (way.is_edge()) {
        const baked::Edge& edge = graph_.edges[way.edge()];
        return is_clear(graph_.position_of(edge.from), graph_.position_of(edge.to),
                        edge.link ? LegKind::link : LegKind::walk);
    }
    const baked::Cell turn = from.cell() + diagonal_part(to.cell() - from.cell());
    const baked::Lattice& lattice = graph_.lattice_of(from);
    const Position at_turn = on_floor(graph_.point_of(lattice, turn), graph_.setting_of(from).floor);
    const auto is_clear_to = [&](baked::Cell end) {
        return end == turn || is_clear(at_turn, graph_.point_of(lattice, end));
    };
    return is_clear_to(from.cell()) && is_clear_to(to.cell());
}

Leg Traveller::leg(baked::Way way) const {
    const baked::Edge edge = way.is_edge() ? graph_.edges[way.edge()] : baked::Edge{.terrain = way.terrain()};
    const baked::Terrain& terrain = graph_.terrains[edge.terrain];
    Leg leg{.kind = edge.link ? LegKind::link : LegKind::walk, .link = edge.link};
    for (const DoorId door : terrain.doors) leg.door = rules_.more_pressing(leg.door, door);
    const auto longest = std::ranges::max_element(terrain.stretches, {}, &baked::Stretch::share);
    if (longest != terrain.stretches.end() && longest->share > 0) leg.area = longest->area;
    return leg;
}

void Traveller::list_doors(Path& path) const {
    path.doors.clear();
    if (level_.catalog.doors.empty()) return;
    for (std::uint32_t i = 0; i < path.legs.size(); ++i) {
        if (!path.legs[i].door) continue;
        const auto first = std::ssize(path.doors);
        const auto add = [&](DoorId door, double until) {
            auto listed = std::find_if(path.doors.begin() + first, path.doors.end(),
                                       [&](const DoorOnPath& x) { return x.door == door; });
            if (listed == path.doors.end())
                listed = path.doors.insert(listed, {i, door, 0, until, scene_.is_open(door)});
            listed->until = std::max(listed->until, until);
        };
        const auto add_near = [&](const Position& from, const Position& to) {
            const Vec2 end = to.point();
            const Vec2 back = from.point() - end;
            any_wall_near(
                level_.space.floors[to.floor.index], {from.point(), end}, clearance_, [&](const baked::Wall& wall) {
                    if (!wall.door || !rules_.passes(wall.door)) return false;
                    const double clear = travel_to_wall({wall.from - end, wall.to - end}, normalized(back), clearance_);
                    const bool is_passed = clear > 0 && clear < length(back) && !level_.catalog.doors[wall.door].filled;
                    add(wall.door, is_passed ? length(back) - clear : infinity);
                    return false;
                });
        };
        const bool is_walk = path.legs[i].kind == LegKind::walk;
        add_near(path.points[i], path.points[is_walk ? i + 1 : i]);
        if (!is_walk) add_near(path.points[i + 1], path.points[i + 1]);
        add(path.legs[i].door, level_.catalog.doors[path.legs[i].door].filled ? infinity : 0);
    }
}

Stride Traveller::stride(const Position& from, Vec2 to) const {
    const baked::FloorSpace& floor = level_.space.floors[from.floor.index];
    const Segment walk{from.point(), to};
    Stride stride;
    const auto stops = [&](const baked::Wall& wall) {
        if (wall.door && rules_.passes(wall.door)) {
            stride.leg.door = rules_.more_pressing(stride.leg.door, wall.door);
        } else {
            stride.wall = floor.walls.id_of(wall);
        }
        return static_cast<bool>(stride.wall);
    };
    if (any_wall_near(floor, walk, clearance_, stops) || !is_clear(from, to)) return stride;

    Stride open = over_ground(from, to);
    open.leg.door = stride.leg.door;
    return open;
}

Stride Traveller::over_ground(const Position& from, Vec2 to) const {
    const Segment walk{from.point(), to};
    Stride stride;
    const double span = distance(walk.from, walk.to);
    double rate = 0;
    double bare = 1;
    double longest = 0;
    for_each_stretch(level_.space, from.floor, walk, [&](AreaId area, double share) {
        if (share * span <= level_.space.grid.tolerance && rules_.rate(area) == infinity) return;  // a graze
        rate += share * rules_.rate(area);
        bare -= share;
        if (share > longest) stride.leg.area = area;
        longest = std::max(longest, share);
    });
    stride.cost = (rate + std::max(bare, 0.0)) * span;
    return stride;
}

/// An agent of no size may stand on a wall or a blocker, though no leg may touch one. This gives the point, a hair
/// toward `toward`, from which its leg is tested instead; or `at` itself if that way is through the wall.
Vec2 Traveller::step_off_wall(const Position& at, Vec2 toward) const {
    const Vec2 off = lerp(at.point(), toward, 0.01);
    const std::optional<Hit> hit = cast_ray(scene_, at, off);
    return !hit || (hit->door && rules_.passes(hit->door)) ? off : at.point();
}

void Traveller::join(const Position& at, std::pmr::vector<Join>& joins) const {
    const baked::Grid& grid = level_.space.grid;
    if (!level_.catalog.floors.has(at.floor) || !grid.bounds().contains(at.point())) return;

    const bool is_on_blocker = !is_clear(at, at.point());
    if (const baked::NodeId node = graph_.node_on(at, grid.tolerance); node && is_open(node) && !is_on_blocker) {
        joins.push_back({node});
        return;
    }
    if (rules_.rate(area_under(level_.space, at)) == infinity) return;

    const bool is_on_wall =
        is_on_blocker ||
        any_wall_near(level_.space.floors[at.floor.index], {at.point(), at.point()}, clearance_,
                      [&](const baked::Wall& wall) { return !wall.door || !rules_.passes(wall.door); });
    if (is_on_wall && clearance_ > grid.tolerance) return;
    graph_.for_each_node_near(at, [&](baked::NodeId node, Vec2 point) {
        if (!is_open(node)) return;
        const Vec2 from = is_on_wall ? step_off_wall(at, point) : at.point();
        Stride walk = stride(on_floor(from, at.floor), point);
        if (walk.cost == infinity) return;
        // Deep inside a door that is a polygon, the walk comes near none of its sides.
        for (const DoorId door : graph_.terrains[graph_.setting_of(node).here].doors) {
            walk.leg.door = rules_.more_pressing(walk.leg.door, door);
        }
        joins.push_back({node, false, walk.cost * (distance(at.point(), point) / distance(from, point)), walk.leg});
    });
}

}  // namespace wend
