#include "throng.hpp"

#include <numeric>

namespace wend {

Throng::Throng(Vec2 centre, Memory memory)
    : centre_{centre},
      published_{memory},
      spots_{memory},
      starts_{memory},
      order_{memory},
      sorted_{memory},
      x_{memory},
      y_{memory},
      radius_{memory} {}

void Throng::resize(std::size_t slots) {
    published_.resize(slots);
    spots_.resize(slots);
    sorted_.resize(slots);
    for (std::pmr::vector<float>* column : {&x_, &y_, &radius_}) column->resize(slots + widest_lanes);
}

void Throng::publish(std::uint32_t slot, const Presence& presence, float sight, Sizes& sizes) {
    published_[slot] = presence;
    const Presence::Floats at = Presence::Floats::of(presence.point - centre_);
    spots_[slot] = {at.x, at.y, presence.radius, presence.floor};
    if (presence.slot == no_index) return;
    sizes.total_view += sight + 2 * presence.radius;
    ++sizes.count;
}

void Throng::sort(std::span<const Sizes> sizes) {
    Sizes all;
    for (const auto& [total_view, count] : sizes) all = {all.total_view + total_view, all.count + count};
    order_.resize(all.count);
    if (all.count == 0) return;

    const double cell = all.total_view / all.count;
    per_cell_ = 1 / cell;
    buckets_ = std::max(std::bit_ceil(all.count), 256U);
    stride_ = static_cast<std::uint32_t>(buckets_ * 0.381966) | 1U;
    widest_ = 0;
    starts_.assign(buckets_ + 3, 0);
    for (Spot& spot : spots_) {
        if (spot.radius == 0) continue;
        const bool is_wide = spot.radius > cell;
        widest_ = std::max(widest_, is_wide ? 0 : spot.radius);
        spot.floor_then_bucket =
            is_wide ? buckets_ : bucket_of(cell_of(spot.x), cell_of(spot.y), spot.floor_then_bucket);
        ++starts_[spot.floor_then_bucket + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t slot = 0; slot < spots_.size(); ++slot) {
        if (spots_[slot].radius != 0) order_[starts_[spots_[slot].floor_then_bucket + 1]++] = slot;
    }
}

void Throng::gather(std::uint32_t first, std::uint32_t end) {
    constexpr std::uint32_t lead = 16;
    for (std::uint32_t i = first; i < end; ++i) {
        prefetch_whole(published_[order_[std::min(i + lead, end - 1)]]);
        const Presence& presence = sorted_[i] = published_[order_[i]];
        const Presence::Floats at = Presence::Floats::of(presence.point - centre_);
        x_[i] = at.x;
        y_[i] = at.y;
        radius_[i] = presence.radius;
    }
}

}  // namespace wend
