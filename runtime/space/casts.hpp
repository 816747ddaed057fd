#pragma once

#include <optional>

#include <wend/space/scene.hpp>

/// Straight lines through a scene. A line may graze a wall, but never changes sides, and never passes between two walls
/// that touch. None of these allocates, and any number may run at once.
namespace wend {

struct Hit {
    Vec2 point;           ///< On the wall.
    Vec2 normal;          ///< Of unit length, from the wall toward the caster. Zero if the cast began inside a wall.
    double distance = 0;  ///< How far the ray or the disc's centre travelled, or how far off the nearest wall is.
    MaterialId material;
    DoorId door;  ///< None for a wall.
};

enum class StoppedBy : std::uint8_t {
    solid,   ///< Every wall and closed door: what stops a body.
    opaque,  ///< Only those whose material blocks sight.
};

/// Whether nothing opaque lies between two points. Points on different floors never see each other.
bool can_see(const Scene& scene, const Position& from, const Position& to);

/// The first thing in the way from `from` to `to`, if any. `to` may be anywhere, but must be finite.
std::optional<Hit> cast_ray(const Scene& scene, const Position& from, Vec2 to, StoppedBy stopped_by = StoppedBy::solid);

/// The first wall or closed door that a disc would run into. One that only brushes it does not count, and one that it
/// overlaps at the start is hit at distance 0.
std::optional<Hit> cast_disc(const Scene& scene, const Position& from, Vec2 to, double radius);

/// The nearest point of any wall or closed door, if there is one within `range`.
std::optional<Hit> nearest_wall(const Scene& scene, const Position& from, double range = infinity);

/// Whether `at` is inside the outline, and inside no wall or closed door. A wall's surface counts as open.
bool is_in_open_space(const Scene& scene, const Position& at);

}  // namespace wend
