#include <wend/bake/geometry/box_tree.hpp>
#include <wend/bake/support/collections.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

/// A straight piece of the top of a wall's keep-out, from left to right.
struct Tread {
    Segment line;
    DoorId door;
    bool is_platform = false;
    bool is_cut_left = false;  ///< By a wall.
    bool is_cut_right = false;

    bool is_flat() const { return line.from.y == line.to.y; }
    auto order() const { return std::tuple{line.from.x, line.from.y, line.to.x, line.to.y, door}; }
};

using Shares = std::pair<double, double>;

/// The parts of 0 to 1 that are in none of `cuts`.
std::vector<Shares> uncut_parts(std::vector<Shares> cuts) {
    std::ranges::sort(cuts);
    std::vector<Shares> parts;
    double from = 0;
    for (const auto& [enter, leave] : cuts) {
        if (enter > from) parts.emplace_back(from, enter);
        from = std::max(from, leave);
    }
    if (from < 1) parts.emplace_back(from, 1);
    return parts;
}

void add_cut(const KeepOut& wall, const Segment& line, std::vector<Shares>& cuts) {
    if (!wall.meets(line)) return;
    const platformer::Crossing crossing = wall.crossing(line, 0);
    cuts.emplace_back(crossing.enter, crossing.leave);
}

class TrackLayer {
public:
    TrackLayer(const Gauge& gauge, FloorId floor) : gauge_{gauge}, box_{gauge.box()}, floor_{floor} {}

    void add_ledges(std::vector<Track>& tracks) const {
        std::vector<Tread> treads;
        for (const Tread& tread : join_flats(list_treads())) cut(tread, treads);
        std::ranges::sort(treads, {}, &Tread::order);
        std::vector<bool> is_taken(treads.size());
        for (std::size_t first = 0; first < treads.size(); ++first) {
            if (!is_taken[first]) tracks.push_back(chain(treads, first, is_taken));
        }
    }

    void add_rails(const Ladder& ladder, std::vector<Track>& tracks) const {
        // It climbs a little to one side of a ladder that is against a wall.
        const double aside = std::max(box_.half_width - gauge_.unit() / 2, 0.0);
        const Box grip = platformer::grip_on(ladder, gauge_.physique(), gauge_.unit());
        std::vector<Segment> best;
        double most = 0;
        for (const double shift : {0.0, -aside, aside, -box_.half_width, box_.half_width}) {
            if (std::abs(shift) > aside && most > ladder.length / 2) break;
            const double x = ladder.top.x + shift;
            std::vector<Segment> parts = clear_parts({{x, grip.min.y}, {x, grip.max.y}}, {}, {});
            double total = 0;
            for (const Segment& part : parts) total += part.to.y - part.from.y;
            if (total > most + box_.hair()) best = std::move(parts);
            most = std::max(most, total);
        }
        for (const auto& [top, bottom] : best) {
            if (bottom.y - top.y <= box_.hair()) continue;
            tracks.push_back({.floor = floor_,
                              .line = {top, bottom},
                              .is_rail = true,
                              .first_footing = std::clamp(ladder.top.y, top.y, bottom.y),
                              .last_footing = bottom.y});
        }
    }

private:
    std::vector<Tread> list_treads() const {
        std::vector<Tread> treads;
        for (const baked::Wall& wall : gauge_.space().floors[floor_.index].walls) {
            const Vec2 above = lerp(wall.from, wall.to, 0.5) - Vec2{0, box_.hair()};
            const bool can_stand = platformer::can_stand_on(gauge_.physique(), {wall.from, wall.to});
            if (wall.door && !can_stand) continue;
            if (wall.from.x != wall.to.x && !gauge_.surveyor().is_in_open_space(on_floor(above, floor_))) continue;
            add_treads({wall.from, wall.to}, {.door = wall.door}, treads);
        }
        const std::span<const Platform> platforms = gauge_.catalog().platforms;
        for (std::size_t i = 0; i < platforms.size(); ++i) {
            if (platforms[i].floor == floor_) add_platform_treads(platforms, i, treads);
        }
        return treads;
    }

    /// A box rests on a slope by one corner, and on its highest point by any part of its base.
    void add_treads(Segment wall, Tread tread, std::vector<Tread>& treads) const {
        if (wall.to.x < wall.from.x) std::swap(wall.from, wall.to);
        const Vec2 half{box_.half_width, 0};
        const auto add = [&](Vec2 from, Vec2 to) {
            tread.line = {from, to};
            treads.push_back(tread);
        };
        if (std::abs(wall.to.y - wall.from.y) <= box_.touch / 2)
            return add(wall.from - half, {wall.to.x + half.x, wall.from.y});
        const bool rises = wall.to.y < wall.from.y;
        const Vec2 peak = rises ? wall.to : wall.from;
        add(peak - half, peak + half);
        if (platformer::can_stand_on(gauge_.physique(), wall))
            add(wall.from + (rises ? -half : half), wall.to + (rises ? -half : half));
    }

    /// Along one platform, the way keeps on top where it bends.
    void add_platform_treads(std::span<const Platform> platforms, std::size_t number,
                             std::vector<Tread>& treads) const {
        const Platform& own = platforms[number];
        if (!platformer::can_stand_on(gauge_.physique(), {own.left, own.right})) return;
        std::vector<Tread> whole;
        add_treads({own.left, own.right}, {.is_platform = true}, whole);
        for (Tread tread : whole) {
            std::vector<Shares> cuts;
            for (const std::size_t other : {number - 1, number + 1}) {
                if (other >= platforms.size() || platforms[other].floor != floor_) continue;
                const Segment next{platforms[other].left, platforms[other].right};
                if ((next.from == own.right || next.to == own.left) &&
                    platformer::can_stand_on(gauge_.physique(), next))
                    add_cut(KeepOut{next, box_}, tread.line, cuts);
            }
            const Segment line = tread.line;
            for (const auto& [from, to] : uncut_parts(cuts)) {
                tread.line = {lerp(line.from, line.to, from), lerp(line.from, line.to, to)};
                treads.push_back(tread);
            }
        }
    }

