#pragma once

#include "view.hpp"

namespace wend::mesh {

/// Follows straight legs over a mesh. It floods the polygons that a leg all but touches, through open edges only. So a
/// leg may graze a corner or run along a wall with no special case, yet never changes sides.
class Tracer {
public:
    /// A polygon that a leg has got to.
    struct Visit {
        PolygonId polygon;
        EdgeId entered_by;  ///< The parent's edge. None where a leg takes over from the one before.
        Id<Visit> parent;   ///< On the way that has the fewest doors.
        std::uint32_t leg = 0;
        std::uint32_t doors = 0;
        double from = 0;  ///< The part of the leg that it holds, as distances along that.
        double to = 0;
    };

    /// How far a leg may stray.
    static constexpr double slack = 4;

    explicit Tracer(Memory memory) : visits_{memory}, visit_of_{memory}, pending_{memory} {}

    /// With `one_rate`, ground that costs other than the start's is a wall.
    void begin(const View& view, const Place& start, bool one_rate = false);
    /// Adds a leg. Returns whether it gets to its end.
    bool go_to(Vec2 end);

    std::span<const Visit> last_leg() const { return std::span{visits_}.subspan(first_of_leg_); }
    /// The visit by which the last leg ends in `polygon`, if it does.
    Id<Visit> arrival_in(PolygonId polygon) const;
    const Visit& operator[](Id<Visit> id) const { return visits_[id.index]; }

private:
    void reach(const Visit& visit);
    void cross_polygon(Id<Visit> id);
    bool holds_end(const Visit& visit) const { return visit.to >= length_ - slack; }

    const View* view_ = nullptr;
    double only_rate_ = 0;  ///< 0 for any.
    Vec2 start_;
    Vec2 end_;
    Vec2 heading_;
    double length_ = 0;
    std::uint32_t legs_ = 0;
    std::size_t first_of_leg_ = 0;
    std::pmr::vector<Visit> visits_;
    SparseTable<Id<Visit>> visit_of_;
    std::pmr::vector<Id<Visit>> pending_;
};

}  // namespace wend::mesh
