#include "propagation.hpp"

#include <wend/base/internal/geometry.hpp>

namespace wend {
namespace {

using baked::GridPoint;

/// Distances that differ by less than this many steps differ only by rounding.
constexpr double same_distance = 1e-3;

double steps_between(GridPoint a, GridPoint b) {
    return length(in_steps(b - a));
}

/// Whether all of the segment from `a` to `b` is more than `reach` from the origin.
bool is_beyond(GridPoint a, GridPoint b, double reach) {
    if (reach < 0) return true;
    const GridPoint along = b - a;
    if (dot(a, along) >= 0) return static_cast<double>(dot(a, a)) > reach * reach;
    if (dot(b, along) <= 0) return static_cast<double>(dot(b, b)) > reach * reach;
    const auto area = static_cast<double>(cross(a, b));
    return area * area > reach * reach * static_cast<double>(dot(along, along));
}

}  // namespace

Propagation::Propagation(const Scene& scene, Memory memory)
    : scene_{scene},
      grid_{scene.level().baked().space.grid},
      pockets_{scene.level().baked().space, memory},
      roots_{memory},
      arrivals_{memory},
      nearest_{memory},
      fronts_{memory},
      fans_{std::pmr::vector<Toll>{memory}, std::pmr::vector<Toll>{memory}},
      lit_{memory},
      first_lit_{memory},
      openings_{memory},
      inlets_{memory},
      first_inlet_{memory},
      ears_{memory},
      ear_triangles_{memory} {}

Heard Propagation::carry(const Position& source, const Position& listener, double range) {
    begin(source, range);
    has_one_listener_ = true;
    if (place_listener(listener, locate(scene_, listener))) {
        for (const Toll& toll : ear_triangles_) pockets_.put_ear_in(floor_, toll.place - first_triangle_);
        run();
    }
    return answer();
}

void Propagation::carry(const Position& source, std::span<const Position> listeners, double range,
                        std::span<Heard> answers) {
    begin(source, range);

    ears_.resize(listeners.size());
    locate_all(scene_, listeners, ears_);
    for (std::size_t i = 0; i < listeners.size(); ++i) {
        const Spot& ear = ears_[i];
        if (!ear) continue;
        enter_floor(listeners[i].floor);
        around_inward(
            ear, [this](std::uint32_t triangle, double) { pockets_.put_ear_in(floor_, triangle - first_triangle_); });
    }
    if (mouth_) run();
    for (std::size_t i = 0; i < listeners.size(); ++i) answers[i] = listen(listeners[i], ears_[i]);
}

void Propagation::spread(const Position& source, double range) {
    begin(source, range);
    is_spread_ = true;
    pockets_.open_all();
    if (mouth_) run();
}

Heard Propagation::listen(const Position& listener) {
    if (!is_spread_) mouth_ = {};
    return listen(listener, locate(scene_, listener));
}

Heard Propagation::listen(const Position& listener, const Spot& ear) {
    place_listener(listener, ear);
    for (const Toll& toll : ear_triangles_) {
        for (Id<Lit> lit = first_lit_.get(toll.place); lit; lit = lit_[lit.index].next) {
            offer_to_listener(lit_[lit.index].beam, toll.loss);
        }
    }
    return answer();
}

bool Propagation::could_reach_a_link(const Position& source, double range) const {
    const auto is_near = [&](const Position& end) {
        return end.floor == source.floor && distance(end.point(), source.point()) <= range + 2 * grid_.tolerance;
    };
    return std::ranges::any_of(scene_.level().catalog().links, [&](const Link& link) {
        return link.sound_loss != infinity && (is_near(link.from) || is_near(link.to));
    });
}

void Propagation::begin(const Position& source, double range) {
    mouth_ = locate(scene_, source);
    source_ = source;
    range_ = limit_ =
        range >= 0 ? std::min((range + grid_.tolerance) / grid_.step, std::numeric_limits<double>::max()) : -1;
    has_one_listener_ = is_spread_ = has_run_out_ = false;
    best_root_ = {};
    roots_.clear();
    arrivals_.clear();
    lit_.clear();
    nearest_.reset(std::size_t{3} * pockets_.triangles());
    first_lit_.reset(pockets_.triangles());
    pockets_.shut_all();
    find_openings();
}

void Propagation::enter_floor(FloorId floor) {
    floor_ = floor;
    mesh_ = &scene_.level().baked().space.floors[floor.index].mesh;
    first_triangle_ = pockets_.first_triangle(floor);
    first_corner_ = 3 * first_triangle_;
}

/// Calls `visit(triangle, loss)` for each triangle, numbered over all floors, from which sound gets to `spot` unmoved.
void Propagation::around_inward(const Spot& spot, auto visit) const {
    const auto loss_inward = [this](std::uint32_t edge) {
        const std::uint32_t twin = mesh_->edges[edge].twin;
        return twin == no_index ? infinity : loss_across(twin);
    };
    around(*mesh_, spot, loss_inward,
           [&](std::uint32_t triangle, double loss) { visit(first_triangle_ + triangle, loss); });
}

void Propagation::find_openings() {
    openings_.clear();
    inlets_.clear();
    first_inlet_.reset(pockets_.triangles());
    const Table<Link>& links = scene_.level().catalog().links;
    for (const Link& link : links) {
        if (link.sound_loss == infinity || !scene_.is_on(links.id_of(link))) continue;
        const std::array<Opening, 2> ends{{{locate(scene_, link.from), link.from.floor, link.sound_loss / grid_.step},
                                           {locate(scene_, link.to), link.to.floor, link.sound_loss / grid_.step}}};
        if (!ends[0].spot || !ends[1].spot) continue;
        for (const Opening& end : ends) {
            enter_floor(end.floor);
            around_inward(end.spot, [&](std::uint32_t triangle, double loss) {
                pockets_.put_ear_in(floor_, triangle - first_triangle_);
                const Id<Inlet> next = std::exchange(first_inlet_[triangle], Id<Inlet>{inlets_.size()});
                inlets_.push_back({static_cast<std::uint32_t>(openings_.size()), loss, next});
            });
            openings_.push_back(end);
        }
    }
}

bool Propagation::place_listener(const Position& listener, const Spot& ear) {
    listener_ = listener;
    best_ = infinity;
    best_root_ = {};
    ear_triangles_.clear();
    ear_ = ear;
    if (!mouth_ || !ear_ || (listener.floor != source_.floor && openings_.empty())) return false;

    enter_floor(listener.floor);
    around_inward(ear_, [this](std::uint32_t triangle, double loss) { ear_triangles_.push_back({triangle, loss}); });
    return true;
}

void Propagation::run() {
    enter_floor(source_.floor);
    sound_from(mouth_, 0, {});
    while (!arrivals_.empty() && arrivals_.top().priority <= limit_) {
        const Arrival arrival = arrivals_.pop();
        if ((arrival.corner & opening_bit) != 0) {
            come_out(arrival);
            continue;
        }
        enter_floor(roots_[arrival.from.index].floor);
        if (arrival.distance <= nearest_to(arrival.corner)) turn_round(arrival);
    }
}

void Propagation::sound_from(const Spot& spot, double distance, Id<Root> parent) {
    const Id<Root> root{roots_.size()};
    roots_.push_back({spot.point, floor_, parent});
    const double muffled = distance + loss_of(mesh_->fills[spot.triangle]);
    const auto loss_outward = [this](std::uint32_t edge) { return loss_across(edge); };
    around(*mesh_, spot, loss_outward, [this](std::uint32_t triangle, double) { pockets_.open_to(floor_, triangle); });
    around(*mesh_, spot, loss_outward, [&](std::uint32_t triangle, double loss) {
        const Beam everywhere{.root = root, .base = muffled + loss};
        light(triangle, everywhere);
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            const GridPoint right = mesh_->start_of(edge) - spot.point;
            const GridPoint left = mesh_->end_of(edge) - spot.point;
            if (right != GridPoint{}) arrive(edge, everywhere);
            if (cross(right, left) > 0) shine({{root, right, left, everywhere.base}, edge});
        }
    });
}

