#include <wend/editor/brain/chances.hpp>
#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/brain/open_brain.hpp>
#include <wend/editor/brain/renaming.hpp>
#include <wend/editor/brain/statements.hpp>
#include <wend/editor/brain/stock.hpp>

#include "scratch.hpp"
#include "support/random.hpp"

namespace wend::editor {
namespace {

class BrainEditing : public testing::Test {
protected:
    void start_with(std::string_view text) { brain = *OpenBrain::open(scratch.write("a.brain.json", text)); }
    void apply(Edit edit) { brain.document().apply(std::move(edit)); }
    const Json& root() const { return brain.document().root()["root"]; }

    const Address top = Address{} / "root";
    Scratch scratch;
    OpenBrain brain{"a.brain.json", BrainKind::tree};
};

constexpr std::string_view two_states =
    R"({"root": {"start": "b", "any": [{"if": "has_target", "to": "b"}], "machine": [
    {"name": "a", "transitions": [{"if": "has_interest", "to": "b"}]},
    {"name": "b", "transitions": [{"if": "sees_target", "to": "a", "else": "b"}]}]}})";

TEST_F(BrainEditing, WhatLeadsToAStateFollowsItsNameAndItsPlaceIsKept) {
    start_with(two_states);
    apply(move_cards(brain.view(), brain.page(), brain.diagram(), {"b"}, {500, 300}));
    const Vec2 corner = brain.diagram().cards[1].box.min;
    EXPECT_EQ(root(), json(two_states)["root"]) << "positions are kept apart from the logic";
    EXPECT_FALSE(brain.has_unsaved_logic());

    apply(set_key(brain.view(), top / "machine" / 1, "name", "c"));
    EXPECT_EQ(root(), json(R"({"start": "c", "any": [{"if": "has_target", "to": "c"}], "machine": [
        {"name": "a", "transitions": [{"if": "has_interest", "to": "c"}]},
        {"name": "c", "transitions": [{"if": "sees_target", "to": "a", "else": "c"}]}]})"));
    EXPECT_EQ(brain.diagram().cards[1].box.min, corner);

    apply(remove_elements(brain.view(), {top / "machine" / 1}));
    EXPECT_EQ(root(), json(R"({"machine": [{"name": "a"}]})"));
}

TEST_F(BrainEditing, StatesThatArePastedTogetherLeadToOneAnother) {
    start_with(two_states);
    const std::string copied = copy_elements(brain.view(), {top / "machine" / 0, top / "machine" / 1});
    apply(*paste_elements(brain.view(), copied, brain.page(), top));
    EXPECT_EQ(root()["machine"][3],
              json(R"({"name": "b 2", "transitions": [{"if": "sees_target", "to": "a 2", "else": "b 2"}]})"));
    EXPECT_TRUE(brain.compiled().brain);
}

TEST_F(BrainEditing, ANodeMovesWithItsBreakpointAndNeverIntoItself) {
    start_with(R"({"root": {"selector": [["has_target", "flee"], "patrol"]}})");
    const Address list = top / "selector";
    brain.toggle_breakpoint(list / 0 / 1);
    apply(move_node(brain.view(), list / 1, {list / 0 / 0, Drop::Place::before}));
    EXPECT_EQ(root(), json(R"({"selector": [["patrol", "has_target", "flee"]]})"));
    EXPECT_EQ(move_node(brain.view(), list / 0, {list / 0 / 1}).root, brain.view().root());
    EXPECT_EQ(brain.breakpoints, std::set{list / 0 / 2});
}

TEST_F(BrainEditing, ThePaletteHasAGamesCallsAndTheirArgumentsAreTyped) {
    scratch.write("game.registry.json",
                  R"({"calls": [{"name": "bark", "parameters": [{"name": "volume", "type": "number"}]}]})");
    start_with(R"({"registry": "game.registry.json", "root": "idle"})");
    const std::vector<Stock> stock = stock_for(brain.page(), brain.view(), brain.compiled().vocabulary);
    const auto bark = std::ranges::find(stock, "bark", &Stock::name);
    ASSERT_NE(bark, stock.end());
    apply(drop_stock(brain.view(), brain.page(), *bark, {}, {}));
    EXPECT_EQ(root(), Json{"bark(1)"});
    EXPECT_TRUE(brain.compiled().problems.empty());
    EXPECT_EQ(call_in("bark(volume: 2 + 1)", brain.view(), brain.compiled().vocabulary)->arguments[0].type,
              ValueType::number);
    EXPECT_THAT(brain.objection_to(set_statement(brain.view(), top, "bark('loud')")),
                testing::HasSubstr("make it a number"));
}

