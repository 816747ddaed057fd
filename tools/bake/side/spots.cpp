#include <set>
#include <stdexcept>

#include <wend/nav/internal/side/foothold.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

constexpr std::size_t most_spots = 4'000'000;

/// A place on a track that is to have a spot.
struct Notch {
    double place = 0;
    bool is_fixed = false;
    bool is_port = false;

    friend auto operator<=>(const Notch&, const Notch&) = default;
};

/// A step from one track to another, or a link.
struct Junction {
    TrackPlace from;
    TrackPlace to;
    LegKind kind = LegKind::walk;
    LinkId link;
};

class SpotLayer {
public:
    SpotLayer(const Job& job, AgentId agent, Gauge& gauge, Sketch& sketch)
        : job_{job}, agent_{agent}, gauge_{gauge}, box_{gauge.box()}, sketch_{sketch}, notches_(sketch.tracks.size()) {}

    void run() {
        for (TrackId id{0}; id.index < sketch_.tracks.size(); ++id.index) {
            notch_ports(id);
            notch_doors(id);
            sketch_[id].is_rail ? join_rail(id) : join_ledge(id);
        }
        notch_waypoints();
        join_links();
        for (TrackId id{0}; id.index < sketch_.tracks.size(); ++id.index) lay_spots(id);
        for (TrackId id{0}; id.index < sketch_.tracks.size(); ++id.index) add_brinks(id);
        add_junctions();
    }

private:
    void notch_ports(TrackId id) {
        const Track& track = sketch_[id];
        std::vector<Notch>& notches = notches_[id.index];
        for (const Vec2 point : track.line) notches.push_back({track.place_of(point), true});

        const double pitch = gauge_.pitch();
        const double origin =
            track.place_of(gauge_.catalog().origin) + (track.is_rail ? 0 : gauge_.catalog().spacing.x / 2);
        const double first = std::ceil((track.first_footing - origin) / pitch);
        const double count = std::floor((track.last_footing - origin) / pitch) - first + 1;
        if (total_ += std::max(count, 0.0); total_ > most_spots)
            throw std::length_error{"there are over 4 million places to jump from; use a larger \"spacing\""};
        for (int i = 0; i < count; ++i) notches.push_back({origin + (first + i) * pitch, false, true});
        if (count < 1) notches.push_back({(track.first_footing + track.last_footing) / 2, false, true});
        if (track.last() - track.first() < pitch)
            notches.push_back({(track.first() + track.last()) / 2, false, true});  // most room to land

        // An end that is against a wall adds nothing to a port that is beside it.
        const auto add_end = [&](double end, bool is_edge, double column) {
            if (is_edge || count < 1 || std::abs(end - column) > pitch / 4) notches.push_back({end, false, true});
        };
        add_end(track.first_footing, track.first_footing > track.first(), origin + first * pitch);
        add_end(track.last_footing, track.last_footing < track.last(), origin + (first + count - 1) * pitch);
        if (track.is_rail) {  // the lowest hold that a jump can be sure of
            const double margin = 1.5 * gauge_.physique().jump_speed * gauge_.physique().longest_step;
            notches.push_back({std::max(track.last_footing - margin, track.first_footing), false, true});
        }
    }

    void notch_doors(TrackId id) {
        const Track& track = sketch_[id];
        for (std::size_t i = 1; i < track.line.size() && !gauge_.catalog().doors.empty(); ++i) {
            const Segment line{track.line[i - 1], track.line[i]};
            gauge_.any_wall(track.floor, Box::around(line.from, line.to), [&](const KeepOut& wall, DoorId door) {
                if (!door || !wall.meets(line)) return false;
                const platformer::Crossing crossing = wall.crossing(line, -box_.hair());
                for (const double share : {crossing.enter, crossing.leave}) {
                    if (share > 0 && share < 1)
                        notches_[id.index].push_back({track.place_of(lerp(line.from, line.to, share))});
                }
                return false;
            });
        }
    }

    void for_each_ledge_near(TrackId own, const Box& box, auto visit) const {
        for_each_in(sketch_.track_trees[sketch_[own].floor.index], overlapping(box), [&](std::uint32_t item) {
            if (item != own.index && !sketch_.tracks[item].is_rail) visit(TrackId{item}, sketch_.tracks[item]);
        });
    }

    void join(const Junction& junction) {
        junctions_.push_back(junction);
        for (const auto& [track, place] : {junction.from, junction.to}) notches_[track.index].push_back({place});
    }

