#pragma once

#include <memory>

#include <wend/sandbox/input.hpp>
#include <wend/world/world.hpp>

/// The sample games. They use the runtime as any game would, through its public headers. Lengths are in metres.
namespace wend::sandbox {

inline constexpr std::uint32_t ticks_a_second = 30;
inline constexpr double tick_seconds = 1.0 / ticks_a_second;

/// Something that the rules have brought about.
struct Event {
    std::string_view what;
    Entity who;
    Entity by;
    double amount = 0;
    std::optional<Position> at;  ///< If it is not where `who` is.
};

/// One of the level's people, through all its deaths. It keeps its id.
struct Life {
    SpawnId spawn;
    double health = 1;      ///< A share of its spawn's property "health".
    double returns_in = 0;  ///< Seconds, while it is dead.
    std::uint32_t hits = 0;
    std::uint32_t kills = 0;
    std::uint32_t deaths = 0;
    std::uint32_t idle_seconds = 0;
    Vec2 mark;                   ///< Where it was at the last whole second.
    std::uint64_t ready_at = 0;  ///< The tick at which it can next fire.

    bool is_alive() const { return health > 0; }
};

struct GameSettings {
    std::uint64_t seed = 0;
    std::optional<Brain> stand_in;  ///< A brain for one spawn, in place of its own.
    SpawnId stands_in_for;
};

/// What all the games have: a player, wounds, deaths and returns. Alone, it runs any level's spawns with no more rules.
class Game {
public:
    /// With the rules that the level's property "game" names, if it has that.
    static Result<std::unique_ptr<Game>> start(const Level& level, const GameSettings& settings = {});

    Game(const Level& level, std::uint64_t seed);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    /// One tick. The game supplies the options' target test.
    void step(const Input& input, StepOptions options = {});
    /// What a scripted player would do now: it follows its route. This depends on the game's state alone.
    virtual Input script() const;

    /// Its snapshot holds the game too.
    World& world() { return world_; }
    const World& world() const { return world_; }
    /// Those of the last tick.
    std::span<const Event> events() const { return events_; }
    const WorldEvents& world_events() const { return world_events_; }

    /// The first of kind "player", or nobody.
    Entity player() const { return player_; }
    /// The first from a spawn of that name, or nobody.
    Entity named(std::string_view spawn) const;
    /// By id.
    std::span<const Life> lives() const { return lives_; }
    bool is_alive(Entity who) const {
        return who.user < lives_.size() && lives_[who.user].is_alive() && world_.find(who);
    }
    const Spawn& spawn_of(Entity who) const { return level()[lives_[who.user].spawn]; }
    /// Takes so many points of health; or if negative, gives them.
    void hurt(Entity who, double points, Entity by = {});

    virtual void draw(FloorId floor, Canvas& canvas) { world_.draw(floor, canvas); }
    void fields(Archive& archive);

protected:
    struct Shot {
        Entity victim;
        double length = 0;
    };

    /// Each game's own rules. `begin` comes when everyone has been spawned, and `on_spawn` after that for each.
    virtual void begin() {}
    virtual void on_spawn(const Inhabitant& /*who*/) {}
    /// Just before it is removed.
    virtual void on_death(Entity /*who*/) {}
    /// The player's buttons, with a direction in `aim` whatever the input was.
    virtual void on_input(const Input& /*input*/) {}
    virtual void on_step(const WorldEvents& /*events*/) {}
    virtual bool accepts(const Target& /*target*/) const { return true; }
    virtual void rule_fields(Archive& /*archive*/) {}

    const Level& level() const { return world_.level(); }
    bool is_of_kind(Entity who, std::string_view kind) const;
    double seconds_dead(Entity who) const;
    /// The middle of its body.
    Position eye_of(Entity who) const;
    /// The first of another team whom a line of that radius touches before it meets a wall.
    Shot trace(Entity shooter, Vec2 direction, double range, double radius = 0) const;
    /// The nearest observer or thinker of another team that the player can see.
    Entity player_foe(double range) const;
    /// True, and then not again for so long.
    bool takes_turn(Entity who, double seconds);
    /// Whether this tick is in the first `seconds` of every `period`.
    bool is_in_phase(double seconds, double period) const;
    void report(const Event& event) { events_.push_back(event); }

private:
    Result<void> populate(const GameSettings& settings);
    void drive_player(const Input& input);
    void use_what_is_near(const Position& at);
    void follow_route();
    void live_and_die();

    World world_;
    std::vector<Life> lives_;
    std::uint32_t next_stop_ = 0;  ///< On the player's route.

    Entity player_;
    double player_speed_ = 0;
    std::vector<Event> events_;
    WorldEvents world_events_;
};

}  // namespace wend::sandbox
