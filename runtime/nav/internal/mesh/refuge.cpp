#include "refuge.hpp"

#include <wend/space/casts.hpp>

#include "places.hpp"

namespace wend::mesh {
namespace {

constexpr double samples_across_limit = 16;
/// The first search for a hiding place goes this many spacings.
constexpr double first_reach = 4;

}  // namespace

Place Refuge::far_from(const Position& threat, Place start, double limit) {
    Place lair = visitor_.stand(threat);
    if (!lair) lair = visitor_.stand_near(threat.floor, to_steps(visitor_.grid(), threat.point()), infinity);
    const std::span<const Patch> patches = surroundings_.explore(start, limit);
    if (!start) return {};
    take_samples(start, patches, limit);

    surroundings_.cost_all(start, samples_, limit, Surroundings::Care::rough, own_costs_);
    surroundings_.cost_all(lair, samples_, infinity, Surroundings::Care::rough, threat_costs_);

    // Of the places that the threat cannot get to at all, the furthest from it as the crow flies.
    const Vec2 point = to_steps(visitor_.grid(), threat.point());
    const auto safety = [&](std::size_t i) { return std::pair{threat_costs_[i], distance(samples_[i].at, point)}; };
    std::size_t best = 0;
    for (std::size_t i = 1; i < samples_.size(); ++i) {
        const bool gets_there_first = own_costs_[i] != infinity && own_costs_[i] <= threat_costs_[i];
        if (samples_[i] && gets_there_first && safety(i) > safety(best)) best = i;
    }
    return samples_[best];
}

Place Refuge::hidden_from(const Position& threat, Place start, double limit) {
    const Vec2 spacing = visitor_.catalog().spacing;
    for (double reach = first_reach * std::min(spacing.x, spacing.y) / visitor_.grid().step;; reach *= 2) {
        reach = std::min(reach, limit);
        const std::span<const Patch> patches = surroundings_.explore(start, reach);
        if (!start) return {};
        take_samples(start, patches, reach);
        const bool is_last = reach == limit || !surroundings_.was_cut_short();
        Place found;
        surroundings_.measure(start, samples_, is_last ? limit : reach, [&](std::size_t sample, double /*cost*/) {
            if (is_hidden(samples_[sample], threat)) found = samples_[sample];
            return !found;
        });
        if (found || is_last) return found;
    }
}

void Refuge::take_samples(const Place& start, std::span<const Patch> patches, double limit) {
    const View& view = visitor_.view();
    Box bounds;
    for (const Patch& patch : patches) {
        bounds.add(patch.box.min);
        bounds.add(patch.box.max);
    }
    // Cheap ground takes the agent further than its limit says, and walls may keep it nearer.
    const double reach = std::min(limit / visitor_.rules().least_rate(), std::max(bounds.size().x, bounds.size().y));
    const double step = std::max(reach / samples_across_limit, 1.0);

    samples_.reset(view);
    samples_.add(start);
    for (const Patch& patch : patches) {
        view.for_each_edge(patch.polygon, [&](EdgeId, const Segment& edge) {
            if (patch.box.contains(edge.from)) samples_.add(place_in(view, patch.polygon, edge.from));
        });
        // Lattice points that miss the polygon by less than half a step are moved onto it, so narrow ways get some too.
        const Vec2 low = (patch.box.min - start.at) / step;
        const Vec2 high = (patch.box.max - start.at) / step;
        for (auto row = std::llround(low.y); row <= std::llround(high.y); ++row) {
            for (auto column = std::llround(low.x); column <= std::llround(high.x); ++column) {
                const Vec2 point = start.at + Vec2{static_cast<double>(column), static_cast<double>(row)} * step;
                const Vec2 nearest = nearest_in(view, patch.polygon, point);
                if (distance(nearest, point) < 0.71 * step) samples_.add(place_in(view, patch.polygon, nearest));
            }
        }
    }
}

bool Refuge::is_hidden(const Place& place, const Position& threat) const {
    const Position at = visitor_.position_of(place);
    // Just inside the agent, so that a flank is never on a wall that it touches.
    const Vec2 flank = normalized(perpendicular(at.point() - threat.point())) * (0.99 * visitor_.footing().clearance);
    return std::ranges::none_of(std::array{Vec2{}, flank, -flank}, [&](Vec2 offset) {
        return can_see(visitor_.scene(), threat, on_floor(at.point() + offset, at.floor));
    });
}

}  // namespace wend::mesh
