#include <filesystem>

#include <gtest/gtest.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/import/read_level.hpp>

#include "support/levels.hpp"
#include "support/pester.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

class CarelessGame : public testing::TestWithParam<std::string> {
protected:
    static Level level() {
        source::Diagnostics diagnostics{WEND_ROOT "/tests/compat/1.0/" + GetParam() + ".level.json"};
        return baked(source::read_level(diagnostics.file(), diagnostics).value());
    }
};

TEST_P(CarelessGame, GetsFiniteAnswersToAnyQuery) {
    const Level loaded = level();
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed)
        EXPECT_NO_THROW(pester_queries(loaded, {.seed = seed, .calls = 1000})) << "seed " << seed;
}

TEST_P(CarelessGame, LeavesAWorldFiniteAndFitToSave) {
    const Level loaded = level();
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
        World world{loaded};
        ASSERT_TRUE(world.populate());
        EXPECT_NO_THROW(pester_world(world, {.seed = seed, .calls = 600})) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Levels, CarelessGame, testing::Values("keep", "roofs"),
                         [](const auto& level) { return level.param; });

TEST(CarelessGames, LeaveEverySampleBrainFitToSave) {
    std::size_t count = 0;
    for (const auto& file : std::filesystem::directory_iterator{WEND_ROOT "/levels/brains"}) {
        source::Diagnostics diagnostics{file.path().string()};
        const source::Reading reading = source::read_source(file.path().string(), {}, diagnostics);
        if (reading.is_registry) continue;
        const Brain brain = *Brain::load(bake::bake(reading.brain.value(), diagnostics).value());
        for (std::uint64_t seed = 0; seed < seeds(10); ++seed)
            EXPECT_NO_THROW(pester_brain(brain, {.seed = seed, .calls = 100})) << file << ", seed " << seed;
        ++count;
    }
    EXPECT_GE(count, 16U);
}

}  // namespace
}  // namespace wend::test
