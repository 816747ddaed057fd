// Hearing and sight beside Detour's paths and rays, and how a senses update scales. docs/benchmarks.md gives the
// method.
//
// usage: hearing_bench [MAP]...

#include <fmt/core.h>

#include <wend/space/internal/glance.hpp>

#include "bench.hpp"
#include "detour.hpp"
#include "race.hpp"
#include "support/levels.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

constexpr double sound_range = 50;

/// A map with both libraries ready on it.
struct Ground {
    explicit Ground(const PublicMap& map) : source{map.read()} {}

    const source::Tiles& tiles() const { return source.floors.front().tiles.front(); }

    /// Anywhere in an open cell that is within `range` each way.
    Position near(Vec2 centre, double range) {
        while (true) {
            const Position at{centre.x + random.between(-range, range), centre.y + random.between(-range, range)};
            const bool is_on_map = at.x > 0 && at.y > 0 && at.x < tiles().width && at.y < tiles().height;
            if (is_on_map &&
                !tiles().solid[static_cast<std::size_t>(at.y) * tiles().width + static_cast<std::size_t>(at.x)])
                return at;
        }
    }
    Position anywhere() { return near({}, std::max(tiles().width, tiles().height)); }

    source::Level source;
    Scene scene{baked(source, {.quick = true})};
    Detour detour{bake_with_recast(tiles())};
    Random random{1};
};

double race_hearing(Ground& ground) {
    struct Sound {
        Position at;
        std::vector<Position> listeners;
    };
    Hearing hearing{ground.scene};
    std::vector<Sound> sounds(200);
    for (auto& [at, listeners] : sounds) {
        while (listeners.size() < 100) {
            listeners.clear();
            hearing.spread(at = ground.anywhere(), sound_range);
            for (int tries = 0; tries < 2000 && listeners.size() < 100; ++tries) {
                const Position listener = ground.near(at.point(), sound_range);
                const Heard heard = hearing.at(listener);
                if (!heard || !ground.detour.find(at, listener)) continue;
                insist(heard.distance <= ground.detour.length() + 0.25, "Detour found a shorter way than the sound's");
                listeners.push_back(listener);
            }
        }
        std::pmr::vector<Heard> answers;
        Hearing{ground.scene}.hear(at, listeners, sound_range, answers);
        for (std::size_t i = 0; i < listeners.size(); ++i)
            insist(std::abs(answers[i].distance - hearing.at(listeners[i]).distance) < 1e-6,
                   "the pockets changed an answer");
    }
    std::pmr::vector<Heard> answers;
    const RaceTimes times = race(
        sounds,
        [&](const Sound& sound) {
            for (const Position& listener : sound.listeners) ground.detour.find(sound.at, listener);
        },
        [&](const Sound& sound) { hearing.hear(sound.at, sound.listeners, sound_range, answers); });
    fmt::print("{:>10.0f}{:>10.1f}{:>8.1f}", times.peer, times.ours, times.ratio());
    return times.ratio();
}

void race_sight(Ground& ground) {
    struct Line {
        Position from;
        Position to;
        dtPolyRef polygon = 0;
        Spot spot;
    };
    // Batches of them, since one is too quick for the clock.
    std::vector<std::array<Line, 100>> batches(1000);
    std::size_t disagreements = 0;
    for (auto& batch : batches) {
        for (auto& [from, to, polygon, spot] : batch) {
            while (polygon == 0) polygon = ground.detour.polygon_at(from = ground.anywhere());
            spot = locate(ground.scene, from);
            to = ground.near(from.point(), 25);
            disagreements += ground.detour.can_see(polygon, from, to) != can_see(ground.scene, from, to) ? 1U : 0U;
        }
    }
    insist(disagreements < batches.size(), "more than one line in a hundred is seen differently");

    const auto each = [](auto ask) {
        return [ask](const std::array<Line, 100>& batch) { std::ranges::for_each(batch, ask); };
    };
    const auto from_points = each([&](const Line& line) { can_see(ground.scene, line.from, line.to); });
    const auto from_spot =
        each([&](const Line& line) { can_see(ground.scene, line.from, line.spot, line.to, StoppedBy::opaque); });
    const auto raycast = each([&](const Line& line) { ground.detour.can_see(line.polygon, line.from, line.to); });
    const RaceTimes whole = race(batches, each([&](const Line& line) {
                                     ground.detour.can_see(ground.detour.polygon_at(line.from), line.from, line.to);
                                 }),
                                 from_points);
    const RaceTimes known = race(batches, raycast, from_spot);
    for (const RaceTimes& times : {whole, known})
        fmt::print("{:>10.3f}{:>10.3f}{:>8.2f}", times.peer / 100, times.ours / 100, times.ratio());
    fmt::print("{:>8.2f}\n", race(batches, raycast, from_points).ratio());
}

