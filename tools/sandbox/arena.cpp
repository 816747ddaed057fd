#include <algorithm>

#include "rules.hpp"

namespace wend::sandbox {
namespace {

struct Weapon {
    std::string_view name;        ///< Also the kind of its pickup.
    std::string_view ammunition;  ///< The key that tells a brain how much it has.
    std::int32_t load = 0;
    double range = 0;
    double near_damage = 0;
    double far_damage = 0;
};

constexpr Weapon blaster{.name = "blaster", .range = 16, .near_damage = 8, .far_damage = 8};
constexpr std::array<Weapon, 2> weapons{{{"shotgun", "shells", 6, 9, 50, 5}, {"rifle", "rounds", 8, 30, 15, 30}}};
constexpr std::array<std::string_view, 3> items{weapons[0].name, weapons[1].name, "health"};
constexpr double seconds_open = 6;
constexpr std::uint64_t ticks_between_searches = 15;

class Arena final : public Game {
public:
    Arena(const Level& level, std::uint64_t seed) : Game{level, seed}, open_for_(level.catalog().doors.size()) {
        for (const Door& door : level.catalog().doors) all_doors_.push_back(level.catalog().doors.id_of(door));
        for (std::size_t item = 0; item < items.size(); ++item) {
            for (const TriggerId pickup : things_of_kind(level, items[item]).triggers)
                pickups_[item].push_back({level[pickup].at, pickup.index});
        }
        world().registry().decision("way_cost", {{"item", ValueType::name}},
                                    [this](Call& call) { return way_for(call).cost; });
        world().registry().decision("way_to", {{"item", ValueType::name}},
                                    [this](Call& call) { return way_for(call).next; });
    }

    Input script() const override {
        Input input = Game::script();
        if (const Entity foe = player_foe(10)) input.aim = eye_of(foe).point() - eye_of(player()).point();
        input.press(Button::fire, input.aim != Vec2{} && is_in_phase(1, 2));
        return input;
    }

private:
    /// What a bot last learnt from the search queue about the nearest pickup of one kind.
    struct Way {
        double cost = infinity;
        Position next;  ///< The pickup; or if a closed door is in the way, its switch.
        Ticket ticket;
        bool seeks_switch = false;
    };

    struct Fighter {
        std::array<std::int32_t, weapons.size()> ammunition{};
        std::array<Way, items.size()> ways;
    };

    Way way_for(Call& call) const {
        const auto item = std::ranges::find(items, call[0].name(), [](std::string_view name) { return Name{name}; });
        return item == items.end() ? Way{}
                                   : fighters_[call.self().user].ways[static_cast<std::size_t>(item - items.begin())];
    }

    void begin() override { fighters_.resize(lives().size()); }

    void on_spawn(const Inhabitant& who) override {
        // Otherwise the standard actions would look for switches by themselves, in one go.
        Performer performer = *world().troupe().performer(who.user);
        performer.opens_doors = false;
        world().troupe().add(performer);
    }

    void on_death(Entity who) override {
        for (const Way& way : fighters_[who.user].ways) world().searches().cancel(way.ticket);
        fighters_[who.user] = {};
    }

    void on_input(const Input& input) override {
        const std::size_t best = length(input.aim) < 5 && fighters_[player().user].ammunition[0] > 0 ? 0 : 1;
        if (input.is_down(Button::fire)) fire(player(), weapons[best].name, input.aim);
    }

    void on_step(const WorldEvents& events) override {
        for (const TroupeEvent& event : events.troupe) {
            if (event.kind != TroupeEventKind::attacked || !is_alive({event.user})) continue;
            fire({event.user}, world().brains().get(world().find({event.user})->thinker, "weapon").name(),
                 event.direction);
        }
        for (const TriggerEvent& event : events.triggers) {
            if (event.kind == TriggerEventKind::picked_up && event.id && level()[event.id].kind)
                pick_up({event.user}, level()[level()[event.id].kind].name);
        }
        for (const SearchEvent& event : events.searches) learn(event);
        for (const Inhabitant& one : world().inhabitants()) {
            press_switches({one.user});
            if (!world().brains().contains(one.thinker)) continue;
            for (std::size_t i = 0; i < weapons.size(); ++i)
                world().brains().set(one.thinker, weapons[i].ammunition, fighters_[one.user].ammunition[i]);
            if ((world().ticks() + one.user) % ticks_between_searches == 0) ask_the_ways(one);
        }
        for (const DoorId door : all_doors_) {
            double& left = open_for_[door.index];
            if (left <= 0) continue;
            left -= tick_seconds;
            if (left <= 0) world().scene().set_open(door, false);
        }
    }

