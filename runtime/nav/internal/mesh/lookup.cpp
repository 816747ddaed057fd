#include "lookup.hpp"

namespace wend::mesh {

/// Lists the labelled vertices by which a route can leave one end for the other.
class Lookup::PortFinder : public Watcher {
public:
    PortFinder(const Visitor& visitor, const Place& from, const Place& to, std::pmr::vector<LabelQuery::End>& ports)
        : mesh_{visitor.bare_view().baked()}, landings_{visitor.bare_landings()}, from_{from}, to_{to}, ports_{ports} {
        ports.clear();
    }

    bool sees_other_end() const { return sees_other_end_; }

    bool can_cross(const Edge& edge) const { return edge.may_lead_to(to_.polygon); }

    void lights(PolygonId polygon, const Light& light) {
        if (polygon == to_.polygon && light.cone.holds(to_.at - from_.at)) sees_other_end_ = true;
        landings_.for_each_in(polygon, [&](std::uint32_t landing, Vec2 at) {
            if (light.cone.holds(at - from_.at)) ports_.push_back({mesh_.bends + landing, distance(from_.at, at)});
        });
    }

    void passes(EdgeId corner, Turn /*turn*/, Vec2 offset) {
        const std::uint32_t vertex = mesh_.edges[corner].vertex.index;
        if (vertex < mesh_.bends) ports_.push_back({vertex, length(offset)});
    }

private:
    const baked::Navmesh& mesh_;
    const Landings& landings_;
    Place from_;
    Place to_;
    std::pmr::vector<LabelQuery::End>& ports_;
    bool sees_other_end_ = false;
};

std::optional<double> Lookup::find(const Visitor& visitor, const Place& start, const Place& goal, Route& route) {
    const View& view = visitor.bare_view();
    const baked::Navmesh& mesh = view.baked();
    const Place from{start.at, visitor.view().origin_of(start.polygon)};
    const Place to{goal.at, visitor.view().origin_of(goal.polygon)};
    route.assign({{from.at}, {to.at}});

    PortFinder from_start{visitor, from, to, entrances_};
    Lamp{view, from.at, from_start, beams_}.shine_from(from.polygon);
    if (from_start.sees_other_end() && mesh.landings.empty()) return distance(from.at, to.at);
    labels_.reset(visitor.index().labels);
    for (const LabelQuery::End& entrance : entrances_) labels_.expect_start(entrance.vertex);

    PortFinder from_goal{visitor, to, from, exits_};
    Lamp{view, to.at, from_goal, beams_}.shine_from(to.polygon);
    for (const LabelQuery::End& exit : exits_) labels_.expect_goal(exit.vertex);
    for (const LabelQuery::End& exit : exits_) labels_.add_goal(exit);

    double least = from_start.sees_other_end() ? distance(from.at, to.at) : infinity;
    const LabelQuery::End* best = nullptr;
    for (const LabelQuery::End& entrance : entrances_) {
        if (const double cost = entrance.cost + labels_.distance_from(entrance.vertex); cost < least) {
            least = cost;
            best = &entrance;
        }
    }
    if (!best) return from_start.sees_other_end() ? std::optional{least} : std::nullopt;
    if (labels_.route_from(best->vertex, vertices_) == exits_.size()) return std::nullopt;

    route.resize(vertices_.size() + 2);
    auto stop = route.begin();
    LandingId entered;
    for (const std::uint32_t vertex : vertices_) {
        if (vertex < mesh.bends) {
            *++stop = {in_steps(mesh.vertices[VertexId{vertex}])};
            entered = {};
            continue;
        }
        const LandingId landing{vertex - mesh.bends};
        const bool is_by_link = entered == other_end(landing);
        *++stop = {visitor.bare_landings()[landing].at, is_by_link ? landing : LandingId{}};
        entered = landing;
    }
    route.back() = {to.at};
    return least;
}

}  // namespace wend::mesh
