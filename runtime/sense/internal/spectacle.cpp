#include "spectacle.hpp"

#include <wend/sense/sight.hpp>
#include <wend/space/internal/glance.hpp>

namespace wend {

Spectacle::Spectacle(const Cast& cast, const LiveSource& source)
    : cast_{cast},
      at_{cast.place_of(source)},
      range_{source.radius},
      radius_{cast.actor_slots.holds(source.rides) ? cast.actors[source.rides.slot].given.radius : 0},
      needs_light_{cast.scene.level()[source.kind].needs_light},
      stopped_by_{cast.scene.level()[source.kind].through_smoke ? StoppedBy::shade : StoppedBy::opaque} {}

Spectacle::Spectacle(const Cast& cast, const Actor& actor) : cast_{cast}, at_{actor.position}, radius_{actor.radius} {}

Reason Spectacle::seen_by(std::uint32_t slot) {
    const Actor& actor = cast_.actors[slot].given;
    const Observer& observer = cast_.observer_of(slot);
    const Vec2 offset = at_.point() - actor.position.point();
    if (at_.floor != actor.position.floor || length_squared(offset) > range_ * range_) return Reason::out_of_range;

    const Vec2 in_own_frame{dot(actor.facing, offset), cross(actor.facing, offset)};
    bool is_in_view = false;
    bool has_night_vision = false;
    for (const ViewArea& view : observer.views) {
        if (!holds(view, in_own_frame, radius_)) continue;
        is_in_view = true;
        has_night_vision = has_night_vision || view.night_vision;
    }
    if (!is_in_view) return Reason::outside_view;
    if (needs_light_ && !has_night_vision && light() <= observer.least_light) return Reason::dark;
    if (!spot_) spot_ = locate(cast_.scene, at_);
    return can_see(cast_.scene, at_, *spot_, actor.position, stopped_by_) ? Reason::noticed : Reason::blocked;
}

Verdict Spectacle::verdict_of(std::uint32_t slot) {
    const Position& eye = cast_.actors[slot].given.position;
    Verdict verdict{seen_by(slot), eye.floor == at_.floor ? distance(eye.point(), at_.point()) : infinity, light()};
    const auto falls_short = [&](const ViewArea& view) { return reach_of(view) + radius_ < verdict.distance; };
    if (verdict.reason == Reason::outside_view && std::ranges::all_of(cast_.observer_of(slot).views, falls_short))
        verdict.reason = cast_.observer_of(slot).views.empty() ? Reason::no_sense : Reason::out_of_range;
    if (verdict.reason == Reason::blocked) verdict.hit = cast_ray(cast_.scene, eye, at_.point(), stopped_by_);
    return verdict;
}

double Spectacle::light() {
    if (!light_) light_ = light_at(cast_.scene, at_);
    return *light_;
}

}  // namespace wend