    /// Each end leads on to any ledge that is within a step of it.
    void join_ledge(TrackId id) {
        const Vec2 reach{3 * box_.hair(), gauge_.physique().step_height + box_.hair()};
        for (const Vec2 end : {sketch_[id].line.front(), sketch_[id].line.back()}) {
            const Box near{end - reach, end + reach};
            for_each_ledge_near(id, near, [&](TrackId other, const Track& ledge) {
                if (const Vec2 there = ledge.at(end.x); near.contains(there)) join({{id, end.x}, {other, there.x}});
            });
        }
    }

    void join_rail(TrackId id) {
        const Track& rail = sketch_[id];
        const double x = rail.line.front().x;
        const Vec2 reach{gauge_.unit() / 2 + box_.hair(), box_.hair()};
        const Box near{rail.line.front() - reach, rail.line.back() + reach};
        for_each_ledge_near(id, near, [&](TrackId other, const Track& ledge) {
            const Vec2 there = ledge.at(x);
            if (near.contains(there) && gauge_.is_clear(rail.floor, {rail.at(there.y), there}))
                join({{id, rail.at(there.y).y}, {other, there.x}, LegKind::ladder});
        });
    }

    std::optional<TrackPlace> place_for(const Position& at, Code code, const Subject& subject) const {
        if (const auto found = moor(sketch_, gauge_, at, platformer::usual_depth * gauge_.unit())) return found;
        const std::string_view name = gauge_.catalog().agents[agent_].name;
        job_.findings.add({code, subject,
                           "agent " + source::quote(name) + " has no ground to stand on at " + subject.description +
                               ", and will not use it; move it to just above the ground",
                           at, name});
        return std::nullopt;
    }

    void notch_waypoints() {
        const auto notch = [&](const source::Waypoint& waypoint, const Subject& subject, FloorId floor) {
            if (const auto where = place_for(on_floor(waypoint.at, floor), Code::waypoint_without_room, subject))
                notches_[where->track.index].push_back({where->place, true, true});
        };
        for_each_placed(job_.source, "waypoint", &source::Floor::waypoints, notch);
    }

    void join_links() {
        const Table<Link>& links = gauge_.catalog().links;
        for (const Link& link : links) {
            const auto place_of = [&](const std::string& which, const Position& at) {
                Subject subject = subject_of("link", job_.source.links, links.id_of(link).index);
                subject.description = "the " + which + " of " + subject.description;
                return place_for(at, Code::link_without_room, subject);
            };
            const std::optional<TrackPlace> from = place_of("start", link.from);
            const std::optional<TrackPlace> to = place_of("end", link.to);
            if (from && to) join({*from, *to, LegKind::link, links.id_of(link)});
        }
    }

    /// Where the area underfoot changes, between two places that are in different ones.
    double border_between(const Track& track, double from, double to) const {
        const AreaId own = gauge_.area_at(track.floor, track.at(from));
        while (to - from > box_.touch) {
            const double middle = (from + to) / 2;
            (gauge_.area_at(track.floor, track.at(middle)) == own ? from : to) = middle;
        }
        return to;
    }

    std::vector<Notch> settled_notches(TrackId id) {
        const Track& track = sketch_[id];
        std::vector<Notch>& all = notches_[id.index];
        std::ranges::sort(all, std::less{});
        for (std::size_t i = 1, count = gauge_.catalog().areas.empty() ? 0 : all.size(); i < count; ++i) {
            const AreaId last = gauge_.area_at(track.floor, track.at(all[i].place));
            for (double from = all[i - 1].place; gauge_.area_at(track.floor, track.at(from)) != last;) {
                from = border_between(track, from, all[i].place);
                all.push_back({from, true});
            }
        }
        std::ranges::sort(all, std::less{});
        std::vector<Notch> kept;
        for (const Notch& notch : all) {
            const bool is_other_end = kept.size() == 1 && notch.place == track.last();
            if (kept.empty() || is_other_end || notch.place - kept.back().place > box_.hair() / 2) {
                kept.push_back(notch);
                continue;
            }
            if (notch.is_fixed && kept.size() > 1) kept.back().place = notch.place;
            kept.back().is_fixed = kept.back().is_fixed || notch.is_fixed;
            kept.back().is_port = kept.back().is_port || notch.is_port;
        }
        return kept;
    }

    SpotId add_spot(const Spot& spot) {
        sketch_.spots.push_back(spot);
        sketch_.ways.emplace_back();
        return SpotId{sketch_.spots.size() - 1};
    }

