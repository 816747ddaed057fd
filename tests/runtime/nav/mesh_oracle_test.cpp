// Paths on the navmesh of random levels, against a visibility graph.

#include <map>
#include <numeric>

#include <gtest/gtest.h>

#include "support/describe.hpp"
#include "support/levels.hpp"
#include "support/mesh_trial.hpp"
#include "support/route_oracle.hpp"
#include "support/walk_oracle.hpp"

namespace wend::test {
namespace {

using Costs = MeshTrial::Costs;

constexpr double tolerance = 1e-4;

/// How far above the least a path's cost may be, where areas' costs differ.
constexpr double worst_excess = 1.02;
constexpr double mean_excess = 1.001;

void for_each_round(std::uint64_t levels, Costs costs, auto check) {
    for (std::uint64_t seed = 0; seed < seeds(levels) && !testing::Test::HasFailure(); ++seed) {
        MeshTrial trial{seed, costs};
        for (int round = 0; round < 4 && !testing::Test::HasFailure(); ++round, trial.next_round()) {
            SCOPED_TRACE(testing::Message()
                         << "seed " << seed << ", round " << round << ", radius " << trial.world().radius);
            check(trial);
        }
    }
}

/// Calls `check(from, to)` for `count` random pairs, until one fails.
void for_each_pair(MeshTrial& trial, int count, auto check) {
    for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
        const Position from = trial.position();
        const Position to = trial.position();
        SCOPED_TRACE(describe(from, to));
        check(from, to);
    }
}

bool is_blocked(PathStatus status) {
    return status == PathStatus::start_blocked || status == PathStatus::goal_blocked;
}

void expect_link(const MeshTrial& trial, LinkId id, const Position& from, const Position& to) {
    ASSERT_TRUE(trial.scene_as_filtered().is_on(id));
    const Link& link = trial.scene().level()[id];
    EXPECT_TRUE((from == link.from && to == link.to) || (from == link.to && to == link.from && !link.one_way));
}

/// Every leg is open, and the path's totals are what its points add up to.
void expect_legal(const MeshTrial& trial, const PlainWorld& world, const Path& path) {
    ASSERT_EQ(path.points.size(), path.legs.size() + 1);
    PlainWorld::Range cost;
    double length = 0;
    for (std::size_t i = 0; i < path.legs.size(); ++i) {
        const Position& from = path.points[i];
        const Position& to = path.points[i + 1];
        SCOPED_TRACE(testing::Message() << "leg " << describe(from, to));
        ASSERT_EQ(path.legs[i].kind == LegKind::link, static_cast<bool>(path.legs[i].link));
        if (const LinkId link = path.legs[i].link) {
            ASSERT_NO_FATAL_FAILURE(expect_link(trial, link, from, to));
            EXPECT_TRUE(world.allows(from, from.point()) && world.allows(to, to.point()));
            cost.least += trial.scene().level()[link].cost;
            cost.most += trial.scene().level()[link].cost;
        } else {
            ASSERT_EQ(from.floor, to.floor);
            EXPECT_TRUE(world.allows(from, to.point()));
            const PlainWorld::Range walked = world.cost(from, to.point(), 1e-5);
            cost.least += walked.least;
            cost.most += walked.most;
            length += distance(from.point(), to.point());
        }
    }
    EXPECT_NEAR(path.length, length, 1e-6);
    EXPECT_GE(path.cost, cost.least - 10 * tolerance);
    EXPECT_LE(path.cost, cost.most + 10 * tolerance);
}

/// The status says who has no room. Gives whether the oracles can judge the rest of the answer.
bool expect_room_respected(const PlainWorld& world, const Position& from, const Position& to, PathStatus status) {
    const std::optional<bool> at_start = world.has_room(from);
    const std::optional<bool> at_goal = world.has_room(to);
    if (at_start) {
        EXPECT_EQ(status != PathStatus::start_blocked, *at_start) << to_string(status);
    }
    if (at_goal && status != PathStatus::start_blocked) {
        EXPECT_EQ(status != PathStatus::goal_blocked, *at_goal) << to_string(status);
    }
    return at_start == true && at_goal == true && !is_blocked(status);
}

/// Asks one query of each bake, by each method, whole and sliced. Gives the default's answer.
Path expect_one_answer(MeshTrial& trial, const Position& from, const Position& to) {
    Path first;
    trial.finder().find(from, to, first, trial.options());
    Path path;
    Path sliced;
    for (const auto& [finder, method] : {std::pair{&trial.finder(), Method::fastest},
                                         {&trial.finder(), Method::astar},
                                         {&trial.finder(), Method::dijkstra},
                                         {&trial.finder_with_no_index(), Method::fastest}}) {
        SCOPED_TRACE(testing::Message() << "method " << static_cast<int>(method)
                                        << (finder == &trial.finder() ? "" : ", no index"));
        PathOptions options = trial.options();
        options.method = method;
        EXPECT_EQ(to_string(finder->find(from, to, path, options)), to_string(first.status));
        EXPECT_NEAR(path.cost, first.cost, tolerance * (1 + first.cost));
        if (path.status == PathStatus::found) {
            EXPECT_TRUE(path.points.front() == from && path.points.back() == to);
            expect_legal(trial, trial.world(), path);
        } else {
            EXPECT_EQ(finder->expanded(), 0);
        }

        finder->begin(from, to, options);
        while (finder->advance(1 + trial.random().below(5), sliced) == PathStatus::searching) {
        }
        EXPECT_TRUE(sliced.status == path.status && sliced.points == path.points);
    }
    return first;
}

TEST(WalkOracle, AgreesWithTheRouteOracleAndWithHearing) {
    std::size_t detours = 0;
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
        RandomLevels make{seed};
        source::Level source = make.obstacles();
        for (source::Material& material : source.materials) material.sound_loss.reset();
        for (source::Door& door : source.floors.front().doors) door.substance.sound_loss.reset();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        const PlainWorld world{source, scene, 0};
        const PlainFloor& floor = world.storeys.front().floor;
        const WalkOracle walks{world, Fit::strict};
        const RouteOracle routes{floor};
        Hearing hearing{scene};
        for (int i = 0; i < 30; ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            const Position to = on_floor(make.point(), FloorId{0});
            if (!world.has_room(from).value() || !world.has_room(to).value()) continue;
            SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(from, to));
            const double walk = std::min(walks.from(from).to(to), 1e6);
            const double route =
                routes.distance(*floor.in_first_open_sector(from.point()), *floor.in_first_open_sector(to.point()));
            ASSERT_NEAR(walk, std::min(route, 1e6), tolerance);
            ASSERT_NEAR(walk, std::min(hearing.hear(from, to).distance, 1e6), tolerance);
            detours += walk > distance(from.point(), to.point()) + 0.01 ? 1U : 0U;
        }
    }
    EXPECT_GT(detours, 100);
}

