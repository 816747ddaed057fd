#include "world.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/internal/name_in.hpp>

#include "internal/world_state.hpp"

namespace wend {
namespace {

Error no_such_spawn() {
    return {ErrorCode::unknown_name, "the level has no such spawn"};
}

}  // namespace

std::string_view to_string(Subsystem subsystem) {
    return name_in({"senses", "brains", "crowd", "troupe", "triggers", "searches"}, subsystem);
}

World::World(Level level, Memory memory) : World{std::move(level), {}, memory} {}
// NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved, out of the check's sight
World::World(Level level, const WorldSettings& settings, Memory memory)
    : state_{make_owned<State>(memory, std::move(level), settings, memory)} {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Result<void> World::bind(const Brain& brain, std::string_view as) {
    const Name name = as.empty() ? brain.name() : as;
    if (const State::BoundBrain* const known = state_->brain_named(name))
        return state_->brains.reload(known->id, brain);
    const Result<BrainId> id = state_->brains.bind(brain);
    if (!id) return id.error();
    state_->bound.push_back({name, *id});
    return {};
}

Result<void> World::bind(const Brain& brain, SpawnId spawn) {
    if (!level().catalog().spawns.has(spawn)) return no_such_spawn();
    const Result<BrainId> id = state_->brains.bind(brain);
    if (!id) return id.error();
    state_->stand_ins[spawn.index] = *id;
    return {};
}

Result<void> World::populate() {
    if (state_->is_populated)
        return Error{ErrorCode::mismatch, "the world has been populated already; `spawn` adds more"};
    for (const baked::EnclosedBrain& enclosed : level().baked().brains) {
        if (state_->brain_named(enclosed.name)) continue;
        const Result<Brain> brain = Brain::load(enclosed.bytes, state_->memory);
        if (!brain) return brain.error();
        if (Result<void> bound = bind(*brain); !bound) return bound;
    }
    const Table<Spawn>& spawns = level().catalog().spawns;
    for (const Spawn& each : spawns) {
        for (std::uint32_t i = 0; i < each.count; ++i) {
            if (const Result<Entity> made = spawn(spawns.id_of(each)); !made) return made.error();
        }
    }
    state_->is_populated = true;
    return {};
}

Result<Entity> World::spawn(SpawnId spawn, Entity as) {
    if (!level().catalog().spawns.has(spawn)) return no_such_spawn();
    return state_->spawn(level()[spawn], spawn, as);
}

Result<Entity> World::spawn(const Spawn& spawn, Entity as) {
    return state_->spawn(spawn, {}, as);
}

bool World::remove(Entity who) {
    if (!find(who)) return false;
    const Inhabitant gone = *find(who);
    state_->inhabitants.erase(state_->place_of(who));  // first, since stopping its brain may call the game
    state_->remove(gone);
    return true;
}

const Inhabitant* World::find(Entity who) const {
    const auto there = state_->place_of(who);
    return there != state_->inhabitants.end() && there->user == who.user ? &*there : nullptr;
}

const Inhabitant* World::first_of(SpawnId spawn) const {
    const auto first = std::ranges::find(inhabitants(), spawn, &Inhabitant::spawn);
    return spawn && first != inhabitants().end() ? &*first : nullptr;
}

Motion World::motion(Entity who) const {
    const Inhabitant* const one = find(who);
    if (one && crowd().contains(one->body)) return crowd().motion(one->body);
    const Actor* const actor = one ? senses().actor(one->actor) : nullptr;
    return actor ? Motion{.position = actor->position, .facing = actor->facing} : Motion{nowhere};
}

BoardId World::board(std::uint32_t team) {
    return team < Spawn::most_teams ? state_->board(team) : BoardId{};
}

const WorldEvents& World::step(double dt, const StepOptions& options) {
    State& state = *state_;
    WorldEvents& events = state.events = {};
    if (!(dt > 0 && dt <= 1e9)) return events;
    const auto done = [&](Subsystem subsystem) {
        if (options.on_done) options.on_done(subsystem);
    };
    events.senses = state.senses.update(dt);
    done(Subsystem::senses);
    events.brains = state.brains.update(dt);
    done(Subsystem::brains);
    events.crowd = state.crowd.step(dt, options.parallel_for);
    done(Subsystem::crowd);
    events.troupe = state.troupe.update(dt, events.crowd);
    done(Subsystem::troupe);

    state.visitors.clear();
    for (const Inhabitant& one : state.triggers.empty() ? std::span<const Inhabitant>{} : inhabitants()) {
        const Actor* const actor = state.senses.actor(one.actor);
        if (!actor) continue;
        Tags tags = actor->tags;
        if (actor->observer) tags.bits |= level()[actor->observer].tags.bits;
        const Agent* const agent =
            state.crowd.platform_body(one.body) ? &level()[state.crowd.mesh_agent(one.body)] : nullptr;
        state.visitors.push_back({actor->position, agent ? agent->physique.height / 2 : actor->radius, tags, one.user});
    }
    events.triggers = state.triggers.update(dt, state.visitors);
    done(Subsystem::triggers);
    const double steps = std::ceil(dt * state.settings.search_steps);
    events.searches =
        state.searches.update(steps >= 1 ? static_cast<std::size_t>(std::min(steps, 1e9)) : 1, options.target_test);
    done(Subsystem::searches);
    ++state.ticks;
    return events;
}

void World::draw(FloorId floor, Canvas& canvas) {
    state_->triggers.draw(floor, canvas);
    state_->senses.draw(floor, canvas);
    state_->crowd.draw(floor, canvas);
    state_->troupe.draw(state_->brains, floor, canvas);
}

// clang-format off
Registry& World::registry() { return state_->registry; }
std::span<const Inhabitant> World::inhabitants() const { return state_->inhabitants; }
std::uint64_t World::ticks() const { return state_->ticks; }
Snapshot& World::snapshot() { return state_->snapshot; }
std::uint64_t World::hash(Subsystem subsystem) { return state_->snapshot.hash(1 + static_cast<std::size_t>(subsystem)); }
const Level& World::level() const { return state_->scene.level(); }
Scene& World::scene() { return state_->scene; }
const Scene& World::scene() const { return state_->scene; }
Crowd& World::crowd() { return state_->crowd; }
const Crowd& World::crowd() const { return state_->crowd; }
Senses& World::senses() { return state_->senses; }
const Senses& World::senses() const { return state_->senses; }
Brains& World::brains() { return state_->brains; }
const Brains& World::brains() const { return state_->brains; }
Troupe& World::troupe() { return state_->troupe; }
Triggers& World::triggers() { return state_->triggers; }
const Triggers& World::triggers() const { return state_->triggers; }
SearchQueue& World::searches() { return state_->searches; }
// clang-format on

}  // namespace wend
