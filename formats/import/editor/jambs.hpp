#pragma once

#include <map>

#include "map.hpp"

namespace wend::source {

/// The walls of one floor, for doors to be hung between. The floor may gain doors meanwhile, but no walls.
class Jambs {
public:
    Jambs(const Floor& floor, double unit);

    /// The line that a door in a rectangle lies along: between the walls that it touches, or else along its length. A
    /// square that could lie either way stays a square.
    Shape door_line(std::span<const Vec2> rectangle) const;

private:
    CellAt bucket_of(Vec2 point) const;
    /// How far from `from` along `way`, a unit vector, the first wall is; if it is within half a unit.
    std::optional<double> gap_to_wall(Vec2 from, Vec2 way) const;

    const Floor& floor_;
    double unit_;
    std::map<CellAt, std::vector<const Shape*>> buckets_;  ///< The walls within reach of each.
    std::vector<const Shape*> long_walls_;                 ///< Those that would be in too many.
};

}  // namespace wend::source
