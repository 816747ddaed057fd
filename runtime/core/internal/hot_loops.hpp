#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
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

/// Starts loading every cache line of `object`.
template <class T>
void prefetch_whole([[maybe_unused]] const T& object) {
#if defined(__GNUC__)
    const auto* const bytes = reinterpret_cast<const std::byte*>(&object);
    for (std::size_t at = 0; at < sizeof(T); at += 64) __builtin_prefetch(bytes + at);
    if (alignof(T) < 64) __builtin_prefetch(bytes + sizeof(T) - 1);
#endif
}

/// `&&` with no branches, for tests that are cheap and hard to predict.
constexpr bool all_of(std::same_as<bool> auto... tests) {
    return (static_cast<unsigned>(tests) & ...) != 0;
}

/// `?:` with no branch, for things of four or eight bytes.
template <class T>
T either(bool test, T if_so, T if_not) {
    using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    const Word change = std::bit_cast<Word>(if_so) ^ std::bit_cast<Word>(if_not);
    return std::bit_cast<T>(static_cast<Word>(std::bit_cast<Word>(if_not) ^ (change & (Word{0} - Word{test}))));
}

/// Calls `visit(number)` for each bit that is set, from the lowest.
void for_each_bit(std::uint64_t bits, auto visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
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
