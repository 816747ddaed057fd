#include <imgui_internal.h>

#include "seat.hpp"

namespace wend::editor {
namespace {

using testing::HasSubstr;

class LevelWindow : public Seat {
protected:
    void open_heist() {
        scratch.copy_samples();
        open(scratch / "heist.level.json");
    }
};

TEST_F(LevelWindow, DrawsARoomProbesItUndoesAndSavesWhatTheCommandBakesAlike) {
    click("Room");
    drag({10, 6}, {20, 16});
    press("d");
    drag({20, 10}, {20, 12});
    click("Guard");
    drag({26, 11}, {22, 11});

    click("Path probe");
    drag({12, 11}, {30, 11});
    EXPECT_NEAR(editor.study.path_answer()->path.length, 18, 0.2);
    click("Noise probe");
    click({12, 11});
    ASSERT_EQ(editor.study.noise_answer()->listeners.size(), 1U);
    EXPECT_NEAR(editor.study.noise_answer()->listeners[0].distance, 14, 0.2);
    EXPECT_TRUE(editor.study.noise_answer()->listeners[0].hears);
    click({20, 11.5});
    EXPECT_EQ(editor.study.path_answer()->path.status, PathStatus::unreachable) << "the door has been shut";
    EXPECT_FALSE(editor.study.noise_answer()->listeners[0].hears);

    press("b");
    drag({2, 2}, {5, 5});
    EXPECT_FALSE(is_in_open_space(Scene{editor.level.bake()->level}, {3, 3}));
    press("ctrl+z");
    EXPECT_EQ(app.title(), "New level * - Wend");
    press("ctrl+s");
    type(scratch / "room\n");
    EXPECT_EQ(app.title(), "room.level.json - Wend");
    EXPECT_EQ(scratch.read("room.level.json"), R"({
  "version": 1,
  "floors": [
    {
      "name": "ground",
      "outline": [[0, 0], [40, 0], [40, 24], [0, 24]],
      "walls": [{"line": [[20, 12], [20, 16], [10, 16], [10, 6], [20, 6], [20, 10]]}],
      "doors": [{"name": "door", "line": [[20, 10], [20, 12]]}]
    }
  ],
  "spawns": [{"name": "guard", "at": [26, 11], "facing": 180, "observer": "default", "team": 1}]
}
)");

    press("ctrl+b");
    ASSERT_EQ(test::Process({WEND_COMMAND, "bake", scratch / "room.level.json", "-o", scratch / "command.wend"}).wait(),
              0);
    EXPECT_GT(scratch.read("room.wend").size(), 1000U);
    EXPECT_TRUE(scratch.read("room.wend") == scratch.read("command.wend"));
}

TEST_F(LevelWindow, KeepsWhatIsBeingTypedWhenTheSelectionChangesOrTheLevelIsSaved) {
    open_heist();
    click({24, 11});
    click("Facing");
    type("45,5");
    click({18.5, 15});
    click("Name");
    type("a ##b %s");
    press("ctrl+s");
    const Json spawns = json(scratch.read("heist.level.json"))["spawns"];
    EXPECT_EQ(spawns[1]["facing"], Json{45.5});
    EXPECT_EQ(spawns[2]["name"], Json{"a ##b %s"});

    press("ctrl+c");
    click({40, 28});
    press("ctrl+v");
    EXPECT_EQ(editor.document().root()["spawns"][10]["at"], json("[40, 28]"));
}

TEST_F(LevelWindow, AsksBeforeLosingWorkAndKeepsTheLevelIfAnotherWillNotOpen) {
    const std::string path = scratch.write(
        "a.level.json",
        R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]], "markers": [{"name": "守卫", "at": [30, 3]}]}]})");
    open(path);
    EXPECT_NE(ImGui::GetFont()->FindGlyphNoFallback(u'卫'), nullptr);
    click("marker-in-wall");
    EXPECT_EQ(editor.camera.centre, (Vec2{30, 3}));
    press("Delete");

    open(scratch.write("b.level.json", "{]"));
    EXPECT_EQ(question(), "b.level.json cannot be opened");
    press("Return");
    press("ctrl+q");
    EXPECT_THAT(question(), HasSubstr("Save the changes"));
    press("Escape");
    EXPECT_EQ(app.title(), "a.level.json * - Wend");

    scratch.write("a.level.json", R"({"floors": []})");
    show_until([] { return gui().landmark("Keep mine").has_value(); });
    press("ctrl+q");
    press("Return");
    EXPECT_EQ(question(), "a.level.json has changed on disk");
    EXPECT_FALSE(editor.should_quit);
    click("Replace it");
    EXPECT_TRUE(editor.should_quit);
    EXPECT_THAT(scratch.read("a.level.json"), HasSubstr(R"("markers": [])"));
}

