#include "audience.hpp"

#include <numeric>

namespace wend {

Audience::Audience(const Level& level, Memory memory)
    : floors_{level.catalog().floors.size()}, arrivals_{memory}, seats_{memory}, starts_{memory} {
    for (const Floor& floor : level.catalog().floors) bounds_.add(floor.bounds.grown(level.catalog().spacing.x));
}

void Audience::seat() {
    // About a cell to an observer.
    const Vec2 size = bounds_.size();
    const double cells = static_cast<double>(arrivals_.size()) / static_cast<double>(floors_) + 1;
    cells_a_unit_ = std::min(std::sqrt(cells / (size.x * size.y)), cells / std::max(size.x, size.y));
    columns_ = static_cast<std::uint32_t>(size.x * cells_a_unit_) + 1;
    rows_ = static_cast<std::uint32_t>(size.y * cells_a_unit_) + 1;

    starts_.assign(floors_ * rows_ * columns_ + 1, 0);
    for (Eye& eye : arrivals_) {
        const auto [column, row] = cell_of(eye.at);
        ++starts_[eye.cell = first_of_row(eye.floor, row) + column];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    seats_.resize(arrivals_.size());
    for (const Eye& eye : arrivals_) seats_[--starts_[eye.cell]] = eye;
}

}  // namespace wend
