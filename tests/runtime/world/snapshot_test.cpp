#include <gmock/gmock.h>

#include "support/brains.hpp"
#include "support/levels.hpp"
#include "support/random_blockers.hpp"

namespace wend::test {
namespace {

/// Every kind of sliced work, in a scene that keeps changing under it.
struct Workshop {
    explicit Workshop(const Level& level) : scene{level} {
        snapshot.include("scene", scene);
        snapshot.include("queue", queue);
        snapshot.include("finder", finder);
        snapshot.include("field", field);
        snapshot.include("crowd", crowd);
        snapshot.include("walker", walker);
        snapshot.include("answers", answers);
    }

    void tick(std::span<const Position> places, bool asks) {
        const PathOptions options{.via = answers.size() % 2 == 0 ? Via::mesh : Via::graph, .method = Method::astar};
        const std::array targets{Target{places[1], 0}, Target{places[2], 1}, Target{places[3], 2}};
        if (asks) {
            queue.request({.from = places[0], .to = places[1], .options = options});
            queue.request({.from = places[0], .nearest_of = targets, .options = options, .priority = Priority::low});
            field.set_goal(places[2]);
            crowd.go_to(crowd.add({.position = places[3]}), places[0]);
        }
        const auto test = [&](std::uint64_t, const Target& target) { return (target.user + answers.size()) % 3 != 0; };
        for (const SearchEvent& event : queue.update(25, test)) answers.push_back(event.path);
        if (Path path; finder.advance(9, path) != PathStatus::searching) {
            walker.follow(answers.emplace_back(path));
            finder.begin(places[0], places[3], options);
        }
        field.update(40);
        answers.emplace_back().cost = field.at(places[1]).cost;
        crowd.step(0.1);
        walker.update(scene, 0.1);
    }

    Scene scene;
    SearchQueue queue{scene};
    Pathfinder finder{scene};
    FlowField field{scene};
    Crowd crowd{scene, {.search_steps = 300}};
    Walker walker{{}, 2};
    std::pmr::vector<Path> answers;
    Snapshot snapshot;
};

TEST(Snapshots, SearchesAndFloodsInFlightGoOnAsTheyWouldHave) {
    std::size_t in_flight = 0;
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        RandomLevels make{seed};
        const Level level = baked(make.world(), {.quick = seed % 4 < 2, .threads = 1});
        Workshop original{level};
        RandomBlockers blockers{make, original.scene};
        blockers.add(seed % 3 == 0 ? 30 : 2);
        for (int tick = 0; tick < 60; ++tick) {
            if (tick % 2 == 0) blockers.stir();
            if (tick % 7 == 0) make.shuffle(original.scene);
            Workshop copy{level};
            const Result<void> restored = copy.snapshot.restore(original.snapshot.save());
            ASSERT_TRUE(restored) << restored.error().message << ", seed " << seed << ", tick " << tick;
            in_flight += copy.queue.pending();

            std::array<Position, 4> places;
            for (Position& place : places) place = on_floor(make.point(), FloorId{0});
            original.tick(places, tick % 10 == 0);
            copy.tick(places, tick % 10 == 0);
            for (std::size_t part = 0; part < copy.snapshot.parts(); ++part)
                ASSERT_EQ(copy.snapshot.hash(part), original.snapshot.hash(part))
                    << copy.snapshot.name(part) << ", seed " << seed << ", tick " << tick;
        }
    }
    EXPECT_GT(in_flight, 200U);
}

struct Company {
    explicit Company(const Brain& brain) {
        snapshot.include("brains", brains);
        const BrainId id = *brains.bind(brain);
        for (std::uint64_t user = 0; user < 3; ++user) brains.add({.brain = id, .user = user});
    }

    Registry registry;
    Brains brains{registry, {.planning_steps = 2}};
    Snapshot snapshot;
};

TEST(Snapshots, PlansHalfMadeMessagesAndOrdersGoOnAsTheyWouldHave) {
    const Brain brain = baked_brain(R"json({
        "keys": [{"name": "wood", "type": "integer"}, {"name": "n", "type": "integer"}, {"name": "all", "start": 0, "shared": true}],
        "on": [{"message": "ping", "do": "all += message; wood = 0; order(self, 'wait', 0.3)"}],
        "root": {"parallel": [
            {"wants": [{"name": "stock", "state": "wood >= 4"}], "goap": [{"name": "chop", "effects": "wood += 1", "do": "wait(0.1)"}]},
            {"htn": [{"name": "count", "methods": [{"if": "n < 4", "do": ["add", "count"]}, {"do": ["wait(random())", "n = 0"]}]},
                     {"name": "add", "effects": "n += 1", "do": "wait(0.1)"}]},
            {"repeat": "forever", "do": ["wait(random(3, 6))", "broadcast('ping', random(), 0.5)"]}]}})json");
    Company original{brain};
    for (int tick = 0; tick < 400; ++tick) {
        Company copy{brain};
        const Result<void> restored = copy.snapshot.restore(original.snapshot.save());
        ASSERT_TRUE(restored) << restored.error().message << ", tick " << tick;
        original.brains.update(0.05);
        copy.brains.update(0.05);
        ASSERT_EQ(copy.snapshot.hash(), original.snapshot.hash()) << "tick " << tick;
    }
    EXPECT_GT(original.brains.get(BoardId{0}, "all").number(), 0);
}

