#pragma once

#include <wend/space/scene.hpp>

/// The body of a platformer, which a player's buttons and a `PlatformFollower` both drive.
namespace wend {

enum class Stance : std::uint8_t { ground, air, ladder };

/// The stance as it is spelt in code.
std::string_view to_string(Stance stance);

/// Speeds past the physique's are cut down to them, and one that is not finite counts as zero.
struct PlatformControls {
    double run = 0;  ///< The speed that it should have along x.
    /// Likewise along y, on a ladder. Where a sloping platform forks from the ground, it chooses the way.
    double climb = 0;
    double jump = 0;    ///< If more than 0, it jumps at this speed, if it has anything to jump from.
    bool drop = false;  ///< Through the one-way platform that it stands on.
    bool hold = false;  ///< On to a ladder, if one is in reach. Without this it lets go.

    friend bool operator==(const PlatformControls&, const PlatformControls&) = default;
};

/// What happened in one step, for animation and sound.
struct PlatformEvents {
    bool jumped = false;
    bool fell = false;  ///< It has left the ground or a ladder with no jump or drop.
    bool dropped = false;
    bool landed = false;
    bool grabbed = false;  ///< A ladder.
    bool let_go = false;
    bool bumped = false;  ///< Into a wall or a ceiling.
    bool turned = false;
    double fall = 0;  ///< On landing: how far it has come down from the top of its arc.
};

/// A game with its own physics keeps the first three up to date, and never calls `move`.
struct PlatformBody {
    Position position{};  ///< The middle of its feet.
    Vec2 velocity{};
    Stance stance = Stance::air;
    AgentId agent{0};   ///< Whose physique it has.
    double facing = 1;  ///< Along x: 1 or -1.

    /// For `move` alone.
    struct Inner {
        double slope = 0;         ///< Of the ground under it: how far that falls in a unit of x.
        double launch_speed = 0;  ///< Along x, when it left the ground. Air control is about this.
        double peak = infinity;   ///< The least y of this flight.
        bool has_footing =
            false;  ///< It has only just left the ground, and for one more step can act as if it had not.
    } inner{};

    /// For a `Snapshot`.
    void fields(Archive& archive);
};

/// Throws it into the air, as a blast or a spring would. The controls then work about that velocity.
void launch(PlatformBody& body, Vec2 velocity);

/// Moves it on by `dt`, in steps of at most its physique's longest, among the scene's walls, closed doors, blockers and
/// platforms. It keeps no speed on the ground but what the controls give. Nothing happens if its agent is no
/// platformer.
PlatformEvents move(PlatformBody& body, const Scene& scene, const PlatformControls& controls, double dt);

}  // namespace wend
