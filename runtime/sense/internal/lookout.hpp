#pragma once

#include "attention.hpp"

namespace wend {

/// Keeps each observer's memory of other actors, and chooses its target.
class Lookout {
public:
    Lookout(Cast& cast, Attention& attention, Memory memory)
        : cast_{cast}, attention_{attention}, far_sighted_{memory} {}

    /// An update calls this for every observer, then `look`, and then `choose_target` for every observer.
    void age(std::uint32_t slot, double dt);
    void look(double dt);
    void choose_target(std::uint32_t slot, double dt);

    void note_heard(std::uint32_t slot, ActorHandle other, const Position& at);
    bool watches(std::uint32_t slot, std::uint32_t other) const;

private:
    std::optional<std::uint32_t> only_team() const;
    double set_apart_the_far_sighted();
    double reach_of(const Eye& eye) const { return cast_.reaches[eye.observer.index]; }
    void note_seen(std::uint32_t slot, std::uint32_t other, double dt);
    Recollection& recall(std::uint32_t slot, std::uint32_t other);

    Cast& cast_;
    Attention& attention_;
    std::pmr::vector<Eye> far_sighted_;
};

}  // namespace wend
