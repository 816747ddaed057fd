// Levels that break other tools' navmeshes.

#include <numbers>

#include <gtest/gtest.h>

#include <wend/nav/mesh_queries.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

/// A bare floor, with an agent of each radius. Its navgraph is coarse, to be quick to bake.
source::Level room(Vec2 size, std::initializer_list<double> radii) {
    source::Level level{.spacing = Vec2{1, 1} * (size.y / 8), .floors = {{.outline = rectangle({}, size)}}};
    for (const double radius : radii) level.agents.push_back({std::to_string(radius), radius});
    return level;
}

void add_box(source::Level& level, Vec2 low, Vec2 high) {
    level.floors.front().walls.push_back({{rectangle(low, high), true}});
}

void add_line(source::Level& level, std::vector<Vec2> points) {
    level.floors.front().walls.push_back({{std::move(points)}});
}

Path path_for(const Scene& scene, std::size_t agent, const Position& from, const Position& to) {
    Path path;
    Pathfinder{scene, AgentId{agent}}.find(from, to, path);
    return path;
}

double walkable_area(const Scene& scene, std::size_t agent) {
    return MeshQueries{scene, AgentId{agent}}.walkable_area();
}

/// The area within `radius` of either box, summed over thin columns. Each box is convex, so is one run of a column.
double area_within(const std::array<Box, 2>& boxes, double radius) {
    constexpr double step = 1.0 / 64;
    const double left = std::min(boxes[0].min.x, boxes[1].min.x) - std::ceil(radius);
    const double right = std::max(boxes[0].max.x, boxes[1].max.x) + std::ceil(radius);
    double area = 0;
    for (int column = 0; left + column * step < right; ++column) {
        const double x = left + (column + 0.5) * step;
        const auto run_of = [&](const Box& box) {
            const double off = std::max({box.min.x - x, x - box.max.x, 0.0});
            if (off > radius) return std::pair{0.0, 0.0};
            const double rise = std::sqrt(radius * radius - off * off);
            return std::pair{box.min.y - rise, box.max.y + rise};
        };
        const auto [top, bottom] = run_of(boxes[0]);
        const auto [other_top, other_bottom] = run_of(boxes[1]);
        const double shared = std::max(std::min(bottom, other_bottom) - std::max(top, other_top), 0.0);
        area += (bottom - top + other_bottom - other_top - shared) * step;
    }
    return area;
}

TEST(Navmesh, ABoxSlidPastAnothersCornerLeavesTheRightAreaEverywhere) {
    constexpr double side = 400;
    constexpr Box fixed{{128, 128}, {192, 192}};
    // Along the fixed box's side, and then slantwise through its corner.
    for (const auto& [middle, way] : {std::pair{Vec2{192, 192}, Vec2{1, 0}}, {{188, 188}, {1, -1}}}) {
        for (int step = -70; step <= 25; ++step) {
            const Vec2 corner = middle + way * step;
            SCOPED_TRACE(testing::Message() << "box at " << corner.x << "," << corner.y);
            const std::array boxes{fixed, Box{corner, corner + Vec2{64, 64}}};
            source::Level level = room({side, side}, {0, 5, 10});
            for (const Box& box : boxes) add_box(level, box.min, box.max);
            const Scene scene{baked(level, {.threads = 1})};

            const auto area_for = [&](double radius) {
                return (side - 2 * radius) * (side - 2 * radius) - area_within(boxes, radius);
            };
            ASSERT_NEAR(walkable_area(scene, 0), area_for(0), 1e-6);
            for (const std::size_t agent : {1U, 2U}) {
                const double radius = *level.agents[agent].radius;
                const double eight_corners = 2 * std::numbers::pi * radius * radius * (1.1 * 1.1 - 1);
                ASSERT_GE(walkable_area(scene, agent), area_for(radius) - eight_corners) << radius;
                ASSERT_LE(walkable_area(scene, agent), area_for(0.995 * radius)) << radius;
            }
        }
    }
}

TEST(Navmesh, NothingSqueezesBetweenBoxesThatShareOnlyACorner) {
    source::Level level = room({20, 20}, {0, 0.5});
    add_box(level, {0, 0}, {10, 10});
    add_box(level, {10, 10}, {20, 20});
    const Scene scene{baked(level)};
    EXPECT_NEAR(walkable_area(scene, 0), 200, 1e-6);
    for (const std::size_t agent : {0U, 1U})
        EXPECT_EQ(path_for(scene, agent, {15, 5}, {5, 15}).status, PathStatus::unreachable);

    level = room({20, 20}, {0});
    add_box(level, {6, 6}, {10, 10});
    add_box(level, {10, 10}, {14, 14});
    EXPECT_NEAR(path_for(Scene{baked(level)}, 0, {11, 9}, {9, 11}).length, 2 * (std::sqrt(10) + 4), 1e-6);
}

