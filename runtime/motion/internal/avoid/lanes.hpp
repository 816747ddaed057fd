#pragma once

#include "kernels.hpp"

namespace wend {

/// The kernels, written once for any number of lanes. `Lanes::Floats` is a float or one of the compiler's vectors of
/// them, and `Lanes` has its `width`, `load`, `store`, `sqrt` and `bits`. There are no lambdas here, since a lambda
/// does not take on the instruction set that its file has asked for.
template <class Lanes>
struct KernelsOver {
    using Floats = typename Lanes::Floats;
    static constexpr std::uint32_t width = Lanes::width;

    static Floats all(float value) { return value - Floats{}; }
    static Floats least(Floats a, Floats b) { return a < b ? a : b; }
    static Floats greatest(Floats a, Floats b) { return a > b ? a : b; }

    static Bits within(const Discs& discs, std::uint32_t first, std::uint32_t count, float x, float y, float range) {
        Bits found = 0;
        for (std::uint32_t i = 0; i < count; i += width) {
            const Floats across = Lanes::load(discs.x + first + i) - x;
            const Floats down = Lanes::load(discs.y + first + i) - y;
            const Floats reach = Lanes::load(discs.radius + first + i) + range;
            found |= Lanes::bits(across * across + down * down < reach * reach) << i;
        }
        return found & first_bits(count);
    }

    static Bits meet(Encounters& met, const Pace& pace, Limits& limits) {
        Bits touching = 0;
        for (std::uint32_t i = 0; i < met.count; i += width) {
            const Floats x = Lanes::load(&met.x[i]);
            const Floats y = Lanes::load(&met.y[i]);
            const Floats reach = Lanes::load(&met.reach[i]);
            const Floats its_x = Lanes::load(&met.velocity_x[i]);
            const Floats its_y = Lanes::load(&met.velocity_y[i]);
            const Floats range = Lanes::sqrt(x * x + y * y);
            const Floats per_range = 1.0F / range;
            const Floats toward_x = x * per_range;
            const Floats toward_y = y * per_range;
            const Floats gap = range - reach;
            Lanes::store(&met.gap[i], gap);
            touching |= Lanes::bits(gap < reach * 0.15F) << i;

            const Floats room = greatest(gap + reach * softness, Floats{}) * pace.per_step;
            const Floats nearing = least(its_x * toward_x + its_y * toward_y, Floats{});
            const Floats all_of_it = greatest(room + nearing, all(-0.9F * pace.max_speed));
            store(limits, Limits::first_contact + i, toward_x, toward_y,
                  Lanes::load(&met.heed[i]) > 0.0F ? room * 0.5F : all_of_it);

            // The relative velocities that collide within the horizon are a cone with a round tip. ORCA's limit is the
            // tangent to that shape which is nearest to the present one.
            const Floats closing_x = pace.velocity_x - its_x;
            const Floats closing_y = pace.velocity_y - its_y;
            const Floats sine = least(reach * per_range, all(0.9999F));
            const Floats cosine = Lanes::sqrt(1.0F - sine * sine);
            const Floats from_tip_x = closing_x - x * pace.per_horizon;
            const Floats from_tip_y = closing_y - y * pace.per_horizon;
            const Floats from_tip = Lanes::sqrt(from_tip_x * from_tip_x + from_tip_y * from_tip_y);
            const auto is_by_tip = -(from_tip_x * toward_x + from_tip_y * toward_y) > sine * from_tip;
            const Floats side = toward_x * from_tip_y - toward_y * from_tip_x > 0.0F ? cosine : -cosine;
            const Floats per_tip = -1.0F / from_tip;
            const Floats in_x = is_by_tip ? from_tip_x * per_tip : toward_x * sine + toward_y * side;
            const Floats in_y = is_by_tip ? from_tip_y * per_tip : toward_y * sine - toward_x * side;
            const Floats depth =
                is_by_tip ? sine * range * pace.per_horizon - from_tip : closing_x * in_x + closing_y * in_y;
            store(limits, Limits::first_soft + i, in_x, in_y,
                  in_x * pace.velocity_x + in_y * pace.velocity_y - depth * Lanes::load(&met.share[i]));
        }
        return touching & first_bits(met.count);
    }

    static Bits fence(const WallLanes& walls, std::uint32_t count, float x, float y, const Pace& pace, Limits& limits) {
        Bits near = 0;
        for (std::uint32_t i = 0; i < count; i += width) {
            const Floats start_x = Lanes::load(&walls.x[i]) - x;
            const Floats start_y = Lanes::load(&walls.y[i]) - y;
            const Floats along_x = Lanes::load(&walls.along_x[i]);
            const Floats along_y = Lanes::load(&walls.along_y[i]);
            const Floats foot = -(start_x * along_x + start_y * along_y) / (along_x * along_x + along_y * along_y);
            const Floats share = least(greatest(foot, Floats{}), all(1));
            const Floats toward_x = start_x + along_x * share;
            const Floats toward_y = start_y + along_y * share;
            const Floats range = Lanes::sqrt(toward_x * toward_x + toward_y * toward_y);
            const Floats most = most_toward_wall(range, pace);
            store(limits, i, toward_x / range, toward_y / range, most);
            near |= Lanes::bits(most < pace.max_speed) << i;
        }
        return near & first_bits(count);
    }

    /// It is pushed out only if it is in deeper than rounding could have put it.
    static Floats most_toward_wall(Floats range, const Pace& pace) {
        const Floats room = range - pace.radius * wall_berth;
        const Floats overlap = least(room + pace.radius * (1 - wall_berth), Floats{});
        return greatest((room > 0.0F ? room : overlap) * pace.per_step, all(-0.9F * pace.max_speed));
    }

    static Bits broken(const Limits& limits, Bits among, float x, float y, float tolerance) {
        Bits found = 0;
        for (std::uint32_t i = 0; i < 64 && among >> i != 0; i += width) {
            const Floats excess =
                Lanes::load(&limits.x[i]) * x + Lanes::load(&limits.y[i]) * y - Lanes::load(&limits.most[i]);
            found |= Lanes::bits(excess > tolerance) << i;
        }
        return found & among;
    }

    static void store(Limits& limits, std::uint32_t at, Floats x, Floats y, Floats most) {
        Lanes::store(&limits.x[at], x);
        Lanes::store(&limits.y[at], y);
        Lanes::store(&limits.most[at], most);
    }

    static constexpr Kernels kernels{Lanes::code, within, meet, fence, broken};
};

}  // namespace wend