TEST_F(LevelWindow, KeepsCharactersThatAFieldCannotShow) {
    open(scratch.write(
        "a.level.json",
        R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]], "markers": [{"name": "a🙂\tb", "at": [3, 3]}]}]})"));
    click({3, 3});
    click("Name");
    press("End");
    type("c\n");
    EXPECT_EQ(editor.selected()->name(), "a🙂\tbc");
}

TEST_F(LevelWindow, KeepsEveryToolInReachWhenTheInterfaceIsLarge) {
    editor.preferences.set_zoom(2);
    settle();
    settle();
    for (const std::string_view name : {"Select", "Noise probe", "Play"}) EXPECT_LT(place_of(name).x, 1260) << name;
    EXPECT_GT(editor.camera.screen.size().x, 500);
}

TEST_F(LevelWindow, PlaysWithTheKeyboardAndScrubsBack) {
    open_heist();
    press("F5");
    const auto player = [&] { return editor.play->game().world().motion(editor.play->game().player()).position; };
    xdotool({"keydown", "d"});
    show_until([&] { return player().x > 9; });
    xdotool({"keyup", "d"});
    press("p");
    EXPECT_GT(player().y, 24) << "its own route leads indoors";

    click("captain");
    EXPECT_EQ(editor.play->selected(), editor.play->game().named("captain"));
    const Box timeline = *gui().landmark("Timeline");
    drag_pixels(timeline.centre(), timeline.min - Vec2{20, 0});
    EXPECT_EQ(player(), (Position{2, 32}));
    press("period");
    EXPECT_EQ(editor.play->playback().tick(), 1U);
    click("Stop");
    EXPECT_FALSE(editor.document().is_modified());
}

/// Dear ImGui aborts on any widget that is misused, so this only has to get through.
TEST_F(LevelWindow, ShowsEverySortOfThingAndEveryOverlay) {
    scratch.copy_samples();
    for (const OverlaySpec& spec : overlay_specs()) editor.study.show(spec.overlay, spec.overlay != Overlay::flood);
    std::set<Sort> shown;
    for (const char* const name : {"heist", "manor", "rooftop"}) {
        editor.adopt(*OpenLevel::open(scratch / name + ".level.json"));
        editor.apply(add_picture(editor.view(), FloorId{0}, WEND_ROOT "/docs/editor.png"));
        editor.apply(paint_tiles(editor.view(), {}, {1, 1}, {1, 1}, true));
        for (const Tool tool : {Tool::waypoint, Tool::lever})
            editor.apply(draw(editor.view(), tool, std::array{Position{3, 3}}));
        editor.apply(add_blank(editor.view(), Sort::acceptance, FloorId{0}));
        settle();
        for (const Thing& thing : editor.view().things()) {
            if (!shown.insert(thing.sort).second) continue;
            editor.select(thing.address);
            window.show(app);
        }
    }
    EXPECT_EQ(shown.size(), schemas().size());
}

}  // namespace
}  // namespace wend::editor
