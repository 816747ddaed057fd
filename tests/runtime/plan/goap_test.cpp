#include <queue>

#include <gmock/gmock.h>

#include "support/brains.hpp"
#include "support/domains.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

std::string healers_plan(std::initializer_list<std::pair<Name, Value>> keys, bool is_hunted = false) {
    Puppet puppet{sample_brain("healer"), {}, [&](Registry& registry) {
                      for (const std::string_view name : {"get_item", "stand"}) registry.stand_in(name, {});
                      registry.stand_in("item_cost", 7);
                      registry.stand_in("has_target", is_hunted);
                  }};
    for (const auto& [key, value] : keys) puppet.set(key, value);
    puppet.tick();
    return to_string(puppet.brains.plans(puppet.self).front());
}

TEST(Goap, AHealerDrinksOrCraftsOrBuysFirstOrRests) {
    EXPECT_EQ(healers_plan({{"potions", 1}, {"herbs", 2}}), "healer, for be well: drink (cost 1)");
    EXPECT_EQ(healers_plan({{"herbs", 2}, {"gold", 10}}), "healer, for be well: craft, drink (cost 4)");
    EXPECT_EQ(healers_plan({{"herbs", 1}, {"gold", 10}}), "healer, for be well: buy, drink (cost 7)");
    EXPECT_EQ(healers_plan({}), "healer, for be well: rest, rest (cost 20)");
    EXPECT_EQ(healers_plan({{"health", 90}}), "healer: done");
    EXPECT_EQ(healers_plan({}, true), R"(healer, for be well: impossible, as nothing could meet "herbs >= 2")");
}

constexpr std::string_view woodsman =
    R"({"wants": [{"name": "warm", "state": "n >= 2"}, {"name": "safe", "state": "q", "priority": "r ? 2 : 0"}], "goap": [
    {"name": "chop", "if": "p", "effects": "n += 1", "do": "a", "rest": 3}, {"name": "hide", "effects": "q = true", "do": "b"}]})";

TEST(Goap, NamesWhatNothingCouldMeetAndTriesAgainWhenTheWorldChanges) {
    Puppet puppet{brain_with(woodsman), {{'a', "S"}}};
    EXPECT_EQ(puppet.ticks(3), ":R | :R | :R");
    const Plan plan = puppet.brains.plans(puppet.self).front();
    EXPECT_EQ(plan.unmet, "p");
    EXPECT_EQ(plan.searches, 1);
    EXPECT_EQ(puppet.set("p", true).ticks(2), "A A:R | :R");
}

TEST(Goap, AHigherGoalInterruptsAndAnActionThatFailsRests) {
    Puppet puppet{brain_with(woodsman), {{'a', "RFR"}, {'b', "S"}}};
    EXPECT_EQ(puppet.set("p", true).tick(), "A:R");
    EXPECT_EQ(puppet.set("r", true).ticks(5), "!a B:R | A:R | :R | :R | A:R");
}

struct Counted {
    std::size_t steps = 0;
    double cost = 0;
    std::string text;
};

