#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace wend::baked {

/// Many lists in one array: list `i` is `items[starts[i]]` up to `items[starts[i + 1]]`.
template <class T>
struct Lists {
    std::span<const std::uint32_t> starts;
    std::span<const T> items;

    std::size_t size() const { return starts.empty() ? 0 : starts.size() - 1; }
    std::span<const T> operator[](std::size_t i) const { return items.subspan(starts[i], starts[i + 1] - starts[i]); }
};

}  // namespace wend::baked
