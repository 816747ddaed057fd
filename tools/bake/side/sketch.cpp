#include "sketch.hpp"

#include <wend/nav/internal/side/foothold.hpp>

namespace wend::bake {

Vec2 Track::at(double place) const {
    if (place <= first()) return line.front();
    if (place >= last()) return line.back();
    const auto next = std::ranges::upper_bound(line, place, {}, [this](Vec2 point) { return place_of(point); });
    const Vec2 from = next[-1];
    if (is_rail) return {from.x, place};
    return {place, from.y + (next->y - from.y) * ((place - from.x) / (next->x - from.x))};
}

Box Track::bounds(double from, double to) const {
    Box box = Box::around(at(from), at(to));
    auto bend = std::ranges::upper_bound(line, from, {}, [this](Vec2 point) { return place_of(point); });
    for (; bend != line.end() && place_of(*bend) < to; ++bend) box.add(*bend);
    return box;
}

std::optional<TrackPlace> moor(const Sketch& sketch, const Gauge& gauge, const Position& at, double depth) {
    const platformer::Mooring mooring{at.point(), depth, gauge.physique(), gauge.box()};
    std::optional<TrackPlace> best;
    double least_gap = infinity;
    for_each_in(sketch.track_trees[at.floor.index], overlapping(mooring.range()), [&](std::uint32_t item) {
        const Track& track = sketch.tracks[item];
        const Vec2 place = track.at(track.place_of(at.point()));
        const double gap = distance(place, at.point()) + (track.is_rail || track.rests_on ? gauge.box().touch : 0);
        if (gap >= least_gap || !mooring.range().contains(place) ||
            !gauge.surveyor().is_clear(at.floor, mooring.line_to(place), gauge.space().grid.tolerance))
            return;
        least_gap = gap;
        best = {TrackId{item}, track.place_of(place)};
    });
    return best;
}

SpotId nearest_spot(const Sketch& sketch, const TrackPlace& where) {
    const Track& track = sketch[where.track];
    const auto ahead_by = [&](SpotId spot) { return track.place_of(sketch[spot].at) - where.place; };
    const auto next = std::ranges::lower_bound(track.spots, 0.0, {}, ahead_by);
    if (next == track.spots.begin()) return *next;
    return next == track.spots.end() || -ahead_by(next[-1]) < ahead_by(*next) ? next[-1] : *next;
}

}  // namespace wend::bake
