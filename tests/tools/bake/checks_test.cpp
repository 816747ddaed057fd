#include <gmock/gmock.h>

#include <wend/source/level_json.hpp>

#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

using source::Diagnostic;
using source::Severity;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct Outcome {
    bool baked = false;
    std::vector<std::string> problems;  ///< Errors and warnings.
    std::vector<std::string> notes;
    std::vector<bake::Mark> marks;
};

Outcome inspect(const source::Level& level) {
    Outcome outcome;
    source::Diagnostics diagnostics{"level"};
    const auto keep = [&](const bake::Mark& mark) { outcome.marks.push_back(mark); };
    outcome.baked = bake::bake(level, {.quick = true, .threads = 1, .on_finding = keep}, diagnostics).has_value();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        (diagnostic.severity == Severity::note ? outcome.notes : outcome.problems).push_back(to_string(diagnostic));
    }
    return outcome;
}

/// A hall and a vault, each 10 by 10, with a locked door 1 wide between them. `more` is further keys of the level.
source::Level vault(const std::string& more = {}) {
    return parsed(R"({"floors": [{"name": "ground", "outline": [[0, 0], [20, 0], [20, 10], [0, 10]],
        "walls": [{"line": [[10, 0], [10, 4]]}, {"line": [[10, 5], [10, 10]]}],
        "doors": [{"name": "gate", "line": [[10, 4], [10, 5]], "key": "brass", "sound_loss": 6}],
        "switches": [{"name": "lever", "at": [1, 1], "doors": ["gate"]}],
        "markers": [{"name": "start", "kind": "seed", "at": [5, 4.5]}, {"name": "gold", "kind": "loot", "at": [15, 4.5]}]}],
        )" + more +
                  "}");
}

/// Walls off the vault's far corner, 4 by 4.
void add_closet(source::Level& level) {
    level.floors[0].walls.push_back({{{{16, 10}, {16, 6}, {20, 6}}}});
}

TEST(LevelChecks, ItemsOnWallsAndInCornersAreNoFault) {
    source::Level level = vault();
    for (const Vec2 at : {Vec2{0, 0}, {20, 10}, {10, 2}, {10, 4.5}, {19.9, 0.1}})
        level.floors[0].markers.push_back({.at = at});
    for (const double radius : {0.0, 0.4}) {
        level.agents = {{"guard", radius}};
        EXPECT_THAT(inspect(level).problems, IsEmpty()) << radius;
    }
}

TEST(LevelChecks, ARouteMayNotSpanIslandsEvenWithNoSeed) {
    source::Level level = vault();
    add_closet(level);
    level.floors[0].markers.clear();
    level.floors[0].doors[0].open = false;
    level.floors[0].routes.push_back({.name = "round", .points = {{{1, 1}}, {{15, 1}}, {{18, 9}}}});
    EXPECT_THAT(inspect(level).problems,
                ElementsAre(AllOf(HasSubstr("from point 2 of"), HasSubstr("[route-unreachable at 18,9"))));
}

TEST(LevelChecks, FindWhatIsInWallsOrSealedOff) {
    source::Level level = vault();
    add_closet(level);
    level.floors[0].walls.push_back({{rectangle({2, 7}, {4, 9}), true}});
    level.floors[0].markers.push_back({.name = "buried", .at = {3, 8}, .line = 7});
    level.floors[0].markers.push_back({.name = "sealed", .at = {16.1, 8}});
    level.floors[0].routes.push_back({.name = "round", .points = {{{1, 1}}, {{3, 8.5}}, {{18, 9}}}});
    level.links = {{.name = "chute", .from = {{1, 1}}, .to = {{25, 1}}}, {.from = {{0.1, 3}}, .to = {{5, 5}}}};
    const Outcome outcome = inspect(level);
    EXPECT_TRUE(outcome.baked);
    EXPECT_THAT(
        outcome.problems,
        ElementsAre(AllOf(StartsWith(R"(level:7: warning: marker "buried" of floor "ground" is inside a wall)"),
                          EndsWith("[marker-in-wall at 3,8,ground]")),
                    AllOf(HasSubstr(R"(point 2 of route "round")"), EndsWith("[route-in-wall at 3,8.5,ground]")),
                    EndsWith("[link-ends-nowhere at 25,1,ground]"), EndsWith("[link-without-room at 0.1,3,ground]"),
                    EndsWith("[marker-unreachable at 16.1,8,ground]"), EndsWith("[route-unreachable at 18,9,ground]"),
                    AllOf(HasSubstr("area of 10.24"), HasSubstr("[space-unreached at 18,8,"))));
}

