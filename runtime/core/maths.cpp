#include "maths.hpp"

#include <array>

namespace wend {
namespace {

/// 1 - x/(n(n+1)) + x²/(n(n+1)(n+2)(n+3)) - ..., which for the square of an angle is its cosine from n = 1, and its
/// sine over itself from n = 2.
template <int first>
double series(double square) {
    static constexpr auto terms = [] {
        std::array<double, 8> table{};
        double term = 1;
        for (int i = 0; i < 8; ++i)
            table[static_cast<std::size_t>(7 - i)] = term /= -(first + 2 * i) * (first + 2 * i + 1);
        return table;
    }();
    double sum = 0;
    for (const double term : terms) sum = (sum + term) * square;
    return 1 + sum;
}

}  // namespace

Vec2 direction_at(double angle) {
    if (std::abs(angle) <= pi / 4) return {series<1>(angle * angle), angle * series<2>(angle * angle)};
    if (!std::isfinite(angle)) return {1, 0};
    if (std::abs(angle) > 1e6) angle = std::fmod(angle, 2 * pi);

    // A quarter turn in two parts, the first so short that its multiples are exact (Cody and Waite).
    constexpr double quarter_high = 0x1.921fb544p0;
    constexpr double quarter_low = 0x1.0b4611a626331p-34;
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    const double rest = angle - quarters * quarter_high - quarters * quarter_low;
    Vec2 direction{series<1>(rest * rest), rest * series<2>(rest * rest)};
    for (int turns = static_cast<int>(quarters) & 3; turns > 0; --turns) direction = perpendicular(direction);
    return direction;
}

Vec2 turned_toward(Vec2 from, Vec2 to, double angle) {
    const double size = length(to);
    if (!(size > 0 && angle > 0)) return from;
    // The cosine is no more than this, which settles most calls without working it out.
    const double square = angle * angle;
    if (angle >= pi || dot(from, to) >= size * (1 - square / 2 + square * square / 24)) return to / size;
    const Vec2 most = direction_at(angle);
    if (dot(from, to) >= size * most.x) return to / size;
    return normalized(rotated(from, {most.x, cross(from, to) < 0 ? -most.y : most.y}));
}

}  // namespace wend
