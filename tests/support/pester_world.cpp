#include <wend/baked/internal/brain.hpp>

#include "whims.hpp"

namespace wend::test {
namespace {

void meddle_with(Brains& brains, ThinkerHandle thinker, Name key, Whims& whims) {
    constexpr std::array<Name, 6> names{"move_to", "chase", "wait", "look", "alarm", "flee"};
    const Name name = names[whims.below(names.size())];
    const Message message{name, whims.value(), whims.below(8), whims.dt()};
    whims.any_of(
        [&] { brains.set(thinker, key, whims.value()); },
        [&] { brains.set(BoardId{whims.below(4)}, key, brains.get(thinker, key)); },
        [&] { brains.join(thinker, BoardId{whims.below(4)}); },
        [&] { brains.set_temperament(thinker, {whims.dt(), whims.dt(), whims.number(5)}); },
        [&] { brains.send(thinker, message); }, [&] { brains.broadcast(BoardId{whims.below(4)}, message); },
        [&] { brains.order(thinker, name, {whims.value()}, static_cast<Queue>(whims.below(3))); },
        [&] { brains.order(thinker, "move_to", {whims.position(), whims.length(), whims.number(1)}); },
        [&] { brains.drop_orders(thinker); }, [&] { whims.flag() ? brains.think(thinker) : brains.wake(thinker); },
        [&] { brains.set_traced(thinker, whims.flag()); },
        [&] { brains.node(thinker, static_cast<std::uint32_t>(whims.below(100))); }, [&] { brains.explain(thinker); },
        [&] { whims.flag() ? brains.plans(thinker) : brains.try_plans(thinker); });
}

void expect_to_restore(Snapshot& snapshot, const Whims& whims) {
    const std::uint64_t hash = snapshot.hash();
    const std::span<const std::byte> saved = snapshot.save();
    const Result<void> done = snapshot.restore(std::vector(saved.begin(), saved.end()));
    whims.expect(static_cast<bool>(done), "its own snapshot is refused: " + done.error().message);
    whims.expect(snapshot.hash() == hash, "its own snapshot restores as something else");
}

class Meddler : Whims {
public:
    Meddler(World& world, const Pestering& pestering) : Whims{pestering, world.level().catalog()}, world_{world} {
        for (const Inhabitant& one : world.inhabitants().first(std::min<std::size_t>(world.inhabitants().size(), 8)))
            note(one);
    }

    void call() {
        any_of([&] { change(world_.scene()); }, [&] { order_the_crowd(); }, [&] { reshape_the_crowd(); },
               [&] { stir_the_senses(); }, [&] { others(); },
               [&] { meddle_with(world_.brains(), among(thinkers_), "health", *this); }, [&] { step(); });
        if (one_in(100)) expect_to_restore(world_.snapshot(), *this);
        if (BlankCanvas canvas; one_in(200)) world_.draw(id(catalog().floors), canvas);
    }

private:
    void step() {
        world_.step(dt());
        for (const AgentHandle agent : agents_) {
            const Motion motion = world_.crowd().motion(agent);
            expect_finite(motion.position.point(), "an agent's position");
            expect_finite(motion.velocity, "an agent's velocity");
            expect_finite(motion.facing, "an agent's facing");
        }
    }

    Handling handling() { return {static_cast<BodyKind>(below(2)), number(1), number(30), number(3), number(9)}; }
    Manners manners() {
        return {.avoidance = static_cast<Avoidance>(below(4)), .yields = !one_in(4), .takes_links = flag()};
    }
    Figure figure() { return {position().point(), vector(), vector(), length()}; }
    Behaviour behaviour() { return static_cast<Behaviour>(below(static_cast<std::size_t>(Behaviour::wander) + 1)); }

