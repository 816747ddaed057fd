#include "spectacle.hpp"

#include <wend/sense/sight.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/box_search.hpp>
#include <wend/space/internal/glance.hpp>

namespace wend {

Spectacle::Spectacle(const Cast& cast, const LiveSource& source)
    : cast_{cast},
      at_{cast.place_of(source)},
      range_{source.range},
      radius_{cast.actor_slots.holds(source.rides) ? cast.actors[source.rides.slot].given.radius : 0},
      needs_light_{cast.scene.level()[source.kind].needs_light},
      stopped_by_{cast.scene.level()[source.kind].through_smoke ? StoppedBy::shade : StoppedBy::opaque} {}

Spectacle::Spectacle(const Cast& cast, const Actor& actor) : cast_{cast}, at_{actor.position}, radius_{actor.radius} {}

Vec2 Spectacle::in_frame_of(const Eye& eye) const {
    const Vec2 offset = at_.point() - eye.at;
    return {dot(eye.facing, offset), cross(eye.facing, offset)};
}

bool Spectacle::is_in_a_view_of(const Eye& eye) const {
    const Vec2 offset = in_frame_of(eye);
    return std::ranges::any_of(cast_.scene.level()[eye.observer].views,
                               [&](const ViewArea& view) { return holds(view, offset, radius_); });
}

Reason Spectacle::seen_by(const Eye& eye) {
    if (at_.floor != eye.floor || length_squared(at_.point() - eye.at) > range_ * range_) return Reason::out_of_range;
    if (!is_in_a_view_of(eye)) return Reason::outside_view;

    const Observer& observer = cast_.scene.level()[eye.observer];
    const auto shows_it_in_the_dark = [&](const ViewArea& view) {
        return view.night_vision && holds(view, in_frame_of(eye), radius_);
    };
    if (is_in_a_blocker())
        return face_seen_by(eye, !needs_light_ || std::ranges::any_of(observer.views, shows_it_in_the_dark));
    if (needs_light_ && std::ranges::none_of(observer.views, shows_it_in_the_dark) && light() <= observer.least_light)
        return Reason::dark;
    if (!spot_) spot_ = locate(cast_.scene, at_);
    return can_see(cast_.scene, at_, *spot_, on_floor(eye.at, eye.floor), stopped_by_) ? Reason::noticed
                                                                                       : Reason::blocked;
}

bool Spectacle::is_in_a_blocker() {
    if (!blocker_) {
        blocker_.emplace();
        cast_.scene.blockers().any_in(at_.floor, overlapping({at_.point(), at_.point()}),
                                      [&](const PlacedBlocker& blocker) {
                                          if (!blocker.opaque || nearest_surface(blocker.hull(), at_.point()).gap >= 0)
                                              return false;
                                          blocker_ = blocker.handle;
                                          return true;
                                      });
    }
    return *blocker_ != BlockerHandle{};
}

/// What stands in a blocker, as a crate's source does, is seen where the side of that is.
Reason Spectacle::face_seen_by(const Eye& eye, bool needs_no_light) const {
    const std::optional<Hit> hit = cast_ray(cast_.scene, on_floor(eye.at, eye.floor), at_.point(), stopped_by_);
    if (!hit) return Reason::noticed;
    if (hit->blocker != blocker_) return Reason::blocked;
    const Position face = on_floor(lerp(hit->point, eye.at, 0.001), eye.floor);
    return needs_no_light || light_at(cast_.scene, face) > cast_.scene.level()[eye.observer].least_light
               ? Reason::noticed
               : Reason::dark;
}

Verdict Spectacle::verdict_of(std::uint32_t slot) {
    const Position& eye = cast_.actors[slot].given.position;
    Verdict verdict{seen_by(cast_.eye_of(slot)), eye.floor == at_.floor ? distance(eye.point(), at_.point()) : infinity,
                    light()};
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
