#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

namespace wend {

/// The steps that a sliced search may still take. Work that costs several waits until they have been saved up.
class Budget {
public:
    static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max() / 2;

    std::size_t left() const { return left_; }
    void grant(std::size_t steps) { left_ = std::min(left_ + std::min(steps, unlimited), unlimited); }

    bool spend(std::size_t steps) {
        if (left_ < steps) return false;
        left_ -= steps;
        return true;
    }

private:
    std::size_t left_ = 0;
};

}  // namespace wend
