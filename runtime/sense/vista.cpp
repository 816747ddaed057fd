#include "vista.hpp"

#include <wend/base/maths.hpp>
#include <wend/core/internal/clip.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/box_search.hpp>

#include "internal/horizon.hpp"

namespace wend {
namespace {

/// Calls `visit(corners)` for convex polygons that make up the view, from its start and with +x along its axis.
void for_each_part(const ViewArea& view, auto visit) {
    if (view.shape != ViewShape::cone && view.shape != ViewShape::circle) {
        return visit(std::array<Vec2, 4>{{{0, -view.width / 2},
                                          {view.range, -view.far_width / 2},
                                          {view.range, view.far_width / 2},
                                          {0, view.width / 2}}});
    }
    // Halving an angle four times needs only square roots.
    constexpr std::size_t chords = 16;
    Vec2 step = view.shape == ViewShape::cone ? view.edge : Vec2{-1, 0};
    for (std::size_t parts = 1; parts < chords; parts *= 2)
        step = {std::sqrt((1 + step.x) / 2), std::sqrt((1 - step.x) / 2)};
    for (const double side : {1.0, -1.0}) {
        std::array<Vec2, chords + 2> half{};
        Vec2 spoke{view.range, 0};
        for (std::size_t i = 1; i < half.size(); ++i, spoke = rotated(spoke, step)) half[i] = {spoke.x, spoke.y * side};
        if (side < 0) std::ranges::reverse(half);
        visit(half);
    }
}

}  // namespace

struct Vista::State {
    State(const Scene& its_scene, Memory memory)
        : scene{its_scene}, horizon{memory}, corners{memory}, clipped{memory}, scratch{memory} {}

    const Scene& scene;
    Horizon horizon;
    Vec2 eye;
    std::pmr::vector<Vec2> corners;
    std::pmr::vector<Vec2> clipped;
    std::pmr::vector<Vec2> scratch;
};

Vista::Vista(const Scene& scene, Memory memory) : state_{make_owned<State>(memory, scene, memory)} {}
Vista::Vista(Vista&&) noexcept = default;
Vista& Vista::operator=(Vista&&) noexcept = default;
Vista::~Vista() = default;

std::span<const Vec2> Vista::look(const Position& eye, double range, StoppedBy stopped_by) {
    const Scene& scene = state_->scene;
    Horizon& horizon = state_->horizon;
    state_->eye = eye.point();
    horizon.find_walls(scene, range > 0 ? eye : on_floor({}, FloorId{}), range, stopped_by);
    horizon.cut_at_range(range);

    Box seen;
    for (const Segment& piece : horizon.pieces())
        seen.add(Box::around(eye.point() + piece.from, eye.point() + piece.to));
    scene.blockers().for_each_in(eye.floor, overlapping(seen), [&](const PlacedBlocker& blocker) {
        if (blocker.opaque || stopped_by == StoppedBy::solid) horizon.cut_at(blocker.hull(), eye.point());
    });
    scene.smoke().for_each_in(eye.floor, overlapping(seen), [&](const PlacedBlocker& cloud) {
        if (stopped_by == StoppedBy::opaque) horizon.cut_at(cloud.hull(), eye.point());
    });

    std::pmr::vector<Vec2>& corners = state_->corners;
    corners.clear();
    for (const Segment& piece : horizon.pieces()) {
        for (const Vec2 end : {piece.from, piece.to}) {
            if (corners.empty() || distance(corners.back(), eye.point() + end) > 1e-9 * length(end))
                corners.push_back(eye.point() + end);
        }
    }
    return corners;
}

void Vista::draw(Ink ink, Canvas& canvas) const {
    const Vec2 eye = state_->eye;
    for (const auto& [from, to] : state_->horizon.pieces()) canvas.polygon(std::array{eye, eye + from, eye + to}, ink);
}

void Vista::draw(const ViewArea& view, Vec2 facing, Canvas& canvas) {
    std::pmr::vector<Vec2>& clipped = state_->clipped;
    for_each_part(view, [&](std::span<const Vec2> part) {
        for (const Segment& piece : state_->horizon.pieces()) {
            clipped.clear();
            for (const Vec2 corner : part) clipped.push_back(rotated(view.offset + rotated(corner, view.axis), facing));
            const bool is_any_left =
                clip(clipped, state_->scratch, [&](Vec2 point) { return cross(point, piece.from); }) &&
                clip(clipped, state_->scratch, [&](Vec2 point) { return cross(piece.to, point); }) &&
                clip(clipped, state_->scratch,
                     [&](Vec2 point) { return cross(point - piece.from, piece.to - piece.from); });
            for (Vec2& corner : clipped) corner = corner + state_->eye;
            if (is_any_left && clipped.size() >= 3) canvas.polygon(clipped, Ink::view);
        }
    });
}

void draw_lit(const Scene& scene, FloorId floor, Vista& vista, Canvas& canvas) {
    const Table<Light>& lights = scene.level().catalog().lights;
    for (const Light& light : lights) {
        if (light.at.floor != floor || !scene.is_on(lights.id_of(light))) continue;
        vista.look(light.at, light.range, StoppedBy::shade);
        vista.draw(Ink::lit, canvas);
    }
}

}  // namespace wend