    void steer(AgentHandle agent) {
        const std::array path{position(), position()};
        Steering steering;
        steering.set(behaviour(), number(1)).set(behaviour(), number(1));
        steering.path = path;
        any_of([&] { steering.target = steering.leader = figure(); }, [&] { steering.threat = figure(); },
               [&] { steering.offset = vector(); }, [&] { steering.force_budget = number(1); },
               [&] { steering.threat_range = steering.separation_radii = steering.flock_radii = range(); },
               [&] { steering.feeler_seconds = steering.obstacle_seconds = number(1); },
               [&] { steering.wander = {{}, number(1), number(1), number(0)}; },
               [&] { steering.patrol = {steer::Repeat::loop, length(), static_cast<std::uint32_t>(below(4))}; });
        world_.crowd().steer(agent, steering, {.target = among(agents_)});
    }

    void order_the_crowd() {
        Crowd& crowd = world_.crowd();
        const AgentHandle agent = among(agents_);
        any_of([&] { crowd.go_to(agent, position(), {path_options(), length()}); },
               [&] { crowd.go_to(agent, position()); }, [&] { crowd.follow(agent, among(fields_), length()); },
               [&] { crowd.drive(agent, vector()); },
               [&] { crowd.press(agent, {range(), range(), range(), flag(), flag()}); },
               [&] { flag() ? crowd.stop(agent) : crowd.finish_link(agent); }, [&] { crowd.look(agent, vector()); },
               [&] { steer(agent); }, [&] { crowd.set_behaviour(agent, behaviour(), number(1)); },
               [&] { crowd.set_figure(agent, static_cast<SteeringRole>(below(3)), figure()); },
               [&] { crowd.watch(agent); });
    }

    void reshape_the_crowd() {
        Crowd& crowd = world_.crowd();
        const AgentHandle agent = among(agents_);
        any_of(
            [&] {
                agents_.push_back(crowd.add(
                    {position(), length() / 3, range(), id(catalog().agents), vector(), handling(), manners()}));
            },
            [&] {
                if (one_in(4)) crowd.remove(agent);
            },
            [&] { crowd.place(agent, position(), vector()); },
            [&] { crowd.set_motion(agent, {position(), vector(), vector(), vector()}); },
            [&] { crowd.set_body(agent, {length() / 3, range(), handling()}); },
            [&] { crowd.set_manners(agent, manners()); },
            [&] {
                if (fields_.size() < 3) fields_.push_back(crowd.add_field(id(catalog().agents)));
            },
            [&] {
                if (one_in(8)) crowd.remove_field(among(fields_));
            },
            [&] {
                if (FlowField* field = crowd.field(among(fields_))) field->set_goal(position());
            },
            [&] { crowd.progress(agent); });
    }

    void stir_the_senses() {
        Senses& senses = world_.senses();
        const ActorHandle actor = among(actors_);
        const SourceHandle source = among(sources_);
        const Actor someone{
            position(),           vector(), id(catalog().observers), static_cast<std::uint32_t>(below(2)),
            {id(catalog().tags)}, length()};
        const InterestSource something{id(catalog().interests),
                                       position(),
                                       one_in(4) ? actor : ActorHandle{},
                                       among(actors_),
                                       range(),
                                       number(4),
                                       number(1)};
        any_of([&] { actors_.push_back(senses.add(someone)); }, [&] { senses.change(actor, someone); },
               [&] { senses.move(actor, position(), vector()); },
               [&] {
                   if (one_in(4)) senses.remove(actor);
               },
               [&] { sources_.push_back(senses.add_source(something)); },
               [&] { senses.move_source(source, position()); },
               [&] { flag() ? senses.remove_source(source) : senses.mark_investigated(source); },
               [&] { flag() ? senses.drop_interest(actor) : senses.mark_investigated(actor); },
               [&] { senses.suggest(actor, something); }, [&] { senses.tell(actor, among(actors_)); },
               [&] { flag() ? senses.why(actor, source) : senses.why(actor, among(actors_)); });
    }

