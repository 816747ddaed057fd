

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/plain_platformer.hpp"
#include "support/random.hpp"
#include "support/side_levels.hpp"

namespace wend::test {
namespace {

std::vector<PlainPlatformer::Method> all_methods() {
    std::vector<PlainPlatformer::Method> methods;
    for (const double rate : {30, 60, 144}) {
        for (const int way : {0, 1, 2, 3}) methods.push_back({rate, way < 2, way % 2 == 0});
    }
    return methods;
}

struct Tally {
    std::size_t flights = 0;
    std::size_t steered = 0;
    std::vector<std::string> misses;
};

/// `speed` scales each take-off, to see that a wrong one is noticed.
void replay_all(const source::Level& source, Tally& tally, double speed = 1) {
    const Level level = baked(source, {.quick = true, .threads = 1});
    for (const Agent& agent : level.catalog().agents) {
        const baked::SideGraph& graph = level.baked().side_graphs[level.catalog().agents.id_of(agent).index];

        for (const baked::SideEdge& edge : graph.edges()) {
            if (!edge.flight) continue;
            const baked::SideNode& from = graph.nodes[edge.from];
            const baked::SideNode& to = graph.nodes[edge.to];
            // Every door is closed but those that the flight says it needs.
            std::vector<std::string_view> closed;
            for (const Door& door : level.catalog().doors) {
                if (std::ranges::count(graph.terrains[edge.terrain].doors, level.catalog().doors.id_of(door)) == 0)
                    closed.push_back(door.name);
            }
            const PlainPlatformer world{source, from.at.floor.index, agent.physique, closed};
            Flight flight = graph.flights[edge.flight];
            EXPECT_LE(std::max(std::abs(flight.velocity.x), std::abs(flight.steer_to)),
                      agent.physique.run_speed * (1 + 1e-12));
            EXPECT_LE(-flight.velocity.y, agent.physique.jump_speed);
            EXPECT_LE(flight.steer_at == infinity ? 0 : std::abs(flight.steer_to - flight.velocity.x),
                      agent.physique.air_control * agent.physique.run_speed * (1 + 1e-12));
            EXPECT_LE(to.at.y - from.at.y + flight.velocity.y * flight.velocity.y / (2 * flight.gravity),
                      agent.physique.safe_fall + 1e-3);
            flight.velocity = flight.velocity * speed;
            ++tally.flights;
            tally.steered += flight.steer_at < infinity ? 1 : 0;
            for (const PlainPlatformer::Method& method : all_methods()) {
                const auto [feet, time, has_touched] =
                    world.fly(from.at.point(), flight, edge.kind == LegKind::drop, method,
                              flight.time + (flight.ends_on_ladder ? 0 : 0.5));
                const bool has_ladder =
                    std::ranges::any_of(level.catalog().ladders, [&, at = feet](const Ladder& ladder) {
                        return std::abs(at.x - ladder.top.x) <= agent.physique.width &&
                               at.y - agent.physique.height < ladder.top.y + ladder.length &&
                               at.y >= ladder.top.y - agent.physique.step_height;
                    });
                if (flight.ends_on_ladder ? !has_touched && has_ladder
                                          : has_touched && world.can_walk(feet, to.at.point()))
                    continue;
                tally.misses.push_back(
                    fmt::format("{}'s {} from {},{} to {},{} ends at {},{} after {} of {} s, at {} Hz, {} {}",
                                agent.name, to_string(edge.kind), from.at.x, from.at.y, to.at.x, to.at.y, feet.x,
                                feet.y, time, flight.time, method.rate, method.pulls_first, method.is_x_first));
                break;
            }
        }
    }
}

TEST(Replay, EveryFlightOfTheRooftopLands) {
    Tally tally;
    replay_all(sample_level("rooftop"), tally);
    EXPECT_THAT(tally.misses, testing::IsEmpty());
    EXPECT_GT(tally.flights, 50U);
}

TEST(Replay, AFlightThatIsAThirdTooSlowIsSeenToMiss) {
    Tally tally;
    replay_all(sample_level("rooftop"), tally, 0.67);
    EXPECT_GT(tally.misses.size(), tally.flights / 4);
}

TEST(Replay, EveryFlightOfRandomLevelsLands) {
    Tally tally;
    for (std::uint64_t seed = 0; seed < seeds(24); ++seed) {
        replay_all(random_side_level(seed), tally);
        EXPECT_THAT(std::exchange(tally.misses, {}), testing::IsEmpty()) << "seed " << seed;
    }
    EXPECT_GT(tally.steered, 10U);
    fmt::print("{} flights, of which {} are steered\n", tally.flights, tally.steered);
}

TEST(Replay, EveryFlightOfThePublicLevelsLands) {
    std::vector<NamedSource> levels = public_side_levels();
    if (levels.empty()) GTEST_SKIP() << "../shared/data is not there";
    Tally tally;
    for (auto& [name, level] : levels) {
        const double unit = level.unit();
        level.agents = {
            {.name = "usual"},
            {.name = "tall",
             .physique = {.width = 0.6 * unit, .height = 1.5 * unit, .run_speed = 9 * unit, .jump_speed = 21 * unit}}};
        replay_all(level, tally);
        EXPECT_THAT(std::exchange(tally.misses, {}), testing::IsEmpty()) << name;
    }
    EXPECT_GT(tally.flights, 500U);
    fmt::print("{} flights in {} levels, of which {} are steered\n", tally.flights, levels.size(), tally.steered);
}

// What is left out must be of no use: wherever a weaker and larger agent gets by trial and error, there is a path.
TEST(Replay, TheGraphLeadsWhereverBlindJumpsDo) {
    std::size_t tried = 0;
    std::vector<std::string> missing;
    for (std::uint64_t seed = 0; seed < 2 * seeds(12); seed += 2) {
        source::Level source = random_side_level(seed);
        source.floors[0].doors.clear();
        source.agents[0].physique.safe_fall.reset();
        const Scene scene{baked(source, {.quick = true, .threads = 1})};
        const Physique& own = scene.level()[AgentId{0}].physique;
        const double unit = source.unit();
        Physique larger = own;
        larger.width += 0.9 * unit;
        larger.height += 0.6 * unit;
        const PlainPlatformer world{source, 0, own};
        const PlainPlatformer cramped{source, 0, larger};
        Pathfinder finder{scene};
        Path path;
        Random random{seed};
        for (int i = 0; i < 4000; ++i) {
            const Vec2 start =
                Vec2{static_cast<double>(random.below(28)) + 0.5, static_cast<double>(random.below(18)) + 1} * unit;
            if (!is_in_open_space(scene, {start.x, start.y - unit / 2}) || !world.ground_near(start, 1e-6) ||
                cramped.overlaps(start))
                continue;
            const Flight flight{
                {random.between(-0.8, 0.8) * own.run_speed, random.between(-0.85, -0.4) * own.jump_speed}, own.gravity};
            const Vec2 end = world.fly(start, flight, false, {}, 3).feet;
            const bool is_roomy = std::ranges::all_of(
                std::array<PlainPlatformer::Method, 2>{{{30, true}, {30, false}}}, [&](const auto& method) {
                    const Vec2 other = cramped.fly(start, flight, false, method, 3).feet;
                    return world.can_walk(other, end) && world.can_walk(other, other + Vec2{unit / 2, 0}) &&
                           world.can_walk(other, other - Vec2{unit / 2, 0});
                });
            if (!is_roomy || world.can_walk(start, end)) continue;
            ++tried;
            if (finder.find({start.x, start.y}, {end.x, end.y}, path) != PathStatus::found)
                missing.push_back(fmt::format("seed {}: {},{} to {},{}", seed, start.x / unit, start.y / unit,
                                              end.x / unit, end.y / unit));
        }
    }
    EXPECT_GT(tried, 200U);
    EXPECT_THAT(missing, testing::IsEmpty());
}

}  // namespace
}  // namespace wend::test