    void fire(Entity who, Name choice, Vec2 direction) {
        if (!takes_turn(who, 0.45)) return;
        const Weapon* weapon = &blaster;
        for (std::size_t i = 0; i < weapons.size(); ++i) {
            std::int32_t& left = fighters_[who.user].ammunition[i];
            if (choice != Name{weapons[i].name} || left <= 0) continue;
            --left;
            weapon = &weapons[i];
        }
        const Shot shot = trace(who, direction, weapon->range);
        report({weapon->name, who, {}, shot.length});
        hurt(shot.victim, std::lerp(weapon->near_damage, weapon->far_damage, shot.length / weapon->range), who);
        world().senses().add_source(
            {.kind = *level().interest("loud_noise"), .at = eye_of(who), .origin = world().find(who)->actor});
    }

    void pick_up(Entity who, std::string_view item) {
        if (!is_alive(who)) return;
        if (item == "health") hurt(who, -50);
        for (std::size_t i = 0; i < weapons.size(); ++i) {
            if (item == weapons[i].name) fighters_[who.user].ammunition[i] = weapons[i].load;
        }
    }

    void press_switches(Entity who) {
        const Position at = eye_of(who);
        for (const Switch& lever : level().catalog().switches) {
            if (lever.doors.empty() || lever.at.floor != at.floor || distance(lever.at.point(), at.point()) > 1)
                continue;
            for (const DoorId door : lever.doors) open_for_[door.index] = seconds_open;
            if (world().scene().is_open(lever.doors.front())) continue;
            world().scene().press(level().catalog().switches.id_of(lever));
            report({"pressed_switch", who});
        }
    }

    void ask_the_ways(const Inhabitant& bot) {
        for (std::size_t item = 0; item < items.size(); ++item) {
            Way& way = fighters_[bot.user].ways[item];
            if (world().searches().is_pending(way.ticket)) continue;
            way.seeks_switch = false;
            way.ticket = ask({bot.user}, pickups_[item], {.can_open = all_doors_});
        }
    }

    Ticket ask(Entity bot, std::span<const Target> targets, const Filter& filter) {
        return world().searches().request({.from = eye_of(bot),
                                           .nearest_of = targets,
                                           .agent = spawn_of(bot).agent,
                                           .options = {.filter = filter},
                                           .user = bot.user});
    }

    bool accepts(const Target& target) const override {
        const TriggerId pickup{target.user};
        return !pickup || world().triggers().absent_for(world().triggers().handle_of(pickup)) == 0;
    }

    void learn(const SearchEvent& event) {
        if (!is_alive({event.user})) return;
        const auto way = std::ranges::find(fighters_[event.user].ways, event.ticket, &Way::ticket);
        const Path& path = event.path;
        if (way == fighters_[event.user].ways.end() || path.status == PathStatus::start_blocked) return;
        if (path.status != PathStatus::found) {
            way->cost = infinity;
            return;
        }
        if (!way->seeks_switch) way->cost = path.cost;
        const auto shut = std::ranges::find(path.doors, false, &DoorOnPath::was_open);
        if (shut == path.doors.end()) {
            way->next = path.target.at;
            return;
        }
        std::vector<Target> switches;
        for (const Switch& lever : level().catalog().switches) {
            if (std::ranges::count(lever.doors, shut->door) > 0) switches.push_back({lever.at, no_index});
        }
        way->seeks_switch = true;
        way->ticket = ask({event.user}, switches, {});
    }

    void rule_fields(Archive& archive) override {
        for (Fighter& fighter : fighters_) {
            archive(fighter.ammunition);
            for (Way& x : fighter.ways) archive(x.cost, x.next, x.ticket, x.seeks_switch);
        }
        for (double& seconds : open_for_) archive(seconds);
    }

    std::vector<DoorId> all_doors_;
    std::array<std::vector<Target>, items.size()> pickups_;
    std::vector<Fighter> fighters_;  ///< By id.
    std::vector<double> open_for_;   ///< For each door.
};

}  // namespace

std::unique_ptr<Game> make_arena(const Level& level, std::uint64_t seed) {
    return std::make_unique<Arena>(level, seed);
}

}  // namespace wend::sandbox