    std::vector<Tread> join_flats(std::vector<Tread> treads) const {
        std::ranges::sort(treads, {}, [](const Tread& tread) {
            return std::tuple{tread.is_flat(), tread.door, tread.line.from.y, tread.order(), tread.is_platform};
        });
        std::vector<Tread> joined;
        for (const Tread& tread : treads) {
            Tread* const last = joined.empty() ? nullptr : &joined.back();
            if (!last || !last->is_flat() || last->door != tread.door || last->line.to.y != tread.line.from.y ||
                last->line.to.x + box_.touch < tread.line.from.x) {
                joined.push_back(tread);
                continue;
            }
            last->line.to.x = std::max(last->line.to.x, tread.line.to.x);
            last->is_platform = last->is_platform || tread.is_platform;
        }
        return joined;
    }

    /// Of the doors, only `own` counts.
    std::vector<Segment> clear_parts(const Segment& line, DoorId own, double least) const {
        std::vector<Shares> cuts;
        gauge_.any_wall(floor_, Box::around(line.from, line.to), [&](const KeepOut& wall, DoorId door) {
            if (!door || door == own) add_cut(wall, line, cuts);
            return false;
        });
        std::vector<Segment> parts;
        for (const auto& [from, to] : uncut_parts(std::move(cuts))) {
            const Segment part{from == 0 ? line.from : lerp(line.from, line.to, from),
                               to == 1 ? line.to : lerp(line.from, line.to, to)};
            const Position middle = on_floor(box_.middle_at(lerp(part.from, part.to, 0.5)), floor_);
            if (part.to.x - part.from.x >= least && gauge_.surveyor().is_in_open_space(middle)) parts.push_back(part);
        }
        return parts;
    }

    void cut(const Tread& tread, std::vector<Tread>& treads) const {
        for (const Segment& part : clear_parts(tread.line, tread.door, box_.touch))
            treads.push_back(
                {part, tread.door, tread.is_platform, part.from != tread.line.from, part.to != tread.line.to});
    }

    Track chain(std::span<const Tread> treads, std::size_t first, std::vector<bool>& is_taken) const {
        Track track{.floor = floor_, .line = {treads[first].line.from}, .rests_on = treads[first].door};
        const Tread* last = nullptr;
        for (std::size_t next = first; next < treads.size(); next = successor(treads, next, is_taken)) {
            is_taken[next] = true;
            last = &treads[next];
            track.has_platform = track.has_platform || last->is_platform;
            if (last->line.to.x > track.line.back().x) track.line.push_back(last->line.to);
        }
        const auto overhang = [&](const Tread& end, bool is_cut) {
            return end.is_flat() && !is_cut ? box_.half_width : 0;
        };
        const double low = track.first() + overhang(treads[first], treads[first].is_cut_left);
        const double high = track.last() - overhang(*last, last->is_cut_right);

        const double inset = std::min(box_.hair(), (track.last() - track.first()) / 4);
        const Segment ends{track.at(track.first() + inset), track.at(track.last() - inset)};
        std::erase_if(track.line, [&](Vec2 point) { return point.x <= ends.from.x || point.x >= ends.to.x; });
        track.line.insert(track.line.begin(), ends.from);
        track.line.push_back(ends.to);
        track.first_footing = std::clamp(std::min(low, high), ends.from.x, ends.to.x);
        track.last_footing = std::clamp(std::max(low, high), ends.from.x, ends.to.x);
        return track;
    }

    /// A tread that starts where that one ends, or else the count of them all.
    std::size_t successor(std::span<const Tread> treads, std::size_t of, const std::vector<bool>& is_taken) const {
        const Vec2 end = treads[of].line.to;
        const double slack = 4 * box_.touch;
        auto next = static_cast<std::size_t>(
            std::ranges::lower_bound(treads, end.x - slack, {}, [](const Tread& tread) { return tread.line.from.x; }) -
            treads.begin());
        for (; next < treads.size() && treads[next].line.from.x <= end.x + slack; ++next) {
            if (!is_taken[next] && treads[next].door == treads[of].door &&
                std::abs(treads[next].line.from.y - end.y) <= slack)
                return next;
        }
        return treads.size();
    }

    const Gauge& gauge_;
    const platformer::Hitbox& box_;
    FloorId floor_;
};

}  // namespace

Sketch lay_tracks(const Gauge& gauge, baked::Store& scratch) {
    Sketch sketch;
    for (FloorId floor{0}; gauge.catalog().floors.has(floor); ++floor.index) {
        const std::size_t first = sketch.tracks.size();
        const TrackLayer layer{gauge, floor};
        layer.add_ledges(sketch.tracks);
        for (const Ladder& ladder : gauge.catalog().ladders) {
            if (ladder.floor == floor && gauge.physique().climb_speed > 0) layer.add_rails(ladder, sketch.tracks);
        }
        std::vector<BoxedItem> items;
        for (std::size_t i = first; i < sketch.tracks.size(); ++i)
            items.push_back({sketch.tracks[i].bounds(-infinity, infinity), index32(i)});
        sketch.track_trees.push_back(make_box_tree(items, scratch));
    }
    return sketch;
}

}  // namespace wend::bake
