#include <wend/editor/play/dossier.hpp>
#include <wend/editor/play/play.hpp>
#include <wend/editor/study/study.hpp>

#include "scratch.hpp"

namespace wend::editor {
namespace {

std::shared_ptr<const Bake> sample(std::string_view name) {
    OpenLevel level = *OpenLevel::open(WEND_ROOT "/levels/" + std::string{name} + ".level.json");
    return finish_baking(level).bake;
}

std::size_t points_in(const Drawing& drawing) {
    std::size_t points = 0;
    for (const Drawing::Batch& batch : drawing.batches()) points += batch.points.size();
    return points;
}

TEST(Probes, FollowTheDoorsThatAreTried) {
    const std::shared_ptr<const Bake> heist = sample("heist");
    Study study;
    const auto settle = [&] {
        Layers layers;
        do study.add_layers(heist, FloorId{0}, {}, layers);
        while (study.is_busy());
    };
    const auto captain = [&] {
        return *std::ranges::find(study.noise_answer()->listeners, "captain", &NoiseAnswer::Listener::name);
    };
    study.has_path = true;
    study.path = {{24, 27}, {24, 20}};
    study.noise = {{24, 27}, 20};
    settle();
    EXPECT_EQ(study.path_answer()->path.status, PathStatus::unreachable);
    EXPECT_NEAR(captain().distance, 16 + 8, 1e-6) << "straight through the door, at its loss";
    EXPECT_FALSE(captain().hears);

    study.trial.work(heist->level, fixture_at(heist->level, {24, 24.1}, 0.3));
    settle();
    EXPECT_NEAR(study.path_answer()->path.length, 7, 1e-6);
    EXPECT_THAT(study.path_answer()->through, testing::ElementsAre("front door"));
    EXPECT_TRUE(captain().hears);
}

TEST(Probes, ASlicedSearchExploresMoreWithEachSliceAndEndsAsTheWholeOneDoes) {
    const Scene scene{sample("heist")->level};
    PathQuestion question{{18, 22}, {46, 2}, Via::graph, Method::dijkstra};
    const PathAnswer whole = answer(question, scene, AgentId{0}, FloorId{0});
    question.steps_a_slice = 200;
    PathAnswer last{.drawing = shared({})};
    while (last.path.status != PathStatus::found) {
        ++question.slices;
        PathAnswer next = answer(question, scene, AgentId{0}, FloorId{0});
        ASSERT_GT(points_in(*next.drawing), points_in(*last.drawing));
        last = std::move(next);
    }
    EXPECT_GT(question.slices, 2U);
    EXPECT_EQ(last.path.cost, whole.path.cost);
}

TEST(Overlays, EachDrawsSomethingAndTheFloodReachesEveryNodeOutwardFromTheSeed) {
    const std::shared_ptr<const Bake> heist = sample("heist");
    const std::shared_ptr<const Bake> rooftop = sample("rooftop");
    for (const OverlaySpec& spec : overlay_specs()) {
        const Bake& bake = applies_to(spec.overlay, heist->level, AgentId{0}) ? *heist : *rooftop;
        const std::size_t points =
            points_in(draw_overlay(spec.overlay, bake, Scene{bake.level}, AgentId{0}, FloorId{0}));
        EXPECT_EQ(points > 0, spec.overlay != Overlay::findings) << spec.name;
    }
    const Drawing flood = draw_overlay(Overlay::flood, *heist, Scene{heist->level}, AgentId{0}, FloorId{0});
    EXPECT_EQ(flood.origin(), (Vec2{2, 32}));
    const std::size_t open_cells = 48 * 34 - 6 * 12 - 5 * 3 - 2 - 14;
    EXPECT_NEAR(static_cast<double>(points_in(flood)) / 2, open_cells, 2) << "and the ends of the stairs";
}

TEST(Playback, ScrubsBackToJustTheStatesThatItWentThrough) {
    for (const std::size_t budget : {256'000'000U, 30'000U}) {
        Playback playback = *Playback::start(sample("heist")->level, budget);
        const auto hash = [&] { return playback.game().world().snapshot().hash(); };
        std::vector<std::uint64_t> hashes{hash()};
        for (int tick = 1; tick <= 300; ++tick) {
            playback.step(tick / 40 % 2 == 0 ? std::nullopt : std::optional{sandbox::Input{.move = {1, -0.2}}});
            if (tick == 100)
                playback.meddle([](sandbox::Game& game) { game.world().scene().set_open(DoorId{1}, true); });
            hashes.push_back(hash());
        }
        for (const std::uint64_t tick : {299U, 0U, 150U, 99U, 100U, 101U, 30U, 300U, 1U}) {
            playback.seek(tick);
            EXPECT_EQ(hash(), hashes[tick]) << tick;
        }
        while (playback.tick() < 200) playback.step();
        EXPECT_EQ(hash(), hashes[200]) << "with no input it replays, the meddling too";
        EXPECT_EQ(playback.length(), 300U);
        playback.step(sandbox::Input{.move = {0, 1}});
        EXPECT_EQ(playback.length(), 201U);
    }
}

TEST(Playback, WatchingAnAgentShowsItsPullsAndChangesNothing) {
    Playback playback = *Playback::start(sample("monsters")->level);
    sandbox::Game& game = playback.game();
    while (playback.tick() < 20) playback.step();
    const std::uint64_t before = game.world().snapshot().hash();
    const auto is_of_flock = [&](const Inhabitant& one) {
        return game.world().level()[game.spawn_of({one.user}).kind].name == "flock";
    };
    const Inhabitant bird = *std::ranges::find_if(game.world().inhabitants(), is_of_flock);
    playback.watch({bird.user});
    EXPECT_EQ(game.world().snapshot().hash(), before);

    Vec2 sum;
    for (const Pull& pull : pulls_in(game.world().crowd())) sum = sum + pull.velocity;
    EXPECT_GT(length(game.world().crowd().pulls().of(Behaviour::cohesion) +
                     game.world().crowd().pulls().of(Behaviour::separation)),
              0);
    EXPECT_LT(distance(sum, game.world().crowd().desired_velocity(bird.body)), 0.02) << "they add up to what it did";
}

TEST(Dossiers, GiveAnInterestARoleAndTheReasons) {
    Play play = *Play::start(sample("heist"));
    sandbox::Game& game = play.game();
    game.world().senses().add_source({.kind = *play.bake()->level.interest("loud_noise"), .at = {19, 20}});
    for (int i = 0; i < 3; ++i) play.step_on();
    std::string words;
    for (const Chapter& chapter : dossier_of(game, game.named("west sentry"))) {
        for (const Fact& fact : chapter.facts) words += fact.what + ": " + fact.value + '\n';
    }
    for (const char* const expected : {"Minding: loud noise at 19, 20, ground", "it heard that, from 5.02",
                                       "Role: investigator", "nearest by path", "thief: unseen: too far"})
        EXPECT_THAT(words, testing::HasSubstr(expected));
}

}  // namespace
}  // namespace wend::editor
