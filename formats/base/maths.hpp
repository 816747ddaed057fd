#pragma once

#include <wend/base/vec2.hpp>

/// What the standard library does not round alike on every machine.
namespace wend {

inline constexpr double pi = 3.141592653589793;

/// The unit vector at an angle in radians, from +x toward +y: its cosine and its sine. Within a million radians each is
/// right to about 1e-15. An angle that is not finite gives +x.
Vec2 direction_at(double angle);

/// e to a power, the natural logarithm, and one number to the power of another. Each is right to about 1e-15 of its
/// result, times the size of the exponent for the last, whose base must not be negative.
double exponential(double x);
double logarithm(double x);
double power(double base, double exponent);

/// `vector`, turned as +x must be to become the unit vector `turn`.
WEND_INLINE constexpr Vec2 rotated(Vec2 vector, Vec2 turn) {
    return vector * turn.x + perpendicular(vector) * turn.y;
}

/// The unit vector `from`, turned toward `to` by at most `angle`. If they are opposite, it turns from +x toward +y.
Vec2 turned_toward(Vec2 from, Vec2 to, double angle);

/// `vector`, shortened if it is longer than `most`.
WEND_INLINE Vec2 limited(Vec2 vector, double most) {
    const double square = length_squared(vector);
    return square > most * most ? vector * (most / std::sqrt(square)) : vector;
}

}  // namespace wend