Counted plan_to_count(std::string_view state, std::string_view actions, std::string_view search) {
    Puppet puppet{std::string{R"({"keys": [{"name": "x", "start": 0}], "root": {"search": ")"}
                      .append(search)
                      .append(R"(", "wants": [{"name": "it", "state": ")")
                      .append(state)
                      .append(R"("}], "goap": [)")
                      .append(actions)
                      .append("]}}")};
    const Plan plan = puppet.brains.try_plans(puppet.self).front();
    return {plan.steps.size(), plan.cost, to_string(plan)};
}

TEST(Goap, RoundsAsItsEffectsDoAndFindsTheCheapestPlanThatIsShortEnough) {
    for (const std::string_view search : {"backward", "forward"}) {
        EXPECT_EQ(plan_to_count("x >= 0.8", R"({"name": "a", "effects": "x += 0.1"})", search).steps,
                  9);  // eight come to 0.7999...
        EXPECT_EQ(plan_to_count("x > 2e9", R"({"name": "a", "expects": "x += 1e9"})", search).steps, 3);
        constexpr std::string_view strides =
            R"({"name": "a", "effects": "x += 1"}, {"name": "b", "effects": "x += 10", "cost": 20})";
        EXPECT_EQ(plan_to_count("x >= 100", strides, search).cost, 180);
        EXPECT_EQ(plan_to_count("x >= 120", strides, search).cost, 220);
    }
}

TEST(Goap, TriesAgainWhenACostIsNoLongerInfiniteAndNamesALimit) {
    Puppet puppet{brain_with(
        R"({"wants": [{"name": "it", "state": "p"}], "goap": [{"name": "go", "effects": "p = true", "cost": "1 / n", "do": "a"}]})")};
    EXPECT_EQ(puppet.ticks(2), ":R | :R");
    EXPECT_EQ(puppet.set("n", 3).tick(), "A:R");
    EXPECT_EQ(plan_to_count("x >= 40", R"({"name": "a", "effects": "x += 1"})", "backward").text,
              R"(goap, for it: gave_up, at its "longest")");
}

TEST(Goap, ItsOwnEffectsCanBringOnAHigherGoal) {
    Puppet puppet{
        brain_with(
            R"({"wants": [{"name": "work", "state": "n >= 3"}, {"name": "rest", "state": "not p", "priority": 2}], "goap": [
        {"name": "dig", "effects": "n += 1; p = true", "do": "a"}, {"name": "nap", "effects": "p = false", "do": "b"}]})"),
        {{'a', "RSR"}}};
    EXPECT_EQ(puppet.ticks(3), "A:R | a A:R | !a B:R");
}

/// Three flags, a name with three values, and two counters that preconditions keep from 0 to 5.
struct RandomDomain {
    using World = std::array<int, 6>;

    struct Test {
        std::size_t key = 0;
        std::string_view op;
        int value = 0;

        bool holds(const World& world) const {
            const int own = world[key];
            return op == "=="   ? own == value
                   : op == "!=" ? own != value
                   : op == "<"  ? own < value
                   : op == ">"  ? own > value
                   : op == "<=" ? own <= value
                                : own >= value;
        }
    };

    struct Action {
        std::vector<Test> needs;
        std::vector<Test> effects;
        double cost = 0;

        bool apply(World& world) const {
            if (!std::ranges::all_of(needs, [&](const Test& need) { return need.holds(world); })) return false;
            for (const auto& [key, op, value] : effects)
                world[key] = op == "=" ? value : op == "+=" ? world[key] + value : world[key] - value;
            return true;
        }
    };

    explicit RandomDomain(std::uint64_t seed) : rng{seed} {
        for (std::size_t key = 0; key < start.size(); ++key) start[key] = value_for(key);
        for (std::size_t left = 1 + rng.below(3); left > 0; --left) goal.push_back(test());
        actions.resize(6 + rng.below(12));
        for (Action& action : actions) {
            action.cost = static_cast<double>(rng.below(20)) / 4;
            for (std::size_t left = rng.below(3); left > 0; --left) action.needs.push_back(test());
            for (std::size_t key = rng.below(6); key < 6; key += 1 + rng.below(6)) {
                const int step = 1 + static_cast<int>(rng.below(2));
                const std::size_t way = key < 4 ? 0 : rng.below(5);
                action.effects.push_back(way == 0 ? Test{key, "=", value_for(key)}
                                                  : Test{key, way < 3 ? "+=" : "-=", step});
                if (way > 0) action.needs.push_back(way < 3 ? Test{key, "<=", 5 - step} : Test{key, ">=", step});
            }
        }
    }

    int value_for(std::size_t key) { return static_cast<int>(rng.below(key < 3 ? 2 : key == 3 ? 3 : 6)); }
    Test test() {
        constexpr std::array<std::string_view, 6> ops{"!=", "==", "<", ">", "<=", ">="};
        const std::size_t key = rng.below(6);
        return {key, ops[key < 4 ? rng.below(2) : 1 + rng.below(5)], value_for(key)};
    }