TEST(WalkOracle, BoundsADiscsWayRoundAPostAndRefractsAtABorder) {
    const source::Level source = parsed(R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 20], [0, 20]],
        "walls": [{"line": [[10, 0], [10, 5]]}],
        "areas": [{"polygon": [[0, 14], [20, 14], [20, 20], [0, 20]], "cost": 1.3333333333333333}]}]})");
    const Scene scene{baked(source, {.quick = true})};
    const PlainWorld world{source, scene, 1};
    const auto round_post = [](double radius) {
        return 2 * (std::sqrt(25 - radius * radius) + radius * std::asin(radius / 5));
    };
    const double least = WalkOracle{world, Fit::loose}.from({5, 5}).to({15, 5});
    EXPECT_TRUE(least > round_post(0.99) && least <= round_post(0.995)) << least;
    const WalkOracle strict{world, Fit::strict};
    const double most = strict.from({5, 5}).to({15, 5});
    EXPECT_TRUE(most >= round_post(1.1) && most < round_post(1.106)) << most;
    // By Snell's law, the sines are 4/5 and 3/5.
    EXPECT_NEAR(strict.from({5, 11}).to({12, 18}), 5 + 5 * 4.0 / 3, 0.002);
}

TEST(MeshPaths, AreTheShortestByEveryMethod) {
    std::map<PathStatus, std::size_t> counts;
    for_each_round(60, Costs::equal, [&](MeshTrial& trial) {
        const WalkOracle loose{trial.world(), Fit::loose};
        const WalkOracle strict{trial.world(), Fit::strict};
        for_each_pair(trial, 12, [&](const Position& from, const Position& to) {
            const Path path = expect_one_answer(trial, from, to);
            ++counts[path.status];
            if (!expect_room_respected(trial.world(), from, to, path.status)) return;
            const double cost = path.status == PathStatus::found ? path.cost : infinity;
            EXPECT_GE(cost, loose.from(from).to(to) - tolerance);
            EXPECT_LE(cost, strict.from(from).to(to) + tolerance);
        });
    });
    if (HasFailure()) return;
    EXPECT_GT(counts[PathStatus::found], 1000);
    for (const PathStatus status : {PathStatus::start_blocked, PathStatus::goal_blocked, PathStatus::unreachable})
        EXPECT_GT(counts[status], 100) << to_string(status);
}

