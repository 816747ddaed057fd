#include <fmt/core.h>
#include <gmock/gmock.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/random.hpp"
#include "support/recorder.hpp"
#include "support/side_levels.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using enum LegKind;

std::string jumping(double height, double gravity = 40, double run_speed = 6) {
    return fmt::format(R"("gravity": {}, "jump_speed": {}, "run_speed": {})", gravity, std::sqrt(2 * gravity * height),
                       run_speed);
}

Path path_in(const Scene& scene, const Position& from, const Position& to, const PathOptions& options = {}) {
    Path path;
    Pathfinder{scene}.find(from, to, path, options);
    return path;
}

Path path_in(const source::Level& level, const Position& from, const Position& to) {
    return path_in(Scene{baked(level)}, from, to);
}

/// Other than walks, and with a run of climbs as one.
std::vector<LegKind> feats_of(const Path& path) {
    EXPECT_EQ(path.status, PathStatus::found);
    std::vector<LegKind> kinds;
    for (const Leg& leg : path.legs) {
        if (leg.kind != walk && (leg.kind != ladder || kinds.empty() || kinds.back() != ladder))
            kinds.push_back(leg.kind);
    }
    return kinds;
}

std::string findings_in(const source::Level& level) {
    source::Diagnostics diagnostics;
    bake::bake(level, {}, diagnostics);
    std::string said;
    for (const source::Diagnostic& each : diagnostics.all()) said += fmt::format("{}: {}\n", each.code, each.message);
    return said;
}

const std::vector<std::string> open_room(10, std::string(20, '.'));

TEST(SidePaths, AWalkIsOneLegAndCostsItsTime) {
    const Path path = path_in(drawn_level(open_room, R"("run_speed": 4)"), {2.25, 10}, {17, 10});
    EXPECT_THAT(path.points, ElementsAre(Position{2.25, 10}, Position{17, 10}));
    EXPECT_NEAR(path.length, 14.75, 1e-9);
    EXPECT_NEAR(path.cost, 14.75 / 4, 1e-9);
}

TEST(SidePaths, ALedgeThreeUpIsReachedByItsStepOrDirectlyAsTheAgentCanJump) {
    for (const std::string_view step : {R"("walls": [{"polygon": [[10, 8.5], [12, 8.5], [12, 10], [10, 10]]}])",
                                        R"("walls": [{"polygon": [[11, 8.5], [12, 8.5], [12, 10], [11, 10]]}])",
                                        R"("walls": [{"polygon": [[10, 8.5], [12, 8.5], [12, 8.75], [10, 8.75]]}])",
                                        R"("platforms": [{"line": [[9, 8.5], [12, 8.5]]}])"}) {
        for (const double gravity : {20, 30, 40}) {
            for (const double speed : {7, 9}) {
                SCOPED_TRACE(fmt::format("{}, gravity {}, speed {}", step, gravity, speed));
                std::vector<std::string> rows = open_room;
                for (std::size_t y = 7; y < 10; ++y) rows[y].replace(12, 8, 8, '#');
                const Path low = path_in(drawn_level(rows, jumping(2, gravity, speed), step), {2.5, 10}, {17.5, 7});
                EXPECT_THAT(feats_of(low), ElementsAre(jump, jump));
                EXPECT_GT(std::ranges::count(low.points, 8.5, &Position::y), 0);
                EXPECT_THAT(
                    feats_of(path_in(drawn_level(rows, jumping(4, gravity, speed), step), {2.5, 10}, {17.5, 7})),
                    ElementsAre(jump));
                EXPECT_EQ(path_in(drawn_level(rows, jumping(2, gravity, speed)), {2.5, 10}, {17.5, 7}).status,
                          PathStatus::unreachable);
            }
        }
    }
}

