#include "company.hpp"

#include <wend/base/maths.hpp>

namespace wend {
namespace {

/// Agents on the very same point part as though each stood a hair from it, at a place of its own.
Vec2 hair_of(const Presence& presence) {
    constexpr double golden_angle = 2.399963229728653;
    return direction_at(golden_angle * presence.slot) * (1e-4 * presence.radius);
}

}  // namespace

void Company::gather(const Moment& now, const Presence& me, std::uint32_t avoids, float range, const Pace& pace) {
    sight = range;
    met.count = 0;
    if (avoids != 0) list(now, me, avoids);

    Bits equals = 0;
    Bits still = 0;
    firm = pressing = 0;
    for (std::uint32_t i = 0; i < met.count; ++i) {
        const Presence& other = *others[i];
        const Vec2 offset = other.point - me.point;
        const bool is_on_me = length_squared(offset) < 1e-12 * me.radius * me.radius;
        const auto [x, y] = Presence::Floats::of(is_on_me ? hair_of(other) - hair_of(me) : offset);
        const bool heeds = (other.avoids & me.groups) != 0;
        const bool is_firm = !heeds || other.priority > me.priority;
        met.x[i] = x;
        met.y[i] = y;
        met.velocity_x[i] = other.velocity.x;
        met.velocity_y[i] = other.velocity.y;
        met.reach[i] = other.radius + me.radius;
        met.share[i] = is_firm || other.is_still ? 1 : 0.5F;
        met.heed[i] = heeds ? 1 : 0;
        firm |= Bits{is_firm} << i;
        equals |= Bits{other.priority == me.priority} << i;
        still |= Bits{other.is_still} << i;
        pressing |= Bits{other.is_pressing} << i;
    }
    avoided = me.is_still ? firm & ~still : firm | equals;
    touching = met.count > 0 ? now.kernels.meet(met, pace, limits) : 0;
    haunting = 0;
    for_each_bit(touching, [&](std::uint32_t i) { haunting |= Bits{others[i]->is_ghost && is_overlapping(i)} << i; });
    avoided &= ~haunting;
    pressing &= ~haunting;
}

void Company::list(const Moment& now, const Presence& me, std::uint32_t avoids) {
    const auto gap_to = [&](const Presence* other) {
        return distance(me.point, other->point) - other->radius - me.radius;
    };
    std::uint32_t count = 0;
    now.throng.for_each_near(me.point, me.floor, sight + me.radius, now.kernels, [&](const Presence& other) {
        const bool counts = all_of(&other != &me, other.floor == me.floor, (other.groups & avoids) != 0);
        if (count < others.size()) {
            others[count] = &other;
            count += counts ? 1 : 0;
            return;
        }
        if (!counts) return;
        const Presence*& furthest = *std::ranges::max_element(others, {}, gap_to);
        const Presence* const dropped = gap_to(&other) < gap_to(furthest) ? std::exchange(furthest, &other) : &other;
        sight = std::min(sight, static_cast<float>(gap_to(dropped)));
    });
    met.count = count;
}

}  // namespace wend
