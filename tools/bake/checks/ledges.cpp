#include "ledges.hpp"

#include <fmt/core.h>

#include <wend/bake/side/stages.hpp>
#include <wend/bake/support/collections.hpp>
#include <wend/bake/support/components.hpp>
#include <wend/source/text.hpp>

#include "approach.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

/// Some ledges that are reported as one.
struct Expanse {
    std::vector<TrackId> ledges;
    double length = 0;
};

bool is_way_out(const source::Marker& marker) {
    const std::string words = source::lower_case(marker.name + ' ' + marker.kind);
    return std::ranges::any_of(std::array{"exit", "goal", "finish"},
                               [&](const char* word) { return words.find(word) != std::string::npos; });
}

Components components_of(const Sketch& sketch) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    for (const std::vector<Way>& ways : sketch.ways) {
        for (const Way& way : ways) arcs.emplace_back(way.from.index, way.to.index);
    }
    return strong_components(sketch.spots.size(), arcs);
}

class LedgeInspector {
public:
    LedgeInspector(const Job& job, AgentId agent, const Gauge& gauge, const Sketch& sketch,
                   std::span<const SpotId> seeds)
        : job_{job},
          gauge_{gauge},
          sketch_{sketch},
          name_{job.level.catalog.agents[agent].name},
          approach_{job.level, agent},
          rounds_{components_of(sketch)},
          starts_{seeds.begin(), seeds.end()} {
        if (starts_.empty()) guess_start();
        is_reached_ = flood_spots(sketch, starts_);
    }

    void check_ledges() const {
        const auto is_missed = [&](const Track& ledge) {
            const Position middle = on_floor(gauge_.box().middle_at(middle_of(ledge)), ledge.floor);
            // Space that is sealed off has a finding of its own.
            return !is_reached_[ledge.spots.front().index] && !ledge.rests_on && approach_.stand_by(middle);
        };
        for (const Expanse& expanse : gather(rounds_, is_missed)) {
            if (expanse.length < gauge_.unit() / 2) continue;
            const std::size_t count = expanse.ledges.size();
            report(Code::ledge_unreachable, expanse,
                   fmt::format("agent {} cannot get to {} {:.4g} long{} from {}; add a step, a platform or a ladder, "
                               "let it jump higher than {:.4g}, or under a low ceiling raise its \"tick_rate\"",
                               source::quote(name_), count == 1 ? "a ledge" : fmt::format("{} ledges,", count),
                               expanse.length, count == 1 ? "" : " in all,", start_text_, gauge_.jump_height()));
        }
    }

    void check_pits() const {
        std::vector<bool> has_way_out(rounds_.count);
        const auto let_out = [&](SpotId spot) { has_way_out[rounds_.of_vertex[spot.index]] = true; };
        for (const std::vector<Way>& ways : sketch_.ways) {
            for (const Way& way : ways) {
                if (rounds_.of_vertex[way.from.index] != rounds_.of_vertex[way.to.index] &&
                    !sketch_.ways[way.to.index].empty())
                    let_out(way.from);
            }
        }
        std::ranges::for_each(starts_, let_out);
        for_each_placed(job_.source, "marker", &source::Floor::markers,
                        [&](const source::Marker& marker, const Subject&, FloorId floor) {
                            if (const SpotId spot =
                                    is_way_out(marker) ? spot_under(on_floor(marker.at, floor), infinity) : SpotId{})
                                let_out(spot);
                        });
        const auto is_trap = [&](const Track& ledge) {
            const std::uint32_t spot = ledge.spots.front().index;
            return is_reached_[spot] && !has_way_out[rounds_.of_vertex[spot]];
        };
        for (const Expanse& expanse : gather(rounds_, is_trap)) {
            report(
                Code::pit, expanse,
                fmt::format(
                    R"(agent {} can get into a pit {:.4g} long, and cannot get out; add a way up, or a marker of kind "exit")",
                    source::quote(name_), expanse.length));
        }
    }

    void check_item(const Item& item) const {
        if (approach_.is_in_wall(item.at) || can_touch(item.at)) return;
        const bool may_drop_in =
            likeness_to_player({std::string{item.subject.name}, std::string{item.subject.kind}}) > 0;
        if (const SpotId under = may_drop_in ? spot_under(item.at, infinity) : SpotId{};
            under && is_reached_[under.index])
            return;
        job_.findings.add(
            {item.unreachable, item.subject,
             fmt::format("agent {} cannot reach {} from {}, even with every door open; move it, or make a way to it",
                         source::quote(name_), item.subject.description, start_text_),
             item.at, name_});
    }

private:
    /// The ledges that `counts`, by component, the longest first.
    std::vector<Expanse> gather(const Components& groups, auto counts) const {
        std::map<std::uint32_t, Expanse> found;
        for (TrackId id{0}; id.index < sketch_.tracks.size(); ++id.index) {
            const Track& track = sketch_[id];
            if (track.is_rail || !counts(track)) continue;
            Expanse& expanse = found[groups.of_vertex[track.spots.front().index]];
            expanse.ledges.push_back(id);
            expanse.length += length_of(track);
        }
        std::vector<Expanse> all;
        all.reserve(found.size());
        for (auto& [group, expanse] : found) all.push_back(std::move(expanse));
        std::ranges::sort(all, {},
                          [](const Expanse& expanse) { return std::pair{-expanse.length, expanse.ledges.front()}; });
        return all;
    }

