#pragma once

#include <vector>

#include <wend/base/ids.hpp>
#include <wend/base/vec2.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// An array of default values, of which a search touches few. Its memory, and the time to reset it, follow the part
/// touched.
template <class T>
class SparseTable {
public:
    explicit SparseTable(Memory memory) : page_starts_{memory}, pages_used_{memory}, values_{memory} {}

    void reset(std::size_t size) {
        for (const std::uint32_t page : pages_used_) page_starts_[page] = no_index;
        pages_used_.clear();
        values_.clear();
        widen(size);
    }

    /// Makes room for more, and keeps what is there.
    void widen(std::size_t size) {
        if (page_starts_.size() <= size / page_size) page_starts_.resize(size / page_size + 1, no_index);
    }

    /// The reference lasts until another index is touched for the first time.
    WEND_INLINE T& operator[](std::uint32_t index) {
        const std::uint32_t start = page_starts_[index / page_size];
        return values_[(start != no_index ? start : add_page(index / page_size)) + index % page_size];
    }

    WEND_INLINE T get(std::uint32_t index) const {
        const std::uint32_t start = page_starts_[index / page_size];
        return start == no_index ? T{} : values_[start + index % page_size];
    }

    /// Calls `visit(index, value)` for every value touched, and for some default ones beside them.
    void for_each(auto visit) const {
        for (std::uint32_t i = 0; i < values_.size(); ++i) {
            visit(pages_used_[i / page_size] * page_size + i % page_size, values_[i]);
        }
    }

private:
    static constexpr std::uint32_t page_size = 16;

    std::uint32_t add_page(std::uint32_t page) {
        values_.resize(values_.size() + page_size);
        pages_used_.push_back(page);
        return page_starts_[page] = static_cast<std::uint32_t>(values_.size() - page_size);
    }

    std::pmr::vector<std::uint32_t> page_starts_;
    std::pmr::vector<std::uint32_t> pages_used_;
    std::pmr::vector<T> values_;
};

}  // namespace wend