TEST(LevelChecks, FindBuriedLightsAndPickupsOutOfReach) {
    source::Level level = vault(R"("accept": [{"code": "space-unreached"}])");
    add_closet(level);
    level.floors[0].lights = {{.name = "sconce", .at = {0, 3}}, {.name = "buried", .at = {-1, 3}}};
    level.floors[0].triggers = {{.at = {3, 3}, .pickup = true},
                                {.at = {3, -2}, .pickup = true},
                                {.at = {18, 8}, .pickup = true},
                                {.at = {3, -1}, .radius = 4}};
    EXPECT_THAT(inspect(level).problems,
                ElementsAre(EndsWith("[light-in-wall at -1,3,ground]"), EndsWith("[trigger-in-wall at 3,-2,ground]"),
                            EndsWith("[trigger-unreachable at 18,8,ground]")));
}

TEST(LevelChecks, ADoorIsTooNarrowJustWhenTheAgentCannotPassIt) {
    for (const source::Shape& shape : {source::Shape{{{10, 4}, {10, 5}}}, source::Shape{{{10, 1}, {10, 9}}},
                                       source::Shape{rectangle({9, 3}, {11, 6}), true}}) {
        source::Level level =
            vault(R"("agents": [{"name": "guard", "radius": 0.45}, {"name": "ogre", "radius": 0.55}])");
        level.floors[0].doors[0].shape = shape;
        EXPECT_THAT(inspect(level).problems, ElementsAre(AllOf(HasSubstr(R"(too narrow for agent "ogre")"),
                                                               HasSubstr("[door-too-narrow at 10,")),
                                                         HasSubstr(R"(agent "ogre" cannot reach marker "gold")")));
    }
}

TEST(LevelChecks, ADoorAtTheMouthOfATightPassageIsTooNarrowButOneAlongAWallIsNot) {
    source::Level level{.floors = {{.outline = rectangle({0, 0}, {24, 10})}}};
    level.floors[0].walls = {{{rectangle({10, 0}, {14, 4}), true}}, {{rectangle({10, 4.7}, {14, 10}), true}}};
    level.floors[0].doors = {{"mouth", {{{10, 3}, {10, 6}}}}, {"exit", {rectangle({2, 0}, {5, 0.2}), true}}};
    EXPECT_THAT(inspect(level).problems, ElementsAre(HasSubstr(R"(door "mouth" of floor 1 is too narrow)")));
}

TEST(LevelChecks, SuggestThePlayerAsASeedOnlyAmongIslands) {
    source::Level level = vault();
    level.floors[0].markers = {{"rat", "EnemySpawn", {2, 2}}, {"", "Player", {3, 3}}};
    EXPECT_THAT(inspect(level).problems, IsEmpty());
    add_closet(level);
    EXPECT_THAT(inspect(level).problems,
                ElementsAre(AllOf(HasSubstr("2 islands"), EndsWith("[no-seed at 3,3,ground]"))));
    level.links.push_back({.from = {{1, 1}}, .to = {{18, 8}}});
    EXPECT_THAT(inspect(level).problems, IsEmpty());
}

TEST(LevelChecks, CountRepetitiveFindingsButMarkThemAll) {
    source::Level level = vault();
    for (int i = 0; i < 300; ++i) level.floors[0].markers.push_back({.at = {30.0 + i, 0}});
    const Outcome outcome = inspect(level);
    ASSERT_EQ(outcome.problems.size(), 9);
    EXPECT_THAT(outcome.problems.back(), AllOf(HasSubstr("292 more"), EndsWith("[marker-in-wall]")));
    EXPECT_EQ(std::ranges::count(outcome.marks, "marker-in-wall", &bake::Mark::code), 300);
}

