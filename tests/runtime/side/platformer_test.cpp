#include <fmt/core.h>
#include <gmock/gmock.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/plain_platformer.hpp"
#include "support/random.hpp"
#include "support/side_levels.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;

void note(const PlatformEvents& events, std::vector<std::string>& story) {
    for (const auto& [happened, word] : {std::pair{events.let_go, "let go"},
                                         {events.jumped, "jumped"},
                                         {events.fell, "fell"},
                                         {events.dropped, "dropped"},
                                         {events.bumped, "bumped"},
                                         {events.landed, "landed"},
                                         {events.grabbed, "grabbed"}}) {
        if (happened && (story.empty() || story.back() != word)) story.emplace_back(word);
    }
}

std::vector<std::string> press(PlatformBody& body, const Scene& scene, const PlatformControls& controls, int steps) {
    std::vector<std::string> story;
    for (int i = 0; i < steps; ++i) note(move(body, scene, controls, 1.0 / 60), story);
    return story;
}

const std::vector<std::string> yard{"............", "............", "............",
                                    "==.......H##", ".........H##", "....##...H##"};

TEST(PlatformBody, AJumpIsAsHighAndAsLongAtAnyRate) {
    const Scene scene{baked(drawn_level(std::vector(8, std::string(20, '.')), R"("jump_speed": 16, "gravity": 32)"))};
    for (const double rate : {10, 30, 144}) {
        PlatformBody body{.position = {2, 8}, .stance = Stance::ground};
        PlatformEvents events = move(body, scene, {.run = 100, .jump = 100}, 1e-4);
        EXPECT_TRUE(events.jumped);
        while (!events.landed) events = move(body, scene, {.run = body.position.y < 8 ? 6.0 : 0.0}, 1 / rate);
        EXPECT_NEAR(events.fall, 4, 0.01);
        EXPECT_NEAR(body.position.x, 8, 6 / rate);
        EXPECT_NEAR(body.position.y, 8, 1e-9);
    }
}

TEST(PlatformBody, WallsPlatformsAndLaddersAnswerItsButtons) {
    const Scene scene{baked(drawn_level(yard))};
    PlatformBody body{{1, 0.95}};
    EXPECT_THAT(press(body, scene, {}, 60), ElementsAre("landed"));
    EXPECT_NEAR(body.position.y, 3, 1e-9);
    EXPECT_THAT(press(body, scene, {.drop = true}, 60), ElementsAre("dropped", "landed"));
    EXPECT_THAT(press(body, scene, {.run = 6}, 60), ElementsAre("bumped"));
    EXPECT_NEAR(body.position.x, 3.6, 1e-9);
    EXPECT_THAT(press(body, scene, {.run = 6, .jump = 12}, 1), ElementsAre("jumped", "bumped"));
    EXPECT_THAT(press(body, scene, {.run = 3}, 160), testing::IsSupersetOf({"landed", "fell"}));
    EXPECT_THAT(press(body, scene, {.climb = -3, .hold = true}, 30), ElementsAre("grabbed"));
    EXPECT_NEAR(body.position.y, 4.5, 1e-9);
    EXPECT_THAT(press(body, scene, {}, 60), ElementsAre("let go", "fell", "landed"));
    EXPECT_TRUE(move(body, scene, {.run = -1}, 0.1).turned);
}

TEST(PlatformBody, NonsenseMovesNothing) {
    const Scene scene{baked(drawn_level(yard))};
    PlatformBody body{.position = {7, 6}, .stance = Stance::ground};
    move(body, scene, {.run = std::nan(""), .climb = infinity, .jump = std::nan("")}, 0.1);
    for (const double dt : {0.0, -1.0, std::nan("")}) move(body, scene, {.run = 1}, dt);
    move(body, Scene{baked(two_rooms)}, {.run = 1}, 1);
    EXPECT_EQ(body.position, (Position{7, 6}));
}

TEST(PlatformBody, NoButtonsPutItInAWall) {
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        const source::Level source = random_side_level(seed);
        const Scene scene{baked(source, {.quick = true, .threads = 1})};
        const Physique& own = scene.level()[AgentId{0}].physique;
        const PlainPlatformer world{source, 0, own};
        const baked::SideGraph& graph = scene.level().baked().side_graphs[0];
        Random random{seed};
        PlatformBody body;
        PlatformControls controls;
        for (int step = 0; step < 3000; ++step) {
            if (step % 300 == 0) body = {graph.nodes[baked::SideNodeId{random.below(graph.nodes.size())}].at};
            if (random.one_in(10))
                controls = {random.between(-2, 2) * own.run_speed, random.between(-1, 1) * own.run_speed,
                            random.one_in(3) ? own.jump_speed : 0, random.one_in(4), random.one_in(3)};
            move(body, scene, controls, random.between(0.001, 0.05));
            ASSERT_FALSE(world.overlaps(body.position.point())) << "seed " << seed << ", step " << step;
        }
    }
}

