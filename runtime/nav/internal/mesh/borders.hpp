#pragma once

#include <optional>

#include "beams.hpp"
#include "tracer.hpp"

namespace wend::mesh {

/// A place beside an edge that cannot be crossed.
struct Border {
    Place place;
    Vec2 normal;
};

/// Meets the borders of open ground. An `end` needs no polygon; with one, it is reached only on that side of a wall.
class Borders {
public:
    Borders(const View& view, Memory memory) : view_{view}, tracer_{memory}, beams_{memory} {}

    std::optional<Border> nearest(const Place& start, double range);
    /// These two give nothing if there is a straight way to `end`.
    std::optional<Border> first_toward(const Place& start, const Place& end);
    std::optional<Place> slide_toward(const Place& start, const Place& end);

private:
    bool trace(const Place& start, const Place& end);
    Vec2 end_of_trace(Vec2 start, Vec2 end) const;
    void for_each_border_at(Vec2 point, auto visit) const;

    const View& view_;
    Tracer tracer_;
    std::pmr::vector<Beam> beams_;
};

}  // namespace wend::mesh