TEST(LevelChecks, AnAcceptanceSilencesOnlyWhatItMatches) {
    const auto problems = [](const std::string& entries) {
        source::Level level = vault(R"("accept": [)" + entries + "]");
        level.floors[0].markers.insert(level.floors[0].markers.end(), {{"a", "camera", {30, 1}}, {"b", "", {30, 5}}});
        return inspect(level).problems;
    };
    const auto b = EndsWith("at 30,5,ground]");
    EXPECT_THAT(problems(R"({"code": "marker-in-wall", "why": "they fly"})"), IsEmpty());
    EXPECT_THAT(problems(R"({"code": "marker-in-wall", "name": "a"})"), ElementsAre(b));
    EXPECT_THAT(problems(R"({"code": "marker-in-wall", "name": "camera"})"), ElementsAre(b));
    EXPECT_THAT(problems(R"({"code": "marker-in-wall", "at": [30.2, 1, "ground"]})"), ElementsAre(b));
    EXPECT_THAT(problems(R"({"code": "marker-in-wall"}, {"code": "marker-in-wall", "at": [30, 1, "attic"]},
                            {"code": "no-seed", "optional": true}, {"code": "no-sead", "optional": true})"),
                ElementsAre(AllOf(HasSubstr("acceptance 2: it matches no"), EndsWith("[accept-unused]")),
                            HasSubstr(R"(did you mean "no-seed"?)")));

    source::Level level = vault(R"("accept": [{"code": "space-unreached", "at": [16.2, 9]}])");
    add_closet(level);
    EXPECT_THAT(inspect(level).problems, IsEmpty());
}

TEST(LevelChecks, AgreeWithPathsAboutWhatCanBeReached) {
    std::size_t reported = 0;
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        RandomLevels make{2 * seed};
        source::Level level = make.obstacles();
        for (int i = 0; i < 40; ++i) level.floors[0].markers.push_back({.at = make.point()});
        const Scene unseeded{baked(level, {.quick = true})};
        MeshQueries mesh{unseeded};
        const Position start = mesh.nearest_point({8, 8}).at;
        level.floors[0].markers.push_back({.kind = "seed", .at = start.point()});

        const std::vector<bake::Mark> marks = inspect(level).marks;
        for (const Marker& marker : unseeded.level().catalog().markers) {
            const auto mark = std::ranges::find(marks, marker.at, &bake::Mark::at);
            const std::string_view code = mark == marks.end() ? "" : mark->code;
            EXPECT_EQ(code == "marker-in-wall", !is_in_open_space(unseeded, marker.at)) << seed;
            const PathStatus status = mesh.reachability(start, marker.at);
            if (status == PathStatus::goal_blocked || nearest_wall(unseeded, marker.at, 0.8)) continue;
            EXPECT_EQ(code == "marker-unreachable", status == PathStatus::unreachable) << seed;
        }
        reported += static_cast<std::size_t>(std::ranges::count(marks, "marker-unreachable", &bake::Mark::code));
    }
    EXPECT_GT(reported, 0);
}

