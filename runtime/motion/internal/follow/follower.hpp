#pragma once

#include <wend/motion/crowd_types.hpp>
#include <wend/nav/internal/question.hpp>

namespace wend {

/// What takes a ray, or a walk over the whole path, is done only this often.
inline constexpr float seconds_between_looks = 0.25F;

enum class Order : std::uint8_t { stand, drive, go, flow };

enum class Stage : std::uint8_t {
    resting,  ///< At `home`, or pushed off it.
    waiting,
    walking,
    crossing,  ///< A link.
    emerging,  ///< From one.
    lost,      ///< There is no way.
};

/// What an agent has found in a step, and that takes a turn on the calling thread.
struct News {
    bool wants_path : 1 = false;
    bool has_passed_mark : 1 = false;  ///< It may have reached or left a door.
    bool has_left_link : 1 = false;
    bool has_reached_link : 1 = false;
    bool wants_exit : 1 = false;  ///< It has served its time on a link.
    bool has_arrived : 1 = false;
    bool is_stuck : 1 = false;
    bool is_lost : 1 = false;

    friend bool operator==(News, News) = default;
};

/// How far an agent has got with its order.
struct Follower {
    Order order = Order::stand;
    Stage stage = Stage::resting;
    bool has_arrived = false;  ///< Any walking since is only to get back.
    bool is_stuck = false;
    bool is_last_leg = false;  ///< Before the goal or a link.
    bool is_link_next = false;
    std::int8_t dodge = 0;      ///< Until its next look: the side to which it is stepping off the end of a wall.
    bool is_clear = false;      ///< While it waits: it can walk straight to its goal.
    bool is_asking = false;     ///< A path is on order.
    bool cuts_corners = false;  ///< Even when it has not strayed.
    PathStatus status = PathStatus::none;
    std::uint32_t leg = 0;

    Vec2 corner;         ///< The end of its leg; or, if it is driven, the velocity.
    Vec2 along;          ///< The leg's direction.
    Vec2 seen_from;      ///< The straight way from here to the corner is known to be open.
    double beyond = 0;   ///< The length of the path after the corner.
    double run_out = 0;  ///< How far it may overshoot the corner.
    double near = 0;     ///< How near to a corner counts as there.
    double within = 0;
    double remaining = 0;
    double least_remaining = infinity;
    double next_mark = -infinity;  ///< What will remain when it next reaches or leaves a door.
    float since_progress = 0;
    float until_look = 0;
    std::uint64_t revision = 0;  ///< Of the scene, when it last checked its path; or of its field.

    Position goal;
    Position home;  ///< Where it came to rest.
    Position arrived_at;
    double short_by = 0;  ///< What remained then.
    FieldHandle field;
    DoorId door;  ///< The one that its field last named.
    LinkId link;
    Position exit;
    double link_left = 0;  ///< Of the link's cost.

    bool is_returning() const { return has_arrived || order == Order::stand; }
    bool is_on_link() const { return stage == Stage::crossing || stage == Stage::emerging; }
    bool is_on_path() const { return order != Order::flow && (stage == Stage::walking || is_on_link()); }
    const Position& destination() const { return is_returning() ? home : goal; }
};

inline bool is_within(const Position& a, const Position& b, double range) {
    return a.floor == b.floor && length_squared(a.point() - b.point()) <= range * range;
}

/// 0 for a link, and for a leg past the last. A flight counts as straight.
inline double travelled_length(const Path& path, std::size_t leg) {
    if (leg >= path.legs.size() || path.legs[leg].link || path.legs[leg].kind == LegKind::reach) return 0;
    return distance(path.points[leg].point(), path.points[leg + 1].point());
}

/// The stretch of an agent's way on which it is at a door, by what remains of the way.
struct Passage {
    DoorId door;
    bool is_reached = false;
    double from = 0;
    double until = 0;
    Vec2 last_named_at;  ///< In a field, whose costs may change, it goes by this instead.
};

/// The part of an agent that few steps touch.
struct Journey {
    explicit Journey(Memory memory) : question{memory}, path{memory}, passages{memory}, at_doors{memory} {}

    AgentId agent;
    bool is_agent_named = false;
    std::uint64_t user = 0;
    Question question;  ///< Of which only the options count.
    Priority priority = Priority::normal;
    Ticket ticket;
    bool is_outdated = false;   ///< The goal has moved since its last request.
    bool has_old_path = false;  ///< Or since the request for the path that it has.
    Path path;
    std::pmr::vector<Passage> passages;
    std::pmr::vector<DoorId> at_doors;  ///< Those that the game has been told it has reached, and not yet left.
};

}  // namespace wend
