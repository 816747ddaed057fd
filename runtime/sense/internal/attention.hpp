#pragma once

#include "cast.hpp"

namespace wend {

/// The rules by which interests come into minds and leave them.
class Attention {
public:
    /// How one of the same priority as the held one is met. One that loses ties cannot distract a bystander either.
    enum class Ties : std::uint8_t { replace, lose };

    Attention(Cast& cast, Memory memory) : cast_{cast}, events_{memory}, shown_{memory}, stirred_{memory} {}

    /// Whether `fresh` would only refresh `held`.
    bool is_same(const Interest& held, const Interest& fresh) const;
    bool would_take(std::uint32_t slot, const Interest& fresh, Ties ties) const;
    /// Returns `would_take`.
    bool offer(std::uint32_t slot, const Interest& fresh, Ties ties);
    /// It then returns to a displaced one, if it has any.
    void end(std::uint32_t slot, SenseEventKind how);
    void end_for_all(std::uint64_t cause);
    void age(std::uint32_t slot, double dt);

    void report(SenseEventKind kind, std::uint32_t slot);
    /// Those since the last call, less those of actors that have gone.
    std::span<const SenseEvent> show_events();

    /// The causes whose holders have changed.
    std::pmr::vector<std::uint64_t>& stirred() { return stirred_; }
    void fields(Archive& archive);

private:
    void stir(const Interest& interest);

    Cast& cast_;
    std::pmr::vector<SenseEvent> events_;
    std::pmr::vector<SenseEvent> shown_;
    std::pmr::vector<std::uint64_t> stirred_;
};

}  // namespace wend