TEST(DesignersChecks, PassWhenTrueAndFailWhenFalse) {
    source::Level level = vault(R"("agents": [{"name": "thief"}, {"name": "warden", "keys": ["brass"]}], "checks": [
        {"from": "start", "cannot_reach": "gold"},
        {"from": "start", "cannot_reach": [10.1, 4.5]},
        {"from": "start", "can_reach": [9.9, 4.5]},
        {"from": "start", "can_reach": "gold", "keys": ["brass"]},
        {"from": "start", "can_reach": [20, 10, "ground"], "agent": "warden"},
        {"from": "start", "can_reach": "gold", "press": ["lever"]},
        {"from": "start", "cannot_reach": "gold", "press": ["lever"], "close": ["gate"]},
        {"from": "start", "not_heard_at": "gold", "range": 15.9},
        {"from": "start", "heard_at": "gold", "range": 16.1},
        {"from": "start", "heard_at": "gold", "range": 10.1, "open": ["gate"]},
        {"from": "start", "cannot_see": "gold"},
        {"from": "start", "can_see": "gold", "open": ["gate"]}])");
    EXPECT_THAT(inspect(level).problems, IsEmpty());

    for (source::Check& check : level.checks) check.expected = !check.expected;
    const Outcome outcome = inspect(level);
    EXPECT_FALSE(outcome.baked);
    ASSERT_EQ(outcome.problems.size(), level.checks.size());
    EXPECT_EQ(outcome.problems[0], R"(level:7: error: check 1 fails: agent "thief" cannot reach marker "gold" from )"
                                   R"(marker "start"; mend the level, or the check [check-failed at 15,4.5,ground])");
    EXPECT_THAT(outcome.problems[7], HasSubstr("16 away as sound goes"));
}

TEST(DesignersChecks, SightAndSoundMayStartOnALowWall) {
    source::Level level =
        vault(R"("checks": [{"from": [3, 8], "can_see": "start"}, {"from": [3, 8], "heard_at": "start"}])");
    level.floors[0].walls.push_back({{rectangle({2, 7}, {4, 9}), true}, {"low"}});
    EXPECT_THAT(inspect(level).problems, IsEmpty());
}

TEST(DesignersChecks, DoNotPassForTheWrongReason) {
    source::Level level =
        vault(R"("checks": [{"from": "start", "cannot_see": [50, 5]}, {"from": [18, 8], "cannot_reach": "gold"}],
                                   "accept": [{"code": "space-unreached"}])");
    add_closet(level);
    EXPECT_THAT(inspect(level).problems,
                ElementsAre(HasSubstr("[check-untestable at 50,5"), HasSubstr("[check-untestable at 18,8")));

    level = vault(
        R"("checks": [{"from": "strat", "cannot_reach": "gold", "close": ["gaet"], "keys": ["bras"], "range": 1}])");
    EXPECT_THAT(inspect(level).problems, ElementsAre(HasSubstr(R"(mean "start")"), HasSubstr(R"(mean "gate")"),
                                                     HasSubstr(R"(mean "brass")"), HasSubstr("only a sound")));
    source::Diagnostics diagnostics;
    EXPECT_FALSE(source::parse_level_json(R"({"floors": [], "checks": [{"from": "a"}]})", diagnostics));
    EXPECT_THAT(diagnostics.all().front().message, HasSubstr(R"(just one of "can_reach")"));
}

TEST(Chokepoints, AreTheNarrowWaysBetweenRooms) {
    EXPECT_THAT(inspect(vault()).notes,
                ElementsAre(AllOf(HasSubstr("1 wide"), EndsWith("[chokepoint at 10,4.5,ground]"))));

    // Between the end of a wall and the middle of another, where no edge of any mesh need lie.
    source::Level level{.floors = {{.outline = rectangle({0, 0}, {30, 12}), .walls = {{{{{13, 0}, {13, 10}}}}}}}};
    EXPECT_THAT(inspect(level).notes, ElementsAre(AllOf(HasSubstr("2 wide"), EndsWith("at 13,11]"))));
    level.agents = {{"ogre", 1.5}};
    EXPECT_THAT(inspect(level).notes, IsEmpty());

    level.agents.clear();
    level.floors[0].walls = {{{rectangle({10, 0}, {20, 5}), true}}, {{rectangle({10, 6.5}, {20, 12}), true}}};
    EXPECT_THAT(inspect(level).notes, ElementsAre(HasSubstr("1.5 wide"))) << "a corridor is one";
    level.floors[0].walls = {{{{{0, 2}, {2, 2}, {2, 1}}}}, {{rectangle({20, 2}, {21, 3}), true}}};
    EXPECT_THAT(inspect(level).notes, IsEmpty()) << "a cupboard and a pillar are none";
}

}  // namespace
}  // namespace wend::test
