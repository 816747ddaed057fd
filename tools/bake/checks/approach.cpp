#include "approach.hpp"

#include <wend/bake/graph/seeds.hpp>
#include <wend/nav/internal/mesh/places.hpp>

namespace wend::bake {

bool Approach::is_in_wall(const Position& at) const {
    return !surveyor_.is_in_open_space(off_walls(at, surveyor_, grid_.tolerance));
}

std::optional<Position> Approach::stand_by(const Position& at) const {
    const Position thing = off_walls(at, surveyor_, grid_.tolerance);
    if (!surveyor_.is_in_open_space(thing)) return std::nullopt;

    const mesh::View view{mesh_};
    const Vec2 point = mesh::to_steps(grid_, thing.point());
    const double margin = 4 * grid_.tolerance / grid_.step;
    const double range = range_ / grid_.step + margin;
    const auto place_on = [&](baked::PolygonId polygon) {
        return mesh::to_level(grid_, place_in(view, polygon, point, margin).at);
    };
    const auto is_in_view = [&](baked::PolygonId polygon) {
        return distance(point, nearest_in(view, polygon, point)) <= range &&
               surveyor_.is_clear(at.floor, {thing.point(), place_on(polygon)}, grid_.tolerance);
    };
    const mesh::Place place = nearest_place(view, at.floor, point, range, is_in_view);
    return place ? std::optional{on_floor(place_on(place.polygon), at.floor)} : std::nullopt;
}

}  // namespace wend::bake
