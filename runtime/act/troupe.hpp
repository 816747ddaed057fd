#pragma once

#include <wend/decide/brains.hpp>
#include <wend/motion/crowd.hpp>
#include <wend/sense/senses.hpp>
#include <wend/sense/triggers.hpp>

namespace wend {

/// Anyone whom the standard actions move, or may chase or attack. One id ties its body, its senses and its thinker
/// together.
struct Performer {
    std::uint64_t user = 0;
    AgentHandle body{};              ///< With none, its standard actions fail.
    ActorHandle actor{};             ///< It is kept where the body is. With none, it knows where everyone is.
    RouteId route{};                 ///< What it patrols, unless the brain names another.
    std::optional<Position> home{};  ///< By default where it is added.
    bool opens_doors =
        true;  ///< Those with no lock or switch, those whose key its agent has, and by their switches the rest.
    bool closes_doors = true;  ///< Those that it opened by hand, once no one is in the way.
};

enum class TroupeEventKind : std::uint8_t { attacked, door_opened, door_closed, switch_pressed };

/// As it is spelt in code.
std::string_view to_string(TroupeEventKind kind);

struct TroupeEvent {
    TroupeEventKind kind = TroupeEventKind::attacked;
    std::uint64_t user = 0;  ///< Who did it.
    Entity target;
    Vec2 direction;  ///< Of an attack: a unit vector, with the aim error in it. What it hits is up to the game.
    DoorId door;
    SwitchId lever;
};

/// What the standard actions work through. All of it must outlive the `Troupe`.
struct TroupeParts {
    Scene& scene;
    Crowd& crowd;
    Senses* senses = nullptr;
    const Triggers* triggers = nullptr;  ///< For `get_item` to know which pickups are there.
};

/// The standard actions and decisions, which docs/actions.md lists: where brains meet motion and senses.
class Troupe {
public:
    /// Adds them all to `registry`. Its brains may think only while this lasts.
    Troupe(Registry& registry, const TroupeParts& parts, Memory memory = default_memory());
    Troupe(Troupe&&) noexcept;
    Troupe& operator=(Troupe&&) noexcept;
    ~Troupe();

    /// Replaces any that has the same id. False if it has neither a body nor an actor, or its route is not the level's.
    bool add(const Performer& performer);
    /// Its body, its actor and its thinker are the game's to remove.
    bool remove(std::uint64_t user);
    /// Null if there is none. It lasts until the next call that is not const.
    const Performer* performer(std::uint64_t user) const;
    /// For a path that the game asks for itself: with the doors that the performer would open by hand.
    Filter filter_for(std::uint64_t user) const;

    /// Call it with what `Crowd::step` gave. It works doors, and moves each actor to its body. It gives what has
    /// happened since the last update, until the next.
    std::span<const TroupeEvent> update(double dt, std::span<const CrowdEvent> crowd_events);

    /// Labels each performer with what its brain is doing.
    void draw(const Brains& brains, FloorId floor, Canvas& canvas) const;

    /// For a `Snapshot`, after the crowd.
    void fields(Archive& archive);

    /// For tools, which check brains against the standard actions and run none of them.
    static void declare(Registry& registry);

private:
    struct State;
    Owned<State> state_;
};

}  // namespace wend
