#include "mesh_walk.hpp"

#include <wend/base/internal/geometry.hpp>

namespace wend {
namespace {

using baked::GridPoint;
using baked::SoundMesh;

/// Whether `a` is met before `b` on turning from +x toward +y.
bool is_met_before(GridPoint a, GridPoint b) {
    const auto in_second_half = [](GridPoint way) { return way.y < 0 || (way.y == 0 && way.x < 0); };
    return in_second_half(a) != in_second_half(b) ? in_second_half(b) : cross(a, b) > 0;
}

/// Of the directions from `point` into `triangle`, which holds it, the first met on turning from +x toward +y.
GridPoint first_direction(const SoundMesh& mesh, std::uint32_t triangle, GridPoint point) {
    GridPoint opening{1, 0};
    bool holds_plus_x = true;
    for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const GridPoint along = mesh.end_of(edge) - mesh.start_of(edge);
        if (cross(along, point - mesh.start_of(edge)) != 0) continue;
        if (along.y > 0 || (along.y == 0 && along.x < 0)) holds_plus_x = false;
        if (mesh.end_of(edge) != point) opening = along;
    }
    return holds_plus_x ? GridPoint{1, 0} : opening;
}

class Locator {
public:
    Locator(const Scene& scene, const SoundMesh& mesh) : scene_{scene}, mesh_{mesh} {}

    Spot near_border(GridPoint point) const {
        point = corner_just_missed(point);
        if (const std::uint32_t wall = wall_just_missed(point); wall != no_index) {
            Vec2 normal = normalized(perpendicular(in_steps(mesh_.end_of(wall) - mesh_.start_of(wall))));
            if (normal.x < 0 || (normal.x == 0 && normal.y < 0)) normal = -normal;
            const GridPoint nudge = baked::rounded(normal * (2 * rounding_reach));
            for (const GridPoint moved : {point + nudge, point - nudge}) {
                if (const Spot spot = exactly_at(moved); spot && is_open(spot.triangle)) return spot;
            }
        }
        return exactly_at(point);
    }

private:
    bool is_open(std::uint32_t triangle) const { return !stops_movement(scene_, mesh_.fills[triangle]); }

    Spot exactly_at(GridPoint point) const {
        Spot best{point};
        for (const std::uint32_t triangle : mesh_.index.faces_near(point)) {
            if (!mesh_.contains(triangle, point)) continue;
            if (!best || (is_open(triangle) != is_open(best.triangle)
                              ? is_open(triangle)
                              : is_met_before(first_direction(mesh_, triangle, point),
                                              first_direction(mesh_, best.triangle, point)))) {
                best.triangle = triangle;
            }
        }
        return best;
    }

    /// The end of a wall that `point` is within rounding of, or else `point`.
    GridPoint corner_just_missed(GridPoint point) const {
        for (const std::uint32_t triangle : mesh_.index.faces_near(point)) {
            for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                const GridPoint offset = mesh_.start_of(edge) - point;
                const bool is_close = std::max(std::abs(offset.x), std::abs(offset.y)) <= rounding_reach;
                if (is_close && stops_movement(scene_, mesh_.edges[edge].barrier)) return mesh_.start_of(edge);
            }
        }
        return point;
    }

    /// A wall's edge that `point` is within rounding of, unless it is exactly on one.
    std::uint32_t wall_just_missed(GridPoint point) const {
        std::uint32_t missed = no_index;
        for (const std::uint32_t triangle : mesh_.index.faces_near(point)) {
            for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (!stops_movement(scene_, mesh_.edges[edge].barrier)) continue;
                const GridPoint from = mesh_.start_of(edge) - point;
                const GridPoint to = mesh_.end_of(edge) - point;
                if (cross(from, to) == 0 && dot(from, to) <= 0) return no_index;
                if (length(offset_to({in_steps(from), in_steps(to)}, {})) <= rounding_reach) missed = edge;
            }
        }
        return missed;
    }

    const Scene& scene_;
    const SoundMesh& mesh_;
};

}  // namespace

bool is_plainly_in(const SoundMesh& mesh, std::uint32_t triangle, GridPoint point) {
    std::uint32_t close = no_index;
    for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const Offset offset = offset_from(mesh.start_of(edge), mesh.end_of(edge), point);
        if (offset.is_well_left()) continue;
        if (offset.area < 0 || close != no_index) return false;
        close = edge;
    }
    if (close == no_index) return true;
    const std::uint32_t twin = mesh.edges[close].twin;
    const auto is_clear_of = [&](std::uint32_t edge) {
        return offset_from(mesh.start_of(edge), mesh.end_of(edge), point).is_well_left();
    };
    return mesh.is_plain(close) && is_clear_of(baked::next_edge(twin)) && is_clear_of(baked::previous_edge(twin));
}

namespace {

const SoundMesh* mesh_under(const Scene& scene, const Position& at) {
    const baked::Space& space = scene.level().baked().space;
    const bool is_on_grid = at.floor.index < space.floors.size() && space.grid.bounds().contains(at.point());
    return is_on_grid ? &space.floors[at.floor.index].mesh : nullptr;
}

Spot first_guess(const Scene& scene, const SoundMesh& mesh, Vec2 at) {
    const GridPoint point = scene.level().baked().space.grid.snap(at);
    return {point, mesh.hints.face_near(mesh.index, point)};
}

Spot walk_from(const Scene& scene, const SoundMesh& mesh, GridPoint point, std::uint32_t guess) {
    for (int tries = 0; tries < 6 && guess != no_index; ++tries) {
        const std::uint32_t first = 3 * guess;
        const GridPoint a = mesh.start_of(first);
        const GridPoint b = mesh.start_of(first + 1);
        const GridPoint c = mesh.start_of(first + 2);
        if (is_well_inside(a, b, c, point)) return {point, guess, true};
        const std::int64_t past_ab = cross(b - a, point - a);
        const std::int64_t past_bc = cross(c - b, point - b);
        const std::int64_t past_ca = cross(a - c, point - c);
        const std::uint32_t twin =
            mesh.edges[first + (past_ab < std::min(past_bc, past_ca) ? 0U : 1U + (past_ca < past_bc ? 1U : 0U))].twin;
        guess = twin != no_index && std::min({past_ab, past_bc, past_ca}) < 0 ? baked::triangle_of(twin) : no_index;
    }
    for (const std::uint32_t triangle : mesh.index.faces_near(point)) {
        if (is_plainly_in(mesh, triangle, point)) return {point, triangle};
    }
    return Locator{scene, mesh}.near_border(point);
}

}  // namespace

Spot locate(const Scene& scene, const Position& at) {
    const SoundMesh* const mesh = mesh_under(scene, at);
    if (!mesh) return {};
    const Spot guess = first_guess(scene, *mesh, at.point());
    return walk_from(scene, *mesh, guess.point, guess.triangle);
}

void locate_all(const Scene& scene, std::span<const Position> points, std::span<Spot> spots) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const SoundMesh* const mesh = mesh_under(scene, points[i]);
        spots[i] = mesh ? first_guess(scene, *mesh, points[i].point()) : Spot{};
        if (!spots[i]) continue;
        prefetch_whole(mesh->edges[3 * spots[i].triangle]);
        prefetch_whole(mesh->onward[3 * spots[i].triangle]);
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (const SoundMesh* const mesh = mesh_under(scene, points[i]))
            spots[i] = walk_from(scene, *mesh, spots[i].point, spots[i].triangle);
    }
}

}  // namespace wend
