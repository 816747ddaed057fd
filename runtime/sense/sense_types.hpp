#pragma once

#include <optional>

#include <wend/space/casts.hpp>

/// What `Senses` takes and gives. Times are in seconds.
namespace wend {

/// Anyone or anything that senses, is watched, or carries a source.
struct Actor {
    Position position{};  ///< Of its eye and its ears.
    Vec2 facing{1, 0};
    ObserverId observer{};         ///< None, if it has no senses.
    std::uint32_t team = 0;        ///< Observers watch those of other teams.
    Tags tags{};                   ///< Besides its observer's.
    double radius = 0;             ///< For rays to touch.
    std::uint64_t user = no_user;  ///< The game's own id.
    bool is_hidden = false;        ///< No one sees it, as in a wardrobe. The sources that ride on it are still sensed.
};

using ActorHandle = Handle<Actor>;

/// Something that draws attention. What is left out is as its kind says.
struct InterestSource {
    InterestId kind{};
    Position at{};
    ActorHandle rides{};  ///< If there is one, the source is always where that is, and goes when that does, once heard.
    ActorHandle origin{};  ///< Who made it, and so does not notice it. By default the one that it rides.
    std::optional<double> range{};
    std::optional<double> priority{};
    std::optional<double> lifetime{};
    Tags needs{};  ///< Besides its kind's.
    std::uint64_t user = no_user;
};

using SourceHandle = Handle<InterestSource>;

enum class Role : std::uint8_t {
    none,  ///< Its kind or its observer has no roles, or the next update will give it one.
    investigator,
    leader,
    bystander,
};

/// What an observer has on its mind.
struct Interest {
    InterestId kind;
    Role role = Role::none;
    Position at;
    Position seems_from;  ///< For a sound, the last corner that it came round. Otherwise `at`.
    double distance = 0;  ///< When it was last sensed; for a sound, by its route and with its losses.
    double loudness = 0;  ///< Of a sound: from 1 at its source to 0 at the end of its range.
    double priority = 0;  ///< As it stands: a bystander's is lowered from `full_priority`.
    double full_priority = 0;
    double seconds_left = 0;
    SourceHandle source;  ///< It may have gone since, and there is none for what was put straight into a mind.
    ActorHandle origin;
    std::uint64_t user = no_user;  ///< The source's; or for a glimpse, the actor's.
    std::uint64_t cause = 0;       ///< The same for all who are minding the same thing.
};

/// What an observer knows of another actor.
struct Recollection {
    ActorHandle actor;
    std::uint64_t user = no_user;
    Position at;  ///< Where it was last seen or heard.
    double since_seen = infinity;
    double since_heard = infinity;
    double in_view_for = 0;  ///< Without a break.
    double exposure = 0;  ///< It rises with each second in view, up to `target_seconds`, and falls with each one out.
    bool is_in_view = false;
    bool is_known = false;  ///< It has been seen nearly or long enough to be a target.
};

enum class SenseEventKind : std::uint8_t {
    noticed,
    resumed,    ///< An interest that had been displaced.
    refreshed,  ///< By a repeat, such as the next footstep.
    role_given,
    displaced,  ///< This and the next three end an interest, and its role.
    expired,
    dropped,
    investigated,
    target_changed,
};

struct SenseEvent {
    SenseEventKind kind = SenseEventKind::noticed;
    ActorHandle actor;
    std::uint64_t user = no_user;  ///< That actor's.
    Interest interest;             ///< As it then was.
    ActorHandle target;            ///< The new one, or the default for none.
    std::uint64_t target_user = no_user;
};

/// Why an observer does or does not notice something. Of several, the first listed is given.
enum class Reason : std::uint8_t {
    gone,      ///< A handle is stale.
    noticed,   ///< It holds that interest, or has that actor in view.
    no_sense,  ///< It has none, or the kind is of none.
    its_own,   ///< It is the origin; or that, or the actor, is a friend that it ignores.
    lacks_tags,
    hidden,
    out_of_range,  ///< Or on another floor, with no way for the sense.
    outside_view,
    dark,
    blocked,  ///< By `Verdict::hit`. A sound is near enough in a straight line, but not by any route.
    already_noticed,
    lower_priority,
    not_yet,  ///< Nothing is against it: an update has yet to get to it.
};

struct Verdict {
    Reason reason = Reason::gone;
    double distance = infinity;  ///< For a sound, by its route and with its losses.
    double light = 0;            ///< On something to be seen.
    std::optional<Hit> hit;      ///< The first thing on the straight line from the observer, if it is `blocked`.
};

/// Each as it is spelt in code.
std::string_view to_string(Role role);
std::string_view to_string(SenseEventKind kind);
std::string_view to_string(Reason reason);

struct SenseSettings {
    /// The most that are carried through the level in one update, and at least 1. The rest wait their turn.
    std::uint32_t sounds_per_update = 32;
    double sound_interval = 0.25;  ///< How often a sound that lasts is carried again.
    double role_window =
        0.5;  ///< For so long after noticing, one may lose its role to a latecomer who suits it better.
};

}  // namespace wend
