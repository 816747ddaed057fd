#pragma once

#include <wend/motion/crowd_types.hpp>

#include "avoid/rank.hpp"

namespace wend {

/// What an agent carries from one step's dealings with its neighbours to the next. Times are in seconds.
struct Temper {
    Vec2 wish;                     ///< The velocity that it last tried for, which the others can see.
    Rank lent_rank;                ///< Of the one that it is making way for.
    std::uint32_t lot = 0;         ///< Random.
    std::uint32_t held_since = 0;  ///< The number of a step.
    float sight = 0;         ///< It heeds those whose surface is this near to its own. In a throng that is less far.
    float held = 0;          ///< For about how long others have been keeping it from its errand.
    float urge = 0;          ///< For how much longer it presses on those in its way.
    float thwarted = 0;      ///< For how long it has had the right of way, and been held all the same.
    float out_of_queue = 0;  ///< For how much longer it counts as ahead of no one, having been thwarted at the head.
    float veer = 0;          ///< The angle by which it is turning aside.
    bool is_slowed = false;
    bool meets_traffic = false;      ///< What it is veering from is coming toward it, or toward the head of its queue.
    bool is_against_fellow = false;  ///< It touches one that has settled at its own goal, or will not get off it.
    bool has_room = false;           ///< It overlaps no one.
    /// It has been put on top of another, and must be let through those around, or they would cage it.
    bool is_in_heap = false;
};

/// The part of an agent that every step reads and writes.
struct Member {
    Mover mover;
    Manners manners;
    bool is_platformer = false;
    bool has_steering = false;
    bool is_steered = false;  ///< Some behaviour of it is on.
    bool is_nearly_there = false;
    bool has_arrived = false;
    bool is_content = false;  ///< Its steering can bring it no nearer to its place.
    Vec2 errand;              ///< The velocity that its order asks for in this step.
    Vec2 look;
    Vec2 travelled;  ///< In the last whole step.
    Temper temper;
};

}  // namespace wend