TEST_F(BrainEditing, AKeysRenamingSparesTasksCallsAndAPartsOwnAndKeepsAModelsInput) {
    const auto brain_with = [](const std::string& key, const std::string& more) {
        return json(R"js({"root": {"htn": [{"name": "a", "methods": [{"if": "distance(self) > )js" + key +
                    R"js(", "do": ["go a distance"]}]}, {"name": "go a distance"}]},
 "parts": [{"keys": [{"name": "distance"}], "do": "distance = @)js" +
                    key + R"js("}], "neural": [{"inputs": ["distance"])js" + more + "}]}");
    };
    EXPECT_EQ(with_key_renamed(brain_with("distance", ""), "distance", "gap"),
              brain_with("gap", R"(, "from": {"distance": "gap"})"));
}

TEST_F(BrainEditing, ABreakpointStaysWithItsStateAndGoesWithIt) {
    start_with(two_states);
    brain.view();
    brain.toggle_breakpoint(top / "machine" / 1);
    apply(remove_elements(brain.view(), {top / "machine" / 0}));
    brain.view();
    EXPECT_THAT(brain.breakpoints, testing::ElementsAre(top / "machine" / 0));

    start_with(two_states);
    brain.view();
    brain.toggle_breakpoint(top / "machine" / 0);
    apply(remove_elements(brain.view(), {top / "machine" / 0}));
    brain.view();
    EXPECT_THAT(brain.breakpoints, testing::IsEmpty());
}

TEST_F(BrainEditing, WhatLedToAStateThatIsCutIsWholeAfterAPaste) {
    start_with(two_states);
    const std::string copied = copy_elements(brain.view(), {top / "machine" / 1});
    apply(remove_elements(brain.view(), {top / "machine" / 1}, Removal::cut));
    apply(*paste_elements(brain.view(), copied, brain.page(), top));
    EXPECT_EQ(root(), json(two_states)["root"]);
}

TEST_F(BrainEditing, ATableOutlastsAChangeOfParents) {
    start_with(
        R"({"root": "idle", "bayes": [{"name": "n", "variables": [{"name": "a", "table": 0.1}, {"name": "b", "table": 0.5},
        {"name": "c", "parents": ["a"], "table": {"true": 0.75, "false": 0.25}}]}]})");
    const Address variables = Address{} / "bayes" / 0 / "variables";
    apply(connect(brain.view(), variables / 1, variables / 2));
    EXPECT_EQ(brain.view().root().at(variables / 2 / "table"),
              json(R"({"true, true": [0.75, 0.25], "true, false": [0.75, 0.25],
        "false, true": [0.25, 0.75], "false, false": [0.25, 0.75]})"));
    apply(remove_elements(brain.view(), {variables / 1}));
    EXPECT_EQ(brain.view().root().at(variables / 1 / "table"),
              json(R"({"true": [0.75, 0.25], "false": [0.25, 0.75]})"));
    EXPECT_TRUE(brain.compiled().brain);
}

TEST_F(BrainEditing, DeletingTheCardOfAnyStateLeavesTheMachine) {
    start_with(two_states);
    brain.document().select({top});
    brain.remove_selection();
    EXPECT_EQ(root()["machine"].size(), 2U);
    EXPECT_EQ(root()["any"].size(), 0U);
}

TEST_F(BrainEditing, APastedStateDoesNotTakeTheNameOfAnotherThatComesWithIt) {
    start_with(R"({"root": {"machine": [{"name": "a"}]}})");
    apply(*paste_elements(
        brain.view(),
        R"({"machine": [{"name": "a", "transitions": [{"to": "a 2"}]}, {"name": "a 2", "transitions": [{"to": "a"}]}]})",
        brain.page(), top));
    EXPECT_EQ(
        root()["machine"],
        json(
            R"([{"name": "a"}, {"name": "a 3", "transitions": [{"to": "a 2"}]}, {"name": "a 2", "transitions": [{"to": "a 3"}]}])"));
}

