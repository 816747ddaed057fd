#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>

namespace wend::baked {

/// Owns what the spans of baked data point into. Nothing in it moves or is freed before the store itself.
class Store {
public:
    explicit Store(std::pmr::memory_resource* memory = std::pmr::get_default_resource()) : memory_{memory} {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// `count` default values.
    template <class T>
    std::span<T> make(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        T* items =
            static_cast<T*>(allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression): T may be a pointer
        std::uninitialized_default_construct_n(items, count);
        return {items, count};
    }

    template <std::ranges::contiguous_range Range, class T = std::ranges::range_value_t<Range>>
    std::span<const T> keep(const Range& range) {
        const std::span<T> copy = make<T>(std::ranges::size(range));
        std::ranges::copy(range, copy.begin());
        return copy;
    }

    /// A copy that can be changed, to which `table` then points.
    template <class T>
    std::span<T> own(std::span<const T>& table) {
        const std::span<T> copy = make<T>(table.size());
        std::ranges::copy(table, copy.begin());
        table = copy;
        return copy;
    }

    std::string_view keep_text(std::string_view text) { return {keep(text).data(), text.size()}; }

    /// Where it gets its own, for whatever is needed only while filling it.
    std::pmr::memory_resource* memory() const { return memory_; }

private:
    struct Block;

    void* allocate(std::size_t size);
    std::byte* add_block(std::size_t size);

    std::pmr::memory_resource* memory_;
    Block* newest_ = nullptr;
    std::span<std::byte> spare_;
};

}  // namespace wend::baked
