#include "beam_search.hpp"

#include "places.hpp"

namespace wend::mesh {
namespace {

/// Lighting this many takes about as long as expanding a node of the graph.
constexpr std::size_t polygons_a_step = 4;
constexpr std::size_t most_polygons_at_once = 16 * polygons_a_step;

}  // namespace

/// Turns what one root's lamp finds into more roots.
class BeamSearch::Scout : public Watcher {
public:
    Scout(BeamSearch& search, Id<Root> id, double bound)
        : search_{search},
          view_{search.view_},
          id_{id},
          at_{search.roots_[id.index].place.at},
          cost_{search.roots_[id.index].cost},
          rate_{view_.rate(search.roots_[id.index].place.polygon)},
          bound_{bound} {}

    Lamp<Scout> lamp() { return {view_, at_, *this, search_.beams_}; }

    bool can_cross(const Edge& edge) const {
        if (search_.only_goal_ && !edge.may_lead_to(search_.only_goal_)) return false;
        return view_.rate_beyond(edge) == rate_;
    }

    bool admits(const Beam& beam, bool is_sole) {
        // Following it costs less than weighing it.
        if (is_sole && search_.debt_ < most_polygons_at_once) return is_in_range(beam);
        const double bound = cost_ + search_.estimate_.through(at_, beam.cone, view_.segment(beam.entry));
        const bool is_due = bound <= std::max(bound_, search_.least_bound());
        if (is_due && search_.debt_ < most_polygons_at_once) return is_in_range(beam);
        if (search_.is_within_limit(bound) && is_in_range(beam)) {
            search_.open_.push(
                {std::max(bound, bound_), beam_bit | static_cast<std::uint32_t>(search_.waiting_.size())});
            search_.waiting_.push_back({beam, id_});
        }
        return false;
    }

    void lights(PolygonId polygon, const Light& light) {
        polygon_ = polygon;
        ++search_.debt_;
        if (search_.lit_) search_.lit_->push_back({polygon, Box{at_, at_}.grown((search_.limit_ - cost_) / rate_)});
        search_.goals_->for_each_in(polygon, [&](std::uint32_t goal, Vec2 at) {
            if (light.reaches(at - at_)) offer_goal(goal, at);
        });
        search_.visitor_.landings().for_each_in(polygon, [&](std::uint32_t landing, Vec2 at) {
            if (light.reaches(at - at_)) offer_link(LandingId{landing});
        });
    }

    bool is_wary() const { return view_.is_cut(); }
    void passes(EdgeId corner, Turn /*turn*/, Vec2 offset) { touches({corner, polygon_}, offset); }

    void touches(const Corner& corner, Vec2 offset) {
        const VertexId vertex = view_[corner.edge].vertex;
        if (vertex.index >= search_.turning_points_) return;
        const auto is_open = [this](const Edge& edge) { return view_.rate_beyond(edge) == rate_; };
        const Corner right = last_corner(view_, corner, Turn::right, is_open);
        if (!right) return;
        const double cost = cost_ + rate_ * length(offset);
        if (!improves(search_.at_sector_[right.edge.index].least, cost)) return;

        const Corner left = last_corner(view_, corner, Turn::left, is_open);
        if (!left) return;  // only a damaged file has an edge that is closed one way
        const Sector sector{view_, right, left};
        for (const Turn turn : {Turn::left, Turn::right}) {
            if (!sector.lets_turn(offset, turn)) continue;
            const auto [edge, polygon] = sector.end(turn);
            add({{view_.start_of(edge), polygon}, cost, id_, right.edge.index, edge, Root::Kind::corner, turn}, vertex);
        }
    }

    void stops_at(EdgeId edge, const Cone& cone) {
        if (!is_border(edge)) return;
        for (Fords::Ford& ford : search_.fords_.on(view_, edge)) {
            if (cone.nearly_holds(ford.at - at_)) offer_ford(edge, ford);
        }
    }

    void turns_to(EdgeId edge) {
        if (!is_border(edge)) return;
        const std::span<Fords::Ford> fords = search_.fords_.on(view_, edge);
        offer_ford(edge, view_.start_of(edge) == at_ ? fords.front() : fords.back());
    }

private:
    static bool improves(double& least, double cost) {
        if (cost >= least) return false;
        least = cost;
        return true;
    }

    bool is_border(EdgeId edge) const { return !search_.only_goal_ && view_.is_open(view_[edge]); }

    bool is_in_range(const Beam& beam) const {
        if (search_.limit_ == infinity) return true;
        return search_.is_within_limit(cost_ + rate_ * length(offset_to(view_.segment(beam.entry), at_)));
    }

    /// Whatever a root leads to costs no less than was known of the root.
    void add(const Root& root, VertexId vertex = {}) {
        const double rest = root.kind == Root::Kind::goal ? 0 : search_.estimate_.from(root.place, vertex);
        search_.add(root, std::max(root.cost + rest, bound_));
    }

    void offer_goal(std::uint32_t goal, Vec2 at) {
        const double cost = cost_ + rate_ * distance(at_, at);
        if (improves(search_.at_goal_[goal].least, cost)) add({{at, polygon_}, cost, id_, goal, {}, Root::Kind::goal});
    }

    void offer_link(LandingId entrance) {
        const Place& way_in = search_.visitor_.landings()[entrance];
        const LandingId exit = other_end(entrance);
        const Place& way_out = search_.visitor_.landings()[exit];
        const double cost = cost_ + rate_ * distance(at_, way_in.at) + search_.visitor_.cost_through(entrance);
        if (!improves(search_.at_exit_[exit.index].least, cost)) return;
        search_.roots_.push_back({.place = way_in, .parent = id_, .kind = Root::Kind::entrance, .is_expanded = true});
        add({way_out, cost, Id<Root>{search_.roots_.size() - 1}, exit.index, {}, Root::Kind::exit});
    }