/// A square with a pillar in every ten cells each way, and a guard to every 25 cells, turning on the spot. For every
/// ten guards there is a corpse, and a thief who makes a footstep in every tenth update.
void print_update(std::size_t guards) {
    const auto side = static_cast<std::uint32_t>(5 * std::sqrt(static_cast<double>(guards)));
    const Scene scene{baked(pillared_square(side), {.quick = true})};
    Senses senses{scene, {.sounds_per_update = 1000}};
    Random random{1};
    const auto anywhere = [&] {
        Position at{-1, -1};
        while (!is_in_open_space(scene, at)) at = {random.between(0, side), random.between(0, side)};
        return at;
    };
    std::vector<Actor> actors;
    std::vector<ActorHandle> handles;
    std::vector<Position> things;
    for (std::size_t i = 0; i < guards + guards / 10; ++i) {
        const bool is_guard = i < guards;
        handles.push_back(
            senses.add(actors.emplace_back(Actor{anywhere(), direction_at(random.between(0, 2 * pi)),
                                                 is_guard ? ObserverId{0} : ObserverId{}, is_guard ? 0U : 1U})));
        if (is_guard) continue;
        senses.add_source({*scene.level().interest("corpse"), things.emplace_back(anywhere())});
        things.push_back(actors.back().position);
    }
    std::size_t pairs = 0;
    for (const Actor& guard : std::span{actors}.first(guards))
        pairs += static_cast<std::size_t>(std::ranges::count_if(
            things, [&](const Position& at) { return distance(at.point(), guard.position.point()) <= 12; }));

    const InterestId footstep = *scene.level().interest("quiet_noise");
    constexpr std::size_t updates = 300;
    const double time = microseconds_spent([&] {
                            for (std::size_t update = 0; update < updates; ++update) {
                                for (std::size_t i = 0; i < guards; ++i)
                                    senses.move(handles[i], actors[i].position,
                                                actors[i].facing = rotated(actors[i].facing, {0.9998, 0.02}));
                                for (std::size_t i = guards + update % 10; i < actors.size(); i += 10)
                                    senses.add_source({.kind = footstep, .rides = handles[i]});
                                senses.update(1. / 30);
                            }
                        }) /
                        updates;
    fmt::print("{:<10}{:>16}{:>16}{:>12.0f}{:>12.3f}\n", guards, guards * things.size(), pairs, time,
               time / static_cast<double>(pairs));
}

}  // namespace
}  // namespace wend::test

int main(int count, char** words) {
    using namespace wend::test;
    fmt::print("Microseconds\n{:<14}{:>28}{:>28}{:>28}\n{:<14}", "", "a sound and 100 listeners",
               "sight between two points", "sight from a known start", "map");
    for (int part = 0; part < 3; ++part) fmt::print("{:>10}{:>10}{:>8}", "Detour", "Wend", "ratio");
    fmt::print("{:>8}\n", "mixed");
    std::vector<double> ratios;
    for (const PublicMap& map : chosen_maps({words, words + count}, {{"dao", "brc202d"}, {"sc1", "Aftershock"}})) {
        Ground ground{map};
        fmt::print("{:<14}", map.name);
        ratios.push_back(race_hearing(ground));
        race_sight(ground);
    }
    fmt::print("\nA senses update, in microseconds\n{:<10}{:>16}{:>16}{:>12}{:>12}\n", "guards", "all pairs",
               "pairs in range", "update", "a pair");
    for (const std::size_t guards : {1000U, 10'000U}) print_update(guards);
    print_ratio("hearing", geometric_mean(ratios));
}
