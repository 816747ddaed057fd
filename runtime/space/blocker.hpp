#pragma once

#include <cstdint>
#include <span>

#include <wend/base/position.hpp>
#include <wend/core/handle.hpp>

namespace wend {

/// A convex obstacle that comes, moves and goes in play: a crate, a cart, a wall of fire. It stops movement as a wall
/// does, and sight if it is opaque. Sound passes through it.
struct Blocker {
    Position at{};
    /// Relative to `at`, in any order: the shape is their convex hull, grown by `radius`. With none it is a disc, and
    /// with two a capsule or a line. They are copied.
    std::span<const Vec2> points{};
    double radius = 0;
    Vec2 facing{1, 0};  ///< Where the +x of `points` points. Of any length but zero.
    bool opaque = false;
    std::uint64_t user = no_user;  ///< The game's own id.
};

using BlockerHandle = Handle<Blocker>;

/// A convex cloud, shaped as a blocker is. It stops sight into it, out of it and through it, and nothing else.
struct Smoke {
    Position at{};
    std::span<const Vec2> points{};
    double radius = 0;
    std::uint64_t user = no_user;
};

using SmokeHandle = Handle<Smoke>;

}  // namespace wend