    void offer_ford(EdgeId id, Fords::Ford& ford) {
        const double cost = cost_ + rate_ * distance(at_, ford.at);
        if (!improves(ford.cost, cost)) return;
        add({{ford.at, view_[id].beyond}, cost, id_, search_.fords_.id_of(ford).index, id, Root::Kind::ford});
    }

    BeamSearch& search_;
    const View& view_;
    Id<Root> id_;
    Vec2 at_;
    double cost_;
    double rate_;
    double bound_;
    PolygonId polygon_;  ///< The last that was lit.
};

BeamSearch::BeamSearch(const Visitor& visitor, Memory memory)
    : visitor_{visitor},
      view_{visitor.view()},
      roots_{memory},
      waiting_{memory},
      open_{memory},
      at_sector_{memory},
      at_exit_{memory},
      at_goal_{memory},
      fords_{memory},
      beams_{memory} {}

void BeamSearch::clear() {
    roots_.clear();
    expanded_ = 0;
}

void BeamSearch::begin(const Place& start, const Sites& goals, Method method, double limit) {
    const bool has_one_goal = goals.size() == 1 && goals[0];
    goals_ = &goals;
    only_goal_ = has_one_goal && visitor_.rules().is_uniform() ? view_.origin_of(goals[0].polygon) : PolygonId{};
    estimate_ = has_one_goal && method != Method::dijkstra ? Estimate{visitor_, goals[0], method == Method::fastest}
                                                           : Estimate{};
    limit_ = limit;
    was_cut_short_ = false;
    debt_ = 0;
    lit_ = nullptr;

    roots_.clear();
    waiting_.clear();
    open_.clear();
    at_sector_.reset(view_.edge_count());
    turning_points_ = view_.can_change() ? view_.vertex_count() : view_.baked().bends;
    at_exit_.reset(visitor_.landings().size());
    at_goal_.reset(goals.size());
    const Vec2 spacing = visitor_.catalog().spacing;
    fords_.reset(view_, start.at, has_one_goal ? std::optional{goals[0].at} : std::nullopt,
                 std::min(spacing.x, spacing.y) / 4 / visitor_.grid().step);
    if (start) add({start}, 0);
}

BeamSearch::Outcome BeamSearch::advance(Budget& budget) {
    while (!open_.empty()) {
        if (!budget.spend(1 + debt_ / polygons_a_step)) return Outcome::searching;
        debt_ = 0;
        const auto [bound, item] = open_.pop();
        if ((item & beam_bit) != 0) {
            const auto [beam, root] = waiting_[item & ~beam_bit];
            if (!is_outdone(roots_[root.index])) Scout{*this, root, bound}.lamp().resume(beam);
            continue;
        }
        if (is_outdone(roots_[item])) continue;
        if (roots_[item].kind == Root::Kind::goal) {
            arrival_ = roots_[item];
            at_goal_[arrival_.site].least = -infinity;
            return Outcome::arrived;
        }
        expand(Id<Root>{item}, bound);
    }
    return Outcome::exhausted;
}

void BeamSearch::add(const Root& root, double bound) {
    if (!is_within_limit(bound)) return;
    open_.push({bound, static_cast<std::uint32_t>(roots_.size())});
    roots_.push_back(root);
}

bool BeamSearch::is_within_limit(double cost) {
    was_cut_short_ = was_cut_short_ || cost > limit_;
    return cost <= limit_;
}

bool BeamSearch::is_outdone(const Root& root) const {
    switch (root.kind) {
        case Root::Kind::corner: return at_sector_.get(root.site).least < root.cost;
        case Root::Kind::ford: return fords_[Fords::FordId{root.site}].cost < root.cost;
        case Root::Kind::exit: return at_exit_.get(root.site).least < root.cost;
        case Root::Kind::goal: return at_goal_.get(root.site).least < root.cost;
        case Root::Kind::start:
        case Root::Kind::entrance: break;
    }
    return false;
}

void BeamSearch::expand(Id<Root> id, double bound) {
    ++expanded_;
    Root& stored = roots_[id.index];
    stored.is_expanded = true;
    if (stored.kind == Root::Kind::ford) stored.place = place_in(view_, stored.place.polygon, stored.place.at);

    const Root root = stored;
    Scout scout{*this, id, bound};
    if (root.kind == Root::Kind::corner) {
        const Vec2 ahead = root.place.at - roots_[root.parent.index].place.at;
        scout.lamp().shine_round({root.edge, root.place.polygon}, ahead, root.turn);
    } else {
        scout.lamp().shine_from(root.place.polygon);
    }
}

void BeamSearch::write(Route& route) const {
    route.clear();
    for (const Root* root = &arrival_;; root = &roots_[root->parent.index]) {
        route.push_back({root->place.at, root->kind == Root::Kind::exit ? LandingId{root->site} : LandingId{},
                         root->kind == Root::Kind::ford ? root->edge : EdgeId{}});
        if (!root->parent) break;
    }
    std::ranges::reverse(route);
}

void BeamSearch::for_each_explored(FunctionRef<void(FloorId, const Segment&)> visit) const {
    for (const Root& root : roots_) {
        if (!root.is_expanded || !root.parent || root.kind == Root::Kind::exit) continue;
        // The cuts may have been made afresh since.
        if (root.place.polygon.index >= view_.polygon_count()) continue;
        visit(view_[root.place.polygon].floor, {roots_[root.parent.index].place.at, root.place.at});
    }
}

}  // namespace wend::mesh
