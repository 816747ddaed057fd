#pragma once

// A small game that was written with no thought of Wend. Its y runs up, and it has its own physics and memory.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory_resource>

namespace museum {

inline constexpr float height = 20;
inline constexpr float tick = 1.0F / 50;

struct Thing {
    float x = 0;
    float y = 0;
    float speed_x = 0;
    float speed_y = 0;
    float wish_x = 0;
    float wish_y = 0;
};

/// Plain bytes, which are its save file.
struct State {
    int ticks = 0;
    int captures = 0;
    std::array<Thing, 3> things{{{26, 4}, {3, 17}, {9, 3}}};  ///< The visitor, and then the guards.

    /// Things have inertia, and the partition stops them dead.
    void simulate() {
        const auto is_clear = [](float x, float y) { return x < 11.7F || x > 16.3F || y > 16.3F; };
        for (Thing& it : things) {
            it.speed_x += (it.wish_x - it.speed_x) * 0.4F;
            it.speed_y += (it.wish_y - it.speed_y) * 0.4F;
            if (is_clear(it.x + it.speed_x * tick, it.y)) it.x += it.speed_x * tick;
            if (is_clear(it.x, it.y + it.speed_y * tick)) it.y += it.speed_y * tick;
        }
        ++ticks;
    }
};

/// One block, from which nothing is ever given back.
class Heap : public std::pmr::memory_resource {
public:
    std::size_t used() const { return used_; }

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        const std::size_t start = (used_ + alignment - 1) / alignment * alignment;
        used_ = start + size;
        if (used_ > block_.size()) std::abort();
        return block_.data() + start;
    }
    void do_deallocate(void* /*block*/, std::size_t /*size*/, std::size_t /*alignment*/) override {}
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    alignas(64) std::array<std::byte, 16'000'000> block_{};
    std::size_t used_ = 0;
};

}  // namespace museum
