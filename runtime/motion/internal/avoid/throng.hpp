#pragma once

#include <algorithm>
#include <memory_resource>
#include <span>
#include <vector>

#include <wend/core/internal/hot_loops.hpp>
#include <wend/core/memory.hpp>

#include "kernels.hpp"
#include "presence.hpp"

namespace wend {

/// The agents of one step, sorted by place. Cells are hashed to buckets so that those of one row are side by side,
/// which makes the grid's size depend on the agents alone, and not on the level.
class Throng {
public:
    /// The agents' sizes, summed in a fixed order.
    struct Sizes {
        double total_view = 0;
        std::uint32_t count = 0;
    };

    Throng(Vec2 centre, Memory memory);

    /// A step calls these in order. `publish` and `gather` may run side by side, for different agents.
    void resize(std::size_t slots);
    void publish(std::uint32_t slot, const Presence& presence, float sight, Sizes& sizes);
    void sort(std::span<const Sizes> sizes);
    void gather(std::uint32_t first, std::uint32_t end);

    std::span<const Presence> all() const { return {sorted_.data(), order_.size()}; }

    /// Calls `visit(presence)` for every agent whose disc comes within `range` of a point, and perhaps for some on
    /// other floors.
    void for_each_near(Vec2 point, std::uint32_t floor, float range, const Kernels& kernels, auto visit) const {
        const Presence::Floats at = Presence::Floats::of(point - centre_);
        const Discs discs{x_.data(), y_.data(), radius_.data()};
        const auto scan = [&](std::uint32_t first_bucket, std::uint32_t end_bucket) {
            for (std::uint32_t first = starts_[first_bucket], end = starts_[end_bucket]; first < end; first += 64) {
                for_each_bit(kernels.within(discs, first, std::min(end - first, 64U), at.x, at.y, range),
                             [&](std::uint32_t bit) { visit(sorted_[first + bit]); });
            }
        };
        const float reach = range + widest_;
        const std::uint32_t left = cell_of(at.x - reach);
        const std::uint32_t top = cell_of(at.y - reach);
        const std::uint64_t columns = cell_of(at.x + reach) - left + 1;
        const std::uint64_t rows = cell_of(at.y + reach) - top + 1;
        const bool may_rows_share_buckets = rows > buckets_ || 4 * rows * (rows + columns) > buckets_;
        if (may_rows_share_buckets) return scan(0, buckets_ + 1);

        for (std::uint32_t row = 0; row < rows; ++row) {
            const std::uint32_t first = bucket_of(left, top + row, floor);
            const auto end = static_cast<std::uint32_t>(first + columns);
            scan(first, std::min(end, buckets_));
            if (end > buckets_) scan(0, end - buckets_);
        }
        scan(buckets_, buckets_ + 1);
    }

private:
    struct Spot {
        float x = 0;
        float y = 0;
        float radius = 0;  ///< 0 if it is absent.
        std::uint32_t floor_then_bucket = 0;
    };

    std::uint32_t cell_of(float coordinate) const {
        constexpr double middle = 0x1p30;
        return static_cast<std::uint32_t>(std::clamp(coordinate * per_cell_, -middle, middle) + middle);
    }
    std::uint32_t bucket_of(std::uint32_t column, std::uint32_t row, std::uint32_t floor) const {
        return (column + row * stride_ + floor * 0x9E37'79B1U) & (buckets_ - 1);
    }

    Vec2 centre_;
    double per_cell_ = 1;
    float widest_ = 0;           ///< Of those in the buckets. Any wider than a cell are in one more, which all scan.
    std::uint32_t buckets_ = 0;  ///< A power of two.
    std::uint32_t stride_ = 0;   ///< Its golden section, which keeps nearby rows furthest apart.
    std::pmr::vector<Presence> published_;  ///< By slot, as are the spots.
    std::pmr::vector<Spot> spots_;
    std::pmr::vector<std::uint32_t> starts_;
    std::pmr::vector<std::uint32_t> order_;
    std::pmr::vector<Presence> sorted_;
    std::pmr::vector<float> x_;
    std::pmr::vector<float> y_;
    std::pmr::vector<float> radius_;
};

}  // namespace wend
