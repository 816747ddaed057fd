#pragma once

#include <compare>
#include <cstdint>

namespace wend {

/// Of two agents that oppose one another, the one of lower rank makes way. Rank goes by priority, and then to whoever
/// has been held up the longer. One that makes way borrows the other's rank, to clear its own retreat.
class Rank {
public:
    Rank() = default;

    static Rank of_idler(std::int8_t priority) { return {priority, 0, 0}; }
    static Rank of_walker(std::int8_t priority) { return {priority, 1, loans}; }
    static Rank of_one_held(std::int8_t priority, std::uint32_t since, std::uint32_t lot) {
        return {priority, std::uint64_t{~since} << 18U | (lot >> 14U), loans};
    }
    static Rank highest() { return Rank{~std::uint64_t{0}}; }

    bool can_be_lent() const { return (bits_ & loans) != 0; }
    bool is_own() const { return (bits_ & loans) == loans; }
    /// A little lower, so that a loan which goes round in a ring dies away.
    Rank lent() const { return Rank{bits_ - 1}; }

    friend auto operator<=>(Rank, Rank) = default;
    void fields(auto& archive) { archive(bits_); }

private:
    static constexpr std::uint64_t loans = 63;

    explicit Rank(std::uint64_t bits) : bits_{bits} {}
    Rank(std::int8_t priority, std::uint64_t standing, std::uint64_t loans_left)
        : bits_{static_cast<std::uint64_t>(priority + 128) << 56U | standing << 6U | loans_left} {}

    std::uint64_t bits_ = 0;
};

}  // namespace wend
