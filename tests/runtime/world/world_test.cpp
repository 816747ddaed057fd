#include <gmock/gmock.h>

#include <wend/source/write_level_json.hpp>

#include "support/brains.hpp"
#include "support/levels.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

std::string yard_with(std::string_view spawns) {
    return R"({"agents": [{"name": "rat", "radius": 0.2}, {"name": "guard", "radius": 0.5}], "observers": [{"name": "guard"}],
        "floors": [{"outline": [[0, 0], [30, 0], [30, 20], [0, 20]], "walls": [{"polygon": [[10, 0], [12, 0], [12, 20], [10, 20]]}],
            "markers": [{"name": "hole", "at": [2, 2]}, {"name": "hole", "at": [2, 18]}],
            "routes": [{"name": "round", "points": [[15, 5], [25, 5]]}], "triggers": [{"at": [25, 5], "radius": 1, "needs": ["armed"]}]}],
        "spawns": [)" +
           std::string{spawns} + "]}";
}

constexpr std::string_view sentry =
    R"({"name": "sentry", "kind": "guard", "at": [15, 5], "facing": 90, "body": "vehicle", "speed": 2,
    "turn_rate": 180, "acceleration": 9, "yields": false, "observer": "guard", "tags": ["armed"], "team": 3, "brain": "walker",
    "blackboard": {"n": 4, "p": true}, "route": "round", "properties": {"pay": 7}})";

TEST(World, SpawnsABodySensesAndABrainFromData) {
    const Level level = baked(source::write_level_json(parsed(yard_with(sentry))));
    World world{level};
    ASSERT_TRUE(world.bind(baked_brain(brain_with(R"("patrol")")), "walker"));
    ASSERT_TRUE(world.populate());
    const Inhabitant one = world.inhabitants().front();
    const Body body = world.crowd().body(one.body);
    EXPECT_THAT(body, testing::FieldsAre(0.5, 2, testing::FieldsAre(BodyKind::vehicle, 1, 9, pi, testing::_)));
    EXPECT_FALSE(world.crowd().manners(one.body).yields);
    EXPECT_NEAR(world.motion({one.user}).facing.y, 1, 1e-12);
    EXPECT_EQ(world.senses().actor(one.actor)->team, 3U);
    EXPECT_EQ(world.brains().get(one.thinker, "n"), Value{4});
    EXPECT_EQ(level[one.spawn].properties.number("pay"), 7);

    std::vector<Subsystem> order;
    world.step(0.1, {.on_done = [&](Subsystem done) { order.push_back(done); }});
    EXPECT_EQ(order.size(), subsystems);
    EXPECT_TRUE(std::ranges::is_sorted(order));
    while (world.ticks() < 100 && world.step(0.1).triggers.empty()) {
    }
    EXPECT_NEAR(world.motion({one.user}).position.x, 23.6, 0.2);

    EXPECT_FALSE(world.spawn(one.spawn, {one.user}));
    EXPECT_TRUE(world.remove({one.user}));
    EXPECT_EQ(world.crowd().size() + world.brains().size() + world.inhabitants().size(), 0U);
    EXPECT_EQ(world.spawn(one.spawn, {one.user})->user, one.user);
}

TEST(World, SpreadsASpawnAboutEachMarkerOfItsNameAndNeverBeyondAWall) {
    const Level level = baked(yard_with(R"({"at": "hole", "count": 40, "spread": 14})"));
    const auto places = [&](std::uint64_t seed) {
        World world{level, {.seed = seed}};
        EXPECT_TRUE(world.populate());
        std::vector<Vec2> all;
        all.reserve(world.inhabitants().size());
        for (const Inhabitant& one : world.inhabitants()) all.push_back(world.motion({one.user}).position.point());
        return all;
    };
    ASSERT_EQ(places(1).size(), 80U);
    EXPECT_NEAR(std::ranges::max(places(1), {}, &Vec2::x).x, 9.4, 0.41);
    EXPECT_EQ(places(1), places(1));
    EXPECT_NE(places(1), places(2));
}

TEST(World, ABrainBoundToOneSpawnLeavesTheOthersAloneAndEachTeamHasABoardOfItsOwn) {
    World world{
        baked(yard_with(R"({"at": [5, 5], "brain": "b", "team": 1}, {"at": [5, 9], "brain": "b", "team": 1})"))};
    const auto adding = [](const std::string& amount) {
        return baked_brain(R"({"keys": [{"name": "sum", "start": 0, "shared": true}], "root": ["sum += )" + amount +
                           R"(", "idle"]})");
    };
    ASSERT_TRUE(world.bind(adding("1"), "b"));
    ASSERT_TRUE(world.bind(adding("10"), SpawnId{1}));
    const BoardId own = world.brains().add_board();
    ASSERT_TRUE(world.populate());
    world.step(1);
    EXPECT_EQ(world.brains().get(world.board(1), "sum"), Value{11});
    EXPECT_EQ(world.brains().get(own, "sum"), Value{0});
}

TEST(World, ASpawnThatDoesNotFitIsRefusedAndLeavesNothingBehind) {
    World world{baked(yard_with(sentry))};
    EXPECT_THAT(world.populate().error().message,
                HasSubstr(R"(spawn "sentry" has the brain "walker", which is not bound)"));
    ASSERT_TRUE(world.bind(baked_brain(R"({"root": "idle"})"), "walker"));
    EXPECT_THAT(world.populate().error().message, HasSubstr(R"(sets the key "n")"));
    EXPECT_FALSE(world.spawn(Spawn{.at = {infinity, 0}}));
    EXPECT_EQ(world.crowd().size() + world.brains().size() + world.inhabitants().size(), 0U);
}

TEST(World, TheBakeSaysWhatIsWrongWithASpawn) {
    for (const auto& [spawn, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"at": "hoel"})", R"(no marker named "hoel"; did you mean "hole"?)"},
             {R"({"at": [11, 5]})", "spawn-in-wall"},
             {R"({"at": [5, 5], "route": "ruond"})", R"(did you mean "round"?)"},
             {R"({"at": [5, 5], "team": 1.5})", "give a whole number"},
             {R"({"at": [5, 5], "turn_rate": 90})", "only a vehicle"},
             {R"({"at": [5, 5], "blackboard": {"n": 1}})", R"(no "brain")"},
             {R"({"at": [5, 5], "brain": "ghost"})", "the game must bind it"},
             {R"({"at": "hole", "count": 600000})", "1200000 agents to spawn"}}) {
        EXPECT_THAT(said_by_bake(yard_with(spawn)), HasSubstr(words));
    }
}

}  // namespace
}  // namespace wend::test