TEST(SidePaths, ALowCeilingRemovesAJump) {
    std::vector<std::string> rows{"............", "............", "............", "............", "####...#####",
                                  "####...#####", "####...#####", "####...#####", "####...#####"};
    const Path over = path_in(drawn_level(rows), {1.5, 4}, {10.5, 4});
    ASSERT_THAT(feats_of(over), ElementsAre(jump));
    const auto [leg, flight] = over.flights.front();
    EXPECT_LT(distance(over.points[leg].point() + flight.offset_at(flight.time), over.points[leg + 1].point()), 1e-9);
    rows[2] = "############";
    EXPECT_EQ(path_in(drawn_level(rows), {1.5, 4}, {10.5, 4}).status, PathStatus::unreachable);
}

TEST(SidePaths, AStepUnderALowCeilingIsJumpedAtEveryRateThatLeavesRoom) {
    for (const std::string rate : {"144", "240", "500", "1000"}) {
        const source::Level level = drawn_level({"########", "........", "....####"}, R"("tick_rate": )" + rate);
        EXPECT_THAT(feats_of(path_in(level, {1, 3}, {7, 2})), ElementsAre(jump)) << rate;
    }
}

TEST(SidePaths, PlatformsAreJumpedThroughAndDroppedThrough) {
    source::Level level = drawn_level({"......", "......", "======", "......", "......"});
    EXPECT_THAT(feats_of(path_in(level, {2.5, 5}, {2.5, 2})), ElementsAre(jump));
    EXPECT_THAT(feats_of(path_in(level, {2.5, 2}, {2.5, 5})), ElementsAre(drop));
    const Scene scene{baked(level)};
    EXPECT_TRUE(can_see(scene, {2.5, 4.5}, {2.5, 0.5}));
    EXPECT_DOUBLE_EQ(Hearing{scene}.hear({2.5, 4.5}, {2.5, 0.5}).distance, 4);
    EXPECT_DOUBLE_EQ(path_in(scene, {2.5, 4.5}, {2.5, 0.5}, {.via = Via::mesh}).length, 4);
    for (source::Platform& platform : level.floors[0].platforms) platform.drop = false;
    EXPECT_EQ(path_in(level, {2.5, 2}, {2.5, 5}).status, PathStatus::unreachable);
}

const std::vector<std::string> cliff{"........", "........", "...H####", "...H####",
                                     "...H####", "...H####", "...H####", "...H####"};

TEST(SidePaths, ALadderIsForThoseWhoClimbAndAFallForThoseWhoCanBearIt) {
    const Path up = path_in(drawn_level(cliff, R"("climb_speed": 2, "run_speed": 5)"), {3.5, 8}, {6.5, 2});
    EXPECT_THAT(feats_of(up), ElementsAre(ladder));
    EXPECT_NEAR(up.cost, 6.1 / 2 + 2.9 / 5, 0.01);
    EXPECT_EQ(path_in(drawn_level(cliff, R"("climbs": false)"), {1.5, 8}, {6.5, 2}).status, PathStatus::unreachable);
    EXPECT_THAT(feats_of(path_in(drawn_level(cliff), {6.5, 2}, {1.5, 8})), ElementsAre(fall));
    EXPECT_THAT(feats_of(path_in(drawn_level(cliff, R"("safe_fall": 5)"), {6.5, 2}, {1.5, 8})),
                testing::Contains(ladder));
    EXPECT_EQ(path_in(drawn_level(cliff, R"("safe_fall": 5, "climbs": false)"), {6.5, 2}, {1.5, 8}).status,
              PathStatus::unreachable);
}

TEST(SidePaths, AHangingLadderIsJumpedAt) {
    std::vector<std::string> rows = cliff;
    rows[6] = rows[7] = "....####";
    const Path path = path_in(drawn_level(rows), {1.5, 8}, {6.5, 2});
    ASSERT_THAT(feats_of(path), ElementsAre(jump, ladder));
    EXPECT_TRUE(path.flights.front().flight.ends_on_ladder);
}

