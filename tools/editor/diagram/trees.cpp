#include <wend/source/expression.hpp>
#include <wend/source/vocabulary.hpp>

#include "cards.hpp"

/// A tree grows to the right, and children run from the top down. Each subtree has a band of its own, so none overlap.
namespace wend::editor {
namespace {

class TreeLayout {
public:
    TreeLayout(const BrainView& brain, const DiagramOptions& options) : brain_{brain}, options_{options} {}

    Diagram run(const Element& page) {
        if (page.type != Piece::brain) add(page, {});
        return std::move(diagram_);
    }

private:
    std::uint32_t colour_of(const Element& element, Card& card) const {
        using Form = source::Expression::Form;
        if (element.type != Piece::node) return element.type == Piece::state ? colour_of_state(element) : hues::part;
        if (element.kind != "statement") return element.is_graph() ? hues::graph : hues::flow;
        std::string problem;
        const auto statement = source::parse_expression(expression_text(element.statement()), problem);
        if (!statement) return hues::plain;
        if (statement->form == Form::assignment || statement->form == Form::series) return hues::effect;
        if (statement->form != Form::call && statement->form != Form::word) return hues::test;
        card.can_open = brain_.brain().child(Piece::part, statement->text) != nullptr;
        if (card.can_open) return hues::part;
        const Signature* const called = options_.vocabulary ? options_.vocabulary->find(statement->text) : nullptr;
        const auto is_key = [&](const JsonItem& key) { return key.value["name"].text() == statement->text; };
        if (std::ranges::any_of(brain_.root()["keys"].items(), is_key) || element.json["if"]) return hues::test;
        return called && called->kind == CallKind::decision ? hues::test : hues::action;
    }

    static void add_handlers(Card& card, const Json& owner) {
        for (const JsonItem& handler : owner["on"].items())
            add_row(card,
                    {"on " + std::string{handler.value["message"].text()} + ": " + expression_text(handler.value["do"]),
                     Tone::effect});
    }

    Card card_of(const Element& element) const {
        constexpr std::array<std::string_view, 15> nouns{"", "",       "state", "",     "task",
                                                         "", "action", "",      "part", "order"};
        Card card{.address = element.address,
                  .title = element.caption(),
                  .note = std::string{nouns[static_cast<std::size_t>(element.type)]},
                  .can_open = element.is_graph()};
        card.colour = colour_of(element, card);
        const Json& json = element.json;
        if (element.type != Piece::node) {
            for (const JsonItem& parameter : json["parameters"].items())
                add_row(card, {std::string{parameter.value["name"].text()}, Tone::quiet,
                               std::string{parameter.value["type"].text()}});
            return card;
        }
        if (element.is_graph()) {
            add_row(card, {summary_of(element).substr(card.title.size() + 4), Tone::quiet});
        } else if (!element.name().empty() &&
                   (element.kind == "statement" || element.kind == "control" || json["if"].is_text())) {
            add_row(card, {expression_text(element.kind == "statement" ? element.statement() : json[element.kind])});
        } else if (constexpr double widest_title = 320; measure(card.title) > widest_title && element.name().empty()) {
            const std::size_t cut = std::min(card.title.find_first_of("( ", 1), card.title.size());
            add_row(card, {card.title.substr(cut)});
            card.title.resize(cut);
        }
        if (!element.name().empty() && element.kind != "statement" && element.kind != "do") card.note = element.kind;
        if (json["mode"].is_text())
            card.note = std::string{json["mode"].text()} + (card.note.empty() ? "" : ' ' + card.note);
        for (const std::string_view key : {"when", "while", "score", "weight"})
            add_fact(card, json, key, Tone::condition);
        for (const std::string_view key :
             {"bias", "otherwise", "once", "cooldown", "timeout", "force", "invert", "until_failure", "repeat", "retry",
              "delay", "rest", "successes", "failures", "wait_for_all", "yields", "learn", "inertia", "replans"})
            add_fact(card, json, key, Tone::quiet);
        for (const std::string_view key : {"plan", "enter", "exit", "on_success", "on_failure", "on_interrupt"})
            add_fact(card, json, key, Tone::effect);
        add_handlers(card, json);
        if (element.slot() == "root") add_handlers(card, brain_.root());
        return card;
    }

    /// Lays it out in the band that starts at `corner`, and returns where that ends.
    double add(const Element& element, Vec2 corner) {
        constexpr Vec2 gap{46, 9};
        std::vector<const Element*> children = element.is_graph() ? std::vector<const Element*>{} : element.children;
        std::erase_if(children, [](const Element* child) { return child->type != Piece::node; });
        const std::size_t index = diagram_.cards.size();
        Card card = card_of(element);
        card.foldable = children.size();
        card.is_folded = !children.empty() && options_.folded.contains(element.address);
        if (card.is_folded) children.clear();
        place(card, corner);
        diagram_.cards.emplace_back();

        const bool has_labels = element.kind == "if" || element.type == Piece::state;
        const double x = card.box.max.x + gap.x + (has_labels ? 44 : 0);
        double end = corner.y;
        std::vector<std::size_t> firsts;
        for (const Element* child : children) {
            firsts.push_back(diagram_.cards.size());
            end = add(*child, {x, end}) + gap.y;
        }
        if (!children.empty()) {
            const double level =
                (diagram_.cards[firsts.front()].box.min.y + diagram_.cards[firsts.back()].box.min.y) / 2;
            place(card, {corner.x, std::round(level)});
        }
        const Vec2 from{card.box.max.x, card.box.min.y + metrics::header / 2};
        for (std::size_t i = 0; i < children.size(); ++i) {
            const Vec2 to = diagram_.cards[firsts[i]].box.min + Vec2{0, metrics::header / 2};
            const std::string_view slot = children[i]->slot();
            const std::string_view label = !has_labels         ? ""
                                           : slot == "actions" ? "always"
                                           : slot == "do"      ? "once"
                                                               : slot;
            diagram_.wires.push_back({{from, from + Vec2{gap.x * 0.8, 0}, {from.x + gap.x * 0.1, to.y}, to},
                                      hues::plain,
                                      children[i]->address,
                                      std::string{label},
                                      false});
        }
        end = std::max(end - (children.size() > 1 ? 0 : gap.y), card.box.max.y);
        diagram_.cards[index] = std::move(card);
        return end;
    }

    const BrainView& brain_;
    const DiagramOptions& options_;
    Diagram diagram_;
};

}  // namespace

Diagram tree_of(const BrainView& brain, const Element& page, const DiagramOptions& options) {
    return TreeLayout{brain, options}.run(page);
}

}  // namespace wend::editor
