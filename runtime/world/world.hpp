#pragma once

#include <wend/act/troupe.hpp>
#include <wend/core/snapshot.hpp>

namespace wend {

/// Anyone whom a `World` has spawned. Its `user` is its id in every module, and in their events.
struct Inhabitant {
    std::uint64_t user = 0;
    SpawnId spawn;  ///< None, unless it is from one of the level's.
    std::uint32_t team = 0;
    AgentHandle body;
    ActorHandle actor;
    ThinkerHandle thinker;
};

struct WorldSettings {
    std::uint64_t seed = 0;  ///< For where spawns are spread, and in place of the brains' own.
    CrowdSettings crowd{};
    SenseSettings senses{};
    BrainSettings brains{};
    double search_steps = 100'000;  ///< In each second, for the game's own requests to `World::searches`.
};

/// In the order in which a step runs them.
enum class Subsystem : std::uint8_t { senses, brains, crowd, troupe, triggers, searches };
inline constexpr std::size_t subsystems = 6;

/// As it is spelt in code.
std::string_view to_string(Subsystem subsystem);

/// What happened in one step. It lasts until the next.
struct WorldEvents {
    std::span<const SenseEvent> senses;
    std::span<const BrainEvent> brains;
    std::span<const CrowdEvent> crowd;
    std::span<const TroupeEvent> troupe;
    std::span<const TriggerEvent> triggers;
    std::span<const SearchEvent> searches;
};

struct StepOptions {
    ParallelFor parallel_for{};
    SearchQueue::TargetTest target_test{};   ///< For the game's own requests.
    FunctionRef<void(Subsystem)> on_done{};  ///< After each, for a profiler.
};

/// All the modules, tied into one step. A game that wants other ties can do without it.
class World {
public:
    /// No one is in it until `populate` or `spawn`.
    explicit World(Level level, Memory memory = default_memory());
    World(Level level, const WorldSettings& settings, Memory memory = default_memory());
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    /// It has the standard actions. Add the game's own before any brain is bound.
    Registry& registry();
    /// Lets spawns name the brain, by its own name or else `as`. It takes the place of any of that name, in the level
    /// or in play.
    Result<void> bind(const Brain& brain, std::string_view as = {});
    /// For those who come from that spawn from now on, whatever brain it names.
    Result<void> bind(const Brain& brain, SpawnId spawn);
    /// Binds the rest of the level's brains, and spawns all its spawns. It is for once only.
    Result<void> populate();

    /// One of them, whatever its `count`: one of the level's, or the game's own. It gets the next id, or `as`, which
    /// must not be in use. The error says what does not fit.
    Result<Entity> spawn(SpawnId spawn, Entity as = {});
    Result<Entity> spawn(const Spawn& spawn, Entity as = {});
    /// From every module. False if there is no such one.
    bool remove(Entity who);
    /// Null if there is none. This and the next two last until someone comes or goes.
    const Inhabitant* find(Entity who) const;
    /// The first who came from that spawn. It searches a list.
    const Inhabitant* first_of(SpawnId spawn) const;
    /// In the order of their ids.
    std::span<const Inhabitant> inhabitants() const;
    /// Of its body, or else of its actor. One who is not there is `nowhere`.
    Motion motion(Entity who) const;
    /// Where a team's brains keep their shared keys. None, if the team is not below `Spawn::most_teams`.
    BoardId board(std::uint32_t team);

    const WorldEvents& step(double dt, const StepOptions& options = {});
    std::uint64_t ticks() const;

    /// It has every module. The game may include its own state too. To restore in a new process, first make the world
    /// with the same settings, and register and populate as before.
    Snapshot& snapshot();
    /// Of one module alone. Taken in `StepOptions::on_done`, the first that differs shows where two runs part.
    std::uint64_t hash(Subsystem subsystem);

    const Level& level() const;
    Scene& scene();
    const Scene& scene() const;
    Crowd& crowd();
    const Crowd& crowd() const;
    Senses& senses();
    const Senses& senses() const;
    Brains& brains();
    const Brains& brains() const;
    Troupe& troupe();
    Triggers& triggers();
    const Triggers& triggers() const;
    SearchQueue& searches();

    /// The bodies and their paths, the views and interests, and what each brain is doing. `draw_level` has the rest.
    void draw(FloorId floor, Canvas& canvas);

private:
    struct State;
    Owned<State> state_;
};

}  // namespace wend
