#include <wend/editor/level/clipboard.hpp>
#include <wend/editor/level/hand.hpp>
#include <wend/source/check.hpp>
#include <wend/source/level_json.hpp>

#include "scratch.hpp"
#include "support/random.hpp"

namespace wend::editor {
namespace {

constexpr std::string_view wired = R"({
  "floors": [
    {"name": "ground", "outline": [[0, 0], [20, 0], [20, 20], [0, 20]],
     "walls": [{"line": [[10, 0], [10, 20]], "material": "low", "mine": 1}],
     "doors": [{"name": "gate", "line": [[2, 5], [4, 5]]}],
     "markers": [{"name": "start", "at": [2, 2]}],
     "switches": [{"name": "lever", "at": [5, 8], "doors": ["gate"]}],
     "routes": [{"name": "round", "points": [[1, 1], [3, 3, "attic"], [1, 9]]}]},
    {"name": "attic", "outline": [[0, 0], [5, 0], [5, 5], [0, 5]]}],
  "links": [{"name": "stairs", "from": [1, 1], "to": [1, 1, "attic"]}],
  "spawns": [{"name": "cat", "at": "start", "route": "round"}]
})";

std::vector<std::string> complaints_about(const std::string& text) {
    source::Diagnostics said;
    if (const std::optional<source::Level> level = source::parse_level_json(text, said)) source::check(*level, said);
    std::vector<std::string> all;
    for (const source::Diagnostic& one : said.all()) all.push_back(one.message);
    return all;
}

/// A level, and a pointer that snaps to halves.
class Drafting : public testing::Test {
protected:
    LevelView view() const { return LevelView{document.root()}; }
    Pointer at(Vec2 point) const { return {on_floor(point, floor), 0.2, 0.5, is_shifted}; }
    void drag(Vec2 from, Vec2 to) {
        hand.press(at(from), view(), document);
        hand.move(at(lerp(from, to, 0.5)), view(), document);
        hand.release(at(to), view(), document);
    }
    void click(Vec2 point) { drag(point, point); }
    void take(Tool tool) { hand.take(tool, document); }
    static Address own(std::string_view list, std::size_t index = 0) { return Address{} / "floors" / 0 / list / index; }
    const Json& ground(std::string_view key) const { return document.root()["floors"][std::size_t{0}][key]; }

    Document document{"a.level.json", *read_json(wired)};
    Hand hand;
    FloorId floor{0};
    bool is_shifted = false;
};

TEST_F(Drafting, ADoorCutsAGapInTheWallThatItLiesAlong) {
    take(Tool::door);
    drag({10.1, 8.1}, {9.9, 5.9});
    EXPECT_EQ(ground("walls"), json(R"([{"line": [[10, 0], [10, 6]], "material": "low", "mine": 1},
                                        {"line": [[10, 8], [10, 20]], "material": "low", "mine": 1}])"));
    EXPECT_EQ(ground("doors")[1], json(R"({"name": "door", "line": [[10, 8], [10, 6]]})"));
    document.undo();
    EXPECT_EQ(document.text(), wired);
}

TEST_F(Drafting, ACutAndAPasteLeaveWhatNamedTheThingWhole) {
    const std::string copied = copy_things(view(), {own("doors")}, floor);
    document.apply(cut_things(view(), {own("doors")}));
    document.apply(*paste_things(view(), copied, floor, [](const Box&) { return Vec2{}; }));
    EXPECT_EQ(document.root(), json(wired));
}

TEST_F(Drafting, APasteBringsTheMaterialThatAnotherLevelLacks) {
    const LevelView other{json(R"({"materials": [{"name": "silk", "sound_loss": 1}, {"name": "lead"}],
                                   "floors": [{"walls": [{"line": [[1, 1], [2, 2]], "material": "silk"}]}]})")};
    document.apply(
        *paste_things(view(), copy_things(other, {own("walls")}, floor), floor, [](const Box&) { return Vec2{}; }));
    EXPECT_EQ(document.root()["materials"], json(R"([{"name": "silk", "sound_loss": 1}])"));
}

TEST_F(Drafting, AWordGivenToSeveralLeavesEachItsOwn) {
    const LevelView level{json(R"({"floors": [{"switches": [{"doors": ["a", "b"]}, {"doors": ["c"]}]}]})")};
    const Edit edit = change_words(level, {own("switches"), own("switches", 1)}, "doors", json(R"(["a", "b", "c"])"),
                                   json(R"(["a", "c", "d"])"));
    EXPECT_EQ(edit.root.at(own("switches").parent()), json(R"([{"doors": ["a", "d"]}, {"doors": ["c", "d"]}])"));
}