void Propagation::come_out(const Arrival& arrival) {
    const std::uint32_t number = arrival.corner & ~opening_bit;
    const Opening& way_in = openings_[number ^ 1U];
    const Opening& way_out = openings_[number];
    if (arrival.distance > way_out.nearest) return;
    roots_.push_back({way_in.spot.point, way_in.floor, arrival.from});
    enter_floor(way_out.floor);
    sound_from(way_out.spot, arrival.distance, Id<Root>{roots_.size() - 1});
}

void Propagation::turn_round(const Arrival& arrival) {
    roots_.push_back({mesh_->start_of(arrival.corner), floor_, arrival.from});
    nearest_to(arrival.corner) = arrival.distance - same_distance;
    const bool is_ring = list_fan(arrival.corner, Turn::left, fans_[0]);
    list_fan(arrival.corner, Turn::right, fans_[1]);
    shine_taut(arrival, Turn::left, is_ring);
    shine_taut(arrival, Turn::right, is_ring);
}

/// Lists the other corners at a vertex, going one way round. Returns whether that way leads back to the first.
bool Propagation::list_fan(std::uint32_t corner, Turn turn, std::pmr::vector<Toll>& fan) const {
    fan.clear();
    double loss = 0;
    baked::Pivot step = mesh_->pivot(corner, turn);
    for (; step.corner != corner && !is_shut(step.crossed); step = mesh_->pivot(step.corner, turn)) {
        loss += loss_across(step.crossed);
        fan.push_back({step.corner, loss});
    }
    return step.corner == corner;
}

