#include <algorithm>

#include "rules.hpp"

namespace wend::sandbox {
namespace {

constexpr double dart_range = 12;
constexpr double lamp_radius = 0.5;
constexpr double toss_range = 10;
constexpr double seconds_to_miss = 30;
constexpr double seconds_to_mend = 45;

class Heist final : public Game {
public:
    Heist(const Level& level, std::uint64_t seed)
        : Game{level, seed}, chests_{things_of_kind(level, "chest").markers}, dark_for_(level.catalog().lights.size()) {
        const Parameter place{.name = "place", .type = ValueType::vector, .is_output = true};
        const Parameter locked{.name = "locked", .type = ValueType::flag, .is_output = true};
        const Parameter trapped{.name = "trapped", .type = ValueType::flag, .is_output = true};
        world().registry().action("choose_chest", {place, locked}, [this](Call& call) { return choose_chest(call); });
        world().registry().action("open_chest", {trapped}, [this](Call& call) { return open_chest(call); });
    }

    /// It sneaks for most of the time, darts whoever is near and any lamp that is lit, and now and then makes a noise.
    /// For half the time it forgets its darts.
    Input script() const override {
        Input input = Game::script();
        if (!is_alive(player())) return input;
        const Position eye = eye_of(player());
        const Entity foe = player_foe(7);
        input.press(Button::sneak, !foe && is_in_phase(15, 20));
        if (foe) {
            input.aim = eye_of(foe).point() - eye.point();
        } else if (const LightId lamp = lit_lamp([&](Vec2 offset) { return length(offset) < 6; })) {
            input.aim = level()[lamp].at.point() - eye.point();
        }
        input.press(Button::fire, input.aim != Vec2{} && is_in_phase(50, 100));
        input.press(Button::toss, input.aim == Vec2{} && is_in_phase(0.1, 17));
        return input;
    }

    void draw(FloorId floor, Canvas& canvas) override {
        Game::draw(floor, canvas);
        for (const NoiseMaker& thrown : in_the_air_) {
            if (thrown.lands.floor == floor) canvas.dot(thrown.lands.point(), Ink::sound_source);
        }
    }

private:
    struct NoiseMaker {
        Position lands;
        double seconds_left = 0;
    };

    /// One guard's eye on its partner.
    struct Watch {
        Entity guard;
        Entity partner;
        Position last_seen;
        double unseen_for = 0;
    };

    InterestId interest(std::string_view name) const { return level().interest(name).value_or({}); }
    ActorHandle actor_of(Entity who) const { return world().find(who) ? world().find(who)->actor : ActorHandle{}; }

    void begin() override {
        for (Entity guard{0}; guard.user < lives().size(); ++guard.user) {
            const std::string_view name = spawn_of(guard).properties.text("partner");
            if (const Entity partner = named(name); partner && !name.empty())
                watches_.push_back({guard, partner, eye_of(partner)});
        }
    }

    void on_spawn(const Inhabitant& who) override {
        if (Entity{who.user} == player()) world().senses().add_source({.kind = interest("scent"), .rides = who.actor});
    }

    void on_death(Entity who) override {
        if (who == player()) return;
        world().senses().add_source({.kind = interest("corpse"), .at = eye_of(who), .lifetime = seconds_dead(who)});
    }

    void on_input(const Input& input) override {
        const bool is_running = !input.is_down(Button::sneak) && length(world().motion(player()).velocity) > 1;
        if (is_running && world().ticks() % 12 == 0)
            world().senses().add_source(
                {.kind = interest("quiet_noise"), .at = eye_of(player()), .origin = actor_of(player())});
        if (input.is_down(Button::toss) && takes_turn(player(), 1)) toss(limited(input.aim, toss_range));
        if (input.is_down(Button::fire) && takes_turn(player(), 1.5)) dart(normalized(input.aim));
    }

    void toss(Vec2 offset) {
        const Position eye = eye_of(player());
        const std::optional<Hit> wall = cast_ray(world().scene(), eye, eye.point() + offset);
        const Vec2 lands = wall ? wall->point + wall->normal * 0.2 : eye.point() + offset;
        in_the_air_.push_back({on_floor(lands, eye.floor), 0.6});
        report({.what = "tossed", .who = player(), .at = in_the_air_.back().lands});
    }

    /// It fells one who has no target. Any other feels it, and knows where it came from.
    void dart(Vec2 direction) {
        const Shot shot = trace(player(), direction, dart_range);
        const LightId lamp = lit_lamp([&](Vec2 offset) {
            return dot(direction, offset) >= 0 && dot(direction, offset) <= shot.length &&
                   std::abs(cross(direction, offset)) <= lamp_radius;
        });
        Senses& senses = world().senses();
        if (lamp) {
            world().scene().set_broken(lamp, true);
            dark_for_[lamp.index] = seconds_to_mend;
            senses.add_source({.kind = interest("broken"), .at = level()[lamp].at, .lifetime = seconds_to_mend});
            report({"broke_lamp", player()});
        } else if (shot.victim) {
            hurt(shot.victim, senses.target(actor_of(shot.victim)) ? 35 : 100, player());
            senses.suggest(actor_of(shot.victim), {.kind = interest("suspect"), .at = eye_of(player())});
        }
    }

