#pragma once

#include <vector>

#include <wend/base/internal/geometry.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/internal/hull.hpp>

namespace wend {

/// The nearest thing in each direction from an eye, as a ring of segments that are relative to it.
class Horizon {
public:
    explicit Horizon(Memory memory) : pieces_{memory}, scratch_{memory}, windows_{memory} {}

    /// Starts afresh from the walls. Past `range`, it may stop anywhere.
    void find_walls(const Scene& scene, const Position& eye, double range, StoppedBy stopped_by);
    /// Brings it in to a segment that runs from +x toward +y round the eye. One that runs the other way does nothing.
    void cut_at(const Segment& screen);
    void cut_at(const Hull& hull, Vec2 eye);
    void cut_at_range(double range);

    std::span<const Segment> pieces() const { return pieces_; }

private:
    /// An edge of the sound mesh, and the directions in which the eye looks out through it.
    struct Window {
        std::uint32_t edge = 0;
        Vec2 right;
        Vec2 left;
    };

    std::pmr::vector<Segment> pieces_;
    std::pmr::vector<Segment> scratch_;
    std::pmr::vector<Window> windows_;
};

}  // namespace wend