/// What went wrong, if anything did.
std::string run_path(const Scene& scene, const Path& path, const PlainPlatformer& world, double dt) {
    PlatformBody body{path.points.front()};
    if (world.ground_near(body.position.point(), 1e-3)) body.stance = Stance::ground;
    PlatformFollower follower;
    follower.follow(path);
    double time = 0;
    const double most = 2.2 * path.cost + 3 * dt * static_cast<double>(path.legs.size() + 1) + 0.2;
    for (; follower.state() == WalkState::walking && time < most; time += dt) {
        if (follower.update(scene, body, dt).bumped && body.stance == Stance::air) return "it bumped into something";
        if (world.overlaps(body.position.point())) return "it is in a wall";
    }
    if (follower.state() == WalkState::arrived &&
        distance(body.position.point(), path.points.back().point()) < 0.01 * scene.level().catalog().spacing.x)
        return {};
    return fmt::format("it is {} on a {} at {},{}, after {} s of {}", to_string(follower.state()),
                       to_string(follower.leg().kind), body.position.x, body.position.y, time, path.cost);
}

std::size_t run_random_paths(const source::Level& source, std::uint64_t seed, int count) {
    const Scene scene{baked(source, {.quick = true, .threads = 1})};
    const PlainPlatformer world{source, 0, scene.level()[AgentId{0}].physique};
    const Box bounds = scene.level()[FloorId{0}].bounds;
    Random random{seed};
    const auto place = [&] {
        return find_footing(scene, AgentId{0},
                            {random.between(bounds.min.x, bounds.max.x), random.between(bounds.min.y, bounds.max.y)});
    };
    Pathfinder finder{scene};
    Path path;
    std::size_t flights = 0;
    for (int i = 0; i < count; ++i) {
        const std::optional<Position> from = place();
        const std::optional<Position> to = place();
        if (!from || !to || finder.find(*from, *to, path) != PathStatus::found) continue;
        const double dt = std::array{1.0 / 30, 1.0 / 60, 1.0 / 144, 0.11}[random.below(4)];
        EXPECT_EQ(run_path(scene, path, world, dt), "")
            << fmt::format("seed {}, {},{} to {},{}, dt {}", seed, from->x, from->y, to->x, to->y, dt);
        flights += path.flights.size();
    }
    return flights;
}

TEST(PlatformFollower, RunsEveryPathOfRandomLevelsToItsEnd) {
    std::size_t flights = run_random_paths(sample_level("rooftop"), 0, 100);
    for (std::uint64_t seed = 0; seed < seeds(24); ++seed)
        flights += run_random_paths(random_side_level(seed), seed, 40);
    EXPECT_GT(flights, 500U);
}

TEST(PlatformFollower, RunsThePathsOfThePublicLevels) {
    const std::vector<NamedSource> levels = public_side_levels();
    if (levels.empty()) GTEST_SKIP() << "../shared/data is not there";
    std::size_t flights = 0;
    for (const auto& [name, level] : levels) {
        SCOPED_TRACE(name);
        flights += run_random_paths(level, 1, 100);
    }
    EXPECT_GT(flights, 100U);
}

struct Errand {
    Errand(const source::Level& level, const Position& from, const Position& to)
        : scene{baked(level)}, body{.position = from, .stance = Stance::ground} {
        Pathfinder{scene}.find(from, to, path);
        follower.follow(path);
    }
    double run(double most = 20) {
        double time = 0;
        do {
            note(follower.update(scene, body, 1.0 / 120), story);
            time += 1.0 / 120;
        } while (follower.state() == WalkState::walking && time < most);
        return time;
    }

    Scene scene;
    PlatformBody body;
    Path path;
    PlatformFollower follower;
    std::vector<std::string> story;
};