/// Going one way round from where the sound came, a route is taut only once it has turned through half a circle, and
/// only if the other way round costs more.
void Propagation::shine_taut(const Arrival& arrival, Turn turn, bool is_ring) {
    const bool leftward = turn == Turn::left;
    const std::pmr::vector<Toll>& fan = fans_[leftward ? 0 : 1];
    const std::pmr::vector<Toll>& other_way = fans_[leftward ? 1 : 0];
    const Id<Root> root{roots_.size() - 1};
    const GridPoint vertex = roots_.back().at;
    const GridPoint ahead = vertex - roots_[arrival.from.index].at;

    bool past_half = false;
    for (std::size_t i = 0; i < fan.size() && !is_past_limit(arrival.distance + fan[i].loss); ++i) {
        const std::uint32_t corner = fan[i].place;
        const std::uint32_t opposite = baked::next_edge(corner);
        Beam beam{root, mesh_->start_of(opposite) - vertex, mesh_->end_of(opposite) - vertex,
                  arrival.distance + fan[i].loss};

        const GridPoint far_side = leftward ? beam.left : beam.right;
        const std::int64_t past = leftward ? cross(ahead, far_side) : cross(far_side, ahead);
        bool is_taut = past_half;
        if (!past_half && past > 0) {
            (leftward ? beam.right : beam.left) = ahead;
            is_taut = past_half = true;
        } else if (!past_half && past == 0 && dot(ahead, far_side) > 0) {
            // Straight on lies along an edge. If that is a wall, this side of it needs a beam, which must have a width.
            const std::uint32_t edge = mesh_->pivot(corner, turn).crossed;
            is_taut = is_shut(edge) || !mesh_->is_plain(edge);
            past_half = true;
        }

        double& nearest = nearest_to(corner);
        if (beam.base - same_distance > nearest) continue;
        nearest = beam.base - same_distance;
        if (!is_taut || (is_ring && other_way[fan.size() - 1 - i].loss <= fan[i].loss)) continue;

        light(baked::triangle_of(corner), beam);
        if (cross(beam.right, mesh_->start_of(opposite) - vertex) == 0) arrive(opposite, beam);
        if (cross(beam.left, mesh_->end_of(opposite) - vertex) == 0) arrive(baked::next_edge(opposite), beam);
        shine({beam, opposite});
    }
}