    /// The first that the player can see, and whose offset from it passes `test`.
    LightId lit_lamp(FunctionRef<bool(Vec2)> test) const {
        const Position eye = eye_of(player());
        for (LightId lamp{0}; level().catalog().lights.has(lamp); ++lamp.index) {
            const Position& at = level()[lamp].at;
            if (world().scene().is_on(lamp) && test(at.point() - eye.point()) && can_see(world().scene(), eye, at))
                return lamp;
        }
        return {};
    }

    void on_step(const WorldEvents& events) override {
        for (const TroupeEvent& event : events.troupe) {
            const Entity guard{event.user};
            if (event.kind == TroupeEventKind::attacked && is_alive(guard))
                hurt(event.target, spawn_of(guard).properties.number("damage", 20), guard);
        }
        for (const TriggerEvent& event : events.triggers) {
            const std::string_view kind =
                event.id && level()[event.id].kind ? level()[level()[event.id].kind].name : "";
            if (event.kind == TriggerEventKind::picked_up && kind == "loot") {
                has_loot_ = true;
                report({"took_loot", {event.user}});
            } else if (event.kind == TriggerEventKind::entered && kind == "exit" && std::exchange(has_loot_, false)) {
                report({"escaped", {event.user}});
            }
        }
        has_loot_ = has_loot_ && is_alive(player());
        land_noise_makers();
        for (Watch& watch : watches_) keep(watch);
        for (LightId lamp{0}; lamp.index < dark_for_.size(); ++lamp.index) {
            dark_for_[lamp.index] = std::max(dark_for_[lamp.index] - tick_seconds, 0.0);
            world().scene().set_broken(lamp, dark_for_[lamp.index] > 0);
        }
    }

    void land_noise_makers() {
        for (NoiseMaker& thrown : in_the_air_) {
            thrown.seconds_left -= tick_seconds;
            if (thrown.seconds_left <= 0)
                world().senses().add_source({.kind = interest("loud_noise"), .at = thrown.lands});
        }
        std::erase_if(in_the_air_, [](const NoiseMaker& thrown) { return thrown.seconds_left <= 0; });
    }

    void keep(Watch& watch) {
        Senses& senses = world().senses();
        watch.unseen_for = is_alive(watch.guard) ? watch.unseen_for + tick_seconds : 0;
        for (const Recollection& memory : senses.memories(actor_of(watch.guard))) {
            if (memory.user != watch.partner.user || !memory.is_in_view) continue;
            watch.last_seen = memory.at;
            watch.unseen_for = 0;
        }
        if (watch.unseen_for < seconds_to_miss ||
            !senses.suggest(actor_of(watch.guard), {.kind = interest("missing"), .at = watch.last_seen}))
            return;
        watch.unseen_for = 0;
        report({"missed", watch.partner, watch.guard});
    }

    bool choose_chest(Call& call) const {
        if (chests_.empty()) return false;
        const Marker& chest = level()[chests_[call.rng().below(chests_.size())]];
        return call.set("place", chest.at) && call.set("locked", chest.properties.flag("locked"));
    }

    bool open_chest(Call& call) {
        if (chests_.empty()) return false;
        const Vec2 here = eye_of(call.self()).point();
        const MarkerId nearest =
            std::ranges::min(chests_, {}, [&](MarkerId chest) { return distance(here, level()[chest].at.point()); });
        const bool is_trapped = level()[nearest].properties.flag("trapped");
        report({is_trapped ? "sprang_trap" : "opened_chest", call.self()});
        if (is_trapped) hurt(call.self(), 10);
        return call.set("trapped", is_trapped);
    }

    void rule_fields(Archive& archive) override {
        archive(has_loot_);
        archive.list(in_the_air_, [&](NoiseMaker& x) { archive(x.lands, x.seconds_left); });
        for (Watch& x : watches_) archive(x.last_seen, x.unseen_for);
        for (double& seconds : dark_for_) archive(seconds);
    }

    std::span<const MarkerId> chests_;
    std::vector<double> dark_for_;  ///< For each lamp.
    std::vector<NoiseMaker> in_the_air_;
    std::vector<Watch> watches_;
    bool has_loot_ = false;
};

}  // namespace

std::unique_ptr<Game> make_heist(const Level& level, std::uint64_t seed) {
    return std::make_unique<Heist>(level, seed);
}

}  // namespace wend::sandbox
