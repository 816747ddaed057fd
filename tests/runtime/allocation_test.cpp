#include <atomic>
#include <cstdlib>
#include <new>
#include <ranges>

#include <gtest/gtest.h>

#include <wend/base/internal/files.hpp>

#include "support/brains.hpp"
#include "support/domains.hpp"
#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/side_levels.hpp"

namespace {

std::atomic<std::size_t> global_allocations = 0;

void* allocate_counted(std::size_t size, std::size_t alignment) {
    ++global_allocations;
    void* block = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
    if (!block) throw std::bad_alloc{};
    return block;
}

/// Out of line, or GCC sees memory from `new` given to `free`, and warns.
[[gnu::noinline]] void release(void* block) {
    std::free(block);
}

}  // namespace

// clang-format off
void* operator new(std::size_t size) { return allocate_counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) { return allocate_counted(size, static_cast<std::size_t>(alignment)); }
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t) noexcept { release(block); }
void operator delete(void* block, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { release(block); }
// clang-format on

namespace wend::test {
namespace {

/// A host's allocator, which goes round the global `new`.
class CountedMemory : public std::pmr::memory_resource {
public:
    std::size_t calls = 0;
    std::size_t bytes = 0;
    std::size_t limit = std::numeric_limits<std::size_t>::max();

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        if (bytes + size > limit) throw std::bad_alloc{};
        ++calls;
        bytes += size;
        return std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
    }
    void do_deallocate(void* block, std::size_t size, std::size_t /*alignment*/) override {
        bytes -= size;
        std::free(block);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

/// Everything that a game holds, and a frame that uses all of it.
struct Game {
    Game(const Level& level, Memory memory)
        : scene{level, memory},
          finder{scene, AgentId{0}, memory},
          queries{scene, AgentId{0}, memory},
          queue{scene, memory},
          hearing{scene, memory},
          walker{{}, 5, memory},
          grid{4, memory},
          path{memory},
          route{memory},
          nearby{memory},
          things{memory} {}

    void play() {
        const Position west{3.2, 3.7};
        const Position east{36.5, 9.5};
        const std::array costs{KindCost{*scene.level().kind("water"), 0.5}};
        for (const bool is_open : {true, false}) {
            scene.set_open(DoorId{0}, is_open);
            for (const PathOptions& options :
                 {on_graph(), on_graph({.filter = {costs}}), on_graph({.smoothing = Smoothing::precise}),
                  on_graph({.allow_partial = true}), on_graph({.method = Method::astar})}) {
                found += finder.find(west, east, path, options) == PathStatus::found ? 1U : 0U;
                finder.find(west, {99, 9}, path, options);
                queue.request({.from = west, .to = east, .options = options});
            }
            finder.find_nearest(west, *scene.level().kind("health"), path, {}, on_graph());
            while (queue.pending() > 0) {
                for (const SearchEvent& event : queue.update(50)) walker.follow(event.path);
            }
            walker.update(scene, 1);

            found += hearing.hear(west, east) ? 1U : 0U;
            hearing.route(route);
            hearing.spread(west, 60);
            found +=
                hearing.at(east) && !can_see(scene, west, {22, 10}) && cast_disc(scene, west, {40, 9}, 1) ? 1U : 0U;
            find_within(scene.level(), Circle{{20, 10}, 12}, nearby);
            const Handle<MovingGrid::Thing> thing = grid.add({west});
            grid.move(thing, east);
            grid.find_within(Circle{east, 1}, things);
            grid.remove(thing);
        }
        play_among_blockers(west, east);
        play_on_mesh(west, east);
    }

    void play_on_mesh(const Position& west, const Position& east) {
        const BlockerHandle barrel = scene.add_blocker({.at = {10, 4}, .radius = 1});
        for (const Method method : {Method::fastest, Method::astar}) {
            found += finder.find(west, {29, 10}, path, {.method = method}) == PathStatus::found ? 1U : 0U;
            finder.find(west, {99, 9}, path, {.allow_partial = true, .method = method});
            finder.find_nearest(west, *scene.level().kind("health"), path);
            scene.move_blocker(barrel, {12, 9});
        }
        Rng rng;
        const bool has_answers = queries.nearest_point({-1, 5}) && queries.move_along(west, {2, -1}) &&
                                 queries.distance_to_wall(west) && queries.random_point(west, rng) &&
                                 queries.random_point(west, rng, 9) && queries.flee_point(west, east, 9) &&
                                 queries.hiding_point(west, {5, 5}, 40) &&
                                 queries.distances(west, {&east, 1}).costs[0] > 0;
        found += has_answers ? 1U : 0U;
        scene.remove_blocker(barrel);
        finder.find(west, east, path);
    }

    void play_among_blockers(const Position& west, const Position& east) {
        const std::array<Vec2, 2> fence{{{0, 0}, {0, 20}}};
        const BlockerHandle blocker = scene.add_blocker({.at = {10, 0}, .points = fence, .radius = 0.3});
        found += finder.find(west, east, path, on_graph({.allow_partial = true})) == PathStatus::partial ? 1U : 0U;
        scene.move_blocker(blocker, {10, 3});
        finder.begin(west, east, on_graph({.smoothing = Smoothing::quick}));
        while (finder.advance(50, path) == PathStatus::searching) {
        }
        walker.follow(path);
        scene.move_blocker(blocker, {12, 0});
        found += staleness(scene, path) && walker.update(scene, 100) == WalkState::blocked ? 1U : 0U;
        find_within(scene, Circle{{20, 10}, 12}, nearby);
        scene.remove_blocker(blocker);
    }

    Scene scene;
    Pathfinder finder;
    MeshQueries queries;
    SearchQueue queue;
    Hearing hearing;
    Walker walker;
    MovingGrid grid;
    Path path;
    std::pmr::vector<Position> route;
    Nearby nearby;
    std::pmr::vector<MovingGrid::Thing> things;
    std::size_t found = 0;
};

TEST(Allocation, AWarmQueryAllocatesNothing) {
    for (const bool quick : {false, true}) {
        Game game{baked(two_rooms, {.quick = quick}), default_memory()};
        const std::size_t cold = global_allocations;
        for (int frame = 0; frame < 8; ++frame) game.play();  // the queue's searches take turns at each request
        const std::size_t warm = global_allocations;
        game.play();
        EXPECT_EQ(global_allocations, warm);
        EXPECT_GT(warm, cold);
        EXPECT_EQ(game.found, 9 * 19);
    }
}

TEST(Allocation, AllOfItComesFromTheHostAndGoesBack) {
    const std::string file = testing::TempDir() + "allocation.wend";
    ASSERT_TRUE(write_file(file, bake_bytes(parsed(two_rooms))));
    CountedMemory memory;
    const std::size_t before = global_allocations;
    Game{*Level::load(file, &memory), &memory}.play();
    EXPECT_EQ(std::remove(file.c_str()), 0);
    EXPECT_EQ(global_allocations, before);
    EXPECT_GT(memory.calls, 0);
    EXPECT_EQ(memory.bytes, 0);
}

TEST(Allocation, AWarmCrowdAllocatesNothing) {
    CountedMemory memory;
    const Level level = baked(two_rooms);
    const std::size_t before = global_allocations;
    {
        Scene scene{level, &memory};
        Crowd crowd{scene, &memory};
        const FieldHandle field = crowd.add_field();
        std::size_t arrivals = 0;
        const auto play = [&] {
            std::array<AgentHandle, 30> agents;
            crowd.field(field)->set_goal({36, 4});
            for (std::size_t i = 0; i < agents.size(); ++i) {
                const auto place = static_cast<double>(i);
                agents[i] = crowd.add({.position = {2 + place / 2, 3 + std::fmod(place, 5)}});
                if (i % 3 == 0) crowd.go_to(agents[i], {37, 18});
                if (i % 3 == 1) crowd.follow(agents[i], field);
                if (i % 3 == 2) crowd.set_behaviour(agents[i], Behaviour::wander, 1);
            }
            for (int step = 0; step < 900; ++step) {
                scene.set_open(DoorId{0}, step < 60);
                for (const CrowdEvent& event : crowd.step(1. / 30))
                    arrivals += event.kind == CrowdEventKind::arrived ? 1 : 0;
            }
            for (const AgentHandle agent : agents | std::views::reverse) crowd.remove(agent);
        };
        for (int round = 0; round < 8; ++round) play();
        const std::size_t warm = memory.calls;
        arrivals = 0;
        play();
        EXPECT_EQ(memory.calls, warm);
        EXPECT_EQ(arrivals, 20);
    }
    EXPECT_EQ(global_allocations, before);
    EXPECT_EQ(memory.bytes, 0);
}

TEST(Allocation, WarmPlatformersAllocateNothing) {
    CountedMemory memory;
    const Level level = baked(sample_level("rooftop"));
    const std::size_t before = global_allocations;
    const Scene scene{level, &memory};
    Crowd crowd{scene, &memory};
    const AgentHandle thief = crowd.add({.position = {2.5, 26}});
    const auto there_and_back = [&] {
        for (const Position& goal : {Position{61.5, 8}, Position{2.5, 26}}) {
            crowd.go_to(thief, goal);
            for (int step = 0; step < 900; ++step) crowd.step(1. / 30);
            EXPECT_NEAR(crowd.motion(thief).position.x, goal.x, 0.01);
        }
    };
    there_and_back();
    const std::size_t warm = memory.calls;
    there_and_back();
    EXPECT_EQ(memory.calls, warm);
    EXPECT_EQ(global_allocations, before);
}

TEST(Allocation, WarmSensesAndTriggersAllocateNothing) {
    CountedMemory memory;
    const Level level = baked(two_rooms);
    const InterestId noise = *level.interest("loud_noise");
    const InterestId corpse = *level.interest("corpse");
    const std::size_t before = global_allocations;
    {
        Scene scene{level, &memory};
        Senses senses{scene, &memory};
        Triggers triggers{scene, &memory};
        Vista vista{scene, &memory};
        std::size_t events = 0;
        const auto play = [&] {
            std::array<ActorHandle, 12> actors;
            for (std::size_t i = 0; i < actors.size(); ++i)
                actors[i] =
                    senses.add({{3 + 3 * static_cast<double>(i), 4}, {1, 0}, ObserverId{0}, i % 4 == 0 ? 1U : 0U});
            const SourceHandle body = senses.add_source({corpse, {18, 5}});
            const SmokeHandle cloud = scene.add_smoke({.at = {11, 4}, .radius = 0.5});
            triggers.add({.at = {5, 5}, .radius = 1, .lifetime = 2});
            for (int step = 0; step < 40; ++step) {
                if (step % 8 == 0) senses.add_source({.kind = noise, .rides = actors[4]});
                events += senses.update(0.1).size() + triggers.update(0.1, std::array{Visitor{{5, 5}}}).size();
                senses.why(actors[0], body);
            }
            events += vista.look({5, 5}, 20).size();
            senses.mark_investigated(body);
            scene.remove_smoke(cloud);
            for (const ActorHandle actor : actors | std::views::reverse) senses.remove(actor);
        };
        for (int round = 0; round < 4; ++round) play();
        const std::size_t warm = memory.calls;
        events = 0;
        play();
        EXPECT_EQ(memory.calls, warm);
        EXPECT_GT(events, 50);
    }
    EXPECT_EQ(global_allocations, before);
    EXPECT_EQ(memory.bytes, 0);
}

TEST(Allocation, WhatOneGuardHasForgottenMakesRoomForAnother) {
    CountedMemory memory;
    const Level level = baked(R"({"observers": [{"name": "guard", "memory": 0.5, "views": [{"range": 5}]}],
                                  "floors": [{"outline": [[0, 0], [400, 0], [400, 10], [0, 10]]}]})");
    const Scene scene{level};
    Senses senses{scene, &memory};
    std::array<ActorHandle, 20> guards;
    std::array<ActorHandle, 30> mob;
    for (std::size_t i = 0; i < guards.size(); ++i)
        guards[i] = senses.add({{5 + 20 * static_cast<double>(i), 5}, {1, 0}, ObserverId{0}});
    for (ActorHandle& one : mob) one = senses.add({.position = {1, 1}, .team = 1});

    std::size_t warm = 0;
    for (const ActorHandle guard : guards) {
        for (const ActorHandle one : mob) senses.move(one, {senses.actor(guard)->position.x + 3, 5}, {1, 0});
        senses.update(1);
        EXPECT_EQ(senses.memories(guard).size(), mob.size());
        if (guard == guards[2]) warm = memory.calls;
    }
    EXPECT_EQ(memory.calls, warm);
}

TEST(Allocation, ThinkersAreSmallAndWarmOnesAllocateNothing) {
    const Brain brain = baked_brain(brain_with(
        R"js({"goals": [{"score": "random()", "do": ["wait(1)", "broadcast('hey')"]},
                        {"score": 0.5, "machine": [{"name": "one", "do": "order(self, 'wait', 1)", "transitions": [{"on": "hey", "to": "fail"}]}]}]})js"));
    CountedMemory memory;
    const Registry registry{&memory};
    Brains brains{registry, &memory};
    const BrainId id = *brains.bind(brain);
    const std::size_t shared = memory.bytes;
    for (std::uint64_t user = 0; user < 256; ++user) brains.add({.brain = id, .user = user, .board = BoardId{0}});
    EXPECT_LE(memory.bytes - shared, 256 * (256 + 4 * 8));
    for (std::uint64_t user = 0; user < 256; ++user) brains.broadcast(BoardId{0}, {"hey"});
    for (int update = 0; update < 100; ++update) brains.update(0.5);

    const std::size_t calls = memory.calls + global_allocations;
    for (int update = 0; update < 100; ++update) brains.update(0.5);
    EXPECT_EQ(memory.calls + global_allocations, calls);
}

TEST(Allocation, WarmPlannersAndModelsAllocateNothing) {
    for (const std::string& text :
         {errand_domain(10), crafting_domain(10, "backward"), crafting_domain(10, "forward"), sample_brain("looter")}) {
        const Registry registry;
        Brains brains{registry, {.planning_steps = 50}};
        const ThinkerHandle thinker = brains.add({.brain = *brains.bind(baked_brain(text))});
        const auto play = [&] {
            for (int update = 0; update < 200; ++update) {
                for (const Name key : {"has0", "has1", "has2", "has3", "has4", "has5", "has6"})
                    brains.set(thinker, key, false);
                brains.send(thinker, {update % 2 == 0 ? "chest" : "opened", true});
                brains.update(1);
            }
        };
        play();
        const std::size_t warm = global_allocations;
        play();
        EXPECT_EQ(global_allocations, warm);
    }
}

TEST(Allocation, AWorldOfEveryKindOfBrainIsLoadedRunReloadedAndRestoredWithoutTheGlobalNew) {
    for (const std::string_view name : {"heist", "rooftop", "arena", "monsters", "tanks"}) {
        source::Level source = sample_level(name);
        for (source::Spawn& spawn : source.spawns) spawn.count = std::min<double>(spawn.count, 20);
        const std::vector<std::byte> bytes = bake_bytes(source, {.quick = true, .threads = 1});
        CountedMemory memory;
        const std::size_t before = global_allocations;
        const Level level = *Level::load(bytes, &memory);
        World world{level, &memory};
        for (const std::string_view call :
             {"choose_chest", "open_chest", "way_cost", "way_to", "in_sights", "is_alive", "fire"})
            world.registry().stand_in(call, {});
        ASSERT_TRUE(world.populate()) << name;
        for (int tick = 0; tick < 200; ++tick) world.step(0.1);
        ASSERT_TRUE(world.bind(*Brain::load(*level.brain(level[SpawnId{1}].brain), &memory)));
        ASSERT_TRUE(world.snapshot().restore(world.snapshot().save()));
        EXPECT_EQ(global_allocations, before) << name;
    }
}

TEST(Allocation, ALoadThatTheHostRefusesIsAnError) {
    const std::vector<std::byte> bytes = bake_bytes(parsed(two_rooms));
    for (const std::size_t limit : {0U, 1000U, 20'000U}) {
        CountedMemory memory;
        memory.limit = limit;
        const Result<Level> level = Level::load(bytes, &memory);
        ASSERT_FALSE(level);
        EXPECT_EQ(level.error().code, ErrorCode::out_of_memory);
        EXPECT_EQ(memory.bytes, 0);
    }
}

TEST(Allocation, AWaitingRequestHasNoScratchMemory) {
    const Scene scene{baked(two_rooms, {.quick = true})};
    const auto bytes_for = [&](std::size_t requests) {
        CountedMemory memory;
        SearchQueue queue{scene, &memory};
        for (std::size_t i = 0; i < requests; ++i)
            queue.request({.from = {2, 18}, .to = {38, 2}, .options = on_graph()});
        queue.update(1000);
        return memory.bytes;
    };
    EXPECT_LT(bytes_for(4096) - bytes_for(2048), 2048 * 320);
}

}  // namespace
}  // namespace wend::test