void Propagation::shine(Front front) {
    if (is_shut(front.edge)) return;
    const GridPoint origin = roots_[front.beam.root.index].at;
    const double to_listener = estimate_from(origin);
    for (fronts_.push_back(front); !fronts_.empty();) {
        auto [beam, edge] = fronts_.back();
        fronts_.pop_back();
        // The square of the distance to one end of the edge, which mostly settles whether it is in range.
        for (double to_an_end = infinity; !is_shut(edge);) {
            const baked::Onward& next = mesh_->onward[edge];

            if (next.has_barrier != 0) beam.base += loss_of(mesh_->edges[edge].barrier);
            if (is_past_limit(beam.base + to_listener)) break;
            const double reach = limit_ - beam.base;
            if (!(to_an_end < reach * reach) &&
                is_beyond(mesh_->start_of(edge) - origin, mesh_->end_of(edge) - origin, reach)) {
                has_run_out_ = true;
                break;
            }

            const std::uint32_t apex = next.by_left;
            light(baked::triangle_of(apex), beam);

            const GridPoint toward = next.apex - origin;
            to_an_end = static_cast<double>(dot(toward, toward));
            const std::int64_t past_right = cross(beam.right, toward);
            const std::int64_t short_of_left = cross(toward, beam.left);
            edge = either(past_right > 0, std::uint32_t{next.by_right}, apex);
            if ((past_right | short_of_left) < 0) continue;
            arrive(apex, beam);
            if (past_right > 0 && short_of_left > 0) {
                if (!is_shut(apex)) fronts_.push_back({{beam.root, toward, beam.left, beam.base}, apex});
                beam.left = toward;
            }
        }
    }
}

inline void Propagation::light(std::uint32_t triangle, const Beam& beam) {
    triangle += first_triangle_;
    if (!pockets_.has_ear(triangle)) return;
    for (Id<Inlet> inlet = inlets_.empty() ? Id<Inlet>{} : first_inlet_.get(triangle); inlet;
         inlet = inlets_[inlet.index].next) {
        offer_to_opening(beam, inlets_[inlet.index]);
    }
    if (!has_one_listener_) {
        lit_.push_back({beam, triangle, std::exchange(first_lit_[triangle], Id<Lit>{lit_.size()})});
        return;
    }
    for (const Toll& toll : ear_triangles_) {
        if (toll.place != triangle) continue;
        offer_to_listener(beam, toll.loss);
        limit_ = std::min(limit_, best_);
    }
}

inline void Propagation::arrive(std::uint32_t corner, const Beam& beam) {
    if (mesh_->sectors[corner] == no_index) return;
    const GridPoint vertex = mesh_->start_of(corner);
    const double distance = beam.base + steps_between(roots_[beam.root.index].at, vertex);
    const double priority = distance + estimate_from(vertex);
    if (is_past_limit(priority)) return;
    if (double& nearest = nearest_to(corner); distance < nearest) {
        nearest = distance;
        if (!runs_into_wall(corner, vertex - roots_[beam.root.index].at))
            arrivals_.push({priority, distance, corner, beam.root});
    }
}

inline double& Propagation::nearest_to(std::uint32_t corner) {
    return nearest_[first_corner_ + mesh_->sectors[corner]].steps;
}

/// Whether there is a solid wall beyond an edge, or a pocket that is as good as one.
inline bool Propagation::is_shut(std::uint32_t edge) const {
    const std::uint32_t beyond = mesh_->onward[edge].by_left;
    return beyond == no_index || !pockets_.is_open(first_triangle_ + baked::triangle_of(beyond));
}