TEST(SidePaths, SlopesAndStepsAreWalkedUpToTheAgentsLimits) {
    const auto status = [](std::string_view agent, std::string_view corners) {
        const std::string hill = fmt::format(R"("walls": [{{"polygon": [{}, [20, 10]]}}])", corners);
        return path_in(drawn_level(open_room, fmt::format(R"("jump_speed": 0, {})", agent), hill), {1, 10},
                       {19, corners.size() > 26 ? 9.5 : 5})
            .status;
    };
    EXPECT_EQ(status(R"("max_slope": 45)", "[5, 10], [10, 5], [20, 5]"), PathStatus::found);
    EXPECT_EQ(status(R"("max_slope": 44)", "[5, 10], [10, 5], [20, 5]"), PathStatus::unreachable);
    EXPECT_EQ(status(R"("step_height": 0.5)", "[5, 10], [5, 9.5], [20, 9.5]"), PathStatus::found);
    EXPECT_EQ(status(R"("step_height": 0.45)", "[5, 10], [5, 9.5], [20, 9.5]"), PathStatus::unreachable);
}

TEST(SidePaths, OnlyAirControlGetsThroughAHoleOverhead) {
    const std::vector<std::string> rows{".......", ".......", ".......", "###.###", ".......", "......."};
    const Path path = path_in(drawn_level(rows, R"("jump_speed": 18)"), {0.5, 6}, {6.5, 3});
    ASSERT_THAT(feats_of(path), ElementsAre(jump));
    EXPECT_LT(path.flights.front().flight.steer_at, path.flights.front().flight.time);
    EXPECT_EQ(path_in(drawn_level(rows, R"("jump_speed": 18, "air_control": 0)"), {0.5, 6}, {6.5, 3}).status,
              PathStatus::unreachable);
}

TEST(SidePaths, AFallOfAnyDepthIsFound) {
    std::vector<std::string> rows(90, std::string(30, '.'));
    rows[2].replace(0, 4, "####");
    EXPECT_THAT(feats_of(path_in(drawn_level(rows), {1.5, 2}, {20.5, 90})), ElementsAre(fall));
}

TEST(SidePaths, DoorsLinksAndBlockersWorkAsInATopView) {
    Scene scene{baked(drawn_level(
        open_room, {}, R"("doors": [{"name": "gate", "line": [[10, 0], [10, 10]], "key": "brass", "open": true}])",
        R"("links": [{"name": "pipe", "from": [3, 10], "to": [16, 9.5], "cost": 5, "on": false}])"))};
    const DoorId gate = *scene.level().door("gate");
    const Path direct = path_in(scene, {1, 10}, {19, 10});
    ASSERT_EQ(direct.doors.size(), 1U);
    EXPECT_EQ(direct.legs[direct.doors[0].leg].door, gate);

    scene.set_open(gate, false);
    EXPECT_EQ(staleness(scene, direct).reason, StaleReason::door_closed);
    Pathfinder finder{scene};
    Path path;
    EXPECT_EQ(finder.find({1, 10}, {19, 10}, path), PathStatus::unreachable);
    EXPECT_EQ(finder.expanded(), 0U);
    EXPECT_EQ(finder.find({1, 10}, {19, 10}, path, {.allow_partial = true}), PathStatus::partial);
    EXPECT_NEAR(path.points.back().x, 9.6, 0.01);
    const KeyId brass = *scene.level().key("brass");
    EXPECT_NEAR(path_in(scene, {1, 10}, {19, 10}, {.filter = {.keys = {&brass, 1}}}).cost, 3, 1e-9);

    scene.set_on(*scene.level().link("pipe"), true);
    path = path_in(scene, {1, 10}, {19, 10});
    EXPECT_THAT(feats_of(path), ElementsAre(link));
    EXPECT_NEAR(path.cost, 5 + 5 / 6.0, 1e-9);

    scene.add_blocker({.at = {17.5, 9.5}, .radius = 0.5});
    EXPECT_EQ(staleness(scene, path).reason, StaleReason::blocker);
    EXPECT_EQ(path_in(scene, {1, 10}, {19, 10}).status, PathStatus::unreachable);
    EXPECT_EQ(path_in(scene, {1, 10}, {17.5, 10}).status, PathStatus::goal_blocked);
}

