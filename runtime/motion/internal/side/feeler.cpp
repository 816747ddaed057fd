#include "feeler.hpp"

#include <wend/space/internal/side_blockers.hpp>

namespace wend::platformer {

Feeler::Feeler(const Scene& scene, const Physique& physique, FloorId floor)
    : scene_{scene},
      physique_{physique},
      floor_{floor},
      space_{scene.level().baked().space.floors[floor.index]},
      box_{physique, scene.level().baked().space.grid} {}

bool Feeler::any_solid(const Box& feet, auto test) const {
    const auto is_near = overlapping(box_.around(feet));
    const auto test_wall = [&](std::uint32_t item) {
        const baked::Wall& wall = space_.walls[Id<baked::Wall>{item}];
        return is_near(Box::around(wall.from, wall.to)) && !scene_.is_open(wall.door) &&
               test(KeepOut{{wall.from, wall.to}, box_});
    };
    return any_in(space_.wall_tree, is_near, test_wall) ||
           scene_.blockers().any_in(floor_, is_near,
                                    [&](const PlacedBlocker& blocker) { return any_side_of(blocker, box_, test); });
}

void Feeler::for_each_platform(const Box& feet, auto visit) const {
    for_each_in(space_.platform_tree, overlapping(box_.soles().around(feet)), [&](std::uint32_t item) {
        const Platform& platform = scene_.level().catalog().platforms[Id<Platform>{item}];
        const Segment line{platform.left, platform.right};
        if (can_stand_on(physique_, line)) visit(KeepOut{line, box_.soles()}, platform);
    });
}

Contact Feeler::sweep(const Segment& move) const {
    Contact first;
    any_solid(Box::around(move.from, move.to), [&](const KeepOut& wall) {
        const Crossing crossing = wall.crossing(move, box_.touch);
        const double closing = -dot(crossing.normal, move.to - move.from);
        if (!crossing || !(closing > 0) || crossing.enter * closing < -4 * box_.touch) return false;
        const double share = std::max(crossing.enter - box_.touch / closing, 0.0);
        // At a tie the flatter face wins, so the order in which walls are met does not show.
        if (share < first.share || (share == first.share && crossing.normal.y < first.normal.y))
            first = {share, crossing.normal};
        return false;
    });
    return first;
}

Contact Feeler::sweep_platforms(const Segment& move) const {
    Contact first;
    if (move.to.y <= move.from.y) return first;
    for_each_platform(Box::around(move.from, move.to), [&](const KeepOut& platform, const Platform&) {
        const double above = platform.top_at(move.from.x).y - move.from.y;
        const double below = move.to.y - platform.top_at(move.to.x).y;
        if (above < -box_.touch || below < 0 || above + below <= 0) return;
        const double share = std::max(above, 0.0) / (std::max(above, 0.0) + below + box_.touch * 1e-9);
        const double x = lerp(move.from, move.to, share).x;
        if (share < first.share && platform.spans(x)) first = {share, normalized({platform.top_at(x).slope, -1})};
    });
    return first;
}

std::optional<Support> Feeler::ground_near(Vec2 feet, double rise, double wish) const {
    const double range = physique_.step_height + rise + 2 * box_.hair();
    const Box column{feet - Vec2{0, range}, feet + Vec2{0, range}};
    std::optional<Support> best;
    const auto offer = [&](const KeepOut& ground, bool can_drop) {
        const KeepOut::Top top = ground.top_at(feet.x);
        if (!ground.spans(feet.x) || std::abs(top.y - feet.y) > range ||
            std::abs(top.slope) > physique_.steepest * (1 + 1e-9))
            return false;
        if (best && std::abs(top.y - best->top.y) <= box_.touch) {
            best->can_drop = best->can_drop && can_drop;
        } else if (!best ||
                   std::pair{std::abs(top.y - wish), top.y} < std::pair{std::abs(best->top.y - wish), best->top.y}) {
            const Vec2 place{feet.x, top.y};
            if (!any_solid({place, place}, [&](const KeepOut& wall) { return wall.meets({place, place}); }))
                best = {top, can_drop};
        }
        return false;
    };
    any_solid(column, [&](const KeepOut& wall) { return offer(wall, false); });
    for_each_platform(column, [&](const KeepOut& soles, const Platform& platform) { offer(soles, platform.can_drop); });
    return best;
}

bool Feeler::has_ladder_at(Vec2 feet) const {
    const Catalog& catalog = scene_.level().catalog();
    const double unit = std::min(catalog.spacing.x, catalog.spacing.y);
    const Box near = box_.around({feet, feet}).grown(unit + physique_.step_height);
    return physique_.climb_speed > 0 && any_in(space_.ladder_tree, overlapping(near), [&](std::uint32_t item) {
               return grip_on(catalog.ladders[Id<Ladder>{item}], physique_, unit).grown(box_.hair()).contains(feet);
           });
}

}  // namespace wend::platformer