/// Whether a ray that comes to a corner would go on into what is shut there, so that the corner casts no shadow.
bool Propagation::runs_into_wall(std::uint32_t corner, GridPoint ahead) const {
    const std::span<const baked::Onward> onward = mesh_->onward;
    std::uint32_t right = corner;
    for (; !is_shut(right); right = onward[right].by_right) {
        if (onward[right].has_barrier != 0 || onward[right].by_right == corner) return false;
    }
    const GridPoint vertex = mesh_->start_of(corner);
    if (cross(ahead, mesh_->end_of(right) - vertex) <= 0) return false;
    std::uint32_t left = baked::previous_edge(corner);
    for (; !is_shut(left); left = onward[left].by_left) {
        if (onward[left].has_barrier != 0) return false;
    }
    return cross(ahead, mesh_->start_of(left) - vertex) < 0;
}

/// A link may go anywhere, so with one about, the straight line to the listener is no bound.
double Propagation::estimate_from(GridPoint point) const {
    return has_one_listener_ && openings_.empty() ? steps_between(point, ear_.point) : 0;
}

double Propagation::distance_by(const Beam& beam, GridPoint point) const {
    const GridPoint toward = point - roots_[beam.root.index].at;
    const bool is_lit = cross(beam.right, toward) >= 0 && cross(toward, beam.left) >= 0;
    return is_lit ? beam.base + length(in_steps(toward)) : infinity;
}

void Propagation::offer_to_opening(const Beam& beam, const Inlet& inlet) {
    const Opening& way_in = openings_[inlet.opening];
    const double distance = distance_by(beam, way_in.spot.point) + inlet.loss + way_in.loss;
    double& nearest = openings_[inlet.opening ^ 1U].nearest;
    if (distance >= nearest || is_past_limit(distance)) return;
    nearest = distance;
    arrivals_.push({distance, distance, opening_bit | (inlet.opening ^ 1U), beam.root});
}

void Propagation::offer_to_listener(const Beam& beam, double loss) {
    const double distance = distance_by(beam, ear_.point) + loss;
    if (distance >= best_ || is_past_limit(distance)) return;
    best_ = distance;
    best_root_ = beam.root;
}

bool Propagation::is_past_limit(double distance) {
    if (distance <= limit_) return false;
    has_run_out_ = has_run_out_ || distance < infinity;
    return true;
}

double Propagation::loss_of(baked::BarrierId barrier) const {
    double loss = 0;
    any_obstacle(scene_, barrier, [&](MaterialId material, DoorId) {
        loss += scene_.level()[material].sound_loss / grid_.step;
        return false;
    });
    return loss;
}

double Propagation::loss_across(std::uint32_t edge) const {
    const baked::HalfEdge& crossed = mesh_->edges[edge];
    if (crossed.twin == no_index) return infinity;
    return crossed.barrier == baked::no_barrier ? 0 : loss_of(crossed.barrier);
}

Heard Propagation::answer() const {
    if (!mouth_) return {HearingStatus::source_blocked};
    if (!ear_) return {HearingStatus::listener_blocked};
    const bool is_too_far = has_run_out_ && !ear_triangles_.empty();
    if (!best_root_) return {is_too_far ? HearingStatus::out_of_range : HearingStatus::sealed_off};
    Root last = roots_[best_root_.index];
    if (last.at == ear_.point && last.parent && roots_[last.parent.index].floor == last.floor)
        last = roots_[last.parent.index];
    const Vec2 from = last.parent ? grid_.place(last.at) : source_.point();
    return {HearingStatus::heard, best_ * grid_.step, on_floor(from, last.floor), normalized(from - listener_.point()),
            loudness_of(best_, range_)};
}

void Propagation::route(std::pmr::vector<Position>& points) const {
    points.clear();
    if (!best_root_) return;
    points.push_back(listener_);
    for (Root root = roots_[best_root_.index]; root.parent; root = roots_[root.parent.index]) {
        if (root.at == ear_.point && points.size() == 1 && root.floor == listener_.floor) continue;
        points.push_back(on_floor(grid_.place(root.at), root.floor));
    }
    points.push_back(source_);
    std::ranges::reverse(points);
}

}  // namespace wend