    /// As it is drawn: up to the wall, at an end that has one.
    double length_of(const Track& ledge) const {
        const double to_wall = gauge_.box().half_width + gauge_.box().hair();
        return ledge.last_footing - ledge.first_footing + (ledge.first_footing == ledge.first() ? to_wall : 0) +
               (ledge.last_footing == ledge.last() ? to_wall : 0);
    }
    static Vec2 middle_of(const Track& ledge) { return ledge.at((ledge.first_footing + ledge.last_footing) / 2); }

    SpotId spot_under(const Position& at, double depth) const {
        const std::optional<TrackPlace> where = moor(sketch_, gauge_, at, depth);
        return where ? nearest_spot(sketch_, *where) : SpotId{};
    }

    void guess_start() {
        std::size_t best = 0;
        for_each_placed(job_.source, "marker", &source::Floor::markers,
                        [&](const source::Marker& marker, const Subject& subject, FloorId floor) {
                            const SpotId spot = likeness_to_player(marker) > best
                                                    ? spot_under(on_floor(marker.at, floor), infinity)
                                                    : SpotId{};
                            if (!spot) return;
                            best = likeness_to_player(marker);
                            starts_ = {spot};
                            start_text_ = subject.description;
                        });
        const std::vector<Expanse> all = gather(rounds_, [](const Track&) { return true; });
        if (best > 0 || all.empty()) return;
        starts_ = {sketch_[all.front().ledges.front()].spots.front()};
        start_text_ = "the main ground";
    }

    /// A thing that is on a ledge, or just over one, is reached from that ledge. One in mid-air may be jumped at.
    bool can_touch(const Position& at) const {
        const Physique& physique = gauge_.physique();
        if (const SpotId under = spot_under(at, std::max(physique.height, gauge_.unit())))
            return is_reached_[under.index];
        const double longest = 2 * physique.run_speed * physique.jump_speed / physique.gravity + physique.width;
        const Vec2 feet = at.point() + Vec2{0, physique.height};
        const Box near{feet - Vec2{2 * longest, 2 * longest}, feet + Vec2{2 * longest, gauge_.jump_height()}};
        const auto can_jump_from = [&](SpotId id) {
            const Vec2 span = feet - sketch_[id].at;
            const double square = physique.jump_speed * physique.jump_speed + 2 * physique.gravity * span.y;
            return is_reached_[id.index] && square >= 0 &&
                   std::abs(span.x) - physique.width <=
                       physique.run_speed * (physique.jump_speed + std::sqrt(square)) / physique.gravity &&
                   gauge_.surveyor().is_clear(at.floor,
                                              {gauge_.box().middle_at(sketch_[id].at),
                                               lerp(at.point(), gauge_.box().middle_at(sketch_[id].at), 0.01)},
                                              job_.level.space.grid.tolerance);
        };
        return any_in(sketch_.track_trees[at.floor.index], overlapping(near), [&](std::uint32_t item) {
            return std::ranges::any_of(sketch_.tracks[item].spots, can_jump_from);
        });
    }

    void report(Code code, const Expanse& expanse, std::string message) const {
        const Track& longest =
            sketch_[std::ranges::max(expanse.ledges, {}, [&](TrackId id) { return length_of(sketch_[id]); })];
        const auto covers = [&](Vec2 point) {
            return std::ranges::any_of(
                expanse.ledges, [&](TrackId id) { return distance(sketch_[id].at(point.x), point) <= gauge_.unit(); });
        };
        job_.findings.add({code, subject_of(job_.source, longest.floor), std::move(message),
                           on_floor(middle_of(longest), longest.floor), name_},
                          covers);
    }

    const Job& job_;
    const Gauge& gauge_;
    const Sketch& sketch_;
    std::string_view name_;
    Approach approach_;
    Components rounds_;  ///< Sets of spots that all lead to one another.
    std::vector<SpotId> starts_;
    std::string start_text_ = "a seed";
    std::vector<bool> is_reached_;
};

}  // namespace

void check_ledges(const Job& job, AgentId agent, const Gauge& gauge, const Sketch& sketch,
                  std::span<const SpotId> seeds) {
    const LedgeInspector inspector{job, agent, gauge, sketch, seeds};
    for_each_item(job, [&](const Item& item) { inspector.check_item(item); });
    inspector.check_ledges();
    inspector.check_pits();
}

}  // namespace wend::bake