TEST(SidePaths, AClosedTrapdoorIsGroundAndAnOpenOneIsAHole) {
    Scene scene{baked(
        drawn_level({"............", "###......###", "............", "............", "............", "............"},
                    R"("jump_speed": 0)", R"("doors": [{"name": "hatch", "line": [[3, 1], [9, 1]], "open": false}])"))};
    const Path across = path_in(scene, {1, 1}, {11, 1});
    EXPECT_THAT(feats_of(across), IsEmpty());
    EXPECT_EQ(path_in(scene, {1, 1}, {6, 6}).status, PathStatus::unreachable);
    scene.set_open(DoorId{0}, true);
    EXPECT_EQ(staleness(scene, across).reason, StaleReason::door_opened);
    EXPECT_EQ(path_in(scene, {1, 1}, {11, 1}).status, PathStatus::unreachable);
    EXPECT_THAT(feats_of(path_in(scene, {1, 1}, {6, 6})), ElementsAre(fall));
}

TEST(SidePaths, AnAreaIsJumpedOnlyIfThatPays) {
    const Scene scene{baked(drawn_level(
        open_room, {}, R"("areas": [{"kind": "spikes", "polygon": [[9, 9.8], [11, 9.8], [11, 10], [9, 10]]}])"))};
    const KindId spikes = *scene.level().kind("spikes");
    EXPECT_THAT(feats_of(path_in(scene, {1, 10}, {19, 10})), IsEmpty());
    EXPECT_THAT(feats_of(path_in(scene, {1, 10}, {19, 10}, {.filter = {.forbidden = {&spikes, 1}}})),
                ElementsAre(jump));
    const KindCost slower{spikes, 1.1};
    EXPECT_NEAR(path_in(scene, {1, 10}, {19, 10}, {.filter = {.costs = {&slower, 1}}}).cost, 18.2 / 6, 1e-5);
}

TEST(SidePaths, AnEndMayBeALittleAboveTheGroundButNotInAWall) {
    const Scene scene{baked(drawn_level(cliff))};
    const Path path = path_in(scene, {1.5, 7.5}, {0.1, 8});
    EXPECT_THAT(feats_of(path), ElementsAre(reach, reach));
    EXPECT_EQ(path.points.front(), (Position{1.5, 7.5}));
    EXPECT_EQ(path.points.back(), (Position{0.1, 8}));
    EXPECT_EQ(path_in(scene, {1.5, 3}, {1.5, 8}).status, PathStatus::start_blocked);
    EXPECT_EQ(find_footing(scene, AgentId{0}, {1.5, 3}), (Position{1.5, 8}));
    for (const Position& bad : {Position{6, 2.3}, {4.1, 8}, {1.5, 9}, {std::nan(""), 8}, {1.5, 8, FloorId{3}}})
        EXPECT_EQ(path_in(scene, {1.5, 8}, bad).status, PathStatus::goal_blocked) << bad.x;
}

TEST(SidePaths, AFlyerTakesTheMesh) {
    const Path path = path_in(drawn_level(cliff, R"("flies": true, "radius": 0.3)"), {0.5, 1}, {6.5, 1});
    EXPECT_FALSE(path.is_for_platformer);
    EXPECT_DOUBLE_EQ(path.cost, 6);
}

TEST(SidePaths, AWideLedgeHasFewJumpsAndItsArcsAreDrawn) {
    std::vector<std::string> rows(8, std::string(200, '.'));
    rows[6] = rows[7] = std::string(100, '.') + std::string(100, '#');
    const Level level = baked(drawn_level(rows));
    const baked::SideGraph& graph = level.baked().side_graphs[0];
    EXPECT_THAT(graph.flights.size(), testing::AllOf(testing::Ge(2U), testing::Le(4U)));
    EXPECT_LE(graph.nodes.size(), 12U);
    const Recorder picture =
        Recorder::of([&](Canvas& canvas) { draw_navgraph(level, AgentId{0}, FloorId{0}, canvas); });
    EXPECT_TRUE(std::ranges::any_of(picture.lines, [](const auto& line) { return line.first.y < 5.9; }));
}

