#pragma once

#include <wend/core/canvas.hpp>
#include <wend/space/casts.hpp>

namespace wend {

/// All that can be seen from one point, as a polygon for drawing. It owns its scratch memory, and stops allocating once
/// warm; use one on each thread.
class Vista {
public:
    /// `scene` must outlive this.
    explicit Vista(const Scene& scene, Memory memory = default_memory());
    Vista(Vista&&) noexcept;
    Vista& operator=(Vista&&) noexcept;
    ~Vista();

    /// The corners, in order from +x toward +y round the eye, so the polygon is a fan about it. Curves are cut into
    /// chords. It is empty if the eye is inside something, and lasts until the next look. For a light, give `shade`.
    std::span<const Vec2> look(const Position& eye, double range = infinity, StoppedBy stopped_by = StoppedBy::opaque);

    /// Fills the last polygon; or the part of it that is in a view, for an eye with this unit vector for its facing.
    void draw(Ink ink, Canvas& canvas) const;
    void draw(const ViewArea& view, Vec2 facing, Canvas& canvas);

private:
    struct State;
    Owned<State> state_;
};

/// Fills everywhere on a floor that a light shines.
void draw_lit(const Scene& scene, FloorId floor, Vista& vista, Canvas& canvas);

}  // namespace wend