TEST(PlatformFollower, TakesThePathsTimeAndTellsWhatItDoes) {
    Errand errand{drawn_level(yard, R"("jump_speed": 11)"), {1, 3}, {11, 3}};
    EXPECT_NEAR(errand.run(), errand.path.cost, 0.06);
    EXPECT_EQ(errand.follower.state(), WalkState::arrived);
    EXPECT_THAT(errand.story, testing::IsSupersetOf({"landed", "grabbed", "let go"}));
}

TEST(PlatformFollower, WaitsAtAClosedDoorAndGoesOnWhenItOpens) {
    Errand errand{drawn_level(yard, {}, R"("doors": [{"line": [[3, 0], [3, 6]]}])"), {1, 6}, {7, 6}};
    errand.scene.set_open(DoorId{0}, false);
    errand.run();
    EXPECT_EQ(errand.follower.state(), WalkState::blocked);
    EXPECT_EQ(errand.follower.leg().door, DoorId{0});
    EXPECT_EQ(errand.follower.staleness(errand.scene, errand.body).reason, StaleReason::door_closed);
    errand.scene.set_open(DoorId{0}, true);
    errand.run();
    EXPECT_NEAR(errand.body.position.x, 7, 1e-3);
}

TEST(PlatformFollower, EndsAFlightBeforeItTakesANewPathAndSaysWhenItHasStrayed) {
    Errand errand{drawn_level(yard), {1, 6}, {5, 5}};
    while (errand.body.stance != Stance::air) errand.run(0);
    ASSERT_EQ(Pathfinder{errand.scene}.find(errand.follower.origin(errand.body), {1, 6}, errand.path),
              PathStatus::found);
    errand.follower.follow(errand.path);
    errand.run();
    EXPECT_THAT(errand.story, ElementsAre("jumped", "landed", "fell", "landed"));
    EXPECT_NEAR(errand.body.position.x, 1, 1e-3);

    errand.follower.follow(errand.path);
    errand.body = {{1, 2}};
    errand.run();
    EXPECT_EQ(errand.follower.state(), WalkState::strayed);
}

TEST(PlatformFollower, ClimbsDownAShaftThatIsJustItsWidth) {
    Errand errand{drawn_level({".......", ".......", "###H###", "###H###", "###H###", "...H...", "...H..."},
                              R"("width": 1, "height": 2, "safe_fall": 1)"),
                  {1, 2},
                  {3.5, 4.5}};
    errand.run();
    EXPECT_EQ(errand.follower.state(), WalkState::arrived);
    EXPECT_EQ(errand.body.stance, Stance::ladder);
}

TEST(PlatformFollower, ClimbsALadderThatIsOnTheFaceOfAWall) {
    Errand errand{drawn_level({"......", "......", "....##", "....##", "....##", "....##"}, R"("jump_height": 1)",
                              R"("ladders": [{"line": [[4, 2], [4, 6]]}])"),
                  {1, 6},
                  {5, 2}};
    errand.run();
    EXPECT_EQ(errand.follower.state(), WalkState::arrived);
    EXPECT_THAT(errand.story, testing::Contains("grabbed"));
}

TEST(PlatformFollower, FallsAsPlannedInAPhysicsThatOvershootsTheBrink) {
    Errand errand{drawn_level({"........", "........", "###.....", "###.....", "###....."}), {1, 2}, {6, 5}};
    PlatformBody& body = errand.body;
    constexpr double dt = 1.0 / 30;
    for (int step = 0; step < 90 && errand.follower.state() == WalkState::walking; ++step) {
        const double run = errand.follower.steer(errand.scene, body, dt).run;
        const bool is_on_top = body.position.y == 2 && body.position.x < 3.4;
        body.velocity = {is_on_top ? 6 : run, is_on_top ? 0 : body.velocity.y + 40 * dt};
        body.position = {body.position.x + body.velocity.x * dt, std::min(body.position.y + body.velocity.y * dt, 5.0)};
        body.stance = body.position.x < 3.4 || body.position.y == 5 ? Stance::ground : Stance::air;
    }
    EXPECT_EQ(errand.follower.state(), WalkState::arrived);
}

TEST(PlatformFollower, WaitsOnALinkUntilTheGameHasPlayedIt) {
    Errand errand{
        drawn_level({"...#...", "...#..."}, {}, {}, R"("links": [{"from": [2, 2], "to": [5, 2]}])"), {1, 2}, {6, 2}};
    errand.follower.set_takes_links(false);
    errand.run(5);
    EXPECT_EQ(errand.follower.on_link(), LinkId{0});
    errand.follower.finish_link();
    errand.run();
    EXPECT_NEAR(errand.body.position.x, 6, 1e-3);
}

