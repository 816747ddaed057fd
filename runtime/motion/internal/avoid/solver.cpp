#include "solver.hpp"

#include <algorithm>

#include <wend/base/maths.hpp>
#include <wend/core/internal/hot_loops.hpp>

namespace wend {

// If the best velocity for some of the limits breaks another, the best for those and that one is on its line. So only
// the few that are ever broken need any work besides the kernel's.
std::optional<Vec2> nearest_within(const Limits& limits, Bits among, Vec2 wish, double max_speed,
                                   const Kernels& kernels) {
    const double tolerance = 1e-5 * max_speed;
    Vec2 best = limited(wish, max_speed);
    for (Bits taken = 0; among != taken;) {
        const Bits broken = kernels.broken(limits, among & ~taken, static_cast<float>(best.x),
                                           static_cast<float>(best.y), static_cast<float>(tolerance));
        if (broken == 0) break;
        const auto line = static_cast<std::uint32_t>(std::countr_zero(broken));
        const Vec2 normal = limits.normal(line);
        const double most = limits.most[line];
        if (most < -max_speed) return std::nullopt;

        const Vec2 foot = normal * most;
        const Vec2 along = perpendicular(normal);
        double high = std::sqrt(std::max(max_speed * max_speed - most * most, 0.0));
        double low = -high;
        for_each_bit(taken, [&](std::uint32_t other) {
            const Vec2 its_normal = limits.normal(other);
            const double slope = dot(its_normal, along);
            const double room = limits.most[other] + tolerance - dot(its_normal, foot);
            if (slope > 0) high = std::min(high, room / slope);
            if (slope < 0) low = std::max(low, room / slope);
            if (slope == 0 && room < 0) low = infinity;
        });
        if (low > high) return std::nullopt;
        best = foot + along * std::clamp(dot(wish, along), low, high);
        taken |= Bits{1} << line;
    }
    return best;
}

void allow_standing(Limits& limits, Bits among) {
    for_each_bit(among, [&](std::uint32_t line) { limits.most[line] = std::max(limits.most[line], 0.0F); });
}

}  // namespace wend
