#pragma once

#include "moment.hpp"

namespace wend {

/// One agent's neighbours in one step, and the limits that they and the walls put on its velocity.
struct Company {
    /// Lists those within `range` of its surface, or the nearest of them.
    void gather(const Moment& now, const Presence& me, std::uint32_t avoids, float range, const Pace& pace);

    Bits all() const { return first_bits(met.count); }
    const Presence& operator[](std::uint32_t i) const { return *others[i]; }
    Vec2 offset_to(std::uint32_t i) const { return {met.x[i], met.y[i]}; }
    Vec2 away_from(std::uint32_t i) const { return -limits.normal(Limits::first_contact + i); }

    /// By more than avoidance ever lets happen.
    bool is_overlapping(std::uint32_t i) const { return -met.gap[i] > 1.25F * softness * met.reach[i]; }

    Encounters met;
    Limits limits;
    Limits berths;  ///< Room for `Courtesy` to work in.
    std::array<const Presence*, Limits::most_neighbours> others{};
    float sight = 0;  ///< All who are nearer than this are listed.

    Bits walls = 0;    ///< Of the limits. The rest are of the neighbours.
    Bits avoided = 0;  ///< It looks ahead for these.
    Bits firm = 0;     ///< These will not make way for it.
    Bits pressing = 0;
    Bits touching = 0;
    Bits haunting = 0;  ///< Ghosts that it is in already. It may leave them any way that it can.

private:
    void list(const Moment& now, const Presence& me, std::uint32_t avoids);
};

}  // namespace wend
