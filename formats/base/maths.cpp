#include "maths.hpp"

#include <array>
#include <bit>
#include <cstdint>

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

double exponential(double x) {
    if (!(x > -708 && x < 709)) return std::isnan(x) ? x : x < 0 ? 0 : infinity;
    // ln 2, in two parts of which the first times any such count is exact.
    constexpr double ln2_high = 0x1.62e42feep-1;
    constexpr double ln2_low = 0x1.a39ef35793c76p-33;
    const auto doublings = static_cast<std::int64_t>(x / ln2_high + (x < 0 ? -0.5 : 0.5));
    const double rest = x - static_cast<double>(doublings) * ln2_high - static_cast<double>(doublings) * ln2_low;
    constexpr auto inverse_factorials = [] {
        std::array<double, 14> terms{1};
        for (std::size_t i = 1; i < terms.size(); ++i) terms[i] = terms[i - 1] / static_cast<double>(i);
        return terms;
    }();
    // The even and the odd terms of the series apart, so that the processor can work on both at once.
    double even = 0;
    double odd = 0;
    for (std::size_t i = inverse_factorials.size(); i > 0; i -= 2) {
        even = even * (rest * rest) + inverse_factorials[i - 2];
        odd = odd * (rest * rest) + inverse_factorials[i - 1];
    }
    return (even + odd * rest) * std::bit_cast<double>(static_cast<std::uint64_t>(doublings + 1023) << 52U);
}

double logarithm(double x) {
    if (!(x > 0 && x < infinity)) return x == 0 ? -infinity : x < 0 ? std::numeric_limits<double>::quiet_NaN() : x;
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < 0.7071) {
        fraction *= 2;
        --doublings;
    }
    // Twice the inverse hyperbolic tangent of this, by its series.
    const double ratio = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int odd = 23; odd > 0; odd -= 2) series = series * (ratio * ratio) + 1.0 / odd;
    return 2 * ratio * series + doublings * 0.6931471805599453;
}

double power(double base, double exponent) {
    if (!(exponent >= 0 && exponent <= 64) || exponent != static_cast<int>(exponent))
        return base == 1 ? 1 : exponential(exponent * logarithm(base));
    double result = 1;
    for (auto bits = static_cast<unsigned>(exponent); bits != 0; bits /= 2) {
        if (bits % 2 == 1) result *= base;
        base *= base;
    }
    return result;
}

}  // namespace wend