TEST_F(Drafting, ARoomWithADoorIsStillOneWall) {
    take(Tool::room);
    drag({12, 2}, {18, 6});
    take(Tool::door);
    click({14, 6});
    click({16, 6});
    EXPECT_EQ(ground("walls")[1], json(R"({"line": [[14, 6], [12, 6], [12, 2], [18, 2], [18, 6], [16, 6]]})"));
}

TEST_F(Drafting, APolygonIsClickedOutOrDraggedAsARectangle) {
    take(Tool::area);
    for (const Vec2 corner : {Vec2{12, 12}, {18, 12}, {19, 19}}) click(corner);
    hand.retract();
    click({15, 17});
    click({12.1, 12});
    drag({13, 3}, {12, 2});
    EXPECT_EQ(
        ground("areas"),
        json(R"([{"polygon": [[12, 12], [18, 12], [15, 17]]}, {"polygon": [[12, 2], [13, 2], [13, 3], [12, 3]]}])"));
}

TEST_F(Drafting, ALinkMayEndOnAnotherFloor) {
    take(Tool::link);
    floor = FloorId{1};
    click({4, 4});
    floor = FloorId{0};
    click({4, 4});
    EXPECT_EQ(document.root()["links"][1], json(R"({"name": "link", "from": [4, 4, "attic"], "to": [4, 4]})"));
}

