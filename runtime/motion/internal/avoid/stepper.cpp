#include "stepper.hpp"

#include <wend/motion/internal/body_parts.hpp>
#include <wend/motion/internal/steered.hpp>

#include "courtesy.hpp"
#include "sampling.hpp"
#include "solver.hpp"

namespace wend {
namespace {

/// In a jam, each reacts to what the others did a step ago. This much lag keeps that from becoming a tremor.
constexpr double seconds_of_damping = 0.05;

}  // namespace

void Stepper::step(const Presence& me) {
    Member& member = roster_.members[me.slot];
    Mover& mover = member.mover;
    const Pace pace{me.velocity.x,
                    me.velocity.y,
                    me.radius,
                    static_cast<float>(mover.body.max_speed),
                    static_cast<float>(1 / now_.dt),
                    static_cast<float>(1 / now_.horizon)};
    const float sight = std::max(member.temper.sight, 2 * pace.max_speed / pace.per_step);
    company_.gather(now_, me, member.manners.yields ? member.manners.avoids : 0, sight, pace);
    Courtesy courtesy{now_, roster_, me, company_};
    if (me.is_ghost) return courtesy.look_for_room();

    Fence fence =
        fence_in(now_.scene, mover.motion.position, pace, roster_.walls[me.slot], now_.kernels, company_.limits);
    company_.walls = fence.limits;

    const Vec2 errand = member.is_steered
                            ? steered_pull(now_, me, company_.touching != 0, member, roster_.steered[me.slot])
                            : member.errand;
    const Vec2 wish = courtesy.wish_for(errand);
    if (member.temper.is_in_heap) {
        company_.avoided = 0;
    } else {
        fence.limits |= (company_.all() & ~company_.haunting) << Limits::first_contact;
        // It must not cover more than its half of the way to one that it has not seen.
        fence.max_speed = std::min(fence.max_speed, std::max(company_.sight, 0.02F * me.radius) * pace.per_step / 2.0);
    }
    Vec2 chosen = choose(wish, member.manners.avoidance, fence, pace);
    if (wish != Vec2{} && member.manners.yields && (me.is_pressing || company_.pressing != 0))
        chosen =
            within_hard_limits(lerp(mover.motion.velocity, chosen, now_.dt / (now_.dt + seconds_of_damping)), fence);
    courtesy.learn(errand, chosen);
    member.temper.sight = next_sight(member.temper.sight, pace);

    // Rounding in the limits is no reason to creep.
    if (wish == Vec2{} && length_squared(chosen) < 1e-8 * pace.max_speed * pace.max_speed) chosen = {};
    Vec2 velocity = respond(mover, chosen, now_.dt);
    if (velocity != chosen) velocity = within_hard_limits(velocity, fence);
    if (Pulls* const pulls = now_.pulls_of(me.slot)) {
        if (!member.is_steered) pulls->errand = errand;
        pulls->courtesy = wish - errand;
        pulls->avoidance = chosen - wish;
        pulls->inertia = velocity - chosen;
    }
    travel(mover, velocity, member.look, now_.dt);
    member.travelled = member.travelled + velocity * now_.dt;
}

Vec2 Stepper::choose(Vec2 wish, Avoidance avoidance, const Fence& fence, const Pace& pace) {
    if (company_.avoided == 0 || avoidance == Avoidance::none) return within_hard_limits(wish, fence);
    if (avoidance != Avoidance::orca)
        return within_hard_limits(best_sample(company_.met, company_.avoided, pace, wish, avoidance == Avoidance::rvo),
                                  fence);

    const Bits soft = company_.avoided << Limits::first_soft;
    for (const Bits eased : {Bits{0}, soft}) {
        allow_standing(company_.limits, eased);
        if (const auto best = nearest_within(company_.limits, fence.limits | soft, wish, fence.max_speed, now_.kernels))
            return *best;
    }
    return within_hard_limits(wish, fence);
}

/// A limit that forbids standing still comes of something that is pushing it. If that is a blocker, it is better to
/// shove the others than to be swallowed.
Vec2 Stepper::within_hard_limits(Vec2 wish, const Fence& fence) {
    const auto solve = [&](Bits among, Bits eased) {
        allow_standing(company_.limits, eased);
        return nearest_within(company_.limits, among, wish, fence.max_speed, now_.kernels);
    };
    if (const auto best = solve(fence.limits, 0)) return *best;
    if (const auto best = solve(fence.limits, fence.limits & ~company_.walls)) return *best;
    if (const auto best = is_pushed()
                              ? nearest_within(company_.limits, company_.walls, {}, fence.max_speed, now_.kernels)
                              : std::nullopt)
        return *best;
    return solve(fence.limits, fence.limits).value_or(Vec2{});
}

bool Stepper::is_pushed() const {
    bool is_so = false;
    for_each_bit(company_.walls, [&](std::uint32_t i) { is_so = is_so || company_.limits.most[i] < 0; });
    return is_so;
}

/// It settles where there are six to eight in view, which costs less than finding the nearest afresh.
float Stepper::next_sight(float sight, const Pace& pace) const {
    const float change = company_.met.count > 8 ? 0.85F : company_.met.count < 6 ? 1.1F : 1;
    return std::clamp(sight * change, pace.radius, 2 * pace.max_speed / pace.per_horizon + pace.radius);
}

}  // namespace wend
