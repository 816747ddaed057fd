#pragma once

#include <vector>

#include <wend/core/memory.hpp>

namespace wend {

/// A priority queue that pops in the same order under every standard library, even among entries that tie.
template <class T>
class MinHeap {
public:
    explicit MinHeap(Memory memory = default_memory()) : entries_{memory} {}

    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return entries_.size(); }
    const T& top() const { return entries_.front(); }
    void clear() { entries_.clear(); }
    void reserve(std::size_t count) { entries_.reserve(count); }
    /// For saving and restoring it.
    std::pmr::vector<T>& entries() { return entries_; }

    void push(const T& entry) {
        entries_.push_back(entry);
        rise(entries_.size() - 1, entry);
    }

    T pop() {
        const T least = entries_.front();
        const T last = entries_.back();
        entries_.pop_back();
        const std::size_t size = entries_.size();
        if (size == 0) return least;

        // The last entry nearly always belongs near the bottom, so sink the hole all the way without looking at it.
        std::size_t hole = 0;
        for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
            child += child + 1 < size && entries_[child + 1] < entries_[child] ? 1U : 0U;
            entries_[hole] = entries_[child];
            hole = child;
        }
        rise(hole, last);
        return least;
    }

private:
    void rise(std::size_t hole, T entry) {
        while (hole > 0 && entry < entries_[(hole - 1) / 2]) {
            entries_[hole] = entries_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries_[hole] = entry;
    }

    std::pmr::vector<T> entries_;
};

}  // namespace wend