/// The least cost from one node to each, by Bellman and Ford's method.
std::vector<double> plain_costs(const Scene& scene, std::size_t start) {
    const baked::SideGraph& graph = scene.level().baked().side_graphs[0];
    std::vector costs(graph.nodes.size(), infinity);
    costs[start] = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const baked::SideEdge& edge : graph.edges()) {
            const baked::Terrain& terrain = graph.terrains[edge.terrain];
            if (!std::ranges::all_of(terrain.doors, [&](DoorId door) { return scene.is_open(door); }) ||
                scene.is_open(graph.nodes[edge.from].rests_on) || scene.is_open(graph.nodes[edge.to].rests_on))
                continue;
            double cost = edge.link ? scene.level()[edge.link].cost : edge.seconds;
            for (const auto& [area, share] : terrain.stretches) cost += edge.seconds * share * (scene.cost(area) - 1);
            has_changed |= costs[edge.from.index] + cost < costs[edge.to.index];
            costs[edge.to.index] = std::min(costs[edge.to.index], costs[edge.from.index] + cost);
        }
    }
    return costs;
}

TEST(SidePaths, CostsAreTheLeastHoweverTheSearchIsSliced) {
    std::size_t found = 0;
    for (std::uint64_t seed = 0; seed < seeds(16); ++seed) {
        const Scene scene{baked(random_side_level(seed), {.quick = true, .threads = 1})};
        const baked::SideGraph& graph = scene.level().baked().side_graphs[0];
        Random random{seed};
        Pathfinder finder{scene};
        Path path;
        for (int i = 0; i < 60; ++i) {
            const std::size_t from = random.below(graph.nodes.size());
            const std::size_t to = random.below(graph.nodes.size());
            const Position start = graph.nodes[baked::SideNodeId{from}].at;
            const Position goal = graph.nodes[baked::SideNodeId{to}].at;
            const auto is_plain = [&](std::size_t node) {
                const auto is_near = [&](const baked::SideNode& other) {
                    return distance(other.at.point(), graph.nodes[baked::SideNodeId{node}].at.point()) < 1e-3;
                };
                const auto is_bare_walk = [](const baked::SideEdge& edge) {
                    return edge.kind == walk && edge.terrain == baked::bare_ground;
                };
                return std::ranges::count_if(graph.nodes, is_near) == 1 &&
                       std::ranges::any_of(graph.ways[node], is_bare_walk) &&
                       !graph.nodes[baked::SideNodeId{node}].rests_on;
            };
            if (!is_plain(from) || !is_plain(to)) continue;
            SCOPED_TRACE(fmt::format("seed {}, {},{} to {},{}", seed, start.x, start.y, goal.x, goal.y));
            const double least = plain_costs(scene, from)[to];
            finder.begin(start, goal, {.method = i % 2 == 0 ? Method::fastest : Method::dijkstra});
            while (finder.advance(3, path) == PathStatus::searching) {
            }
            ASSERT_EQ(path.status, least < infinity ? PathStatus::found : PathStatus::unreachable);
            if (least == infinity) continue;
            ++found;
            EXPECT_NEAR(path.cost, least, 1e-6);
            const std::array targets{Target{goal, 1}, Target{start, 2}};
            finder.find_nearest(start, targets, path, [](const Target& target) { return target.user == 1; });
            EXPECT_NEAR(path.cost, least, 1e-6);
        }
    }
    EXPECT_GT(found, 100U);
}

