#include <wend/bake/support/collections.hpp>
#include <wend/core/internal/min_heap.hpp>

#include "leaps.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

/// One turn through the leaps. A flight is kept unless the graph already has a way that is within `slack` seconds of
/// it.
struct Round {
    bool uses_ladders;
    bool is_steered;
    double slack;
};
/// The plainest flights come first, so the others are kept only where no simple one is nearly as good.
constexpr std::array<Round, 4> rounds{{{false, false, 0.45}, {false, true, 0.55}, {true, false, 3}, {true, true, 3}}};

constexpr double survey_depth = 4;

/// In seconds, and only for choosing. A jump's is more than the slack, so one that saves another is kept.
double reluctance_to(LegKind kind) {
    return kind == LegKind::jump ? 0.6 : is_airborne(kind) ? 0.1 : 0;
}

double weight_of(const Way& way) {
    return way.seconds + reluctance_to(way.kind);
}

/// The greedy spanner of Althöfer and others (1993), with the geometry of each flight put off until it is needed.
class FlightChooser {
public:
    FlightChooser(Gauge& gauge, Sketch& sketch)
        : gauge_{gauge},
          sketch_{sketch},
          aim_{gauge, sketch},
          laps_{find_laps(sketch)},
          leaps_{list_leaps(gauge, sketch, aim_, laps_)},
          known_(leaps_.size(), infinity),
          is_surveyed_(sketch.spots.size()),
          distances_(sketch.spots.size(), infinity),
          hops_(sketch.spots.size() + 1) {}

    void run() {
        std::vector<Turn> order(leaps_.size());
        for (std::size_t i = 0; i < order.size(); ++i)
            order[i] = {rank_of(leaps_[i].leap, least_weight(leaps_[i])), index32(i)};
        std::ranges::sort(order);
        for (const Round& round : rounds) {
            std::size_t left = 0;
            for (const Turn& turn : order) {
                keep_found(round, turn.first);
                if (!settle(turn.second, round)) order[left++] = turn;
            }
            order.resize(left);
            keep_found(round, std::numeric_limits<float>::infinity());
            found_.clear();
        }
    }

private:
    using Turn = std::pair<float, std::uint32_t>;

    /// A flight that is kept, and that nothing can bar but what bars the laps at its ends.
    struct Hop {
        SpotId from;
        SpotId to;
        std::uint32_t lap = 0;
        double x = 0;  ///< Of its start.
        double weight = 0;
    };

    void keep_hop(const Hop& hop) {
        std::vector<Hop>& hops = hops_[laps_[ground_of(hop.from).index].number];
        hops.insert(std::ranges::upper_bound(hops, hop.x, {}, &Hop::x), hop);
    }

    /// Of two that take the same time the longer comes first, and of two at full speed the shorter.
    float rank_of(const Leap& leap, double weight) const {
        return static_cast<float>(weight - walking_time(leap.from, leap.to) / 2);
    }

    double walking_time(SpotId from, SpotId to) const {
        const Vec2 span = sketch_[to].at - sketch_[from].at;
        return sketch_.track_of(from).is_rail && sketch_[from].track == sketch_[to].track
                   ? std::abs(span.y) / gauge_.physique().climb_speed
                   : std::abs(span.x) / gauge_.physique().run_speed;
    }

    double least_weight(const Candidate& candidate) const {
        const double landing = sketch_.track_of(candidate.leap.to).is_rail ? 0 : gauge_.physique().landing_time;
        return candidate.least_time + landing + reluctance_to(candidate.leap.kind);
    }

    /// Returns whether no later round need look at it.
    bool settle(std::uint32_t number, const Round& round) {
        const Leap& leap = leaps_[number].leap;
        if ((sketch_.track_of(leap.from).is_rail || sketch_.track_of(leap.to).is_rail) != round.uses_ladders)
            return false;
        const double enough = least_weight(leaps_[number]) + round.slack;
        if (known_[number] <= enough) return true;
        known_[number] = std::min(known_[number], by_like_flight(leap));
        // After the first round most leaps are served, and one search is cheaper than the flights that it spares.
        if (known_[number] > enough && &round != rounds.data() && !is_surveyed_[leap.from.index]) {
            is_surveyed_[leap.from.index] = true;
            search({leap.from, {}, leap.kind, laps_[leap.from.index].terrain}, survey_depth, number);
        }
        if (known_[number] <= enough) return true;

        const auto [way, is_walled_off] = round.is_steered ? aim_.find_steered(leap) : aim_.find_plain(leap);
        if (!way) return is_walled_off;
        waiting_.push({rank_of(leap, weight_of(*way)), index32(found_.size())});
        found_.emplace_back(*way, number);
        return true;
    }

