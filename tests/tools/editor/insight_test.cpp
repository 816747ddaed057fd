#include <wend/baked/internal/brain.hpp>
#include <wend/editor/brain/models.hpp>
#include <wend/editor/brain/open_brain.hpp>
#include <wend/editor/play/playback.hpp>

#include "scratch.hpp"

namespace wend::editor {
namespace {

class Supposing : public testing::Test {
protected:
    OpenBrain brain_of(std::string_view text) const { return *OpenBrain::open(scratch.write("a.brain.json", text)); }

    const Address top = Address{} / "root";
    Scratch scratch;
};

TEST_F(Supposing, ScoresFollowTheValuesAndTheBiases) {
    OpenBrain brain = brain_of(R"({"keys": [{"name": "hunger", "start": 0.2}], "root": {"goals": [
        {"score": "hunger", "bias": 2, "do": "idle"}, {"score": "has_target ? 0.9 : 0", "do": "flee"}]}})");
    EXPECT_DOUBLE_EQ(brain.supposed().scores.at(top / "goals" / 0), 0.4);
    EXPECT_DOUBLE_EQ(brain.supposed().scores.at(top / "goals" / 1), 0);
    brain.suppositions = {{"hunger", "0.3"}, {"has_target", "true"}};
    EXPECT_DOUBLE_EQ(brain.supposed().scores.at(top / "goals" / 0), 0.6);
    EXPECT_DOUBLE_EQ(brain.supposed().scores.at(top / "goals" / 1), 0.9);
}

TEST_F(Supposing, APlanIsOfTheStateThatIsTried) {
    OpenBrain brain = brain_of(R"({"keys": [{"name": "has_key", "start": false}, {"name": "is_out", "start": false}],
        "root": {"wants": [{"name": "escape", "state": "is_out"}], "goap": [
        {"name": "leave", "if": "has_key", "effects": "is_out = true"}, {"name": "steal", "effects": "has_key = true"}]}})");
    using Steps = std::map<Address, std::string>;
    EXPECT_EQ(brain.supposed().steps,
              (Steps{{top / "wants" / 0, "wanted"}, {top / "goap" / 1, "1"}, {top / "goap" / 0, "2"}}));
    brain.suppositions["has_key"] = "true";
    EXPECT_EQ(brain.supposed().steps, (Steps{{top / "wants" / 0, "wanted"}, {top / "goap" / 0, "1"}}));
}

TEST_F(Supposing, EvidenceAndAnEditedTableGiveBayesRule) {
    OpenBrain brain = brain_of(R"({"bayes": [{"name": "net", "variables": [{"name": "rain", "table": 0.2},
        {"name": "wet", "parents": ["rain"], "table": {"true": 0.9, "false": 0.5}}]}]})");
    const Address net = Address{} / "bayes" / 0;
    const Element& wet = *brain.view().find(net / "variables" / 1);
    const Suppositions evidence{{supposition_for(wet), "true"}};
    brain.document().apply(set_chance(brain.view(), wet, chances_of(wet, *brain.compiled().brain), 1, 0, 0.1));
    const auto beliefs = beliefs_in(*brain.view().find(net), *brain.compiled().brain, evidence);
    EXPECT_NEAR(beliefs.at(net / "variables" / 0).chances[0], 0.18 / (0.18 + 0.08), 1e-12);
}

TEST_F(Supposing, TheCornersOfASetKeepTheirOrder) {
    OpenBrain brain = brain_of(
        R"({"fuzzy": [{"name": "f", "inputs": [{"name": "x", "range": [0, 10], "sets": {"mid": ["triangle", 2, 5, 8]}}],
        "outputs": [{"name": "y", "sets": {"on": 1}}], "rules": ["if x is mid then y is on"]}]})");
    const auto engine = [&] { return engine_of(*brain.view().find(Address{} / "fuzzy" / 0), *brain.compiled().brain); };
    brain.document().apply(drag_handle(brain.view(), *brain.view().find(Address{} / "fuzzy" / 0 / "inputs" / 0),
                                       engine()->sets[0], 1, {9.5, 1}));
    EXPECT_THAT(engine()->sets[0].numbers, testing::ElementsAre(2, 8, 8));
    EXPECT_DOUBLE_EQ(read_fuzzy(*engine(), std::array{5.0}).strengths[0], 0.5);
}

TEST_F(Supposing, TheRunningBranchLightsUpThroughAPartAndEachSwitchHasItsReason) {
    OpenBrain brain = brain_of(R"js({"parts": [{"name": "rest", "do": ["wait(0.1)", "idle"]}], "root": {"machine": [
        {"name": "first", "transitions": [{"if": "time > 0.5", "to": "second"}]}, {"name": "second", "do": ["true", "rest"]}]}})js");
    OpenLevel level = *OpenLevel::open(scratch.write("a.level.json", R"({"brains": ["a.brain.json"],
        "floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]]}], "spawns": [{"name": "cat", "at": [3, 3], "brain": "a"}]})"));
    Playback playback = *Playback::start(finish_baking(level).bake->level);
    for (int tick = 0; tick < 60; ++tick) playback.step();

    World& world = playback.game().world();
    const Entity cat = playback.game().named("cat");
    const Address second = top / "machine" / 1;
    const Address part = Address{} / "parts" / 0;
    EXPECT_EQ(insight_into(world.brains(), world.find(cat)->thinker, brain.view(), brain.compiled()).running,
              (std::set{top, second, second / "do", second / "do" / 1, part, part / "do", part / "do" / 1}));
    const std::span<const Switchover> switches = playback.journal().of(cat);
    ASSERT_GE(switches.size(), 3U);
    EXPECT_EQ(switches[1].what, "second");
    EXPECT_EQ(switches[1].why, "time > 0.5");
    EXPECT_NEAR(static_cast<double>(switches[1].tick), 0.5 * sandbox::ticks_a_second, 1.5);
}

}  // namespace
}  // namespace wend::editor