TEST_F(Drafting, TheBrushGrowsItsGridAndRubsOut) {
    take(Tool::tiles);
    drag({13.5, 13.5}, {15.5, 13.5});
    click({12.5, 12.5});
    click({14.5, 13.5});
    EXPECT_EQ(ground("tiles"), json(R"([{"origin": [12, 12], "rows": ["#...", ".#.#"]}])"));
    click({1e9, 1e9});
    EXPECT_EQ(ground("tiles")[std::size_t{0}]["rows"].size(), 2U);
}

TEST_F(Drafting, CornersAreDraggedInsertedAndRemoved) {
    click({10, 3});
    drag({10, 0}, {12, 1});
    drag({11, 10.5}, {14, 10});
    EXPECT_EQ(ground("walls")[std::size_t{0}]["line"], json("[[12, 1], [14, 10], [10, 20]]"));
    hand.double_click(at({12, 1}), view(), document);
    hand.double_click(at({14, 10}), view(), document);
    EXPECT_EQ(ground("walls")[std::size_t{0}]["line"], json("[[14, 10], [10, 20]]")) << "a line keeps two points";
}

TEST_F(Drafting, ABoxSelectsWhatIsWhollyInItAndThoseMoveTogether) {
    drag({7, 9}, {1.5, 1.5});
    EXPECT_EQ(document.selection(),
              (Selection{own("doors"), own("markers"), own("switches"), Address{} / "spawns" / 0}));
    drag({5, 8}, {6.1, 10.1});
    EXPECT_EQ(ground("doors")[std::size_t{0}]["line"], json("[[3, 7], [5, 7]]"));
    EXPECT_EQ(view().find(Address{} / "spawns" / 0)->vertices[0], (Position{3, 4}));
    EXPECT_EQ(document.root()["spawns"][std::size_t{0}]["at"], Json{"start"}) << "it is still at its marker";
}

TEST_F(Drafting, ReferencesFollowANewName) {
    document.apply(set_field(view(), {own("doors")}, "name", "大门"));
    document.apply(set_field(view(), {own("markers")}, "name", "bed"));
    document.apply(set_field(view(), {Address{} / "floors" / 1}, "name", "loft"));
    EXPECT_EQ(ground("switches")[std::size_t{0}]["doors"], json(R"(["大门"])"));
    EXPECT_EQ(document.root()["spawns"][std::size_t{0}]["at"], Json{"bed"});
    EXPECT_EQ(document.root()["links"][std::size_t{0}]["to"], json(R"([1, 1, "loft"])"));
    EXPECT_EQ(complaints_about(document.text()), complaints_about(std::string{wired}));
}

TEST_F(Drafting, WhatIsDeletedIsNoLongerNamed) {
    document.apply(remove_things(view(), {own("doors"), own("markers"), Address{} / "floors" / 1}));
    EXPECT_EQ(ground("switches"), json(R"([{"name": "lever", "at": [5, 8]}])"));
    EXPECT_EQ(ground("routes")[std::size_t{0}]["points"], json("[[1, 1], [1, 9]]"));
    EXPECT_EQ(document.root()["links"].size(), 0U);
    EXPECT_EQ(document.root()["spawns"][std::size_t{0}]["at"], json("[2, 2]"));
    document.apply(remove_things(view(), {Address{} / "floors" / 0}));
    EXPECT_EQ(document.root()["floors"].size(), 1U);
}

TEST_F(Drafting, PastedThingsGetNamesOfTheirOwnAndReferToOneAnother) {
    const std::string text = copy_things(view(), {own("doors"), own("switches"), Address{} / "spawns" / 0}, floor);
    document.apply(*paste_things(view(), text, FloorId{1}, [](const Box& bounds) { return -bounds.min; }));
    const Json& attic = document.root()["floors"][1];
    EXPECT_EQ(attic["doors"], json(R"([{"name": "gate 2", "line": [[0, 3], [2, 3]]}])"));
    EXPECT_EQ(attic["switches"], json(R"([{"name": "lever 2", "at": [3, 6], "doors": ["gate 2"]}])"));
    EXPECT_EQ(document.root()["spawns"][1], json(R"({"name": "cat 2", "at": [0, 0, "attic"], "route": "round"})"));
    EXPECT_FALSE(paste_things(view(), "some words", floor, [](const Box&) { return Vec2{}; }));
}

TEST_F(Drafting, EveryToolAndEveryBlankMakesSomethingValid) {
    document = {"a.level.json", new_level(Viewpoint::side)};
    for (const ToolSpec& spec : tool_specs()) {
        if (spec.makes == Sort::none) continue;
        const auto before = document.revision();
        take(spec.tool);
        drag({2, 2}, {9, 7});
        EXPECT_NE(document.revision(), before) << spec.name;
    }
    for (const Sort sort :
         {Sort::floor, Sort::agent, Sort::observer, Sort::interest, Sort::material, Sort::check, Sort::acceptance})
        for (int twice = 0; twice < 2; ++twice) document.apply(add_blank(view(), sort, floor));
    document.apply(add_picture(view(), floor, "plan.png"));
    EXPECT_THAT(complaints_about(document.text()), testing::Each(testing::HasSubstr("works nothing")));
}

/// The reader suggests the keys that it knows, when it is given one that it does not.
TEST(EditorSchema, IsInTheJsonSchemaThatTextEditorsUse) {
    const Json published = read_json(*read_whole(WEND_ROOT "/schemas/level.schema.json"))->root;
    for (const Schema& schema : schemas()) {
        std::string noun{schema.noun};
        std::ranges::replace(noun, ' ', '_');
        const Json& keys = (schema.sort == Sort::level ? published : published["definitions"][noun])["properties"];
        for (const Field& field : schema.fields) {
            for_each_word(field.type == FieldType::claim ? field.words : field.key,
                          [&](std::string_view key) { EXPECT_TRUE(keys[key]) << noun << ' ' << key; });
        }
    }
}

TEST(EditorSchema, HasJustTheKeysThatTheReaderKnows) {
    for (const Schema& schema : schemas()) {
        if (schema.sort == Sort::outline || schema.sort == Sort::picture) continue;
        std::vector<std::string> keys;
        for (const Field& field : schema.fields) {
            field.type == FieldType::claim
                ? for_each_word(field.words, [&](std::string_view key) { keys.emplace_back(key); })
                : void(keys.emplace_back(field.key));
        }
        for (const Schema& owned : schemas()) {
            if (owned.owner == (schema.sort == Sort::level ? Schema::Owner::level : Schema::Owner::floor) &&
                schema.sort <= Sort::floor)
                keys.emplace_back(owned.key);
        }
        const Address owner = schema.owner == Schema::Owner::floor      ? Address{} / "floors" / 0
                              : schema.owner == Schema::Owner::observer ? Address{} / "observers" / 0
                                                                        : Address{};
        const Address thing = schema.sort == Sort::level ? Address{} : owner / schema.key / 0;
        const auto is_known = [&](const std::string& key) {
            const std::vector<std::string> said = complaints_about(to_text(Json::object().with(thing / key, 1.)));
            return std::ranges::none_of(
                said, [](const std::string& one) { return one.find("unknown key") != std::string::npos; });
        };
        for (const std::string& key : keys) EXPECT_TRUE(is_known(key)) << schema.noun << ' ' << key;

        // Every word in quotes in the reader's source is tried as a key.
        for (const char* const file :
             {"level_json.cpp", "senses_json.cpp", "checks_json.cpp", "checks_json.hpp", "side.hpp"}) {
            const std::string code = *read_whole(WEND_ROOT "/formats/source/" + std::string{file});
            for (std::size_t start = code.find('"'); start != std::string::npos; start = code.find('"', start + 1)) {
                const std::size_t end = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", start + 1);
                const std::string word = code.substr(start + 1, end - start - 1);
                if (code[end] == '"' && !word.empty() && word != "version" && std::ranges::count(keys, word) == 0) {
                    EXPECT_FALSE(is_known(word)) << "the inspector lacks " << word << " of " << schema.noun;
                }
            }
        }
    }
}

/// Presses, drags, keys and fields, at random.
class Monkey {
public:
    Monkey(Document& document, std::uint64_t seed) : document_{document}, random_{seed} {}

    void act() {
        const LevelView level{document_.root()};
        floor_ = FloorId{below(level.floors().size())};
        const Thing& thing = level.things()[below(level.things().size())];
        const Selection selection = document_.selection();
        switch (below(12)) {
            case 0: return document_.apply(remove_things(level, selection));
            case 1:
                return document_.select(
                    things_within(level, floor_, Box::around(pointer().at.point(), pointer().at.point())));
            case 2:
                return document_.apply(
                    add_blank(level,
                              below(2) == 0 ? Sort::floor
                                            : static_cast<Sort>(static_cast<std::size_t>(Sort::interest) + below(4)),
                              floor_));
            case 3: return document_.apply(reorder(level, thing.address, below(2) == 0 ? 1 : -1));
            case 4:
                if (auto edit = paste_things(level, copy_things(level, selection, FloorId{0}), floor_,
                                             [](const Box&) { return Vec2{1, 2}; }))
                    document_.apply(*edit);
                return;
            case 5:
                if (const auto fields = schema_of(thing.sort).fields; !fields.empty()) {
                    const std::array values{Json{}, Json{true}, Json{2.5}, Json{"守卫 " + std::to_string(below(3))},
                                            Json::list({1., 2.})};
                    document_.apply(set_field(level, {thing.address}, fields[below(fields.size())].key,
                                              values[below(values.size())]));
                }
                return;
            case 6: return document_.select({thing.address});
            default: return gesture(thing);
        }
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    Pointer pointer() {
        return {{static_cast<double>(below(480)) / 10, static_cast<double>(below(340)) / 10, floor_},
                0.4,
                below(2) == 0 ? 0.5 : 0,
                below(5) == 0};
    }

    void gesture(const Thing& thing) {
        const auto level = [&] { return LevelView{document_.root()}; };
        hand_.take(below(2) == 0 ? Tool::select : tool_specs()[below(tool_specs().size())].tool, document_);
        for (std::size_t presses = 1 + below(4); presses > 0; --presses) {
            Pointer start = pointer();
            if (!thing.vertices.empty() && below(2) == 0)
                start.at = on_floor(thing.vertices[below(thing.vertices.size())].point(), floor_);
            below(6) == 0 ? hand_.double_click(start, level(), document_) : hand_.press(start, level(), document_);
            if (below(2) == 0) hand_.move(start = pointer(), level(), document_);
            below(10) == 0 ? void(hand_.cancel(document_)) : hand_.release(start, level(), document_);
        }
        hand_.finish(level(), document_);
    }

    Document& document_;
    std::mt19937_64 random_;
    Hand hand_;
    FloorId floor_;
};

TEST(EditorUndo, RandomCommandsUndoToTheIdenticalDocumentAndRedoToTheirResult) {
    std::size_t steps = 0;
    for (std::uint64_t seed = 0; seed < test::seeds(40); ++seed) {
        const std::string path = std::string{WEND_ROOT "/levels/"} +
                                 std::array{"heist", "manor", "rooftop", "arena"}[seed % 4] + ".level.json";
        Document document = *Document::open(path);
        Monkey monkey{document, seed};
        std::vector<std::string> texts{*read_whole(path)};
        for (int i = 0; i < 60; ++i) {
            monkey.act();
            texts.push_back(document.text());
            ASSERT_EQ(read_json(texts.back())->root, document.root()) << seed;
        }
        // One act may take several steps, or none, but undo must pass through the end of each.
        for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
            for (; document.text() != *text; ++steps) ASSERT_TRUE(document.undo()) << seed;
        }
        while (document.undo()) ++steps;
        EXPECT_EQ(document.text(), texts.front()) << seed;
        EXPECT_FALSE(document.is_modified());
        while (document.redo()) continue;
        EXPECT_EQ(document.text(), texts.back()) << seed;
    }
    EXPECT_GT(steps, 1000U);
}

}  // namespace
}  // namespace wend::editor
