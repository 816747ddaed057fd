#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include <wend/core/archive.hpp>

namespace wend {

/// A list in a `ListPool`. The default is empty, and holds no room.
struct PooledList {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
    std::uint32_t room = 0;  ///< 0, or a power of two.
};

/// Many short lists in one array. What one gives up another takes, so it allocates only when all together need more
/// than before. A span or a reference lasts until any list grows.
template <class T>
class ListPool {
public:
    explicit ListPool(Memory memory) : items_{memory}, next_free_{memory} { first_free_.fill(no_index); }

    std::span<T> operator[](const PooledList& list) { return {items_.data() + list.start, list.size}; }
    std::span<const T> operator[](const PooledList& list) const { return {items_.data() + list.start, list.size}; }

    void reserve(std::size_t items) {
        if (items <= items_.capacity()) return;
        items_.reserve(2 * items);
        next_free_.reserve(2 * items);
    }

    T& insert(PooledList& list, std::size_t place, T item) {
        if (list.size == list.room) widen(list);
        ++list.size;
        const std::span<T> tail = (*this)[list].subspan(place);
        std::shift_right(tail.begin(), tail.end(), 1);
        return tail.front() = item;
    }
    T& push_back(PooledList& list, T item) { return insert(list, list.size, item); }

    void erase(PooledList& list, std::size_t place) {
        const std::span<T> tail = (*this)[list].subspan(place);
        std::shift_left(tail.begin(), tail.end(), 1);
        if (--list.size == 0) clear(list);
    }
    void erase_if(PooledList& list, auto test) {
        list.size -= static_cast<std::uint32_t>(std::ranges::remove_if((*this)[list], test).size());
        if (list.size == 0) clear(list);
    }
    void clear(PooledList& list) {
        if (list.room > 0) next_free_[list.start] = std::exchange(first_free_of(list.room), list.start);
        list = {};
    }
    /// Forgets every list. Their owners must too.
    void clear() {
        items_.clear();
        next_free_.clear();
        first_free_.fill(no_index);
    }

    /// The items of one list, which in restoring must be empty.
    void fields(Archive& archive, PooledList& list, auto visit) {
        const std::size_t size = archive.count(list.size);
        for (std::size_t i = 0; i < size && archive; ++i)
            visit(archive.is_restoring() ? push_back(list, {}) : (*this)[list][i]);
    }
    void fields(Archive& archive, PooledList& list) {
        fields(archive, list, [&](T& item) { archive(item); });
    }

private:
    std::uint32_t& first_free_of(std::uint32_t room) {
        return first_free_[static_cast<std::size_t>(std::countr_zero(room))];
    }

    void widen(PooledList& list) {
        PooledList wider{.size = list.size, .room = std::max(2 * list.room, 1U)};
        if (std::uint32_t& first = first_free_of(wider.room); first != no_index) {
            wider.start = std::exchange(first, next_free_[first]);
        } else {
            wider.start = static_cast<std::uint32_t>(items_.size());
            reserve(items_.size() + wider.room);
            items_.resize(items_.size() + wider.room);
            next_free_.resize(items_.size());
        }
        std::ranges::copy((*this)[list], (*this)[wider].begin());
        clear(list);
        list = wider;
    }

    std::pmr::vector<T> items_;
    std::pmr::vector<std::uint32_t> next_free_;   ///< At the start of each free block.
    std::array<std::uint32_t, 32> first_free_{};  ///< For each size of block.
};

}  // namespace wend
