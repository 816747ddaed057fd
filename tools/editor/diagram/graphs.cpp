#include <wend/source/expression.hpp>

#include "cards.hpp"
#include "graph_layout.hpp"

/// The cards of machines, planners and models. Whatever leads from one card to another is a row, with a wire from it,
/// so conditions are never written over one another, and the order in which they are tried can be seen.
namespace wend::editor {
namespace {

std::string condition_of(const Json& transition) {
    std::string text = transition["on"] ? "on " + expression_text(transition["on"]) : "";
    for (const auto& [key, joint] : {std::pair{"if", " and "}, {"all", " and "}, {"any", " or "}}) {
        if (transition[key]) text += (text.empty() ? "" : ", ") + expression_text(transition[key], joint);
    }
    return text.empty() ? "always" : text;
}

/// The words that an expression reads; or if it is of effects, that it sets.
void add_words(const source::Expression& expression, bool are_set, std::set<std::string>& words) {
    using enum source::Expression::Form;
    if (expression.form == word && !are_set) words.insert(expression.text);
    if (expression.form == assignment && are_set) words.insert(expression.operands.front().text);
    for (const source::Expression& operand : expression.operands) add_words(operand, are_set, words);
}

std::set<std::string> words_in(const Json& json, std::initializer_list<std::string_view> keys, bool are_set) {
    std::set<std::string> words;
    for (const std::string_view key : keys) {
        std::string problem;
        if (const auto expression = source::parse_expression(expression_text(json[key]), problem))
            add_words(*expression, are_set, words);
    }
    return words;
}

class Weaver {
public:
    explicit Weaver(const Element& page) : page_{page} {}

    Web run() {
        for (const Element* child : page_.children) {
            if (child->type == Piece::transition) continue;
            places_.try_emplace(child->name(), web_.cards.size());
            web_.cards.push_back({.address = child->address,
                                  .title = child->caption(),
                                  .key = child->type == Piece::want ? "want " + child->caption() : child->caption()});
        }
        if (page_.kind == "machine") weave_machine();
        if (page_.kind == "htn") weave_htn();
        if (page_.kind == "goap") weave_goap();
        if (page_.type == Piece::bayes) weave_bayes();
        if (page_.type == Piece::fuzzy) weave_fuzzy();
        if (page_.type == Piece::neural) weave_neural();
        return std::move(web_);
    }

private:
    std::optional<std::size_t> named(std::string_view name) const {
        const auto found = places_.find(name);
        return found == places_.end() || name.empty() ? std::nullopt : std::optional{found->second};
    }

    /// Adds a row, with a wire from it if a card has that name.
    void lead(std::size_t card, CardRow row, std::string_view to) {
        if (named(to))
            web_.ties.push_back(
                {card, web_.cards[card].rows.size(), *named(to), row.address.value_or(web_.cards[card].address)});
        add_row(web_.cards[card], std::move(row));
    }

    void add_bodies(std::size_t card, const Element& holder) {
        for (const Element* node : holder.children) {
            if (node->type != Piece::node) continue;
            add_row(web_.cards[card],
                    {summary_of(*node), Tone::plain, node->slot() == "actions" ? "always" : "", node->address});
            web_.cards[card].can_open = true;
        }
    }

    void add_transitions(std::size_t card, const Element& owner) {
        for (const Element* one : owner.children) {
            if (one->type != Piece::transition) continue;
            const std::string to = expression_text(one->json["to"]);
            const std::string otherwise = expression_text(one->json["else"]);
            lead(card,
                 {condition_of(one->json), Tone::condition, "→ " + (to.empty() ? "remain" : to), one->address, true},
                 to);
            if (one->json["do"])
                add_row(web_.cards[card],
                        {expression_text(one->json["do"]), Tone::effect, {}, one->address, false, 10});
            if (!otherwise.empty())
                lead(card, {"otherwise", Tone::condition, "→ " + otherwise, one->address, false, 10}, otherwise);
        }
    }

    void weave_machine() {
        const std::size_t states = web_.cards.size();
        if (const std::size_t start = named(page_.json["start"].text()).value_or(0); start < states) {
            web_.cards[start].note = "start";
            web_.firsts.push_back(start);
        }
        for (std::size_t i = 0; i < states; ++i) {
            const Element& state = *page_.children[i];
            web_.cards[i].colour = colour_of_state(state);
            web_.cards[i].has_port = true;
            add_fact(web_.cards[i], state.json, "enter", Tone::effect);
            add_bodies(i, state);
            add_fact(web_.cards[i], state.json, "exit", Tone::effect);
            add_transitions(i, state);
            if (state.slot() == "global") web_.firsts.push_back(i);
        }
        if (page_.json["any"].size() == 0) return;
        web_.firsts.push_back(states);
        web_.cards.push_back({.address = page_.address,
                              .title = "From any state",
                              .colour = hues::plain,
                              .key = "(any)",
                              .has_port = true});
        add_transitions(states, page_);
    }

    void add_primitive(std::size_t i, const Element& task) {
        Card& card = web_.cards[i];
        card.colour = hues::action;
        add_bodies(i, task);
        for (const std::string_view key : {"effects", "expects"}) add_fact(card, task.json, key, Tone::effect);
        for (const std::string_view key : {"cost", "rest"}) add_fact(card, task.json, key, Tone::quiet);
    }

