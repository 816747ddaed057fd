#include "propagation.hpp"

namespace wend {
namespace {

constexpr std::size_t circle_sides = 64;
constexpr Vec2 side_turn{0.9951847266721969, 0.0980171403295606};  // the cosine and sine of a 64th of a circle

/// A convex polygon that is cut down one half-plane at a time.
class Cutting {
public:
    void add(Vec2 corner) {
        if (count_ < corners_.size()) corners_[count_++] = corner;
    }
    std::span<Vec2> corners() { return {corners_.data(), count_}; }

    /// Keeps the points `p` with `dot(p, outward) <= reach`.
    void cut(Vec2 outward, double reach) {
        if (std::ranges::all_of(corners(), [&](Vec2 corner) { return dot(corner, outward) <= reach; })) return;
        Cutting kept;
        Vec2 previous = corners().back();
        for (const Vec2 corner : corners()) {
            const double before = dot(previous, outward) - reach;
            const double after = dot(corner, outward) - reach;
            if (before * after < 0) kept.add(lerp(previous, corner, before / (before - after)));
            if (after <= 0) kept.add(corner);
            previous = corner;
        }
        *this = kept;
    }

private:
    std::array<Vec2, circle_sides + 5> corners_;
    std::size_t count_ = 0;
};

}  // namespace

void Propagation::draw_reach(FloorId floor, Canvas& canvas) const {
    for (const Lit& lit : lit_) {
        if (roots_[lit.beam.root.index].floor != floor) continue;
        const baked::SoundMesh& mesh = scene_.level().baked().space.floors[floor.index].mesh;
        const std::uint32_t first = 3 * (lit.triangle - pockets_.first_triangle(floor));
        const GridPoint root = roots_[lit.beam.root.index].at;
        Cutting shape;
        for (std::uint32_t i = 0; i < 3; ++i) shape.add(in_steps(mesh.start_of(first + i) - root));
        shape.cut(-perpendicular(in_steps(lit.beam.right)), 0);
        shape.cut(perpendicular(in_steps(lit.beam.left)), 0);
        Vec2 outward{1, 0};
        for (std::size_t i = 0; i < circle_sides; ++i) {
            shape.cut(outward, range_ - lit.beam.base);
            outward = outward * side_turn.x + perpendicular(outward) * side_turn.y;
        }
        for (Vec2& corner : shape.corners()) corner = grid_.place(root) + corner * grid_.step;
        if (shape.corners().size() >= 3) canvas.polygon(shape.corners(), Ink::sound_reach);
    }
}

}  // namespace wend
