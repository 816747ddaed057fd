#include <gtest/gtest.h>

#include <wend/import/read_level.hpp>
#include <wend/source/write_level_json.hpp>

#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "support/side_levels.hpp"

namespace wend::test {
namespace {

bool bakes_the_same_once_written(const source::Level& level) {
    const bake::Settings quick{.quick = true, .threads = 1};
    return bake_bytes(parsed(source::write_level_json(level)), quick) == bake_bytes(level, quick);
}

TEST(WriteLevelJson, TheSampleAndRandomLevelsBakeToTheSameBytes) {
    source::Diagnostics diagnostics;
    EXPECT_TRUE(
        bakes_the_same_once_written(source::read_level(WEND_ROOT "/levels/manor.level.json", diagnostics).value()));
    for (std::uint64_t seed = 0; seed < seeds(6); ++seed) {
        source::Level level = RandomLevels{seed}.world();
        level.origin = {-0.0, 0};
        level.properties = {{"third", 1.0 / 3}, {"huge", 1.2345678901234567e19}, {"tiny", 5e-324}};
        EXPECT_TRUE(bakes_the_same_once_written(level)) << seed;
        EXPECT_TRUE(bakes_the_same_once_written(random_side_level(seed))) << seed;
    }
}

TEST(WriteLevelJson, GivesBackEveryKeyAsItWasWritten) {
    const std::string json = R"({
  "version": 1,
  "spacing": [2, 0.1],
  "origin": [1, 0],
  "agents": [{"name": "守卫", "radius": 0, "keys": ["iron"], "properties": {"id": "007", "says": "\"a\\b\"\n"}}],
  "materials": [{"name": "glass", "blocks_sight": false, "sound_loss": 0}],
  "floors": [
    {
      "name": "ground",
      "outline": [[0, 0], [9, 0], [9, 9]],
      "walls": [{"name": "w", "line": [[1, 1], [2, 1]], "material": "low", "blocks_sight": true, "sound_loss": 2}],
      "tiles": [
        {
          "origin": [4, 0],
          "size": 1,
          "rows": [
            "#..",
            ".##"
          ]
        }
      ],
      "doors": [
        {"name": "a", "kind": "gate", "line": [[3, 0], [3, 3]], "key": "iron"},
        {"line": [[3, 0], [3, 3]], "key": "iron", "open": true},
        {"polygon": [[3, 0], [3, 3], [4, 4]], "open": false}
      ],
      "areas": [{"name": "pond", "kind": "water", "polygon": [[0, 0], [1, 0], [1, 1]], "cost": 3}],
      "markers": [{"name": "m", "at": [1, 2], "properties": {"list": [1,"a"], "none": null, "on": true}}],
      "lights": [{"name": "l", "at": [1, 2], "range": 4, "brightness": 0.5, "on": false}],
      "switches": [{"name": "s", "at": [1, 2], "doors": ["a"], "links": ["k"], "lights": ["l"]}],
      "waypoints": [{"name": "p", "at": [1, 2], "to": ["p"]}],
      "routes": [{"points": [[1, 2], [3, 4, "ground"]], "loop": true}]
    }
  ],
  "links": [{"name": "k", "from": [1, 2], "to": [3, 4], "cost": 0, "one_way": true, "on": false, "sound_loss": 1}],
  "checks": [
    {"name": "c", "from": "m", "cannot_reach": [1, 2], "press": ["s"], "close": ["a"], "agent": "x", "keys": ["iron"]},
    {"from": [1, 2, "ground"], "heard_at": "m", "open": ["a"], "range": 5}
  ],
  "accept": [{"name": "m", "code": "marker-in-wall", "agent": "x", "at": [1, 2], "optional": true}]
}
)";
    EXPECT_EQ(source::write_level_json(parsed(json)), json);
}

}  // namespace
}  // namespace wend::test
