#pragma once

#include <vector>

#include <wend/space/level.hpp>
#include <wend/space/shapes.hpp>

namespace wend {

/// As much of an observer as settles whether something is in its view.
struct Eye {
    Vec2 at;
    Vec2 facing;
    FloorId floor;
    ObserverId observer;
    std::uint32_t slot = 0;
    std::uint32_t cell = 0;
};

/// The observers, sorted by place for one update, so that those near a point are a few runs of one array.
class Audience {
public:
    Audience(const Level& level, Memory memory);

    void clear() { arrivals_.clear(); }
    void add(const Eye& eye) { arrivals_.push_back(eye); }
    /// After adding them all.
    void seat();

    std::span<const Eye> all() const { return arrivals_; }

    void for_each_in(const Circle& circle, auto visit) const {
        const Vec2 centre = circle.centre.point();
        const Vec2 reach{circle.radius, circle.radius};
        const auto [left, top] = cell_of(centre - reach);
        const auto [right, bottom] = cell_of(centre + reach);
        for (std::uint32_t row = top; row <= bottom; ++row) {
            const std::uint32_t first = first_of_row(circle.centre.floor, row);
            for (std::uint32_t seat = starts_[first + left]; seat < starts_[first + right + 1]; ++seat) {
                if (length_squared(seats_[seat].at - centre) <= circle.radius * circle.radius) visit(seats_[seat]);
            }
        }
    }

private:
    /// Whatever is outside the level goes in a cell on the rim.
    std::array<std::uint32_t, 2> cell_of(Vec2 point) const {
        const Vec2 in_cells = (point - bounds_.min) * cells_a_unit_;
        return {static_cast<std::uint32_t>(std::clamp(in_cells.x, 0.0, columns_ - 1.0)),
                static_cast<std::uint32_t>(std::clamp(in_cells.y, 0.0, rows_ - 1.0))};
    }
    std::uint32_t first_of_row(FloorId floor, std::uint32_t row) const {
        return (floor.index * rows_ + row) * columns_;
    }

    Box bounds_;
    std::size_t floors_;
    double cells_a_unit_ = 1;
    std::uint32_t columns_ = 1;
    std::uint32_t rows_ = 1;
    std::pmr::vector<Eye> arrivals_;
    std::pmr::vector<Eye> seats_;
    std::pmr::vector<std::uint32_t> starts_;
};

}  // namespace wend
