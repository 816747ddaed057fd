#include "stock.hpp"

#include <fmt/core.h>

#include <wend/editor/diagram/cards.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

struct Blank {
    std::string_view page;  ///< The kind of graph that it is a member of; or nothing, for a node.
    Piece type;
    const char* name;
    const char* json;
    const char* about;
};

// clang-format off
constexpr Blank all_blanks[]{
    {"machine", Piece::state, "State", R"({"name": "state"})", "A state that does nothing yet. Drop an action on it"},
    {"machine", Piece::state, "State with a machine", R"({"name": "state", "do": {"machine": [{"name": "first"}]}})", "A state that has states of its own"},
    {"htn", Piece::task, "Compound task", R"({"name": "task", "methods": [{"do": []}]})", "Its methods are tried in order"},
    {"htn", Piece::task, "Primitive task", R"({"name": "task"})", "A step of a plan. Drop an action on it"},
    {"goap", Piece::want, "Goal to plan for", R"({"name": "goal", "state": "false"})", "A state of the blackboard that it wants"},
    {"goap", Piece::action, "Planned action", R"({"name": "action"})", "A step of a plan, with conditions, effects and a cost"},
    {"bayes", Piece::bayes_variable, "Variable", R"({"name": "variable", "table": 0.5})", "Drag from its foot to what it bears on"},
    {"", Piece::node, "Sequence", R"({"sequence": ["idle"]})", "Each in turn, until one fails"},
    {"", Piece::node, "Selector", R"({"selector": ["idle"]})", "Each in turn, until one succeeds"},
    {"", Piece::node, "Reactive selector", R"({"mode": "reactive", "selector": ["idle"]})", "The first that can run, chosen afresh in every think"},
    {"", Piece::node, "Parallel", R"({"parallel": ["idle"]})", "All at once"},
    {"", Piece::node, "If", R"({"if": "true", "then": "idle"})", "One branch or the other"},
    {"", Piece::node, "Random", R"({"random": ["idle"]})", "In a random order, by weight"},
    {"", Piece::node, "Best", R"({"best": ["idle"]})", "In order of score"},
    {"", Piece::node, "Goals", R"({"goals": ["idle"]})", "Always whichever scores highest"},
    {"", Piece::node, "Goal", R"({"goal": ["idle"]})", "Subgoals in turn, begun again when one fails"},
    {"", Piece::node, "State machine", R"({"machine": [{"name": "first"}]})", "States, and transitions between them"},
    {"", Piece::node, "HTN", R"({"htn": [{"name": "live", "methods": [{"do": []}]}]})", "Plans by breaking tasks down"},
    {"", Piece::node, "GOAP", R"({"wants": [], "goap": []})", "Plans the cheapest way to a goal"},
    {"", Piece::node, "Test", R"("true")", "Succeeds if an expression holds"}};
// clang-format on

/// With something that fits for each argument that must be given.
std::string first_draft(CallForm form) {
    for (CallForm::Argument& argument : form.arguments) {
        constexpr std::array<const char*, 8> examples{"0", "true", "1", "1", "[0, 0]", "nobody", "'name'", "0"};
        if (!argument.usual) argument.text = examples[static_cast<std::size_t>(argument.type)];
    }
    return form.text();
}

}  // namespace

std::vector<Stock> stock_for(const Element& page, const BrainView& brain, const source::Vocabulary& vocabulary) {
    const std::string_view kind = page.type == Piece::bayes ? "bayes" : page.is_graph() ? page.kind : "tree";
    std::vector<Stock> all;
    const auto add_blanks = [&](std::string_view wanted, std::string_view group, std::uint32_t colour) {
        for (const Blank& blank : all_blanks) {
            if (blank.page == wanted)
                all.push_back(
                    {group, blank.name, blank.about, blank.type, laid_out_afresh(read_json(blank.json)->root), colour});
        }
    };
    const auto add_call = [&](std::string_view name, std::string_view group, std::uint32_t colour,
                              bool is_control = false) {
        const CallForm form = *blank_call(name, brain, vocabulary);
        const Json statement = first_draft(form);
        all.push_back(
            {group, form.name, form.about, Piece::node,
             is_control ? Json::object({{"control", statement}, {"children", Json::list({"idle"})}}) : statement,
             colour});
    };
    if (!kind.empty()) add_blanks(kind, "For this page", hues::graph);
    if (page.type >= Piece::fuzzy) return all;
    if (!page.is_graph()) add_blanks("", "Flow", hues::flow);
    for (const Element* part : brain.brain().children) {
        if (part->type == Piece::part && !part->name().empty()) add_call(part->name(), "Parts", hues::part);
    }
    for (const auto& [wanted, group, colour] : {std::tuple{CallKind::action, "Actions", hues::action},
                                                {CallKind::instant, "Instants", hues::action},
                                                {CallKind::control, "The game's controls", hues::flow},
                                                {CallKind::decision, "Tests", hues::test}}) {
        for (const auto& [name, signature] : vocabulary.all()) {
            if (signature.kind == wanted && (wanted != CallKind::decision || signature.gives == ValueType::flag))
                add_call(name, group, colour, wanted == CallKind::control);
        }
    }
    for (const JsonItem& key : brain.root()["keys"].items()) {
        const std::string word = source::spell_word(key.value["name"].text());
        all.push_back({"Effects", "set " + word, "Gives the key a value", Piece::node, fmt::format("{0} = {0}", word),
                       hues::effect});
    }
    if (page.is_graph()) add_blanks("", "Flow", hues::flow);
    return all;
}

Edit drop_stock(const BrainView& brain, const Element& page, const Stock& stock, const std::optional<Drop>& drop,
                std::optional<Vec2> corner) {
    if (stock.type != Piece::node) return add_member(brain, page, stock.type, stock.json, corner);
    if (drop || !page.is_graph()) return insert_node(brain, drop.value_or(Drop{page.address}), stock.json);
    const Piece type = page.kind == "machine" ? Piece::state : page.kind == "htn" ? Piece::task : Piece::action;
    return add_member(brain, page, type, Json::object({{"name", source::lower_case(stock.name)}, {"do", stock.json}}),
                      corner);
}

}  // namespace wend::editor