TEST(Navmesh, ASliverOfWallStopsAllAndASliverOfFloorLetsOnlyAPointThrough) {
    source::Level level = room({20, 20}, {0, 0.5});
    add_box(level, {10, 0}, {10.01, 20});
    const Scene walled{baked(level)};
    EXPECT_NEAR(walkable_area(walled, 0), 400 - 0.2, 1e-4);
    for (const std::size_t agent : {0U, 1U})
        EXPECT_EQ(path_for(walled, agent, {5, 5}, {15, 5}).status, PathStatus::unreachable);

    level = room({20, 20}, {0, 0.5});
    add_box(level, {8, 0}, {12, 10});
    add_box(level, {8, 10.01}, {12, 20});
    const Scene slit{baked(level)};
    EXPECT_NEAR(walkable_area(slit, 0), 320 + 0.04, 1e-4);
    EXPECT_NEAR(path_for(slit, 0, {4, 7}, {16, 7}).length, 5 + 4 + 5, 1e-6);
    EXPECT_EQ(path_for(slit, 1, {4, 7}, {16, 7}).status, PathStatus::unreachable);
}

TEST(Navmesh, SquaresNestedThreeDeepKeepTheirRingsApart) {
    source::Level lines = room({32, 32}, {0, 0.5});
    source::Level solids = lines;
    for (const double inset : {4, 8, 12}) {
        std::vector<Vec2> loop = rectangle({inset, inset}, {32 - inset, 32 - inset});
        add_box(solids, loop[0], loop[2]);
        loop.push_back(loop.front());
        add_line(lines, loop);
    }
    EXPECT_NEAR(walkable_area(Scene{baked(solids)}, 0), 32 * 32 - 24 * 24, 1e-6);

    const Scene scene{baked(lines)};
    EXPECT_NEAR(walkable_area(scene, 0), 32 * 32, 1e-6);
    for (const std::size_t agent : {0U, 1U}) {
        for (const double west : {2, 6, 10, 14}) {
            for (const double east : {2, 6, 10, 14}) {
                EXPECT_EQ(path_for(scene, agent, {west, 16}, {32 - east, 16}).status,
                          west == east ? PathStatus::found : PathStatus::unreachable);
            }
        }
    }
}

TEST(Navmesh, EachAgentTakesTheNearestGapThatItFits) {
    source::Level level = room({400, 400}, {8, 10, 24, 40});
    add_box(level, {190, 0}, {210, 90});
    add_box(level, {190, 110}, {210, 270});
    add_box(level, {190, 330}, {210, 400});
    const Scene scene{baked(level)};
    const auto furthest_down = [&](std::size_t agent) {
        const Path path = path_for(scene, agent, {100, 60}, {300, 60});
        return path.points.empty() ? infinity : std::ranges::max(path.points, {}, &Position::y).y;
    };
    EXPECT_NEAR(furthest_down(0), 90 + 8, 0.8);
    EXPECT_NEAR(furthest_down(1), 90 + 10, 0.05) << "it fits exactly";
    EXPECT_NEAR(furthest_down(2), 270 + 24, 2.4);
    EXPECT_EQ(path_for(scene, 3, {100, 60}, {300, 60}).status, PathStatus::unreachable);
    EXPECT_NEAR(path_for(scene, 1, {100, 100}, {300, 100}).length, 200, 1e-6);
}