    void weave_htn() {
        web_.is_ordered = true;
        for (std::size_t i = 0; i < web_.cards.size(); ++i) {
            const Element& task = *page_.children[i];
            Card& card = web_.cards[i];
            add_fact(card, task.json, "if", Tone::condition, " and ");
            if (i == 0) card.note = "start";
            if (!task.json["methods"]) {
                add_primitive(i, task);
                continue;
            }
            card.colour = hues::flow;
            card.has_port = true;
            for (const Element* method : task.children) {
                const std::string condition = method->json["if"] ? "if " + expression_text(method->json["if"], " and ")
                                              : method->address.index() > 0 ? "otherwise"
                                                                            : "always";
                add_row(card, {condition, Tone::condition, std::string{method->name()}, method->address, true});
                for (const Element* step : method->children)
                    lead(i, {summary_of(*step), Tone::plain, {}, step->address, false, 14}, step->json.text());
            }
        }
    }

    /// A wire leads from a condition to each action that sets a key that it reads.
    void weave_goap() {
        constexpr std::size_t most_wires = 300;
        std::vector<std::set<std::string>> sets;
        sets.reserve(page_.children.size());
        for (const Element* one : page_.children) sets.push_back(words_in(one->json, {"effects", "expects"}, true));
        for (std::size_t i = 0; i < web_.cards.size(); ++i) {
            const Element& own = *page_.children[i];
            Card& card = web_.cards[i];
            const bool is_want = own.type == Piece::want;
            const std::set<std::string> reads = words_in(own.json, {is_want ? "state" : "if"}, false);
            for (std::size_t other = 0; other < sets.size() && web_.ties.size() < most_wires; ++other) {
                if (other != i &&
                    std::ranges::any_of(reads, [&](const std::string& key) { return sets[other].contains(key); }))
                    web_.ties.push_back({i, 0, other, own.address});
            }
            add_fact(card, own.json, is_want ? "state" : "if", Tone::condition, " and ");
            if (!is_want) add_primitive(i, own);
            if (!is_want) continue;
            card.colour = hues::graph;
            card.note = "goal";
            add_fact(card, own.json, "priority", Tone::quiet);
            web_.firsts.push_back(i);
        }
    }

    void weave_bayes() {
        web_.is_ordered = true;
        for (std::size_t i = 0; i < web_.cards.size(); ++i) {
            const Element& variable = *page_.children[i];
            Card& card = web_.cards[i];
            card.colour = hues::part;
            card.has_port = true;
            card.note = variable.json["learn"] ? "learns" : "";
            const Json states = states_of(variable.json);
            for (const JsonItem& state : states.items())
                card.rows.push_back({.text = expression_text(state.value), .note = std::string(10, ' ')});
            for (const JsonItem& parent : variable.json["parents"].items()) {
                if (const auto from = named(parent.value.text())) web_.ties.push_back({*from, {}, i, variable.address});
            }
            if (variable.json["parents"].size() == 0) web_.firsts.push_back(i);
        }
    }

    void weave_fuzzy() {
        const std::size_t rules = web_.cards.size();
        Card card{.address = page_.address, .title = "Rules", .colour = hues::flow, .key = "(rules)"};
        const auto add_rules = [&](auto& again, const Json& block) -> void {
            for (const JsonItem& rule : block["rules"].items())
                rule.value.is_text() ? add_row(card, {std::string{rule.value.text()}}) : again(again, rule.value);
        };
        add_rules(add_rules, page_.json);
        for (std::size_t i = 0; i < rules; ++i) {
            const Element& variable = *page_.children[i];
            const bool is_input = variable.slot() == "inputs";
            web_.cards[i].colour = is_input ? hues::test : hues::action;
            for (const JsonItem& set : variable.json["sets"].items()) {
                std::string shape = expression_text(set.value, " ");
                add_row(web_.cards[i], {set.key.empty() ? shape : set.key + "  " + shape});
            }
            web_.ties.push_back({is_input ? i : rules, {}, is_input ? rules : i, variable.address});
            if (is_input) web_.firsts.push_back(i);
        }
        web_.cards.push_back(std::move(card));
    }

    void weave_neural() {
        const auto add_layer = [&](const std::string& title, std::uint32_t colour) -> Card& {
            if (!web_.cards.empty()) web_.ties.push_back({web_.cards.size() - 1, {}, web_.cards.size(), page_.address});
            return web_.cards.emplace_back(
                Card{.address = page_.address, .title = title, .colour = colour, .key = title});
        };
        Card& inputs = add_layer("Inputs", hues::test);
        for (const JsonItem& input : page_.json["inputs"].items()) {
            const Json& from = page_.json["from"][input.value.text()];
            add_row(inputs, {expression_text(input.value) + (from ? " = " + expression_text(from) : "")});
        }
        for (const JsonItem& layer : page_.json["hidden"].items())
            add_row(add_layer("Layer " + std::to_string(web_.cards.size()), hues::flow),
                    {expression_text(layer.value["size"] ? layer.value["size"] : layer.value) + " neurons"});
        Card& outputs = add_layer("Outputs", hues::action);
        for (const JsonItem& output : page_.json["outputs"].items()) add_row(outputs, {expression_text(output.value)});
    }

    const Element& page_;
    Web web_;
    std::map<std::string_view, std::size_t> places_;
};

}  // namespace

Diagram graph_of(const BrainView& brain, const Element& page) {
    return lay_out(Weaver{page}.run(), brain.root()["layout"][brain.layout_key(page)]);
}

}  // namespace wend::editor
