#pragma once

#include <wend/nav/mesh_queries.hpp>
#include <wend/world/world.hpp>

namespace wend {

struct World::State {
    State(Level level, const WorldSettings& chosen, Memory from);

    struct BoundBrain {
        Name name;
        BrainId id;
    };

    Result<Entity> spawn(const Spawn& spawn, SpawnId id, Entity as);
    void remove(const Inhabitant& inhabitant);
    std::pmr::vector<Inhabitant>::iterator place_of(Entity who);
    const BoundBrain* brain_named(Name name) const;
    BoardId board(std::uint32_t team);
    /// Its own part of a snapshot.
    void fields(Archive& archive);

    WorldSettings settings;
    Memory memory;
    Scene scene;
    SearchQueue searches;
    Crowd crowd;
    Senses senses;
    Triggers triggers;
    Registry registry;
    Troupe troupe;
    Brains brains;
    Snapshot snapshot;

    std::pmr::vector<BoundBrain> bound;
    std::pmr::vector<BrainId> stand_ins;  ///< For each of the level's spawns.
    std::pmr::vector<Inhabitant> inhabitants;
    Rng rng;
    bool is_populated = false;
    std::uint64_t ticks = 0;
    std::uint64_t next_id = 0;
    std::pmr::vector<BoardId> boards;  ///< By team.

    WorldEvents events;
    std::pmr::vector<Visitor> visitors;
    std::pmr::vector<std::optional<MeshQueries>> meshes;  ///< For each of the level's agents.

private:
    Position place_for(const Spawn& spawn);
    Result<ThinkerHandle> add_thinker(const Spawn& spawn, SpawnId id, std::uint64_t user);
};

}  // namespace wend
