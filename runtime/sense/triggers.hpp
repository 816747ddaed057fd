#pragma once

#include <wend/core/canvas.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// Anyone who may set off a trigger.
struct Visitor {
    Position position{};
    double radius = 0;
    Tags tags{};
    std::uint64_t user = 0;  ///< The game's own id, which is how it is known from one update to the next.
};

using TriggerHandle = Handle<Trigger>;

enum class TriggerEventKind : std::uint8_t {
    entered,
    left,  ///< One follows each `entered`, even if it is the visitor or the trigger that has gone.
    picked_up,
    respawned,
    expired,
};

/// The kind as it is spelt in code.
std::string_view to_string(TriggerEventKind kind);

struct TriggerEvent {
    TriggerEventKind kind = TriggerEventKind::entered;
    TriggerHandle trigger;  ///< Stale, if that was the end of it.
    TriggerId id;           ///< None, unless it is one of the level's.
    KindId trigger_kind;
    std::uint64_t trigger_user = no_user;  ///< That given to `add`.
    std::uint64_t user = no_user;          ///< The visitor's, for the first three kinds.
};

/// Regions that notice who comes and goes, pickups, and plates that press switches.
class Triggers {
public:
    /// It starts with the level's own. `scene`, whose switches it presses, must outlive this.
    explicit Triggers(Scene& scene, Memory memory = default_memory());
    Triggers(Triggers&&) noexcept;
    Triggers& operator=(Triggers&&) noexcept;
    ~Triggers();

    /// Copies its polygon and its presses, and leaves out its name and its properties. Gives a stale handle, and adds
    /// nothing, if there is no such floor, or a number is not finite or is negative.
    TriggerHandle add(const Trigger& trigger, std::uint64_t user = no_user);
    /// Each of these two returns false, and does nothing, if the handle is stale or `add` would have refused.
    bool remove(TriggerHandle trigger);
    bool move(TriggerHandle trigger, const Position& to);

    TriggerHandle handle_of(TriggerId id) const;
    bool contains(TriggerHandle trigger) const;
    bool empty() const;
    /// How many were in it at the last update.
    std::size_t visitors(TriggerHandle trigger) const;
    /// Null if the handle is stale. It lasts until the next call that is not const.
    const Trigger* trigger(TriggerHandle trigger) const;
    /// The seconds until a pickup is back: 0 if it is there, and infinite if the handle is stale.
    double absent_for(TriggerHandle trigger) const;

    /// Moves time on by `dt` seconds. A visitor is in a trigger if its disc touches it and it has the tags. Of several
    /// who come to a pickup at once, the nearest gets it. The events last until the next update.
    std::span<const TriggerEvent> update(double dt, std::span<const Visitor> visitors);

    /// Those that are there now.
    void draw(FloorId floor, Canvas& canvas) const;

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    class State;
    Owned<State> state_;
};

}  // namespace wend