    Way way_between(SpotId from, SpotId to, LegKind kind) {
        const Segment move{sketch_[from].at, sketch_[to].at};
        const Physique& physique = gauge_.physique();
        return {from, to, kind, gauge_.terrain_of(sketch_.track_of(from).floor, move),
                kind == LegKind::walk ? std::abs(move.to.x - move.from.x) / physique.run_speed
                                      : distance(move.from, move.to) / physique.climb_speed};
    }

    void add_both_ways(Way way) {
        sketch_.add(way);
        std::swap(way.from, way.to);
        sketch_.add(way);
    }

    void lay_spots(TrackId id) {
        Track& track = sketch_.tracks[id.index];
        for (const Notch& notch : settled_notches(id)) {
            track.spots.push_back(add_spot({track.at(notch.place), id, notch.is_fixed, notch.is_port}));
            if (track.spots.size() == 1) continue;
            Way way = way_between(track.spots[track.spots.size() - 2], track.spots.back(), track.kind());
            way.is_along_track = true;
            add_both_ways(way);
        }
    }

    /// Whether a body that walked off its track there would only step on to another.
    bool is_a_step(TrackId own, Vec2 brink) const {
        const double stride = box_.half_width / 2;
        const auto rise_of = [&](const Track& track) {
            return track.bounds(brink.x - stride, brink.x + stride).size().y;
        };
        const double step = gauge_.physique().step_height + 4 * box_.hair();
        const Vec2 reach{box_.hair(), step + 2 * stride * gauge_.physique().steepest};
        bool is_so = false;
        for_each_ledge_near(own, {brink - reach, brink + reach}, [&](TrackId, const Track& ledge) {
            const Vec2 gap = ledge.at(brink.x) - brink;
            const double most = std::max(step + std::max(rise_of(sketch_[own]), rise_of(ledge)),
                                         gap.y < 0 ? stride * gauge_.physique().steepest : 0);
            is_so = is_so || (!ledge.rests_on && std::abs(gap.x) <= box_.hair() && std::abs(gap.y) <= most);
        });
        return is_so;
    }

    void add_brinks(TrackId id) {
        const Track& track = sketch_[id];
        if (track.is_rail) return;
        for (const auto& [end, way] : {std::pair{track.spots.front(), -1.0}, {track.spots.back(), 1.0}}) {
            const Vec2 brink = sketch_[end].at + Vec2{2 * box_.hair() * way, 0};
            if (!gauge_.is_clear(track.floor, {sketch_[end].at, brink}) || is_a_step(id, brink)) continue;
            const SpotId spot = add_spot({.at = brink, .track = id, .brink = way});
            sketch_.add(way_between(end, spot, LegKind::walk));
        }
    }

    void add_junctions() {
        std::set<std::pair<SpotId, SpotId>> joined;
        for (const Junction& junction : junctions_) {
            const SpotId from = nearest_spot(sketch_, junction.from);
            const SpotId to = nearest_spot(sketch_, junction.to);
            if (junction.link) {
                add_link(from, to, junction.link);
            } else if (joined.insert(std::minmax(from, to)).second) {
                add_both_ways(way_between(from, to, junction.kind));
            }
        }
    }

    void add_link(SpotId from, SpotId to, LinkId link) {
        if (from == to) return;
        Surveyor::Terrain both;
        for (const SpotId end : {from, to}) {
            const Surveyor::Terrain here =
                gauge_.surveyor()[gauge_.terrain_of(sketch_.track_of(end).floor, {sketch_[end].at, sketch_[end].at})];
            both.doors.insert(both.doors.end(), here.doors.begin(), here.doors.end());
            for (const baked::Stretch& stretch : here.stretches) both.stretch_in(stretch.area);
        }
        const Way way{
            .from = from, .to = to, .kind = LegKind::link, .terrain = gauge_.surveyor().number(both), .link = link};
        gauge_.catalog().links[link].one_way ? sketch_.add(way) : add_both_ways(way);
    }

    const Job& job_;
    AgentId agent_;
    Gauge& gauge_;
    const platformer::Hitbox& box_;
    Sketch& sketch_;
    std::vector<std::vector<Notch>> notches_;  ///< For each track.
    std::vector<Junction> junctions_;
    double total_ = 0;
};

}  // namespace

void add_spots(const Job& job, AgentId agent, Gauge& gauge, Sketch& sketch) {
    SpotLayer{job, agent, gauge, sketch}.run();
}

}  // namespace wend::bake
