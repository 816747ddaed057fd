#include <gmock/gmock.h>

#include <wend/baked/internal/container.hpp>
#include <wend/baked/internal/level_file.hpp>

#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/random.hpp"
#include "support/side_levels.hpp"

namespace wend::test {
namespace {

using Bytes = std::vector<std::byte>;

/// Small, but with something in every list.
const Bytes& sample() {
    static const Bytes bytes =
        bake_bytes(parsed(R"({"materials": [{"name": "glass", "blocks_sight": false, "sound_loss": 2}],
        "floors": [{"outline": [[0, 0], [9, 0], [9, 6], [0, 6]],
            "walls": [{"line": [[4, 0], [4, 2]]}, {"material": "glass", "polygon": [[4, 4], [5, 4], [5, 6], [4, 6]]}],
            "doors": [{"name": "gate", "kind": "iron", "line": [[4, 2], [4, 4]]}],
            "areas": [{"kind": "water", "polygon": [[6, 1], [8, 1], [7, 3]], "cost": 2}],
            "markers": [{"name": "a", "kind": "loot", "at": [8, 5], "properties": {"gold": 3}}],
            "waypoints": [{"at": [2, 2]}], "routes": [{"name": "r", "points": [[1, 1]]}]},
            {"name": "attic", "outline": [[0, 0], [3, 0], [0, 3]]}],
        "links": [{"from": [1, 5], "to": [1, 1, "attic"], "one_way": true}]})"));
    return bytes;
}

/// The sample with its sections changed by `edit`, and its checksums made right again.
Bytes repacked(auto edit, const Bytes& whole = sample()) {
    baked::Store store;
    baked::Container container = *baked::open_container(whole, store);
    std::vector sections(container.sections.begin(), container.sections.end());
    edit(sections);
    container.sections = sections;
    return write_container(container);
}

/// Returns how many paths it found.
std::size_t ask_everything(const Level& level, Random& random) {
    Scene scene{level};
    Pathfinder finder{scene};
    MeshQueries queries{scene};
    Rng rng;
    Hearing hearing{scene};
    Path path;
    Nearby nearby;
    std::size_t found = 0;
    for (int i = 0; i < 12; ++i) {
        const Position from{random.between(0, 9), random.between(0, 6)};
        const Position to{static_cast<double>(random.below(9)), static_cast<double>(random.below(6)),
                          FloorId{random.one_in(6) ? 1U : 0U}};
        scene.set_open(DoorId{0}, random.one_in(2));
        const PathOptions options{.via = i < 6 ? Via::graph : Via::mesh,
                                  .smoothing = static_cast<Smoothing>(i % 3),
                                  .allow_partial = true,
                                  .method = static_cast<Method>(i % 2)};
        found += finder.find(from, to, path, options) == PathStatus::found ? 1U : 0U;
        finder.find_nearest(from, KindId{random.below(3)}, path, {}, {.via = options.via});
        queries.move_along(from, to.point());
        queries.distance_to_wall(from);
        queries.random_point(from, rng, i % 2 == 0 ? 3 : infinity);
        if (i == 9) scene.add_blocker({.at = to, .radius = 0.5});
        hearing.hear(from, to);
        can_see(scene, to, from);
        cast_disc(scene, from, to.point(), 0.3);
        nearest_wall(scene, to);
        find_within(level, Circle{to, 3}, nearby);
        PlatformBody body{from};
        PlatformFollower follower;
        finder.find(from, to, path, {.allow_partial = true});
        follower.follow(path);
        follower.update(scene, body, 1);
    }
    return found;
}

TEST(LevelFile, WritesBackTheBytesThatItRead) {
    EXPECT_EQ(write_level(Level::load(sample())->baked()), sample());
}

TEST(LevelFile, CutAtAnyLengthIsAnError) {
    for (std::size_t length = 0; length < sample().size(); ++length) {
        const Result<Level> level = Level::load(std::span{sample()}.first(length));
        ASSERT_FALSE(level) << length;
        ASSERT_EQ(level.error().code, length < 8 ? ErrorCode::wrong_format : ErrorCode::damaged) << length;
    }
}

TEST(LevelFile, WithAnyByteChangedOrAddedIsAnErrorAndAllocatesLittle) {
    Bytes bytes = sample();
    Bytes arena(64'000);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        for (const std::byte flip : {std::byte{0x01}, std::byte{0x80}, std::byte{0xFF}}) {
            std::pmr::monotonic_buffer_resource memory{arena.data(), arena.size(), std::pmr::null_memory_resource()};
            bytes[i] ^= flip;
            const Result<Level> level = Level::load(bytes, &memory);
            bytes[i] ^= flip;
            ASSERT_FALSE(level) << i;
            ASSERT_NE(level.error().code, ErrorCode::out_of_memory) << i;
        }
    }
    bytes.push_back({});
    EXPECT_FALSE(Level::load(bytes));
}

TEST(LevelFile, AlteredUnderValidChecksumsIsRefusedOrSafeToQuery) {
    const Bytes side = bake_bytes(
        drawn_level({".........", ".........", "==...H###", ".....H...", ".....H...", "..#..H..."}, {},
                    R"("doors": [{"line": [[7, 3], [7, 6]]}])", R"("links": [{"from": [1, 6], "to": [8, 2]}])"));
    Random random{11};
    std::size_t refused = 0;
    std::size_t paths = 0;
    for (std::uint64_t i = 0; i < seeds(8000); ++i) {
        Bytes altered;
        const Bytes bytes = repacked(
            [&](std::vector<baked::Section>& sections) {
                baked::Section& section = sections[random.below(sections.size())];
                altered.assign(section.bytes.begin(), section.bytes.end());
                altered[random.below(altered.size())] ^=
                    static_cast<std::byte>(random.one_in(2) ? 1U << random.below(8) : random.below(256));
                section.bytes = altered;
            },
            i % 4 == 0 ? side : sample());
        if (const Result<Level> level = Level::load(bytes)) {
            paths += ask_everything(*level, random);
        } else {
            ASSERT_EQ(level.error().code, ErrorCode::damaged);
            ++refused;
        }
    }
    EXPECT_GT(refused, 2000);
    EXPECT_GT(paths, 2000);
}

TEST(LevelFile, AnUnknownSectionIsSkippedUnlessRequired) {
    const Bytes future(5);
    const auto with_extra = [&](bool required) {
        return repacked([&](auto& sections) { sections.push_back({{{'N', 'E', 'X', 'T'}}, 1, required, future}); });
    };
    EXPECT_TRUE(Level::load(with_extra(false)));
    const Result<Level> level = Level::load(with_extra(true));
    ASSERT_FALSE(level);
    EXPECT_EQ(level.error().code, ErrorCode::too_new);
    EXPECT_THAT(level.error().message, testing::HasSubstr("NEXT"));
}

TEST(LevelFile, AnIndexOfALaterVersionIsDoneWithout) {
    const Scene scene{*Level::load(repacked([](auto& sections) {
        for (baked::Section& section : sections) section.version += section.required ? 0U : 1U;
    }))};
    EXPECT_TRUE(scene.level().baked().indexes.empty());
    EXPECT_TRUE(scene.level().baked().mesh_indexes.empty());
    Path path;
    EXPECT_EQ(Pathfinder{scene}.find({1, 1}, {8, 5}, path), PathStatus::found);
    EXPECT_EQ(Pathfinder{scene}.find({1, 1}, {8, 5}, path, on_graph()), PathStatus::found);
}

TEST(LevelFile, AMissingSectionIsAnError) {
    for (const std::ptrdiff_t i : {0, 1, 2, 4}) {
        EXPECT_FALSE(Level::load(repacked([&](auto& sections) { sections.erase(sections.begin() + i); })));
    }
}

}  // namespace
}  // namespace wend::test
