// What users stored with each release. Nothing in those folders is ever changed or made again; a release adds its own.

#include <gmock/gmock.h>

#include <wend/base/internal/files.hpp>
#include <wend/import/read_level.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

std::string kept(const std::string& name) {
    return WEND_ROOT "/tests/compat/1.0/" + name;
}

/// As that release baked it, and as this one bakes its source.
std::array<Level, 2> old_and_new(const std::string& name) {
    source::Diagnostics diagnostics{kept(name + ".level.json")};
    const source::Level source = source::read_level(diagnostics.file(), diagnostics).value();
    EXPECT_TRUE(diagnostics.all().empty());
    return {*Level::load(kept(name + ".wend")), baked(source)};
}

World resumed(const std::string& name) {
    World world{*Level::load(kept(name + ".wend"))};
    EXPECT_TRUE(world.populate());
    const Result<void> done = world.snapshot().restore(*read_file(kept(name + ".snapshot.wend"), 1'000'000));
    EXPECT_TRUE(done) << done.error().message;
    return world;
}

TEST(Release1_0, ALevelAnswersTheSame) {
    for (const Level& level : old_and_new("keep")) {
        EXPECT_EQ(level.catalog().properties.number("par", 0), 90);
        EXPECT_EQ(level[*level.marker("start")].properties.number("gold", 0), 5);
        EXPECT_EQ(level[*level.observer("guard")].views.size(), 2U);

        Scene scene{level};
        const auto cost = [&](std::string_view agent, const Position& from, const Position& to, Via via) {
            Path path;
            Pathfinder{scene, *level.agent(agent)}.find(from, to, path, {.via = via});
            return path ? path.cost : -1;
        };
        EXPECT_NEAR(cost("guard", {2, 2}, {18, 2}, Via::mesh), 14 + 2 * 3, 1e-6);
        EXPECT_NEAR(cost("guard", {1.5, 1.5}, {18.5, 1.5}, Via::graph), 15 + 2 * 3, 1e-6);
        EXPECT_NEAR(cost("ghost", {3, 5}, {7, 5}, Via::mesh), 2 + 2 * std::sqrt(2), 1e-6);
        EXPECT_NEAR(cost("guard", {1.5, 8.5}, {2.5, 0.5, *level.floor("attic")}, Via::mesh), 2 + 5 + 2, 1e-6);
        EXPECT_TRUE(can_see(scene, {8, 6}, {12, 6}));
        EXPECT_FALSE(can_see(scene, {3, 5}, {7, 5}));
        EXPECT_NEAR(light_at(scene, {5, 2}), 0.3 + 0.5, 1e-9);

        scene.press(*level.switch_named("lever"));
        EXPECT_EQ(cost("guard", {2, 2}, {18, 2}, Via::mesh), -1);
        EXPECT_NEAR(cost("ghost", {8, 10}, {12, 10}, Via::mesh), 4, 1e-6);
        EXPECT_NEAR(Hearing{scene}.hear({8, 2}, {12, 2}).distance, 4 + 6, 1e-6);
    }
}

TEST(Release1_0, ASideViewAnswersTheSame) {
    for (const Level& level : old_and_new("roofs")) {
        const Scene scene{level};
        Path path;
        ASSERT_EQ(Pathfinder{scene}.find({2, 12}, {8, 9}, path), PathStatus::found);
        EXPECT_EQ(std::ranges::count(path.legs, LegKind::jump, &Leg::kind), 1);
        ASSERT_EQ(Pathfinder{scene}.find({19, 5}, {23, 5}, path), PathStatus::found);
        EXPECT_NEAR(path.cost, 4.0 / 7, 1e-6);
    }
}

TEST(Release1_0, ABrainAnswersTheSame) {
    for (const Brain& brain :
         {*Brain::load(kept("sentry.brain.wend")), *Brain::load(*old_and_new("keep")[1].brain("sentry"))}) {
        EXPECT_THAT(FuzzyEngine::of(brain)->evaluate(std::array{5.0})[0], testing::DoubleEq(0.75));
        EXPECT_THAT(NeuralNet::of(brain)->evaluate(std::array{3.0})[0], testing::DoubleEq(7));
        BayesNet chest = *BayesNet::of(brain);
        EXPECT_NEAR(chest.ask(*chest.variable("trap"), std::array{*chest.evidence("lock", "true")}).probabilities[0],
                    0.75, 1e-9);

        World world{*Level::load(kept("keep.wend"))};
        ASSERT_TRUE(world.bind(brain, "sentry") && world.populate());
        for (int tick = 0; tick < 150; ++tick) world.step(1.0 / 30);
        const ThinkerHandle sentry = world.find(0)->thinker;
        EXPECT_EQ(world.brains().get(sentry, "gold"), Value{2});
        EXPECT_EQ(world.brains().get(sentry, "health"), Value{90});
        EXPECT_EQ(world.brains().doing(sentry).state, "calm");
    }
}

// It was saved after two seconds, with a search, a flood, a message and a plan under way.
TEST(Release1_0, ASnapshotGoesOnFromWhereItWas) {
    World world = resumed("keep");
    const Level& level = world.level();
    const ThinkerHandle sentry = world.find(0)->thinker;
    EXPECT_EQ(world.ticks(), 60U);
    EXPECT_TRUE(world.scene().is_open(*level.door("postern")));
    EXPECT_FALSE(is_in_open_space(world.scene(), {17, 6}));
    EXPECT_EQ(world.brains().get(sentry, "potions"), Value{1});
    EXPECT_EQ(world.senses().interest(world.find(0)->actor)->kind, *level.interest("loud_noise"));
    EXPECT_EQ(world.searches().pending(), 1U);

    std::vector<double> costs;
    for (int tick = 0; tick < 600; ++tick) {
        for (const SearchEvent& event : world.step(1.0 / 30).searches) costs.push_back(event.path.cost);
    }
    EXPECT_THAT(costs, testing::ElementsAre(testing::DoubleNear(15 + 2 * 3, 1e-6)));
    EXPECT_EQ(world.brains().get(sentry, "health"), Value{90});
    EXPECT_EQ(world.brains().get(sentry, "alarms"), Value{1});
    EXPECT_LT(distance(world.motion(world.first_of(*level.spawn("cart"))->user).position, Position{18, 8}), 0.5);
    EXPECT_LT(distance(world.motion(world.first_of(*level.spawn("visitor"))->user).position, Position{16, 10}), 0.5);
}

// It was saved in mid-jump.
TEST(Release1_0, ASideViewsSnapshotGoesOnFromWhereItWas) {
    World world = resumed("roofs");
    const auto body = [&] { return *world.crowd().platform_body(world.find(0)->body); };
    EXPECT_EQ(body().stance, Stance::air);
    for (int tick = 0; tick < 60 && body().stance == Stance::air; ++tick) world.step(1.0 / 30);
    EXPECT_NEAR(body().position.y, 9, 0.01);
}

}  // namespace
}  // namespace wend::test