/// The length from each place to each, or infinity. No search may take long.
std::vector<std::vector<double>> lengths_among(std::span<const Position> places, Pathfinder finder) {
    std::vector<std::vector<double>> lengths;
    Path path;
    for (const Position& from : places) {
        std::vector<double>& row = lengths.emplace_back();
        for (const Position& to : places) {
            finder.begin(from, to);
            const PathStatus status = finder.advance(10'000, path);
            EXPECT_NE(status, PathStatus::searching);
            row.push_back(status == PathStatus::found ? path.length : infinity);
        }
    }
    return lengths;
}

TEST(Navmesh, EndsOnVerticesEdgesAndCollinearRowsAllGetConsistentAnswers) {
    source::Level level = room({12, 8}, {0, 1});
    level.floors.front().outline = {{0, 0}, {2, 0}, {4, 0}, {6, 0}, {12, 0}, {12, 4}, {12, 8}, {6, 8}, {0, 8}, {0, 4}};
    for (const double x : {2, 4, 6}) add_box(level, {x, 3}, {x + 1, 4});
    add_box(level, {7, 4}, {8, 5});
    add_line(level, {{9, 0}, {9, 1}, {9, 2}, {10, 3}, {11, 4}, {12, 5}});
    add_line(level, {{2, 6}, {3, 6}, {4, 6}, {5, 6}});
    std::vector<Position> places;
    for (int y = 0; y <= 8; ++y) {
        for (int x = 0; x <= 12; ++x) places.push_back({static_cast<double>(x), static_cast<double>(y)});
    }

    for (const bool quick : {false, true}) {
        const Scene scene{baked(level, {.quick = quick})};
        Hearing hearing{scene};
        for (const std::size_t agent : {0U, 1U}) {
            const auto lengths = lengths_among(places, Pathfinder{scene, AgentId{agent}});
            for (std::size_t a = 0; a < places.size(); ++a) {
                for (std::size_t b = 0; b < places.size(); ++b) {
                    SCOPED_TRACE(testing::Message() << "agent " << agent << ", " << places[a].x << "," << places[a].y
                                                    << " to " << places[b].x << "," << places[b].y);
                    const double expected = agent == 0 ? hearing.hear(places[a], places[b]).distance : lengths[b][a];
                    ASSERT_NEAR(std::min(lengths[a][b], 1e6), std::min(expected, 1e6), 1e-5);
                    // By way of a third place is never shorter, which makes reachability transitive.
                    for (std::size_t c = 0; c < places.size(); ++c)
                        ASSERT_LE(lengths[a][b], lengths[a][c] + lengths[c][b] + 1e-5);
                }
            }
        }
    }
}

TEST(Navmesh, ACheapTeleporterBehindTheStartIsTaken) {
    source::Level level = room({200, 16}, {0.5});
    for (int x = 20; x < 180; x += 10) add_box(level, {x + 0.0, 2}, {x + 2.0, 5});
    level.links = {{.from = {{2, 8}}, .to = {{198, 8}}, .cost = 1, .one_way = true}};
    for (const bool quick : {false, true}) {
        const Scene scene{baked(level, {.quick = quick})};
        Path path;
        for (const Method method : {Method::fastest, Method::astar, Method::dijkstra}) {
            ASSERT_EQ(Pathfinder{scene}.find({10, 8}, {190, 8}, path, {.method = method}), PathStatus::found);
            EXPECT_NEAR(path.cost, 8 + 1 + 8, 1e-6);
            ASSERT_EQ(path.legs.size(), 3);
            EXPECT_EQ(path.legs[1].link, LinkId{0});
        }
        EXPECT_NEAR(path_for(scene, 0, {190, 8}, {10, 8}).cost, 180, 1e-6) << "it goes one way";
    }
}

/// A hall of 400 pillars, with a closet in its north-west corner whose doorway runs from 2,6 to 4,6.
class Closet : public testing::Test {
protected:
    static constexpr std::size_t chasers = 200;
    static constexpr Position target{3, 3};

    static Level hall() {
        source::Level level = room({110, 110}, {0.4});
        for (int y = 10; y < 110; y += 5) {
            for (int x = 10; x < 110; x += 5) add_box(level, {x + 0.0, y + 0.0}, {x + 1.0, y + 1.0});
        }
        add_line(level, {{0, 6}, {2, 6}});
        add_line(level, {{4, 6}, {6, 6}, {6, 0}});
        level.floors.front().doors = {{.shape = {{{2, 6}, {4, 6}}}}};
        return baked(level);
    }

    static Position chaser(std::size_t number) {
        const std::size_t row = number / 20;
        return {static_cast<double>(13 + 5 * (number % 20)), static_cast<double>(13 + 10 * row)};
    }

    void expect_no_search_runs() {
        Path path;
        for (std::size_t i = 0; i < chasers; ++i) {
            ASSERT_EQ(finder.find(chaser(i), target, path), PathStatus::unreachable);
            ASSERT_EQ(finder.expanded(), 0);
        }
        // One search of the hall would take thousands of steps. This is what reading each path from the index costs.
        SearchQueue queue{scene};
        for (std::size_t i = 0; i < chasers; ++i) queue.request({.from = chaser(i), .to = target});
        const std::span<const SearchEvent> events = queue.update(64 * chasers);
        EXPECT_EQ(events.size(), chasers);
        for (const SearchEvent& event : events) ASSERT_EQ(event.path.status, PathStatus::unreachable);
    }

    void expect_all_get_in() {
        Path path;
        for (std::size_t i = 0; i < chasers; ++i) ASSERT_EQ(finder.find(chaser(i), target, path), PathStatus::found);
    }

    Scene scene{hall()};
    Pathfinder finder{scene};
};

TEST_F(Closet, SealedByADoorCostsItsChasersNoSearch) {
    scene.set_open(DoorId{0}, false);
    expect_no_search_runs();
    scene.set_open(DoorId{0}, true);
    expect_all_get_in();
}

TEST_F(Closet, SealedByBlockersCostsItsChasersNoSearch) {
    const std::vector<Vec2> crate = rectangle({-0.3, -0.3}, {0.3, 0.3});
    scene.add_blocker({.at = {2.3, 6}, .points = crate});
    expect_all_get_in();
    const BlockerHandle barrel = scene.add_blocker({.at = {3.3, 6}, .radius = 0.3});
    expect_no_search_runs();
    scene.move_blocker(barrel, {50, 3});
    expect_all_get_in();
}

}  // namespace
}  // namespace wend::test
