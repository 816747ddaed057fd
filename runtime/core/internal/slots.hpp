#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <wend/core/archive.hpp>

namespace wend {

/// Hands out handles, for an owner that keeps its data in arrays indexed by slot.
template <class Tag>
class Slots {
public:
    explicit Slots(Memory memory) : slots_{memory} {}

    /// Every slot is less than this.
    std::size_t size() const { return slots_.size(); }
    std::size_t in_use() const { return in_use_; }
    Handle<Tag> handle(std::uint32_t slot) const { return {slot, slots_[slot].generation}; }
    bool holds(Handle<Tag> handle) const {
        return handle.slot < slots_.size() && slots_[handle.slot].generation == handle.generation &&
               handle.generation % 2 == 1;
    }

    bool is_in_use(std::uint32_t slot) const { return slots_[slot].generation % 2 == 1; }
    /// The one that `acquire` will give.
    std::uint32_t next_slot() const {
        return first_free_ != no_index ? first_free_ : static_cast<std::uint32_t>(slots_.size());
    }

    /// The slot is either a released one or the next after the last.
    Handle<Tag> acquire() {
        if (first_free_ == no_index) {
            slots_.emplace_back();
            first_free_ = static_cast<std::uint32_t>(slots_.size() - 1);
        }
        const std::uint32_t slot = std::exchange(first_free_, slots_[first_free_].next_free);
        ++slots_[slot].generation;
        ++in_use_;
        return handle(slot);
    }

    void release(std::uint32_t slot) {
        ++slots_[slot].generation;
        slots_[slot].next_free = std::exchange(first_free_, slot);
        --in_use_;
    }

    void fields(Archive& archive) {
        archive(first_free_);
        archive.list(slots_, [&](Slot& x) { archive(x.generation, x.next_free); });
        if (!archive.is_restoring()) return;
        in_use_ = slots_.size();
        std::uint32_t slot = first_free_;
        for (; slot < slots_.size() && !is_in_use(slot) && in_use_ > 0; slot = slots_[slot].next_free) --in_use_;
        const auto is_taken = [](const Slot& x) { return x.generation % 2 == 1; };
        archive.require(slot == no_index && std::cmp_equal(in_use_, std::ranges::count_if(slots_, is_taken)),
                        "bad handles");
    }

private:
    struct Slot {
        std::uint32_t generation = 0;  ///< Odd while in use.
        std::uint32_t next_free = no_index;
    };

    std::pmr::vector<Slot> slots_;
    std::uint32_t first_free_ = no_index;
    std::size_t in_use_ = 0;
};

}  // namespace wend