TEST(SideCrowd, OneWhoseGoalMovesInEveryStepStillJumps) {
    const Scene scene{baked(drawn_level(yard))};
    Crowd crowd{scene};
    const AgentHandle agent = crowd.add({.position = {1, 6}});
    for (int step = 0; step < 300; ++step) {
        crowd.go_to(agent, {7.5 + 0.01 * (step % 7), 6});
        crowd.step(1.0 / 60);
    }
    EXPECT_NEAR(crowd.motion(agent).position.x, 7.5, 0.1);
    EXPECT_FALSE(crowd.set_behaviour(agent, Behaviour::wander, 1));
}

TEST(SideCrowd, OneThatLandsOnABlockerGetsDown) {
    Scene scene{baked(drawn_level(std::vector(6, std::string(12, '.'))))};
    scene.add_blocker({.at = {4, 5.5}, .radius = 0.5});
    Crowd crowd{scene};
    const AgentHandle agent = crowd.add({.position = {4, 4}});
    crowd.go_to(agent, {10, 6});
    for (int step = 0; step < 300; ++step) crowd.step(1.0 / 60);
    EXPECT_EQ(crowd.progress(agent).activity, Activity::arrived);
}

TEST(SideCrowd, AGuardGoesThroughTheHouseAndHearsOfEachDoor) {
    Scene scene{baked(sample_level("rooftop"))};
    Crowd crowd{scene};
    const AgentHandle guard = crowd.add({.position = {9, 24}, .agent = *scene.level().agent("guard")});
    const AgentHandle bat = crowd.add({.position = {9, 24}, .agent = *scene.level().agent("bat")});
    const std::array doors{*scene.level().door("front door")};
    crowd.go_to(guard, {26.5, 13}, {.path = {.filter = {.can_open = doors}}});
    crowd.go_to(bat, {30, 3});
    std::vector<std::string> story;
    for (int step = 0; step < 1500; ++step) {
        for (const CrowdEvent& event : crowd.step(1.0 / 60)) {
            if (event.agent == guard) story.emplace_back(to_string(event.kind));
            if (event.kind == CrowdEventKind::door_reached) scene.set_open(event.door, true);
        }
        note(crowd.platform_events(guard), story);
    }
    EXPECT_THAT(story, testing::IsSupersetOf({"jumped", "door_reached", "door_left", "grabbed"}));
    EXPECT_EQ(story.back(), "arrived");
    EXPECT_LT(distance(crowd.motion(guard).position.point(), {26.5, 16}), 0.01);
    EXPECT_LT(distance(crowd.motion(bat).position.point(), {30, 3}), 0.01);

    EXPECT_FALSE(crowd.press(bat, {.jump = 5}));
    EXPECT_TRUE(crowd.press(guard, {.jump = 5}));
    crowd.step(1.0 / 60);
    EXPECT_EQ(crowd.platform_body(guard)->stance, Stance::air);
}

TEST(SideCrowd, OneThatIsSentSomewhereNewAtAnyMomentStillArrives) {
    for (std::uint64_t seed = 0; seed < seeds(6); ++seed) {
        Scene scene{baked(sample_level("rooftop"), {.quick = true, .threads = 1})};
        for (const char* name : {"front door", "back door"}) scene.set_open(*scene.level().door(name), true);
        Crowd crowd{scene};
        Random random{seed};
        std::vector<std::pair<AgentHandle, Position>> all(10);
        for (auto& [agent, goal] : all) agent = crowd.add({.position = {2.5, 26}});
        for (int step = 0; step < 3000; ++step) {
            for (auto& [agent, goal] : all) {
                if (step > 1200 || (step > 0 && !random.one_in(60))) continue;
                goal = find_footing(scene, AgentId{0}, {random.between(1, 63), random.between(1, 25)})
                           .value_or(Position{2.5, 26});
                crowd.go_to(agent, goal);
            }
            crowd.step(1.0 / 60);
        }
        for (const auto& [agent, goal] : all) {
            const Position at = crowd.motion(agent).position;
            EXPECT_LT(distance(at.point(), goal.point()), 0.01)
                << fmt::format("seed {}: {} at {},{} for {},{}", seed, to_string(crowd.progress(agent).activity), at.x,
                               at.y, goal.x, goal.y);
        }
    }
}

}  // namespace
}  // namespace wend::test
