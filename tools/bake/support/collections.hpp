#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <wend/baked/internal/lists.hpp>
#include <wend/baked/internal/store.hpp>
#include <wend/base/ids.hpp>
#include <wend/base/internal/sort_unique.hpp>

namespace wend::bake {

/// A size or an index as the baked file holds it. The limits on a source keep every one within range.
constexpr std::uint32_t index32(std::size_t value) {
    return static_cast<std::uint32_t>(value);
}

/// Makes `count` lists in `store`. `fill(add)` is called twice, and must call `add(list, item)` alike both times.
template <class T>
baked::Lists<T> make_lists(baked::Store& store, std::size_t count, auto fill) {
    const std::span<std::uint32_t> starts = store.make<std::uint32_t>(count + 1);
    std::ranges::fill(starts, 0);
    fill([&](std::size_t list, const T&) { ++starts[list + 1]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    const std::span<T> items = store.make<T>(starts.back());
    std::vector<std::uint32_t> next{starts.begin(), starts.end()};
    fill([&](std::size_t list, const T& item) { items[next[list]++] = item; });
    return {starts, items};
}

template <class T>
baked::Lists<T> make_lists(baked::Store& store, const std::vector<std::vector<T>>& lists) {
    return make_lists<T>(store, lists.size(), [&](auto add) {
        for (std::size_t i = 0; i < lists.size(); ++i) {
            for (const T& item : lists[i]) add(i, item);
        }
    });
}

/// A fixed scramble, for orders that must look random and be the same in every bake.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value + 1) * 0x9E37'79B9'7F4A'7C15U;
    value = (value ^ value >> 32U) * 0xD6E8'FEB8'6659'FD93U;
    return value ^ value >> 32U;
}

/// The first that has the name. None, if that is empty.
template <class T>
Id<T> id_named(std::span<const T> things, std::string_view name) {
    const auto found = std::ranges::find(things, name, &T::name);
    return name.empty() || found == things.end() ? Id<T>{} : Id<T>{static_cast<std::size_t>(found - things.begin())};
}

}  // namespace wend::bake
