#include "leaps.hpp"

#include <stdexcept>

#include <wend/bake/geometry/box_tree.hpp>
#include <wend/bake/support/collections.hpp>

namespace wend::bake {
namespace {

constexpr std::size_t most_leaps = 40'000'000;

class LeapLister {
public:
    LeapLister(const Gauge& gauge, const Sketch& sketch, const Aim& aim, std::span<const Lap> laps)
        : gauge_{gauge},
          physique_{gauge.physique()},
          sketch_{sketch},
          aim_{aim},
          laps_{laps},
          depth_{std::max(10 * gauge.pitch(), 2 * gauge.jump_height())} {
        std::vector<std::vector<BoxedItem>> ports(gauge.catalog().floors.size());
        for (std::uint32_t i = 0; i < sketch.spots.size(); ++i) {
            const Spot& spot = sketch.spots[i];
            if (spot.is_port) ports[sketch[spot.track].floor.index].push_back({{spot.at, spot.at}, i});
        }
        for (std::vector<BoxedItem>& items : ports) ports_.push_back(make_box_tree(items, scratch_));
    }

    std::vector<Candidate> list() {
        for (SpotId id{0}; id.index < sketch_.spots.size(); ++id.index) {
            const Spot& spot = sketch_[id];
            const Track& track = sketch_[spot.track];
            if (spot.is_port && physique_.jump_speed > 0) add_from(id, LegKind::jump);
            if (spot.brink != 0 || (spot.is_port && track.is_rail)) add_from(id, LegKind::fall);
            if (spot.is_port && track.has_platform && can_drop(id)) add_from(id, LegKind::drop);
            if (leaps_.size() > most_leaps) {
                throw std::length_error{
                    R"(there are over 40 million jumps to try; check the agents' "jump_speed" and "gravity", or use a larger "spacing")"};
            }
        }
        return std::move(leaps_);
    }

private:
    bool can_drop(SpotId id) const {
        const Position at = sketch_.position_of(id);
        return gauge_.is_clear(at.floor, {at.point(), at.point() + Vec2{0, gauge_.box().hair()}});
    }

    void add_from(SpotId id, LegKind kind) {
        const Spot& spot = sketch_[id];
        const double rise = kind == LegKind::jump ? physique_.jump_speed : 0;
        const double time = (rise + std::sqrt(rise * rise + 2 * physique_.gravity * depth_)) / physique_.gravity;
        const double across = kind == LegKind::drop ? gauge_.pitch() : physique_.run_speed * time;
        const std::size_t first = leaps_.size();
        add_within({spot.at - Vec2{across, rise > 0 ? gauge_.jump_height() : 0}, spot.at + Vec2{across, depth_}}, id,
                   kind);

        const Track& track = sketch_[spot.track];
        const double place = track.place_of(spot.at);
        const double hair = gauge_.box().hair();
        const double outward = spot.brink != 0                                 ? spot.brink
                               : track.is_rail || kind == LegKind::drop        ? 0
                               : std::abs(place - track.first_footing) <= hair ? -1
                               : std::abs(place - track.last_footing) <= hair  ? 1
                                                                               : 0;
        if (outward == 0 && kind == LegKind::jump) return;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const std::optional<Vec2> end = aim_.probe(id, kind, {outward * share * physique_.run_speed, -rise});
            if (end && end->y > spot.at.y + depth_) {
                Box near = Box{*end, *end}.grown(2 * gauge_.pitch());
                near.min.y = std::max(near.min.y, spot.at.y + depth_ + hair);
                add_within(near, id, kind);
            }
            if (outward == 0) break;
        }
        const auto target = [](const Candidate& candidate) { return candidate.leap.to; };
        const std::span own = std::span{leaps_}.subspan(first);
        std::ranges::sort(own, {}, target);
        leaps_.resize(leaps_.size() - std::ranges::unique(own, {}, target).size());
    }

    void add_within(const Box& box, SpotId from, LegKind kind) {
        for_each_in(ports_[sketch_.track_of(from).floor.index], overlapping(box), [&](std::uint32_t item) {
            const Leap leap{from, SpotId{item}, kind};
            if (!box.contains(sketch_[leap.to].at) || is_pointless(leap)) return;
            if (const double time = aim_.least_time(leap); time < infinity) leaps_.push_back({leap, time});
        });
    }

    bool is_pointless(const Leap& leap) const {
        const Spot& from = sketch_[leap.from];
        const Spot& to = sketch_[leap.to];
        if (laps_[leap.from.index].number == laps_[leap.to.index].number || (to.at.x - from.at.x) * from.brink < 0)
            return true;
        if (from.track == to.track) return sketch_[from.track].is_rail || leap.kind != LegKind::jump;
        const auto is_over = [](const Track& roof, Vec2 point) {
            return !roof.is_rail && point.x >= roof.first() && point.x <= roof.last() && roof.at(point.x).y < point.y;
        };
        return (leap.kind != LegKind::drop && is_over(sketch_[from.track], to.at)) ||
               (!sketch_[to.track].has_platform && is_over(sketch_[to.track], from.at));
    }

    const Gauge& gauge_;
    const Physique& physique_;
    const Sketch& sketch_;
    const Aim& aim_;
    std::span<const Lap> laps_;
    double depth_;  ///< Down to which every port is tried.
    baked::Store scratch_;
    std::vector<baked::BoxTree> ports_;
    std::vector<Candidate> leaps_;
};

}  // namespace

std::vector<Lap> find_laps(const Sketch& sketch) {
    std::vector<Lap> laps(sketch.spots.size());
    std::uint32_t count = 0;
    for (const Track& track : sketch.tracks) {
        for (std::size_t i = 1; i < track.spots.size(); ++i) {
            const SpotId from = track.spots[i - 1];
            const baked::TerrainId terrain =
                std::ranges::find(sketch.ways[from.index], track.spots[i], &Way::to)->terrain;
            if (i == 1 || terrain != laps[from.index].terrain) ++count;
            if (i == 1 || terrain == baked::bare_ground)
                laps[from.index] = {count, terrain};  // a border is bare, if it can be
            laps[track.spots[i].index] = {count, terrain};
        }
    }
    for (Lap& lap : laps) lap.number = lap.number == no_index ? ++count : lap.number;
    return laps;
}

std::vector<Candidate> list_leaps(const Gauge& gauge, const Sketch& sketch, const Aim& aim, std::span<const Lap> laps) {
    return LeapLister{gauge, sketch, aim, laps}.list();
}

}  // namespace wend::bake
