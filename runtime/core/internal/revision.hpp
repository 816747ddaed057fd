#pragma once

#include <bit>
#include <cstdint>

namespace wend {

/// A revision is a hash of the history rather than a count, so that restoring a saved copy is noticed too.
constexpr void revise(std::uint64_t& revision, std::uint64_t change) {
    revision = (revision + change + 1) * 0x9E37'79B9'7F4A'7C15U;
    revision ^= revision >> 29U;
}

constexpr void revise_by_value(std::uint64_t& revision, double value) {
    revise(revision, std::bit_cast<std::uint64_t>(value));
}

}  // namespace wend