TEST(Snapshots, SharedKeysKeepTheirValuesThoughAReloadHasChangedTheirOrder) {
    const auto sharing = [](const std::string& first, const std::string& second) {
        const auto key = [](const std::string& name) {
            return R"({"name": ")" + name + R"(", "start": 0, "shared": true})";
        };
        return baked_brain(R"({"root": "idle", "keys": [)" + key(first) + ", " + key(second) + "]}");
    };
    Company original{sharing("dropped", "kept")};
    ASSERT_TRUE(original.brains.reload(BrainId{0}, sharing("added", "kept")));
    original.brains.set(BoardId{0}, "kept", 1);
    original.brains.set(BoardId{0}, "added", 2);
    Company copy{sharing("added", "kept")};
    ASSERT_TRUE(copy.snapshot.restore(original.snapshot.save()));
    EXPECT_EQ(copy.brains.get(BoardId{0}, "kept"), Value{1});
    EXPECT_EQ(copy.brains.get(BoardId{0}, "added"), Value{2});
}

TEST(Snapshots, ATriggerInASlotThatWasUsedBeforeHashesAsItsRestoredCopyDoes) {
    const Level level = baked(R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9]]}]})");
    Scene scene{level};
    std::array triggers{Triggers{scene}, Triggers{scene}};
    std::array<Snapshot, 2> snapshots;
    for (std::size_t i = 0; i < 2; ++i) snapshots[i].include("triggers", triggers[i]);
    const TriggerHandle first = triggers[0].add({.at = {6, 2}});
    for (int tick = 0; tick < 3; ++tick) triggers[0].update(1, {});
    triggers[0].remove(first);
    ASSERT_TRUE(snapshots[1].restore(snapshots[0].save()));
    for (Triggers& each : triggers) each.add({.at = {6, 2}});
    EXPECT_EQ(snapshots[0].hash(), snapshots[1].hash());
}

TEST(Snapshots, EveryNanHashesAlike) {
    const auto hash_of = [](double number) {
        Value value{number};
        value.bits = std::bit_cast<std::uint64_t>(number);
        Snapshot snapshot;
        snapshot.include("value", value);
        return snapshot.hash();
    };
    EXPECT_EQ(hash_of(std::nan("")), hash_of(-std::nan("")));
    EXPECT_NE(hash_of(1), hash_of(-1));
}

struct Purse {
    void fields(Archive& archive) {
        archive(gold);
        if (archive.version() >= 2) archive(gems);
    }

    std::int32_t gold = 0;
    std::vector<double> gems;
};

TEST(Snapshots, AGamesPartReadsItsOlderVersionsAndRefusesNewerOnes) {
    Purse old_purse{-5};
    Purse new_purse{1, {0.5}};
    Snapshot older;
    Snapshot newer;
    older.include("purse", old_purse);
    newer.include("purse", new_purse, 2);
    EXPECT_EQ(older.restore(newer.save()).error().code, ErrorCode::too_new);
    ASSERT_TRUE(newer.restore(older.save()));
    EXPECT_EQ(new_purse.gold, -5);

    Snapshot other;
    other.include("wallet", old_purse);
    EXPECT_EQ(other.restore(older.save()).error().code, ErrorCode::mismatch);
}

TEST(Snapshots, AnArchiveIsLittleEndianWithNoPadding) {
    Purse purse{0x01020304, {1.0}};
    std::pmr::vector<std::byte> bytes;
    Archive{bytes, Archive::Purpose::save, 2}(purse);
    constexpr std::array<std::uint8_t, 16> expected{4, 3, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xF0, 0x3F};
    EXPECT_TRUE(std::ranges::equal(bytes, std::as_bytes(std::span{expected})));
}

}  // namespace
}  // namespace wend::test
