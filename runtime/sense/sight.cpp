#include "sight.hpp"

#include <wend/space/internal/box_search.hpp>
#include <wend/space/internal/glance.hpp>

namespace wend {

double light_at(const Scene& scene, const Position& at) {
    const Level& level = scene.level();
    if (!level.catalog().floors.has(at.floor)) return 0;
    double sum = level[at.floor].ambient;
    std::optional<Spot> spot;
    for_each_in(level.baked().space.floors[at.floor.index].light_tree, overlapping({at.point(), at.point()}),
                [&](std::uint32_t item) {
                    const Light& light = level[LightId{item}];
                    const double range = distance(at.point(), light.at.point());
                    if (range >= light.range || !scene.is_on(LightId{item})) return;
                    if (!spot) spot = locate(scene, at);
                    if (can_see(scene, at, *spot, light.at, StoppedBy::shade))
                        sum += light.brightness * (1 - range / light.range);
                });
    return sum;
}

bool holds(const ViewArea& view, Vec2 point, double radius) {
    const Vec2 offset = point - view.offset;
    const double ahead = dot(offset, view.axis);
    const double aside = std::abs(cross(view.axis, offset));
    const bool is_in_range = length_squared(offset) <= view.range * view.range;
    switch (view.shape) {
        case ViewShape::circle: return is_in_range;
        case ViewShape::cone: return is_in_range && (aside * view.edge.x <= ahead * view.edge.y || view.edge.x == -1);
        case ViewShape::ray:
            return length({ahead - std::clamp(ahead, 0.0, view.range), aside}) <= view.width / 2 + radius;
        case ViewShape::box:
        case ViewShape::trapezoid: break;
    }
    return ahead >= 0 && ahead <= view.range && view.range > 0 &&
           2 * aside * view.range <= view.width * view.range + (view.far_width - view.width) * ahead;
}

double reach_of(const ViewArea& view) {
    const bool is_round = view.shape == ViewShape::cone || view.shape == ViewShape::circle;
    const double half_width = is_round ? 0 : std::max(view.width, view.far_width) / 2;
    return length(view.offset) +
           (view.shape == ViewShape::ray ? view.range + half_width : length({view.range, half_width}));
}

}  // namespace wend
