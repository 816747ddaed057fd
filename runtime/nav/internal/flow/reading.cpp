#include "reading.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/nav/internal/clearance.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/ground.hpp>

namespace wend {
namespace {

using baked::NodeId;

std::optional<Flow> blend_of_arrows(const Chart& chart, const Position& at) {
    const baked::Lattice& lattice = chart.graph.lattices[at.floor.index];
    const Vec2 cells = chart.graph.frame_of(lattice).cell_of(at.point());
    const baked::Cell corner = GraphView::nearest_cell(cells - Vec2{0.5, 0.5});
    const Vec2 share = cells - in_cells(corner);

    Flow flow{.status = PathStatus::found, .cost = 0};
    const Arrow* first = nullptr;
    for (const baked::Cell offset : {baked::Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const NodeId id = chart.graph.node_at(lattice, corner + offset);
        if (!id) return std::nullopt;
        const Arrow& arrow = chart.arrows[id.index];
        first = first ? first : &arrow;
        // Where ways part, their blend would lead along the ridge between them.
        const bool agrees = arrow.goal == first->goal && dot(arrow.direction(), first->direction()) > 0.7;
        if (!arrow.is_in_the_open || !agrees) return std::nullopt;
        const double weight = (offset.x == 0 ? 1 - share.x : share.x) * (offset.y == 0 ? 1 - share.y : share.y);
        flow.direction = flow.direction + arrow.direction() * weight;
        flow.cost += arrow.cost * weight;
    }
    flow.direction = normalized(flow.direction);
    flow.goal = chart.goals[first->goal];
    return flow;
}

/// Chooses among straight walks from one place.
class Scout {
public:
    Scout(const Scene& scene, const Chart& chart, const Position& at)
        : scene_{scene}, chart_{chart}, graph_{chart.graph}, level_{scene.level().baked()}, at_{at} {}

    Flow run() {
        graph_.for_each_node_near(at_, [&](NodeId id, Vec2) { consider_way_of(id); });
        for (const NodeId id : chart_.long_walks) consider_long_walk(id);
        // An agent that hugs a wall has a little less than its clearance, and one that is pressed into it has much
        // less.
        for (const double clearance : {0.9 * chart_.clearance, level_.space.grid.tolerance}) {
            if (const Flow flow = best_with(clearance)) return flow;
        }
        return {is_near_a_node_ && is_in_open_space(scene_, at_) ? PathStatus::unreachable : PathStatus::start_blocked};
    }

private:
    struct Aim {
        Vec2 point;
        NodeId node;  ///< The node that is there; or, for a goal, one that leads to it.
        bool is_goal = false;
        double onward = 0;
        double least_score = 0;
    };

    struct Walk {
        double cost = infinity;
        DoorId door;
    };

    /// Counting the walk for a little less than it costs favours aims that are further on.
    static double score(double walk, double onward) { return 0.95 * walk + onward; }

    void consider_way_of(NodeId id) {
        is_near_a_node_ = true;
        const Arrow& arrow = chart_.arrows[id.index];
        if (!arrow.is_settled) return;
        consider({graph_.position_of(id).point(), id, false, arrow.cost});
        if (arrow.way == Arrow::to_goal) consider({chart_.goals[arrow.goal].at.point(), id, true, 0});
        if (arrow.takes_edge() && !edge_of(arrow).link) consider_node(edge_of(arrow).to);
    }

    void consider_long_walk(NodeId from) {
        const NodeId to = edge_of(chart_.arrows[from.index]).to;
        const Position start = graph_.position_of(from);
        const Vec2 offset = offset_to({start.point(), graph_.position_of(to).point()}, at_.point());
        if (start.floor == at_.floor && length(offset) <= graph_.walk_length({1, 1})) consider_node(to);
    }

    void consider_node(NodeId id) {
        consider({graph_.position_of(id).point(), id, false, chart_.arrows[id.index].cost});
    }

    /// Keeps the most promising, in order, with a goal before a node that is on it.
    void consider(Aim aim) {
        aim.least_score = score(distance(at_.point(), aim.point) * chart_.rules.least_rate(), aim.onward);
        const std::span known = std::span{aims_}.first(count_);
        const auto key = [](const Aim& any) { return std::pair{any.least_score, !any.is_goal}; };
        if (std::ranges::any_of(known,
                                [&](const Aim& other) { return other.point == aim.point && key(other) == key(aim); }))
            return;
        const auto place = static_cast<std::size_t>(std::ranges::upper_bound(known, key(aim), {}, key) - known.begin());
        if (place == aims_.size()) return;
        count_ = std::min(count_ + 1, aims_.size());
        for (std::size_t i = count_ - 1; i > place; --i) aims_[i] = aims_[i - 1];
        aims_[place] = aim;
    }

    Flow best_with(double clearance) const {
        Flow best;
        double best_score = infinity;
        for (const Aim& aim : std::span{aims_}.first(count_)) {
            if (aim.least_score >= best_score) break;
            const Walk walk = walk_to(aim.point, clearance);
            if (score(walk.cost, aim.onward) >= best_score) continue;
            best_score = score(walk.cost, aim.onward);
            best = flow_toward(aim, walk);
        }
        return best;
    }

    Walk walk_to(Vec2 point, double clearance) const {
        const Segment line{at_.point(), point};
        DoorId door;
        const auto stops = [&](const baked::Wall& wall) {
            if (!wall.door || !chart_.rules.passes(wall.door)) return true;
            if (!door || (scene_.is_open(door) && !scene_.is_open(wall.door))) door = wall.door;
            return false;
        };
        if (any_wall_near(level_.space.floors[at_.floor.index], line, clearance, stops) ||
            scene_.blockers().any_near(at_.floor, line, clearance))
            return {};

        // One who has been pushed onto forbidden ground may leave it.
        double rate = 1;
        for_each_stretch(level_.space, at_.floor, line, [&](AreaId area, double share) {
            const bool is_leaving = chart_.rules.rate(area) == infinity && area == area_under(level_.space, at_);
            if (share > 0 && !is_leaving) rate += share * (chart_.rules.rate(area) - 1);
        });
        return {rate == infinity ? infinity : rate * distance(line.from, line.to), door};
    }

    Flow flow_toward(const Aim& aim, const Walk& walk) const {
        const Arrow& arrow = chart_.arrows[aim.node.index];
        Flow flow{PathStatus::found, normalized(aim.point - at_.point()), walk.cost + aim.onward,
                  chart_.goals[arrow.goal], walk.door};
        if (aim.is_goal) {
            flow.stop = flow.goal.at;
        } else if (arrow.takes_edge() && edge_of(arrow).link) {
            flow.stop = on_floor(aim.point, at_.floor);
            flow.link = edge_of(arrow).link;
            flow.exit = graph_.position_of(edge_of(arrow).to);
        } else if (distance(at_.point(), aim.point) < 0.1 * graph_.walk_length({1, 0})) {
            flow.direction = arrow.direction();
        }
        return flow;
    }

    const baked::Edge& edge_of(const Arrow& arrow) const { return graph_.edges[Id<baked::Edge>{arrow.way}]; }

    const Scene& scene_;
    const Chart& chart_;
    const GraphView& graph_;
    const baked::Level& level_;
    Position at_;
    std::array<Aim, 32> aims_;
    std::size_t count_ = 0;
    bool is_near_a_node_ = false;
};

}  // namespace

Flow read_flow(const Scene& scene, const Chart& chart, const Position& at) {
    if (chart.status != PathStatus::found) return {chart.status};
    if (!scene.level().catalog().floors.has(at.floor) ||
        !scene.level().baked().space.grid.bounds().contains(at.point()))
        return {PathStatus::start_blocked};
    const std::optional<Flow> blend = blend_of_arrows(chart, at);
    return blend ? *blend : Scout{scene, chart, at}.run();
}

}  // namespace wend