    static std::string spelt(std::size_t key, int value, std::string_view mark = "'") {
        return key < 3    ? (value == 1 ? "true" : "false")
               : key == 3 ? std::string{mark}.append("place").append(std::to_string(value)).append(mark)
                          : std::to_string(value);
    }
    static std::string list_of(std::span<const Test> tests) {
        std::string text = "[";
        for (const auto& [key, op, value] : tests)
            text.append("\"k")
                .append(std::to_string(key))
                .append(" ")
                .append(op)
                .append(" ")
                .append(spelt(key, value))
                .append("\",");
        return text + ']';
    }

    std::string json(std::string_view search) const {
        std::string text = R"({"keys": [)";
        for (std::size_t key = 0; key < start.size(); ++key)
            text += R"({"name": "k)" + std::to_string(key) + R"(", "start": )" + spelt(key, start[key], "\"") + "},";
        text.append(R"(], "root": {"longest": 200, "limit": 1000000, "search": ")")
            .append(search)
            .append(R"(", "wants": [{"name": "it", "state": )")
            .append(list_of(goal))
            .append(R"(}], "goap": [)");
        for (std::size_t i = 0; i < actions.size(); ++i) {
            text += R"({"name": ")" + std::to_string(i) + R"(", "cost": )" + std::to_string(actions[i].cost) +
                    R"(, "if": )" + list_of(actions[i].needs) + R"(, "effects": )" + list_of(actions[i].effects) + "},";
        }
        return text + "]}}";
    }

    bool is_goal(const World& world) const {
        return std::ranges::all_of(goal, [&](const Test& need) { return need.holds(world); });
    }

    /// Dijkstra's search of every world.
    double least_cost() const {
        std::set<World> settled;
        std::priority_queue<std::pair<double, World>, std::vector<std::pair<double, World>>, std::greater<>> open;
        for (open.emplace(0, start); !open.empty();) {
            const auto [cost, world] = open.top();
            open.pop();
            if (is_goal(world)) return cost;
            if (!settled.insert(world).second) continue;
            for (const Action& action : actions) {
                if (World next = world; action.apply(next)) open.emplace(cost + action.cost, next);
            }
        }
        return infinity;
    }

    Rng rng;
    World start{};
    std::vector<Test> goal;
    std::vector<Action> actions;
};

TEST(Goap, CostsWhatAnExhaustiveSearchFindsOnAThousandRandomDomainsInAnyOrder) {
    int long_plans = 0;
    int impossible = 0;
    for (std::uint64_t seed = 0; seed < seeds(1000); ++seed) {
        RandomDomain domain{seed};
        const double least = domain.least_cost();
        for (const std::string_view search : {"backward", "forward", "backward"}) {
            std::ranges::reverse(domain.actions);
            std::ranges::rotate(domain.actions, domain.actions.begin() + 2);
            SCOPED_TRACE(domain.json(search));
            const Registry registry;
            Brains brains{registry};
            const Plan plan =
                brains.try_plans(brains.add({.brain = *brains.bind(baked_brain(domain.json(search)))})).front();
            if (least == infinity) {
                ASSERT_EQ(plan.status, PlanStatus::impossible);
                ASSERT_NE(plan.unmet, "");
                ++impossible;
                continue;
            }
            RandomDomain::World world = domain.start;
            double cost = 0;
            for (const std::string_view step : plan.steps) {
                const RandomDomain::Action& action = domain.actions[std::stoul(std::string{step})];
                ASSERT_TRUE(action.apply(world));
                cost += action.cost;
            }
            ASSERT_TRUE(domain.is_goal(world));
            ASSERT_EQ(cost, least);
            ASSERT_EQ(plan.cost, least);
            long_plans += plan.steps.size() >= 3;
        }
    }
    EXPECT_GT(long_plans, 300);
    EXPECT_GT(impossible, 300);
}

}  // namespace
}  // namespace wend::test