TEST(MeshPaths, AreNearlyTheCheapestOverUnequalCosts) {
    std::vector<double> ratios;
    for_each_round(16, Costs::unequal, [&](MeshTrial& trial) {
        const WalkOracle oracle{trial.world(), Fit::strict};
        for_each_pair(trial, 16, [&](const Position& from, const Position& to) {
            const Path path = expect_one_answer(trial, from, to);
            if (!expect_room_respected(trial.world(), from, to, path.status)) return;
            const double least = oracle.from(from).to(to);
            if (least == infinity) return;
            ASSERT_EQ(to_string(path.status), "found");
            EXPECT_LE(path.cost, worst_excess * least + tolerance);
            // A disc's oracle keeps a tenth further off than it need, which would flatter the mean.
            if (trial.world().radius == 0 && least > 0.01) ratios.push_back(std::max(path.cost / least, 1.0));
        });
    });
    if (HasFailure()) return;
    ASSERT_GT(ratios.size(), 200);
    std::ranges::sort(ratios);
    const double mean = std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(ratios.size());
    EXPECT_LE(mean, mean_excess);
    std::cout << "cost over the oracle's, for " << ratios.size() << " paths: mean " << mean << ", 99th percentile "
              << ratios[ratios.size() * 99 / 100] << ", worst " << ratios.back() << '\n';
}

/// Blockers cut the mesh off its grid, and along one another's lines, where rounding is at its worst.
TEST(MeshPaths, AmongHeapsOfBlockersAreAsLongEitherWay) {
    std::size_t found = 0;
    for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
        RandomLevels make{seed};
        source::Level source = make.obstacles();
        source.agents = {{"walker", seed % 3 == 0 ? 0.25 : 0}};
        Scene scene{baked(source, {.threads = 1})};
        for (int i = 0; i < 25; ++i) {
            const std::vector<Vec2> shape = rectangle({}, {1, make.random().one_in(4) ? 0.0 : 0.5});
            const Vec2 any{make.random().between(-1, 1), make.random().between(-1, 1)};
            scene.add_blocker({.at = on_floor(make.point(), FloorId{0}),
                               .points = shape,
                               .radius = make.random().one_in(8) ? 0.25 : 0,
                               .facing = std::array{Vec2{1, 0}, Vec2{1, 1}, any}[make.random().below(3)]});
        }
        Pathfinder finder{scene};
        Path there;
        Path back;
        for (int i = 0; i < 60; ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            const Position to = on_floor(make.point(), FloorId{0});
            SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(from, to));
            if (finder.find(from, to, there) != PathStatus::found) {
                ASSERT_EQ(finder.expanded(), 0);
                continue;
            }
            ASSERT_EQ(finder.find(to, from, back, {.method = Method::astar}), PathStatus::found);
            ASSERT_NEAR(there.length, back.length, tolerance);
            ++found;
        }
    }
    EXPECT_GT(found, 1000);
}

/// Whether the agent comes near enough to the door, on that leg, for it to matter.
bool is_near(const MeshTrial& trial, const Path& path, const DoorOnPath& listed) {
    const Door& door = trial.scene().level()[listed.door];
    const source::Shape shape{{door.points.begin(), door.points.end()}, door.filled};
    const auto passes = [&](const Position& from, const Position& to) {
        const auto is_in_reach = [&](const Side& side) {
            return gap_between({from.point(), to.point()}, side) <= 1.1 * trial.world().radius + tolerance;
        };
        return from.floor == door.floor && (std::ranges::any_of(sides_of(shape), is_in_reach) ||
                                            (door.filled && is_inside(from.point(), door.points)));
    };
    const Position& from = path.points[listed.leg];
    const Position& to = path.points[listed.leg + 1];
    return path.legs[listed.leg].link ? passes(from, from) || passes(to, to) : passes(from, to);
}