TEST_F(BrainEditing, OneThatIsWrongCanStillBeShownAndReordered) {
    start_with(
        R"({"root": {"wants": [{"name": "w", "if": "fed"}], "goap": [{"name": "eat", "effects": "fed = true"}]}})");
    EXPECT_EQ(brain.diagram().cards.size(), 2U);
    start_with(R"({"root": {"machine": [{"do": "idle"}, {"name": "b"}]}})");
    apply(reorder(brain.view(), top / "machine" / 1, -1));
    EXPECT_EQ(root(), json(R"({"machine": [{"name": "b"}, {"do": "idle"}]})"));
}

TEST_F(BrainEditing, AKeyIsRenamedOnlyWhereItIsMeant) {
    const Json renamed = with_key_renamed(
        json(R"js({"root": {"name": "pace", "do": "patrol(pace: pace + paces); signal('pace')"}})js"), "pace", "gait");
    EXPECT_EQ(renamed, json(R"js({"root": {"name": "pace", "do": "patrol(pace: gait + paces); signal('pace')"}})js"));
}

TEST_F(BrainEditing, EachProblemIsOnItsOwnElement) {
    start_with(
        R"({"root": {"machine": [{"name": "a", "do": ["idle", "1 +"], "transitions": [{"if": "true", "to": "z"}]}]}})");
    std::set<Address> blamed;
    for (const Compiled::Problem& problem : brain.compiled().problems)
        blamed.insert(brain.view().owner_of(problem.address).address);
    const Address state = top / "machine" / 0;
    EXPECT_EQ(blamed, (std::set{state / "do" / 1, state / "transitions" / 0}));
}

Edit random_brain_edit(OpenBrain& brain, test::Random& random) {
    const BrainView& view = brain.view();
    std::vector<const Element*> all;
    view.for_each([&](const Element& element) { all.push_back(&element); });
    const Element& one = *all[random.below(all.size())];
    const Element& other = *all[random.below(all.size())];
    const Element& page = view.page_of(other);
    const Drop drop{other.address, static_cast<Drop::Place>(random.below(3))};
    const std::vector<Stock> stock = stock_for(page, view, brain.compiled().vocabulary);
    switch (random.below(9)) {
        case 0: return remove_elements(view, {one.address});
        case 1: return move_node(view, one.address, drop);
        case 2: return connect(view, one.address, other.address);
        case 3: return reorder(view, one.address, random.one_in(2) ? 1 : -1);
        case 4: return set_key(view, one.address, "name", "name" + std::to_string(random.below(99)));
        case 5: return set_kind(view, one.address, "parallel");
        case 6:
            return paste_elements(view, copy_elements(view, {one.address}), page, other.address)
                .value_or(Edit{"", view.root()});
        default:
            return stock.empty() ? add_definition(view, Piece::part)
                                 : drop_stock(view, page, stock[random.below(stock.size())], drop, Vec2{9, 9});
    }
}

TEST(SampleBrains, RandomCommandsAlwaysDrawAndUndoToTheSameBytes) {
    for (std::uint64_t seed = 0; seed < test::seeds(12); ++seed) {
        constexpr std::array names{"guard-machine", "guard-tree", "troll", "schemer", "warden", "bot"};
        OpenBrain brain =
            *OpenBrain::open(WEND_ROOT "/levels/brains/" + std::string{names[seed % names.size()]} + ".brain.json");
        const std::string before = brain.document().text();
        test::Random random{seed};
        for (int step = 0; step < 40; ++step) {
            brain.document().apply(random_brain_edit(brain, random));
            ASSERT_EQ(read_json(brain.document().text())->root, brain.document().root()) << seed;
            for (const Element* page : brain.view().pages()) diagram_of(brain.view(), *page);
            brain.supposed();
        }
        EXPECT_NE(brain.document().text(), before);
        while (brain.document().undo()) {
        }
        EXPECT_EQ(brain.document().text(), before) << seed;
    }
}

TEST(SampleBrains, EachOpensWithNoProblemAndSavesBackByteForByte) {
    const Scratch scratch;
    scratch.copy_samples();
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{scratch / "brains"}) {
        const std::string path = entry.path().string();
        if (!path.ends_with(".brain.json")) continue;
        OpenBrain brain = *OpenBrain::open(path);
        EXPECT_TRUE(brain.compiled().brain && brain.compiled().problems.empty()) << path;
        ASSERT_TRUE(brain.save_as(scratch / "brains/copy"));
        EXPECT_EQ(scratch.read("brains/copy"), *read_whole(path));
        ++count;
    }
    EXPECT_GE(count, 16);
}

}  // namespace
}  // namespace wend::editor
