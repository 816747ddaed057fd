#pragma once

#include <optional>

#include <wend/space/scene.hpp>

/// Straight lines through a scene, in which a blocker is a wall like any other. A line may graze a wall, but never
/// changes sides, and never passes between two walls that touch. None of these allocates, and any number may run at
/// once.
namespace wend {

struct Hit {
    Vec2 point;             ///< On the wall.
    Vec2 normal;            ///< Of unit length, from the wall toward the caster. Zero if the cast began inside a wall.
    double distance = 0;    ///< How far the ray or the disc's centre travelled, or how far off the nearest wall is.
    MaterialId material;    ///< For a blocker, that of a plain wall.
    DoorId door;            ///< None unless a door was hit.
    BlockerHandle blocker;  ///< The default unless a blocker was hit.
    std::uint64_t user = no_user;  ///< That blocker's, or that smoke's.
    SmokeHandle smoke;
};

enum class StoppedBy : std::uint8_t {
    solid,   ///< Every wall, closed door and blocker: what stops a body.
    opaque,  ///< Only those that block sight; and smoke.
    shade,   ///< Likewise, but not smoke: what stops light.
};

/// Whether nothing opaque lies between two points. Points on different floors never see each other.
bool can_see(const Scene& scene, const Position& from, const Position& to, StoppedBy stopped_by = StoppedBy::opaque);

/// The first thing in the way from `from` to `to`, if any. `to` may be anywhere, but must be finite.
std::optional<Hit> cast_ray(const Scene& scene, const Position& from, Vec2 to, StoppedBy stopped_by = StoppedBy::solid);

/// The first wall, closed door or blocker that a disc would run into. One that only brushes it does not count, and one
/// that it overlaps at the start is hit at distance 0.
std::optional<Hit> cast_disc(const Scene& scene, const Position& from, Vec2 to, double radius);

/// The nearest point of any wall, closed door or blocker, if there is one within `range`.
std::optional<Hit> nearest_wall(const Scene& scene, const Position& from, double range = infinity);

/// Whether `at` is inside the outline, and inside no wall, closed door or blocker. A surface counts as open.
bool is_in_open_space(const Scene& scene, const Position& at);

}  // namespace wend
