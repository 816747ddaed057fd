#include <thread>

#include <wend/baked/internal/container.hpp>

#include "lockstep/watchdog.hpp"
#include "match.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

std::vector<std::byte> snapshot_of(const Match& match) {
    const std::span<const std::byte> bytes = match.world().snapshot().save();
    return {bytes.begin(), bytes.end()};
}

/// The names of the parts that differ.
std::string differences(const Match& a, const Match& b) {
    std::string names;
    for (std::size_t part = 0; part < a.world().snapshot().parts(); ++part) {
        if (a.world().snapshot().hash(part) != b.world().snapshot().hash(part))
            names.append(a.world().snapshot().name(part)).append(" ");
    }
    return names;
}

class SampleGame : public testing::TestWithParam<const char*> {
protected:
    /// The horde is cut down to what still takes several tasks.
    static Level level() {
        source::Level level = sample_level(GetParam());
        for (source::Spawn& spawn : level.spawns) spawn.count = std::min(spawn.count, 250.0);
        return baked(level, {.quick = true, .threads = 1});
    }
    static bool is_large() { return std::string_view{GetParam()} == "monsters"; }
};

TEST_P(SampleGame, KeepsEveryoneOutOfWallsAndOnTheMove) {
    Match match{level()};
    Watchdog watchdog{match.game()};
    std::string complaint;
    match.until(is_large() ? 70 : 400, [&] { return !(complaint = watchdog.inspect()).empty(); }, std::nullopt);
    EXPECT_EQ(complaint, "");
}

TEST_P(SampleGame, GoesOnBitForBitFromASnapshotOfAnyTick) {
    const Level loaded = level();
    Match original{loaded, 1};
    std::optional<Match> copy;
    const int stride = is_large() ? 41 : 3;
    for (int tick = 0; tick < (is_large() ? 600 : 2400); ++tick) {
        if (tick % stride == 0) {
            // A new game has none of the old one's scratch memory, and one that has run on has the wrong sort.
            if (tick % (8 * stride) == 0) copy.emplace(loaded, 2);
            copy->tick({.move = {1, 0}});
            const Result<void> restored = copy->world().snapshot().restore(snapshot_of(original));
            ASSERT_TRUE(restored) << restored.error().message << " in tick " << tick;
        }
        original.tick(original.game().script());
        copy->tick(copy->game().script());
        ASSERT_EQ(differences(original, *copy), "") << "in tick " << tick;
    }
}

TEST_P(SampleGame, GivesOneHashOnAnyThreadsAndAnotherForAnotherInput) {
    const Level loaded = level();
    Match alone{loaded};
    Match shared{loaded};
    const auto in_parallel = [](std::size_t count, Task task) {
        std::vector<std::jthread> threads;
        while (count > 0) threads.emplace_back(task, --count);
    };
    for (int tick = 0; tick < 200; ++tick) {
        alone.tick(alone.game().script());
        shared.game().step(shared.game().script(), {.parallel_for = in_parallel});
    }
    EXPECT_EQ(differences(alone, shared), "");
    alone.tick({.move = {1, 0}});
    shared.tick({.move = {1 - 1e-12, 0}});
    EXPECT_NE(alone.world().snapshot().hash(), shared.world().snapshot().hash());
}

/// With its checksums made good, as no accident would leave them.
TEST_P(SampleGame, RefusesAnAlteredSnapshotWholeOrElseRunsOnFromIt) {
    Match match{level()};
    match.play(is_large() ? 1 : 20);
    const std::vector<std::byte> sound = snapshot_of(match);
    baked::Store store;
    const baked::Container container = *baked::open_container(sound, store);
    Random random{1};
    int refused = 0;
    for (int trial = 0; trial < (is_large() ? 20 : 600); ++trial) {
        ASSERT_TRUE(match.world().snapshot().restore(sound));
        const std::uint64_t before = match.world().snapshot().hash();
        std::vector<baked::Section> sections{container.sections.begin(), container.sections.end()};
        baked::Section& section = sections[random.below(sections.size())];
        std::vector<std::byte> bytes{section.bytes.begin(), section.bytes.end()};
        bytes[random.below(bytes.size())] ^= static_cast<std::byte>(1U << random.below(8));
        section.bytes = bytes;
        if (match.world().snapshot().restore(baked::write_container({container.content, sections}))) {
            match.play(0.3);
        } else {
            ++refused;
            ASSERT_EQ(match.world().snapshot().hash(), before) << "in trial " << trial;
        }
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, SampleGame, testing::Values("heist", "rooftop", "arena", "monsters", "tanks"),
                         [](const auto& test) { return test.param; });

TEST(Snapshots, OneThatIsDamagedOrIsOfAnotherLevelOrBrainChangesNothing) {
    const Level arena = Match::level_of("arena");
    Match match{arena};
    match.play(3);
    const std::vector<std::byte> sound = snapshot_of(match);
    match.play(3);
    const std::uint64_t hash = match.world().snapshot().hash();
    const auto expect_refusal = [&](std::span<const std::byte> bytes, const std::string& words) {
        const Result<void> restored = match.world().snapshot().restore(bytes);
        ASSERT_FALSE(restored) << words;
        EXPECT_THAT(restored.error().message, testing::HasSubstr(words));
        EXPECT_EQ(match.world().snapshot().hash(), hash);
    };
    for (std::size_t place = 0; place < sound.size(); place += 53) {
        std::vector<std::byte> altered = sound;
        altered[place] ^= std::byte{4};
        expect_refusal(altered, "");
        expect_refusal(std::span{sound}.first(place), "");
    }
    expect_refusal(snapshot_of(Match{"tanks"}), "another level");
    expect_refusal(Match::brain_of("bot").bytes(), "not a snapshot");

    Match other{arena};
    ASSERT_TRUE(other.world().bind(Match::brain_of("novice"), "evolved"));
    expect_refusal(snapshot_of(other), "other brains");
}

TEST(Watchdog, NoticesOneInAWallAndOneThatGetsNowhere) {
    Match match{"tanks", {"player"}};
    Watchdog watchdog{match.game()};
    std::string complaint;
    match.until(70, [&] { return !(complaint = watchdog.inspect()).empty(); }, sandbox::Input{.move = {0, 1}});
    EXPECT_THAT(complaint, testing::StartsWith("player is stuck"));
    match.put("player", {20, 15});
    EXPECT_THAT(watchdog.inspect(), testing::StartsWith("player is in a wall"));
}

}  // namespace
}  // namespace wend::test
