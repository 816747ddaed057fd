#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

/// Help for loops that would otherwise wait on memory, or on mispredicted branches.
namespace wend {

/// Starts loading the first few cache lines of `items`. The processor follows a longer run by itself.
template <class T>
void prefetch([[maybe_unused]] std::span<const T> items) {
#if defined(__GNUC__)
    const std::span<const std::byte> bytes = std::as_bytes(items);
    for (std::size_t line = 0; line < 4; ++line) __builtin_prefetch(bytes.data() + std::min(64 * line, bytes.size()));
#endif
}

/// Calls `visit` on the items that pass `test`, with no branch on a test that is cheap and hard to predict.
template <class T>
void for_each_if(std::span<const T> items, auto test, auto visit) {
    std::array<std::uint8_t, 64> passed;
    while (!items.empty()) {
        const std::size_t batch = std::min(items.size(), passed.size());
        std::size_t count = 0;
        for (std::size_t i = 0; i < batch; ++i) {
            passed[count] = static_cast<std::uint8_t>(i);
            count += test(items[i]) ? 1U : 0U;
        }
        for (const std::uint8_t i : std::span{passed}.first(count)) visit(items[i]);
        items = items.subspan(batch);
    }
}

}  // namespace wend
