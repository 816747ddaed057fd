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
/// The plainest flights come first, so the others are kept only where nothing simple comes near them.
constexpr std::array<Round, 4> rounds{{{false, false, 0.45}, {false, true, 1.5}, {true, false, 3}, {true, true, 3}}};

/// In seconds, and only for choosing. A jump's is more than the slack, so one that saves another is kept.
double reluctance_to(LegKind kind) {
    return kind == LegKind::jump ? 0.6 : is_airborne(kind) ? 0.1 : 0;
}

/// The greedy spanner of Althöfer and others (1993), with the geometry of each flight put off until it is needed.
class FlightChooser {
public:
    FlightChooser(Gauge& gauge, Sketch& sketch)
        : gauge_{gauge},
          sketch_{sketch},
          aim_{gauge, sketch},
          stretches_{number_stretches(sketch)},
          leaps_{list_leaps(gauge, sketch, aim_, stretches_)},
          known_(leaps_.size(), infinity),
          distances_(sketch.spots.size(), infinity),
          flights_out_(sketch.spots.size()) {}

    void run() {
        // Of two that take the same time the longer comes first, and of two at full speed the shorter.
        std::vector<std::pair<float, std::uint32_t>> order(leaps_.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Leap& leap = leaps_[i].leap;
            const double gain = walking_time(leap.from, leap.to) / 2;
            order[i] = {static_cast<float>(least_weight(leaps_[i]) - gain), index32(i)};
        }
        std::ranges::sort(order);
        for (const Round& round : rounds) {
            std::erase_if(order, [&](const auto& entry) { return settle(entry.second, round); });
        }
    }

private:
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
        const double known = std::min(known_[number], by_like_flight(leap));
        if (known <= least_weight(leaps_[number]) + round.slack) return true;

        const auto [way, is_walled_off] = round.is_steered ? aim_.find_steered(leap) : aim_.find_plain(leap);
        if (!way) return is_walled_off;
        const double limit = way->seconds + reluctance_to(way->kind) + round.slack;
        if (known > limit && !has_other_way(*way, limit, number)) {
            sketch_.add(*way);
            if (way->terrain == baked::bare_ground) flights_out_[stretch_of(leap.from)].push_back(*way);
        }
        return true;
    }

    /// A brink goes with the end of its track.
    std::uint32_t stretch_of(SpotId id) const {
        const double brink = sketch_[id].brink;
        const std::vector<SpotId>& spots = sketch_.track_of(id).spots;
        return stretches_[(brink == 0 ? id : brink < 0 ? spots.front() : spots.back()).index];
    }

    /// The least weight by any flight that is between the same two stretches.
    double by_like_flight(const Leap& leap) const {
        double least = infinity;
        for (const Way& way : flights_out_[stretch_of(leap.from)]) {
            if (stretches_[way.to.index] != stretches_[leap.to.index]) continue;
            least = std::min(least, walking_time(leap.from, way.from) + way.seconds + reluctance_to(way.kind) +
                                        walking_time(way.to, leap.to));
        }
        return least;
    }

    /// Whether nothing can bar `way` that would not bar `flight` too.
    bool is_as_sure(const Way& way, const Way& flight) const {
        const DoorId door = sketch_.track_of(way.to).rests_on;
        if (way.link ||
            (door && door != sketch_.track_of(flight.from).rests_on && door != sketch_.track_of(flight.to).rests_on))
            return false;
        if (way.terrain == baked::bare_ground) return true;
        const Surveyor::Terrain& own = gauge_.surveyor()[way.terrain];
        const Surveyor::Terrain& allowed = gauge_.surveyor()[flight.terrain];
        return std::ranges::includes(allowed.doors, own.doors) &&
               std::ranges::includes(allowed.stretches, own.stretches, {}, &baked::Stretch::area,
                                     &baked::Stretch::area);
    }

    /// Dijkstra's search. What it finds on the way serves the other leaps from the same spot.
    bool has_other_way(const Way& flight, double limit, std::uint32_t number) {
        const auto improve = [&](SpotId spot, double weight) {
            if (weight >= distances_[spot.index]) return;
            if (std::exchange(distances_[spot.index], weight) == infinity) visited_.push_back(spot);
            if (weight <= limit) open_.push({weight, spot.index});
        };
        improve(flight.from, 0);
        if (const double brink = sketch_[flight.from].brink; brink != 0) {  // no one is there but on the way to a fall
            const std::vector<SpotId>& spots = sketch_.track_of(flight.from).spots;
            improve(brink < 0 ? spots.front() : spots.back(), 0);
        }
        while (!open_.empty() && distances_[flight.to.index] > limit) {
            const auto [weight, spot] = open_.pop();
            if (weight > distances_[spot]) continue;
            for (const Way& way : sketch_.ways[spot]) {
                if (is_as_sure(way, flight)) improve(way.to, weight + way.seconds + reluctance_to(way.kind));
            }
        }
        const bool has_one = distances_[flight.to.index] <= limit;
        if (flight.terrain == baked::bare_ground && !sketch_.track_of(flight.to).rests_on) {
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
    std::vector<std::uint32_t> stretches_;
    std::vector<Candidate> leaps_;
    std::vector<double> known_;  ///< For each leap, the weight of some sure way between its ends.
    std::vector<double> distances_;
    std::vector<SpotId> visited_;
    MinHeap<std::pair<double, std::uint32_t>> open_;
    std::vector<std::vector<Way>> flights_out_;  ///< Of each stretch, over bare ground.
};

}  // namespace

void add_flights(Gauge& gauge, Sketch& sketch) {
    FlightChooser{gauge, sketch}.run();
}

}  // namespace wend::bake
