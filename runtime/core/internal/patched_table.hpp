#pragma once

#include <algorithm>
#include <vector>

#include <wend/base/ids.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// A shared table, with changes and additions of its own. Its memory, and the time to reset it, follow those.
template <class T>
class PatchedTable {
public:
    explicit PatchedTable(Memory memory) : page_starts_{memory}, pages_used_{memory}, values_{memory} {}

    void reset(Table<T> shared) {
        for (const std::uint32_t page : pages_used_) page_starts_[page] = no_index;
        pages_used_.clear();
        values_.clear();
        shared_ = shared;
        size_ = shared.size();
        page_starts_.resize(size_ / page_size + 1, no_index);
    }

    std::size_t size() const { return size_; }

    /// References last until the next `edit` or `add`.
    const T& operator[](Id<T> id) const {
        const std::uint32_t start = page_starts_[id.index / page_size];
        return start == no_index ? shared_[id] : values_[start + id.index % page_size];
    }

    T& edit(Id<T> id) {
        const std::uint32_t page = id.index / page_size;
        if (page_starts_[page] == no_index) {
            const std::span<const T> rest = shared_.subspan(std::min<std::size_t>(page * page_size, shared_.size()));
            values_.resize(values_.size() + page_size);
            pages_used_.push_back(page);
            std::copy_n(rest.begin(), std::min<std::size_t>(page_size, rest.size()), values_.end() - page_size);
            page_starts_[page] = static_cast<std::uint32_t>(values_.size() - page_size);
        }
        return values_[page_starts_[page] + id.index % page_size];
    }

    Id<T> add(T value) {
        const Id<T> id{size_++};
        page_starts_.resize(size_ / page_size + 1, no_index);
        edit(id) = value;
        return id;
    }

private:
    static constexpr std::uint32_t page_size = 16;

    Table<T> shared_;
    std::size_t size_ = 0;
    std::pmr::vector<std::uint32_t> page_starts_;
    std::pmr::vector<std::uint32_t> pages_used_;
    std::pmr::vector<T> values_;
};

}  // namespace wend