TEST(MeshPaths, ListEveryDoorThatTheyNeed) {
    std::size_t listed = 0;
    for_each_round(40, Costs::equal, [&](MeshTrial& trial) {
        Path path;
        for_each_pair(trial, 10, [&](const Position& from, const Position& to) {
            if (trial.finder().find(from, to, path, trial.options()) != PathStatus::found) return;
            ASSERT_TRUE(std::ranges::is_sorted(path.doors, {}, &DoorOnPath::leg));
            Scene others_closed = trial.scene_as_filtered();
            for (DoorId door{0}; others_closed.level().catalog().doors.has(door); ++door.index)
                others_closed.set_open(door, std::ranges::count(path.doors, door, &DoorOnPath::door) > 0);
            if (!path.legs.empty()) expect_legal(trial, {trial.source(), others_closed, trial.world().radius}, path);

            for (const DoorOnPath& each : path.doors) {
                ASSERT_LT(each.leg, path.legs.size());
                EXPECT_TRUE(trial.scene_as_filtered().is_open(each.door));
                EXPECT_EQ(each.was_open, trial.scene().is_open(each.door));
                EXPECT_TRUE(is_near(trial, path, each)) << "door " << each.door.index << ", leg " << each.leg;
                const DoorId named = path.legs[each.leg].door;
                EXPECT_TRUE(named && (each.was_open || !trial.scene().is_open(named)));
            }
            for (std::size_t leg = 0; leg < path.legs.size(); ++leg) {
                const auto is_named = [&](const DoorOnPath& x) {
                    return x.leg == leg && x.door == path.legs[leg].door;
                };
                EXPECT_TRUE(!path.legs[leg].door || std::ranges::any_of(path.doors, is_named));
            }
            listed += path.doors.size();
        });
    });
    EXPECT_TRUE(HasFailure() || listed > 100) << listed;
}

TEST(MeshPaths, ToTheNearestCostTheLeastOfSingleSearches) {
    for (const Costs costs : {Costs::equal, Costs::unequal}) {
        for_each_round(20, costs, [&](MeshTrial& trial) {
            Path path;
            for_each_pair(trial, 4, [&](const Position& from, const Position& first) {
                std::vector<Target> targets{{first, 0}};
                while (!trial.random().one_in(4)) targets.push_back({trial.position(), targets.size()});
                const auto will_do = [](const Target& target) { return target.user != 1; };
                double least = infinity;
                for (const Target& target : targets) {
                    if (trial.finder().find(from, target.at, path, trial.options()) == PathStatus::found &&
                        will_do(target))
                        least = std::min(least, path.cost);
                }
                const bool has_start = path.status != PathStatus::start_blocked;

                for (Pathfinder* finder : {&trial.finder(), &trial.finder_with_no_index()}) {
                    const PathStatus status = finder->find_nearest(from, targets, path, will_do, trial.options());
                    ASSERT_EQ(to_string(status), least < infinity ? "found"
                                                 : has_start      ? "unreachable"
                                                                  : "start_blocked");
                    if (status != PathStatus::found) continue;
                    EXPECT_NEAR(path.cost, least,
                                tolerance + least * (costs == Costs::equal ? tolerance : worst_excess - 1));
                    EXPECT_TRUE(will_do(path.target));
                    EXPECT_EQ(path.points.back(), targets.at(path.target.user).at);
                    expect_legal(trial, trial.world(), path);
                }
            });
        });
    }
}

/// Tries places all round the goal, at the full `reach` and within it.
void expect_none_reachable(const WalkOracle::Field& field, const Position& goal, double reach, Random& random) {
    for (int i = 0; i < 120 && reach > 0; ++i) {
        const Vec2 way = Vec2{std::cos(i), std::sin(i)} * (i % 3 == 0 ? random.between(0, reach) : reach);
        const Position nearer = on_floor(goal.point() + way, goal.floor);
        ASSERT_EQ(field.to(nearer), infinity) << nearer.x << "," << nearer.y << " is nearer than " << reach;
    }
}

TEST(MeshPaths, ThatArePartialEndAtTheNearestReachablePlace) {
    std::size_t partial = 0;
    for_each_round(35, Costs::equal, [&](MeshTrial& trial) {
        const WalkOracle loose{trial.world(), Fit::loose};
        const WalkOracle strict{trial.world(), Fit::strict};
        PathOptions options = trial.options();
        options.allow_partial = true;
        Path path;
        for_each_pair(trial, 8, [&](const Position& from, const Position& to) {
            const PathStatus plain = trial.finder().find(from, to, path, trial.options());
            const PathStatus status = trial.finder().find(from, to, path, options);
            if (plain == PathStatus::found || plain == PathStatus::start_blocked) {
                ASSERT_EQ(to_string(status), to_string(plain));
                return;
            }
            if (from.floor != to.floor || trial.world().has_room(from) != true) return;
            ASSERT_EQ(to_string(status), "partial");
            ++partial;
            expect_legal(trial, trial.world(), path);
            const Position& end = path.points.back();
            ASSERT_EQ(end.floor, to.floor);
            expect_none_reachable(strict.from(from), to, distance(end.point(), to.point()) - 0.001, trial.random());
            if (trial.world().radius > 0 && trial.world().has_room(end) == true) {
                EXPECT_GE(path.cost, loose.from(from).to(end) - tolerance);
            }
        });
    });
    EXPECT_TRUE(HasFailure() || partial > 50) << partial;
}

}  // namespace
}  // namespace wend::test
