#include <gmock/gmock.h>

#include <wend/source/check.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/write_level_json.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

std::string level_with_senses(std::string_view top, std::string_view floor = "") {
    return std::string{"{"}
        .append(top)
        .append(R"("floors": [{)")
        .append(floor)
        .append(R"("outline": [[0, 0], [90, 0], [90, 90]]}]})");
}

TEST(BakedSenses, EveryKeyGetsThereAndSurvivesBeingWrittenOut) {
    const source::Level source = parsed(level_with_senses(R"(
        "agents": [{"name": "man"}, {"name": "hound", "radius": 0.2}], "tags": ["thief"],
        "interests": [{"name": "hum", "sense": "sound", "range": 1, "priority": 2, "lifetime": 3, "attention": 4, "needs": ["dog"],
                       "needs_light": false, "through_smoke": true, "through_walls": true, "rediscoverable": true, "repeat_range": 5,
                       "investigators": 6, "bystander_priority": 7}],
        "observers": [{"name": "dog", "agent": "hound", "tags": ["dog"], "night_vision": true, "least_light": 1, "hearing": 2, "keeps": 3,
                       "rank": 4, "target_range": 5, "target_seconds": 6, "memory": 7, "watches_friends": true, "glimpse": "hum",
                       "views": [{"shape": "trapezoid", "offset": [1, 2], "turn": 90, "range": 3, "width": 4, "far_width": 5}, {"angle": 120}]},
                      {"name": "mole", "views": [], "glimpse": ""}],)",
                                                          R"(
        "ambient": 0.25, "markers": [{"at": [9, 2], "interest": "hum"}], "switches": [{"name": "lever", "at": [9, 3]}],
        "triggers": [{"name": "gem", "kind": "loot", "at": [8, 2], "radius": 2, "needs": ["thief"], "respawn": 3, "lifetime": 4},
                     {"polygon": [[10, 0], [14, 0], [14, 2]], "press": ["lever"], "hold": true}],)"));
    EXPECT_EQ(bake_bytes(parsed(source::write_level_json(source)), {.quick = true}),
              bake_bytes(source, {.quick = true}));

    const Level level = baked(source, {.quick = true});
    const InterestId hum = *level.interest("hum");
    const InterestKind& kind = level[hum];
    EXPECT_THAT((std::vector<double>{kind.range, kind.priority, kind.lifetime, kind.attention, kind.repeat_range,
                                     1. * kind.investigators, kind.bystander_priority}),
                testing::ElementsAre(1, 2, 3, 4, 5, 6, 7));
    EXPECT_TRUE(kind.sense == Sense::sound && !kind.needs_light && kind.through_smoke && kind.through_walls &&
                kind.rediscoverable);
    const Observer& dog = level[*level.observer("dog")];
    EXPECT_THAT((std::vector<double>{dog.least_light, dog.hearing, 1. * dog.keeps, dog.rank, dog.target_range,
                                     dog.target_seconds, dog.memory}),
                testing::ElementsAre(1, 2, 3, 4, 5, 6, 7));
    EXPECT_TRUE(dog.agent == AgentId{1} && dog.tags == kind.needs && dog.tags.has(*level.tag("dog")) &&
                dog.watches_friends && dog.glimpse == hum);
    EXPECT_TRUE(dog.views[0].night_vision && dog.views[0].far_width == 5 &&
                distance(dog.views[0].axis, {0, 1}) < 1e-12);
    EXPECT_NEAR(dog.views[1].edge.x, 0.5, 1e-12);
    EXPECT_TRUE(level[ObserverId{1}].views.empty() && !level[ObserverId{1}].glimpse);
    const Trigger& gem = level[level[*level.kind("loot")].triggers[0]];
    EXPECT_TRUE(gem.is_pickup && gem.radius == 2 && gem.respawn == 3 && gem.lifetime == 4 &&
                gem.needs == Tags{*level.tag("thief")});
    EXPECT_TRUE(level[TriggerId{1}].holds && level[TriggerId{1}].presses[0] == SwitchId{0});
    EXPECT_TRUE(level[FloorId{0}].ambient == 0.25 && level[MarkerId{0}].interest == hum);
}

TEST(BakedSenses, DefaultLengthsAreInTheLevelsUnit) {
    const Level level = baked(level_with_senses(R"("spacing": 16,)"), {.quick = true});
    EXPECT_EQ(level[*level.interest("loud_noise")].range, 320);
    EXPECT_EQ(level[ObserverId{0}].views[0].range, 192);
}

TEST(BakedSenses, MistakesAreNamed) {
    std::string many_tags = R"("tags": [)";
    for (int i = 0; i < 65; ++i) many_tags += '"' + std::to_string(i) + "\",";
    const std::vector<std::array<std::string, 3>> cases{
        {R"("interests": [{"name": "a", "sense": "smell"}],)", "", R"(make it one of "none", "sight", "sound")"},
        {R"("interests": [{"name": "a", "investigators": 1.5}],)", "", "give a whole number"},
        {R"("interests": [{"name": "corpse", "through_walls": true}],)", "", "only a sound"},
        {R"("interests": [{"name": "a"}, {"name": "a"}],)", "", "has the same name"},
        {R"("observers": [{"name": "a", "glimpse": "suspcet"}],)", "", R"(did you mean "suspect"?)"},
        {R"("observers": [{"name": "a", "views": [{"shape": "box", "angle": 9}]}],)", "",
         R"(view 1 of observer "a": a box has no "angle")"},
        {R"("observers": [{"name": "a", "views": [{"angle": 400}]}],)", "", "from 0 to 360"},
        {many_tags + "],", "", "65 tags, and the limit is 64"},
        {"", R"("markers": [{"at": [9, 2], "interest": "corps"}],)", R"(did you mean "corpse"?)"},
        {"", R"("triggers": [{"radius": 2}],)", R"(either a "polygon", or an "at")"},
        {"", R"("triggers": [{"at": [9, 2], "press": ["lever"]}],)", R"(no switch named "lever")"}};
    for (const auto& [top, floor, message] : cases) {
        source::Diagnostics diagnostics{"a.json"};
        if (const auto level = source::parse_level_json(level_with_senses(top, floor), diagnostics))
            source::check(*level, diagnostics);
        ASSERT_TRUE(diagnostics.failed()) << message;
        EXPECT_THAT(to_string(diagnostics.all().front()), testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace wend::test