TEST(SidePaths, LdtksSampleIsClimbedFromItsCellarToItsAttic) {
    const std::vector<NamedSource> levels = public_side_levels();
    if (levels.empty()) GTEST_SKIP() << "../shared/data is not there";
    const Scene scene{baked(levels.front().level)};
    EXPECT_EQ(scene.level().catalog().ladders.size(), 5U);
    std::vector<Position> mobs;
    for (const Marker& marker : scene.level().catalog().markers) {
        if (marker.name == "Mob") mobs.push_back(marker.at);
    }
    const auto [highest, lowest] = std::ranges::minmax(mobs, {}, &Position::y);
    EXPECT_THAT(feats_of(path_in(scene, lowest, highest)), testing::IsSupersetOf({ladder, jump}));
}

TEST(SideChecks, ReportLedgesAndItemsOutOfReachAndPitsWithNoWayOut) {
    const std::vector<std::string> rows{"..............", "..............", "###...........", "..............",
                                        "..............", "..............", "..............", "########..####",
                                        "########..####", "########..####", "########..####", "########..####"};
    const std::string_view markers = R"("markers": [{"kind": "seed", "at": [5.5, 3]}, {"name": "gem", "at": [1.5, 1.5]},
        {"name": "coin", "at": [5.5, 4]}, {"name": "star", "at": [12, 0.5]}])";
    const std::string said = findings_in(drawn_level(rows, {}, markers));
    EXPECT_THAT(said, HasSubstr(R"(ledge-unreachable: agent "runner" cannot get to a ledge 3 long)"));
    EXPECT_THAT(said, HasSubstr(R"(pit: agent "runner" can get into a pit 2 long)"));
    EXPECT_THAT(said, HasSubstr(R"(cannot reach marker "gem")"));
    EXPECT_THAT(said, HasSubstr(R"(cannot reach marker "star")"));
    EXPECT_THAT(said, Not(HasSubstr("coin")));
    EXPECT_EQ(findings_in(drawn_level(rows, R"("jump_speed": 22.5)", markers)), "");
    EXPECT_THAT(findings_in(drawn_level(rows, {}, markers, R"("accept": [{"code": "pit", "at": [9, 12]}])")),
                Not(HasSubstr("pit")));
    EXPECT_EQ(path_in(drawn_level(rows, {}, markers), {5, 7}, {1, 2}).status, PathStatus::goal_blocked);
}

TEST(SideChecks, TheDesignersChecksAndRoutesArePutToThePlatformer) {
    const std::string said = findings_in(drawn_level(
        cliff, R"("climbs": false)", R"("routes": [{"name": "round", "points": [[1, 8], [6, 2]]}])",
        R"("checks": [{"name": "down", "from": [6, 2], "can_reach": [1, 8]}, {"name": "up", "from": [1, 8], "can_reach": [6, 2]}])"));
    EXPECT_THAT(said, HasSubstr(R"(check "up" fails)"));
    EXPECT_THAT(said, Not(HasSubstr(R"(check "down")")));
    EXPECT_THAT(said, HasSubstr(R"(no agent can get from point 1 of route "round")"));
    EXPECT_EQ(findings_in(sample_level("rooftop")), "");
}

TEST(SideChecks, BadNumbersAndShapesAreNamed) {
    for (const auto& [agent, floor, message] : std::initializer_list<std::array<std::string_view, 3>>{
             {R"("gravity": 0)", "", R"("gravity" is 0)"},
             {R"("air_control": 2)", "", R"("air_control" is 2; give a number from 0 to 1)"},
             {R"("step_height": 5)", "", R"("step_height" is more than its height)"},
             {R"("width": 30)", "", "has no nodes"},
             {"", R"("ladders": [{"line": [[1, 1], [3, 4]]}])", "one straight above the other"},
             {"", R"("platforms": [{"line": [[1, 1], [1, 4]]}])", "no width to stand on"}})
        EXPECT_THAT(findings_in(drawn_level(open_room, agent, floor)), HasSubstr(message));
    source::Level from_above = drawn_level(cliff);
    from_above.view = Viewpoint::top;
    EXPECT_THAT(findings_in(from_above), HasSubstr(R"(give the level "view": "side")"));
}

}  // namespace
}  // namespace wend::test
