#include "side.hpp"

#include <algorithm>
#include <cmath>

namespace wend::source {
namespace {

/// By Lambert's continued fraction, since the C library's differs from one machine to the next.
double tangent_of_degrees(double degrees) {
    const double angle = degrees * (3.141592653589793 / 180);
    double denominator = 41;
    for (int odd = 39; odd > 0; odd -= 2) denominator = odd - angle * angle / denominator;
    return angle / denominator;
}

}  // namespace

wend::Physique filled_in(const Physique& given, std::optional<double> radius, double unit) {
    const double width = given.width.value_or(radius > 0.0 ? 2 * *radius : 0.8 * unit);
    const double height = given.height.value_or(width * 9 / 8);
    const double run_speed = given.run_speed.value_or(6 * unit);
    const double gravity = given.gravity.value_or(40 * unit);
    return {.width = width,
            .height = height,
            .run_speed = run_speed,
            .gravity = gravity,
            .jump_speed =
                given.jump_speed.value_or(given.jump_height ? std::sqrt(2 * gravity * *given.jump_height) : 17 * unit),
            .least_jump_speed = given.least_jump_speed.value_or(0),
            // A slope of just the angle that is given must count, though its ends are rounded.
            .steepest = tangent_of_degrees(given.max_slope.value_or(50)) + 1e-4,
            .step_height = given.step_height.value_or(std::min(width, height) / 3),
            .air_control = given.air_control.value_or(1),
            .safe_fall = given.safe_fall.value_or(infinity),
            .climb_speed = given.climbs == false ? 0 : given.climb_speed.value_or(run_speed / 2),
            .landing_time = given.landing_time.value_or(0.15),
            .longest_step = 1 / given.tick_rate.value_or(30)};
}

}  // namespace wend::source