    /// A flight may prove slower than its leap promised, and then waits for its turn.
    void keep_found(const Round& round, float up_to) {
        while (!waiting_.empty() && waiting_.top().first <= up_to + 1e-4F) {
            const auto& [way, number] = found_[waiting_.pop().second];
            const double limit = weight_of(way) + round.slack;
            if (std::min(known_[number], by_like_flight(leaps_[number].leap)) <= limit || search(way, limit, number))
                continue;
            sketch_.add(way);
            if (is_within(way.terrain, laps_[way.from.index].terrain) ||
                is_within(way.terrain, laps_[way.to.index].terrain))
                keep_hop({way.from, way.to, laps_[way.to.index].number, sketch_[way.from].at.x, weight_of(way)});
        }
    }

    /// For a brink, the end of its track.
    SpotId ground_of(SpotId id) const {
        const double brink = sketch_[id].brink;
        return brink == 0 ? id : brink < 0 ? sketch_.track_of(id).spots.front() : sketch_.track_of(id).spots.back();
    }

    /// The least weight by any flight that is between the same two laps, and starts near enough to be of use.
    double by_like_flight(const Leap& leap) const {
        double least = infinity;
        const std::vector<Hop>& hops = hops_[laps_[ground_of(leap.from).index].number];
        const double x = sketch_[leap.from].at.x;
        const double reach = std::abs(sketch_[leap.to].at.x - x) + 2 * gauge_.physique().run_speed;
        for (const Hop& hop :
             std::ranges::subrange{std::ranges::lower_bound(hops, x - reach, {}, &Hop::x), hops.end()}) {
            if (hop.x > x + reach) break;
            if (hop.lap == laps_[leap.to.index].number)
                least = std::min(least, walking_time(leap.from, hop.from) + hop.weight + walking_time(hop.to, leap.to));
        }
        return least;
    }

    bool is_within(baked::TerrainId part, baked::TerrainId whole) const {
        if (part == baked::bare_ground || part == whole) return true;
        const Surveyor::Terrain& own = gauge_.surveyor()[part];
        const Surveyor::Terrain& all = gauge_.surveyor()[whole];
        return std::ranges::includes(all.doors, own.doors) &&
               std::ranges::includes(all.stretches, own.stretches, {}, &baked::Stretch::area, &baked::Stretch::area);
    }

    /// Whether nothing can bar `way` that would not bar `flight` too.
    bool is_as_sure(const Way& way, const Way& flight) const {
        if (way.link || !is_within(way.terrain, flight.terrain)) return false;
        const DoorId door = sketch_.track_of(way.to).rests_on;
        return !door || door == sketch_.track_of(flight.from).rests_on ||
               (flight.to && door == sketch_.track_of(flight.to).rests_on);
    }

    /// Whether there is another way that is as sure as `flight`, and weighs at most `limit`: Dijkstra's search. What it
    /// finds on the way serves all the leaps from the same spot, of which `number` is one.
    bool search(const Way& flight, double limit, std::uint32_t number) {
        const auto improve = [&](SpotId spot, double weight) {
            if (weight >= distances_[spot.index]) return;
            if (std::exchange(distances_[spot.index], weight) == infinity) visited_.push_back(spot);
            if (weight <= limit) open_.push({weight, spot.index});
        };
        const auto has_arrived = [&] { return flight.to && distances_[flight.to.index] <= limit; };
        improve(flight.from, 0);
        improve(ground_of(flight.from), 0);
        while (!open_.empty() && !has_arrived()) {
            const auto [weight, spot] = open_.pop();
            if (weight > distances_[spot]) continue;
            for (const Way& way : sketch_.ways[spot]) {
                const double onward = weight + weight_of(way);
                if (onward < distances_[way.to.index] && is_as_sure(way, flight)) improve(way.to, onward);
            }
        }
        const bool has_one = has_arrived();
        if (is_within(flight.terrain, laps_[flight.from.index].terrain) &&
            !(flight.to && sketch_.track_of(flight.to).rests_on)) {
            while (number > 0 && leaps_[number - 1].leap.from == flight.from) --number;
            for (; number < leaps_.size() && leaps_[number].leap.from == flight.from; ++number)
                known_[number] = std::min(known_[number], distances_[leaps_[number].leap.to.index]);
        }
        for (const SpotId spot : visited_) distances_[spot.index] = infinity;
        visited_.clear();
        open_.clear();
        return has_one;
    }

    Gauge& gauge_;
    Sketch& sketch_;
    Aim aim_;
    std::vector<Lap> laps_;
    std::vector<Candidate> leaps_;
    std::vector<double> known_;  ///< For each leap, the weight of some sure way between its ends.
    std::vector<bool> is_surveyed_;
    std::vector<std::pair<Way, std::uint32_t>> found_;  ///< In this round, with their leaps.
    MinHeap<Turn> waiting_;
    std::vector<double> distances_;
    std::vector<SpotId> visited_;
    MinHeap<std::pair<double, std::uint32_t>> open_;
    std::vector<std::vector<Hop>> hops_;  ///< Out of each lap, by x.
};

}  // namespace

void add_flights(Gauge& gauge, Sketch& sketch) {
    FlightChooser{gauge, sketch}.run();
}

}  // namespace wend::bake