    void spawn() {
        Spawn spawn = catalog().spawns.empty() ? Spawn{} : catalog().spawns[SpawnId{below(catalog().spawns.size())}];
        any_of([&] { spawn.at = position(); }, [&] { spawn.facing = vector(); }, [&] { spawn.spread = range(); },
               [&] { spawn.speed = spawn.turn_rate = spawn.acceleration = range(); },
               [&] { spawn.agent = id(catalog().agents); }, [&] { spawn.observer = id(catalog().observers); },
               [&] { spawn.route = id(catalog().routes); });
        if (const Result<Entity> who = world_.spawn(spawn)) note(*world_.find(*who));
    }

    void others() {
        Triggers& triggers = world_.triggers();
        const SwitchId lever = id(catalog().switches);
        const std::array visitors{Visitor{position(), length()}};
        any_of(
            [&] { spawn(); }, [&] { world_.remove(below(40)); },
            [&] {
                triggers_.push_back(triggers.add({.at = position(),
                                                  .radius = length(),
                                                  .polygon = points(),
                                                  .is_pickup = flag(),
                                                  .respawn = number(1),
                                                  .lifetime = number(9),
                                                  .presses = {&lever, 1}}));
            },
            [&] { flag() ? triggers.move(among(triggers_), position()) : triggers.remove(among(triggers_)); },
            [&] { triggers.update(dt(), visitors); },
            [&] { world_.troupe().add({below(8), among(agents_), among(actors_), id(catalog().routes), position()}); },
            [&] {
                tickets_.push_back(
                    world_.searches().request({position(), position(), {}, id(catalog().agents), path_options()}));
            },
            [&] { world_.searches().cancel(among(tickets_)); });
    }

    void note(const Inhabitant& one) {
        agents_.push_back(one.body);
        actors_.push_back(one.actor);
        thinkers_.push_back(one.thinker);
    }

    const Catalog& catalog() const { return world_.level().catalog(); }

    World& world_;
    std::vector<AgentHandle> agents_;
    std::vector<FieldHandle> fields_;
    std::vector<ActorHandle> actors_;
    std::vector<SourceHandle> sources_;
    std::vector<ThinkerHandle> thinkers_;
    std::vector<TriggerHandle> triggers_;
    std::vector<Ticket> tickets_;
};

void ask_models(const Brain& brain, Whims& whims) {
    const auto ask = [&](auto model) {
        std::vector<double> inputs(model ? model->inputs().size() : 0);
        for (double& input : inputs) input = whims.number(whims.between(0, 2));
        if (model) model->evaluate(inputs);
    };
    ask(FuzzyEngine::of(brain));
    ask(NeuralNet::of(brain));
    if (Result<BayesNet> net = BayesNet::of(brain)) {
        const std::array seen{
            Evidence{VariableId{whims.below(net->size() + 1)}, static_cast<std::uint32_t>(whims.below(3))}};
        net->observe(seen, whims.number(1));
        net->ask(VariableId{whims.below(net->size() + 1)}, seen);
    }
}

}  // namespace

void pester_world(World& world, const Pestering& pestering) {
    Meddler meddler{world, pestering};
    for (std::size_t i = 0; i < pestering.calls; ++i) meddler.call();
}

void pester_brain(const Brain& brain, const Pestering& pestering) {
    Whims whims{pestering};
    ask_models(brain, whims);
    Registry registry;
    for (const auto& call : brain.baked().sites) registry.stand_in(call.name, whims.value());
    Brains brains{registry};
    if (!brains.bind(brain)) return;
    Snapshot snapshot;
    snapshot.include("brains", brains);
    std::vector<ThinkerHandle> thinkers{brains.add({}), brains.add({.user = 1, .think_interval = whims.dt()})};
    const auto& keys = brain.baked().keys;
    for (std::size_t i = 0; i < pestering.calls; ++i) {
        meddle_with(brains, whims.among(thinkers),
                    keys.empty() ? Name{} : Name{keys.data()[whims.below(keys.size())].name}, whims);
        brains.update(whims.dt());
        if (whims.one_in(20)) expect_to_restore(snapshot, whims);
    }
}

}  // namespace wend::test
