#pragma once

#include <cstring>
#include <span>
#include <vector>

#include <wend/baked/internal/store.hpp>
#include <wend/core/memory.hpp>

namespace wend::decide {

/// The blocks of all the thinkers of one brain, side by side. None ever moves, so an action may add a thinker.
class Rows {
public:
    explicit Rows(Memory memory) : store_{memory}, chunks_{memory}, free_{memory} {}

    /// A copy of `blank`, which is the same each time.
    std::uint32_t add(std::span<const std::byte> blank) {
        row_size_ = blank.size();
        std::uint32_t row = count_;
        if (free_.empty()) {
            if (count_++ == chunks_.size() * chunk_rows)
                chunks_.push_back(store_.make<std::byte>(chunk_rows * row_size_).data());
        } else {
            row = free_.back();
            free_.pop_back();
        }
        std::memcpy((*this)[row], blank.data(), row_size_);
        return row;
    }
    void remove(std::uint32_t row) { free_.push_back(row); }
    void clear() {
        free_.clear();
        count_ = 0;
    }

    std::byte* operator[](std::uint32_t row) const { return chunks_[row / chunk_rows] + row % chunk_rows * row_size_; }

private:
    static constexpr std::uint32_t chunk_rows = 32;

    baked::Store store_;
    std::pmr::vector<std::byte*> chunks_;
    std::pmr::vector<std::uint32_t> free_;
    std::size_t row_size_ = 0;
    std::uint32_t count_ = 0;
};

}  // namespace wend::decide
