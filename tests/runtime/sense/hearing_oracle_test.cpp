#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "support/route_oracle.hpp"

namespace wend::test {
namespace {

void expect_distance(const Heard& heard, double expected) {
    ASSERT_EQ(heard.status == HearingStatus::heard, expected < infinity) << expected << " or " << heard.distance;
    if (heard) {
        ASSERT_NEAR(heard.distance, expected, 1e-4);
    }
}

TEST(Hearing, MatchesBruteForceOnRandomLevels) {
    std::size_t round_corners = 0;
    std::size_t unheard = 0;
    for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
        RandomLevels make{seed};
        const source::Level source = make.obstacles();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        const PlainFloor floor{source, scene};
        const RouteOracle oracle{floor};
        Hearing one{scene};
        Hearing many{scene};

        // An end inside a thick wall counts too, so long as it is not on a side.
        const auto off_walls = [&](Vec2 point) {
            return floor.gap({point, point}) > 1e-4 ? point : floor.in_first_open_sector(point);
        };
        for (int i = 0; i < 6; ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            many.spread(from, infinity);
            for (int j = 0; j < 8; ++j) {
                const Position to = on_floor(make.point(), FloorId{0});
                if (!off_walls(from.point()) || !off_walls(to.point())) continue;
                SCOPED_TRACE(testing::Message()
                             << "seed " << seed << ": " << from.x << "," << from.y << " to " << to.x << "," << to.y);
                const double expected = oracle.distance(*off_walls(from.point()), *off_walls(to.point()));
                const Heard heard = one.hear(from, to);
                ASSERT_NO_FATAL_FAILURE(expect_distance(heard, expected));
                ASSERT_NO_FATAL_FAILURE(expect_distance(many.at(to), expected));
                if (heard) {
                    ASSERT_TRUE(one.hear(from, to, expected + 1e-3));
                    ASSERT_FALSE(one.hear(from, to, expected - 1e-3));
                }
                round_corners += heard && heard.seems_from != from ? 1U : 0U;
                unheard += heard ? 0U : 1U;
            }
        }
    }
    EXPECT_GT(round_corners, 500);
    EXPECT_GT(unheard, 50);
}

TEST(Hearing, ShuttingThePocketsThatHoldNoListenerChangesNoAnswer) {
    std::size_t round_corners = 0;
    std::pmr::vector<Heard> answers;
    for (std::uint64_t seed = 0; seed < seeds(40); ++seed) {
        RandomLevels make{seed};
        source::Level source = make.obstacles();
        if (seed % 2 == 0) {  // ragged walls, which are full of pockets and of corners in line
            source::Tiles tiles{.width = 24, .height = 24};
            for (int i = 0; i < 24 * 24; ++i) tiles.solid.push_back(make.random().between(0, 1) < 0.3);
            source = {.floors = {{.outline = rectangle({0, 0}, {24, 24}), .tiles = {tiles}}}};
        }
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        Hearing whole{scene};
        Hearing pruned{scene};
        for (int sound = 0; sound < 40; ++sound) {
            // Every other one has its ends on corners and edges.
            const auto point = [&] {
                const Vec2 any = make.point();
                return sound % 2 == 0 ? Position{any.x, any.y} : Position{std::round(any.x), std::round(2 * any.y) / 2};
            };
            const Position from = point();
            const std::array listeners{point(), point(), point(), point()};
            const double range = make.random().between(5, 60);
            whole.spread(from, range);
            pruned.hear(from, listeners, range, answers);
            ASSERT_EQ(answers.size(), listeners.size());
            for (std::size_t i = 0; i < listeners.size(); ++i) {
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", sound " << sound << ", listener " << i);
                ASSERT_NO_FATAL_FAILURE(expect_distance(answers[i], whole.at(listeners[i]).distance));
                ASSERT_NO_FATAL_FAILURE(expect_distance(pruned.hear(from, listeners[i], range), answers[i].distance));
                round_corners += answers[i] && answers[i].seems_from != from ? 1U : 0U;
            }
        }
    }
    EXPECT_GT(round_corners, 500);
}

TEST(Hearing, MatchesBruteForceAlongLinks) {
    std::size_t between_floors = 0;
    for (std::uint64_t seed = 0; seed < seeds(24); seed += 2) {
        RandomLevels make{seed};
        source::Level source = make.world();
        for (std::size_t i = 1; i < source.links.size(); ++i) source.links[i].sound_loss = make.random().between(0, 3);
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        const std::array oracles{RouteOracle{{source, scene, FloorId{0}}}, RouteOracle{{source, scene, FloorId{1}}}};

        // Between the ends of the links and some more points: first with no link, then with one more each round.
        const Table<Link>& links = scene.level().catalog().links;
        std::vector<Position> points;
        for (const Link& link : links) points.insert(points.end(), {link.from, link.to});
        for (std::size_t i = 0; i < 6; ++i) points.push_back(on_floor(make.point(), FloorId{i % 2}));
        std::vector<std::vector<double>> legs(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            for (const Position& to : points) {
                legs[i].push_back(to.floor == points[i].floor
                                      ? oracles[to.floor.index].distance(points[i].point(), to.point())
                                      : infinity);
            }
        }
        std::vector<std::vector<double>> best = legs;
        for (std::size_t round = 0; round < links.size(); ++round) {
            for (std::size_t in = 0; in < 2 * links.size(); ++in) {
                const double loss = scene.is_on(LinkId{in / 2}) ? links[LinkId{in / 2}].sound_loss : infinity;
                for (std::vector<double>& row : best) {
                    for (std::size_t to = 0; to < row.size(); ++to)
                        row[to] = std::min(row[to], row[in] + loss + legs[in ^ 1U][to]);
                }
            }
        }

        Hearing one{scene};
        Hearing many{scene};
        for (std::size_t from = 2 * links.size(); from < points.size(); ++from) {
            many.spread(points[from], infinity);
            for (std::size_t to = 0; to < points.size(); ++to) {
                SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << from << " to " << to);
                ASSERT_NO_FATAL_FAILURE(expect_distance(one.hear(points[from], points[to]), best[from][to]));
                ASSERT_NO_FATAL_FAILURE(expect_distance(many.at(points[to]), best[from][to]));
                between_floors += points[from].floor != points[to].floor && best[from][to] < infinity ? 1U : 0U;
            }
        }
    }
    EXPECT_GT(between_floors, 100);
}

}  // namespace
}  // namespace wend::test
