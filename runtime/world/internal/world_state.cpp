#include "world_state.hpp"

#include <wend/nav/footing.hpp>

namespace wend {
namespace {

BrainSettings seeded(BrainSettings settings, std::uint64_t seed) {
    settings.seed = mixed(settings.seed, seed);
    return settings;
}

Error refusal(const Spawn& spawn, ErrorCode code, std::string_view problem) {
    return {code, "spawn \"" + std::string{spawn.name} + "\" " + std::string{problem}};
}

Value value_of(const Property& property, ValueType wanted) {
    if (property.type == PropertyType::flag) return property.number != 0;
    if (property.type == PropertyType::text) return Name{property.text};
    const bool is_whole = wanted == ValueType::integer && property.number == std::floor(property.number);
    return property.type == PropertyType::json ? Value{}
           : is_whole                          ? Value{property.number}.as(wanted)
                                               : Value{property.number};
}

}  // namespace

World::State::State(Level level, const WorldSettings& chosen, Memory from)
    : settings{chosen},
      memory{from},
      scene{std::move(level), from},
      searches{scene, from},
      crowd{scene, chosen.crowd, from},
      senses{scene, chosen.senses, from},
      triggers{scene, from},
      registry{from},
      troupe{registry, {scene, crowd, &senses, &triggers}, from},
      brains{registry, seeded(chosen.brains, chosen.seed), from},
      snapshot{from},
      bound{from},
      stand_ins{scene.level().catalog().spawns.size(), from},
      inhabitants{from},
      rng{chosen.seed},
      boards{1, BoardId{0}, from},
      visitors{from},
      meshes{scene.level().catalog().agents.size(), from} {
    snapshot.include("scene", scene);
    snapshot.include(to_string(Subsystem::senses), senses);
    snapshot.include(to_string(Subsystem::brains), brains);
    snapshot.include(to_string(Subsystem::crowd), crowd);
    snapshot.include(to_string(Subsystem::troupe), troupe);
    snapshot.include(to_string(Subsystem::triggers), triggers);
    snapshot.include(to_string(Subsystem::searches), searches);
    snapshot.include("world", *this);
}

std::pmr::vector<Inhabitant>::iterator World::State::place_of(Entity who) {
    return std::ranges::lower_bound(inhabitants, who.user, {}, &Inhabitant::user);
}

const World::State::BoundBrain* World::State::brain_named(Name name) const {
    const auto found = std::ranges::find(bound, name, &BoundBrain::name);
    return found == bound.end() ? nullptr : &*found;
}

Position World::State::place_for(const Spawn& spawn) {
    if (spawn.body == SpawnBody::none) return spawn.at;
    if (scene.level()[spawn.agent].is_platformer) {
        const Position aside{spawn.at.x + spawn.spread * (2 * rng.unit() - 1), spawn.at.y, spawn.at.floor};
        return spawn.spread > 0 ? find_footing(scene, spawn.agent, aside).value_or(spawn.at) : spawn.at;
    }
    if (!(spawn.spread > 0)) return spawn.at;
    std::optional<MeshQueries>& mesh = meshes[spawn.agent.index];
    if (!mesh) mesh.emplace(scene, spawn.agent, memory);
    const MeshPoint middle = mesh->nearest_point(spawn.at, spawn.spread);
    const MeshPoint found = middle ? mesh->random_point(middle.at, rng, spawn.spread) : middle;
    return found ? found.at : spawn.at;
}

BoardId World::State::board(std::uint32_t team) {
    if (team >= boards.size()) boards.resize(team + 1);
    if (!boards[team]) boards[team] = brains.add_board();
    return boards[team];
}

Result<ThinkerHandle> World::State::add_thinker(const Spawn& spawn, SpawnId id, std::uint64_t user) {
    BrainId brain = id ? stand_ins[id.index] : BrainId{};
    if (!brain) {
        if (spawn.brain.empty()) return ThinkerHandle{};
        const BoundBrain* const named = brain_named(spawn.brain);
        if (!named)
            return refusal(spawn, ErrorCode::unknown_name,
                           "has the brain \"" + std::string{spawn.brain} + "\", which is not bound");
        brain = named->id;
    }
    const ThinkerHandle thinker = brains.add({.brain = brain, .user = user, .board = board(spawn.team)});
    for (const Property& key : spawn.blackboard.all) {
        if (brains.set(thinker, key.name, value_of(key, brains.get(thinker, key.name).type))) continue;
        brains.remove(thinker);
        return refusal(spawn, ErrorCode::wrong_type,
                       "sets the key \"" + std::string{key.name} + "\", and its brain has none of that name and type");
    }
    return thinker;
}

Result<Entity> World::State::spawn(const Spawn& spawn, SpawnId id, Entity as) {
    const Entity who = as ? as : Entity{next_id};
    const Catalog& catalog = scene.level().catalog();
    if (const auto there = place_of(who); there != inhabitants.end() && there->user == who.user)
        return refusal(spawn, ErrorCode::mismatch, "cannot have an id that is in use");
    const auto unfit = [&] {
        return refusal(spawn, ErrorCode::mismatch,
                       "has a number that is out of range, or an id that is not the level's");
    };
    if (!catalog.agents.has(spawn.agent) || spawn.team >= Spawn::most_teams) return unfit();

    Inhabitant made{who.user, id, spawn.team};
    const Position at = place_for(spawn);
    if (spawn.body != SpawnBody::none) {
        const Handling handling{.kind = spawn.body == SpawnBody::vehicle ? BodyKind::vehicle : BodyKind::direct,
                                .max_force = spawn.acceleration,
                                .turn_rate = spawn.turn_rate > 0 ? spawn.turn_rate : Handling{}.turn_rate};
        made.body = crowd.add({.position = at,
                               .max_speed = spawn.speed > 0 ? std::optional{spawn.speed} : std::nullopt,
                               .agent = spawn.agent,
                               .facing = spawn.facing,
                               .handling = handling,
                               .manners = {.yields = spawn.yields},
                               .user = who.user});
    }
    const double lift = spawn.body == SpawnBody::none ? 0 : catalog.agents[spawn.agent].physique.height / 2;
    made.actor = senses.add({{at.x, at.y - lift, at.floor},
                             spawn.facing,
                             spawn.observer,
                             spawn.team,
                             spawn.tags,
                             crowd.contains(made.body) ? crowd.body(made.body).radius : 0,
                             who.user});
    const bool is_whole = senses.contains(made.actor) && (spawn.body == SpawnBody::none || crowd.contains(made.body)) &&
                          troupe.add({.user = who.user, .body = made.body, .actor = made.actor, .route = spawn.route});
    const Result<ThinkerHandle> thinker = is_whole ? add_thinker(spawn, id, who.user) : Result<ThinkerHandle>{unfit()};
    if (!thinker) {
        remove(made);
        return thinker.error();
    }
    made.thinker = *thinker;
    inhabitants.insert(place_of(who), made);
    next_id = std::max(next_id, who.user + 1);
    return who;
}

void World::State::remove(const Inhabitant& inhabitant) {
    brains.remove(inhabitant.thinker);
    troupe.remove(inhabitant.user);
    senses.remove(inhabitant.actor);
    crowd.remove(inhabitant.body);
}

void World::State::fields(Archive& archive) {
    if (archive.is_hashing()) {
        // A later version of a game may tune these and still open its old saves, but peers must agree.
        auto& [seed, moving, sensing, thinking, search_steps] = settings;
        archive(moving.horizon, moving.patience, moving.longest_step, moving.search_steps, moving.flood_steps,
                search_steps);
        archive(sensing.sounds_per_update, sensing.sound_interval, sensing.role_window);
        archive(thinking.most_steps, thinking.most_messages, thinking.most_orders, thinking.planning_steps);
    }
    archive(ticks, next_id, rng, boards);
    archive.list(inhabitants, [&](Inhabitant& x) {
        archive(x.user, x.spawn, x.team, x.body, x.actor, x.thinker);
        archive.require(!x.spawn || scene.level().catalog().spawns.has(x.spawn), "an unknown spawn");
    });
    archive.require(
        std::ranges::adjacent_find(inhabitants, std::greater_equal{}, &Inhabitant::user) == inhabitants.end(),
        "two have one id");
    if (archive.is_restoring()) events = {};
}

}  // namespace wend
