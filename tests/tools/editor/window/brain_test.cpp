#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/play/dossier.hpp>

#include "seat.hpp"

namespace wend::editor {
namespace {

class BrainWindow : public Seat {
protected:
    OpenBrain& brain() { return *std::get<OpenBrain*>(editor.tab()); }
    const Json& root() { return brain().document().root()["root"]; }
    void take_from_palette(const std::string& name, Vec2 to) {
        click("Search the palette");
        type(name);
        drag_pixels(place_of(name), to);
    }
};

TEST_F(BrainWindow, BuildsAPatrolAndChaseMachineGivesItToAGuardAndStopsAtABreakpoint) {
    open(scratch.write("yard.level.json", R"({"floors": [{"outline": [[0, 0], [40, 0], [40, 12], [0, 12]],
        "routes": [{"name": "round", "points": [[4, 6], [30, 6]]}]}],
        "spawns": [{"name": "thief", "kind": "player", "at": [20, 6]},
                   {"name": "ada", "at": [4, 6], "route": "round", "observer": "default", "team": 1}]})"));
    click("File menu");
    click("New brain");
    click("State machine");
    const Vec2 middle = place_of("node canvas");
    take_from_palette("patrol", middle - Vec2{240, 60});
    take_from_palette("chase", middle + Vec2{120, 0});
    drag_pixels(place_of("port of patrol"), place_of("card chase"));
    click("If");
    type("sees_t");
    press("Tab");
    press("Return");
    drag_pixels(place_of("port of chase"), place_of("card patrol"));
    click("If");
    type("not 3 +");
    EXPECT_TRUE(gui().landmark("objection"));
    press("ctrl+a");
    type("not has_target\n");
    click("card chase");
    click("Breakpoint");
    press("ctrl+s");
    type(scratch / "sentry\n");
    EXPECT_EQ(json(scratch.read("sentry.brain.json"))["root"], json(R"({"machine": [
        {"name": "patrol", "do": "patrol", "transitions": [{"if": "sees_target", "to": "chase"}]},
        {"name": "chase", "do": "chase", "transitions": [{"if": "not has_target", "to": "patrol"}]}]})"));

    click("yard.level.json");
    click("ada");
    click("Brain");
    click("sentry");
    click("Play");
    show_until([&] { return editor.play && editor.play->is_paused; });
    settle();
    EXPECT_EQ(app.title(), "sentry.brain.json - Wend");
    EXPECT_EQ(name_of(editor.play->game(), editor.play->selected()), "ada");
    const Address chase = Address{} / "root" / "machine" / 1;
    EXPECT_TRUE(editor.insight_for(brain()).running.contains(chase));
    const World& world = editor.play->game().world();
    EXPECT_GT(world.motion(editor.play->selected()).position.x, 6) << "she has patrolled until the thief was in view";

    click("switch to patrol");
    EXPECT_FALSE(editor.insight_for(brain()).running.contains(chase));
}

TEST_F(BrainWindow, ChangesALiveKeyAndReloadsASavedEditIntoTheAgents) {
    scratch.write("a.brain.json", R"({"keys": [{"name": "fear", "start": 0}], "root": {"machine": [
        {"name": "calm", "transitions": [{"if": "fear > 5", "to": "scared"}]}, {"name": "scared"}]}})");
    open(scratch.write("a.level.json",
                       R"({"brains": ["a.brain.json"], "floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]]}],
        "spawns": [{"name": "cat", "at": [3, 3], "brain": "a"}]})"));
    open(scratch / "a.brain.json");
    press("F5");
    show_until([&] { return editor.play && editor.play->playback().tick() > 2; });
    const auto state = [&] { return editor.play->game().world().brains().doing(*editor.watched_in(brain())).state; };
    fill("fear", "3");
    press("period");
    EXPECT_EQ(state(), "calm");

    click("calm: fear > 5");
    fill("If", "fear > 2");
    press("period");
    EXPECT_EQ(state(), "calm") << "it has not been saved";
    click("Save and reload");
    press("period");
    press("period");
    EXPECT_EQ(state(), "scared");
}

TEST_F(BrainWindow, RearrangesATreeByDragging) {
    open(scratch.write("a.brain.json", R"({"root": {"selector": ["patrol", ["has_target"], "flee"]}})"));
    drag_pixels(place_of("card flee"), place_of("card Sequence"));
    drag_pixels(place_of("card Sequence"), place_of("card patrol") - Vec2{0, 8});
    EXPECT_EQ(root(), json(R"({"selector": [["has_target", "flee"], "patrol"]})"));
    click("card patrol");
    fill("Pace", "0.5");
    click_pixel(place_of("card Sequence"), 3);
    click("Duplicate");
    EXPECT_EQ(root(),
              json(R"js({"selector": [["has_target", "flee"], ["has_target", "flee"], "patrol(pace: 0.5)"]})js"));
    for (int i = 0; i < 4; ++i) press("ctrl+z");
    EXPECT_FALSE(brain().document().is_modified());
}

TEST_F(BrainWindow, TrainsAsTheCommandDoes) {
    scratch.copy_samples();
    open(scratch / "arena.training.json");
    for (const auto& [field, value] : {std::pair{"Generations", "2"}, {"Population", "6"}, {"Seconds", "3"}})
        fill(field, value);
    press("ctrl+s");
    click("Train");
    show_until([&] { return gui().landmark("fitness curve") && gui().landmark("Train"); });
    click("Save the fittest…");
    type(scratch / "best\n");
    ASSERT_EQ(
        test::Process({WEND_COMMAND, "train", scratch / "arena.training.json", "-o", scratch / "command.brain.json"})
            .wait(),
        0);
    EXPECT_EQ(scratch.read("best.brain.json"), scratch.read("command.brain.json"));
}

TEST_F(BrainWindow, KeepsAChangeToAUsualInterestInTheLevel) {
    click("the tab Interests");
    show_until([] { return gui().landmark("Range of loud_noise").has_value(); });
    fill("Range of loud_noise", "31");
    EXPECT_EQ(editor.document().root()["interests"], json(R"([{"name": "loud_noise", "range": 31}])"));
    const Level& level = editor.level.bake()->level;
    EXPECT_EQ(level[*level.interest("loud_noise")].range, 31);
}

TEST_F(BrainWindow, ShowsEverySortOfElement) {
    scratch.copy_samples();
    std::set<std::pair<Piece, std::string_view>> shown;
    std::set<Piece> types;
    for (const std::string name : {"guard-machine", "bot", "troll", "schemer", "warden", "novice"}) {
        editor.adopt(*OpenBrain::open(scratch / ("brains/" + name + ".brain.json")));
        for (const Piece type : {Piece::part, Piece::order})
            brain().document().apply(add_definition(brain().view(), type));
        std::vector<Address> fresh;
        brain().view().for_each([&](const Element& element) {
            types.insert(element.type);
            if (shown.emplace(element.type, element.kind).second) fresh.push_back(element.address);
        });
        for (const Address& address : fresh) {
            brain().reveal(address);
            window.show(app);
        }
    }
    EXPECT_EQ(types.size(), static_cast<std::size_t>(Piece::neural) + 1);
    press("ctrl+w");
    EXPECT_THAT(question(), testing::HasSubstr("novice.brain.json"));
}

}  // namespace
}  // namespace wend::editor
