#include "envoy.hpp"

#include <wend/nav/footing.hpp>
#include <wend/space/casts.hpp>

namespace wend::bake {

std::optional<Position> Envoy::footing(const Position& at) {
    const Agent& own = scene_.level()[agent_];
    if (const Physique& box = own.physique; own.is_platformer)
        return find_footing(scene_, agent_, at, box.height + box.jump_speed * box.jump_speed / (2 * box.gravity));

    const std::optional<Position> place = approach_.stand_by(at);
    if (!place) return std::nullopt;
    const MeshPoint clear = mesh_.nearest_point(*place, arms_length(own.radius), {.keys = keys});
    if (!clear) return std::nullopt;
    // It may have had to step back from a closed door, and cannot reach through one.
    const std::optional<Hit> hit = cast_ray(scene_, clear.at, at.point());
    if (hit && distance(hit->point, at.point()) > 4 * scene_.level().baked().space.grid.tolerance) return std::nullopt;
    return clear.at;
}

bool Envoy::can_go(const Position& from, const Position& to) {
    if (!scene_.level()[agent_].is_platformer) return mesh_.reachability(from, to, {.keys = keys}) == PathStatus::found;
    Path path;
    return finder_.find(from, to, path, {.filter = {.keys = keys}}) == PathStatus::found;
}

}  // namespace wend::bake
