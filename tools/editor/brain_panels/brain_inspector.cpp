#include "brain_inspector.hpp"

#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/desk/files.hpp>
#include <wend/editor/diagram/cards.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "brain_fields.hpp"

namespace wend::editor {
namespace {

std::string noun_for(const Element& element) {
    constexpr std::array nouns{"Brain",
                               "Node",
                               "State",
                               "Transition",
                               "Task",
                               "Method",
                               "Planned action",
                               "Goal to plan for",
                               "Part",
                               "Order",
                               "Fuzzy engine",
                               "Fuzzy variable",
                               "Bayesian network",
                               "Variable",
                               "Neural network"};
    static_assert(nouns.size() == static_cast<std::size_t>(Piece::neural) + 1);
    if (element.kind == "htn" || element.kind == "goap") return element.kind == "htn" ? "HTN" : "GOAP";
    if (element.kind == "machine") return "State machine";
    return element.type == Piece::node && element.kind != "do" ? title_of(element.kind)
                                                               : nouns[static_cast<std::size_t>(element.type)];
}

class ElementInspector {
public:
    ElementInspector(BrainPane& pane, const Element& element, Scribe& scribe)
        : pane_{pane}, element_{element}, scribe_{scribe}, form_{pane, element, scribe} {}

    void show() {
        std::string identity;
        for (const Step& step : element_.address.steps)
            identity += step.index() == 0 ? std::get<0>(step) : std::to_string(std::get<1>(step));
        const Scope scope{identity};
        show_top();
        if (element_.is_locked)
            paragraph(
                "It comes from a file of its own. To change it here, select nothing, and copy that into this brain.");
        const Disabled disabled{element_.is_locked};
        if (element_.kind == "statement" || element_.kind == "control") show_statement(element_);
        if (element_.list() && element_.kind != "control") show_kind();
        const std::vector<BrainField> fields = fields_of(element_);
        const auto is_kept_elsewhere = [&](const BrainField& field) {
            return element_.type >= Piece::fuzzy && element_.json["file"] && field.key != "name" &&
                   field.key != "from" && field.key != "file";
        };
        for (const BrainField& field : fields) {
            if (field.type != BrainField::Type::list && !is_kept_elsewhere(field)) form_.show(field);
        }
        show_particulars();
        for (const BrainField& field : fields) {
            if (field.type == BrainField::Type::list) form_.show(field);
        }
        if (element_.type == Piece::node && element_.parent->type != Piece::method) form_.show_attributes();
    }

private:
    void show_top() {
        show_title(Icon::brain, {element_.type == Piece::state ? colour_of_state(element_) : hues::flow},
                   noun_for(element_));
        const bool is_listed = element_.parent && element_.address.steps.back().index() == 1;
        if (is_listed && !element_.is_locked) {
            if (row_button(Icon::bin, "Delete")) pane_.apply(remove_elements(pane_.view, {element_.address}));
            if (row_button(Icon::down, "Later in its list", 1)) pane_.apply(reorder(pane_.view, element_.address, 1));
            if (row_button(Icon::up, "Earlier in its list", 2)) pane_.apply(reorder(pane_.view, element_.address, -1));
        }
        for (const Compiled::Problem& problem : pane_.compiled.problems) {
            if (&pane_.view.owner_of(problem.address) == &element_)
                paragraph(problem.said.message, colour_for(problem.said.severity));
        }
    }

    void show_statement(const Element& node) {
        BrainForm{pane_, node, scribe_}.show_statement(
            node.kind == "control" ? node.json["control"] : node.statement(),
            [&](const Json& statement) { return set_statement(pane_.view, node.address, statement); });
    }

    void show_kind() {
        const auto kinds = [] {
            return std::vector<std::string>{"sequence", "selector", "parallel", "random", "best", "goals", "goal"};
        };
        field_label("Kind");
        if (const auto kind = choice_field("Kind", element_.kind, {kinds}))
            pane_.apply(set_kind(pane_.view, element_.address, *kind));
    }

    void show_particulars() {
        if (element_.type != Piece::node && element_.type != Piece::method && takes_nodes(element_) &&
            element_.address != pane_.page.address)
            show_body();
        if (element_.type == Piece::state || element_.kind == "machine") show_transitions();
        if (element_.kind == "goals" || element_.kind == "best") show_scores(pane_, element_);
        if (element_.parent && (element_.parent->kind == "goals" || element_.parent->kind == "best"))
            show_scores(pane_, *element_.parent);
        if (element_.type == Piece::bayes_variable || element_.slot() == "inputs") show_source();
        if (element_.type == Piece::bayes_variable) show_chances(pane_, element_);
        if (element_.type == Piece::fuzzy_variable) show_sets(pane_, element_);
        if (element_.type == Piece::task && element_.json["methods"] && button("Add a method", {.icon = Icon::add})) {
            const Json& methods = element_.json["methods"];
            const Address list = element_.address / "methods";
            pane_.apply({"Add method",
                         pane_.view.root().with(list, methods.appended(Json::object({{"do", Json::list()}}))),
                         Selection{list / methods.size()}});
        }
        if (element_.type >= Piece::fuzzy && element_.json["file"] && button("Copy the file into this brain"))
            pane_.apply({"Copy model",
                         pane_.view.root().with(element_.address, laid_out_afresh(element_.json.with("file", {})))});
        if (element_.type == Piece::neural && element_.json["weights"] && button("Forget its training"))
            pane_.apply(set_key(pane_.view, element_.address, "weights", {}));
        if (element_.type == Piece::neural && button("Train it…", {.icon = Icon::play}))
            pane_.later([&editor = pane_.editor, &brain = pane_.brain] { files::make_training(editor, brain); });
    }

    void show_source() {
        const Json& from = element_.parent->json["from"];
        form_.show({"from", BrainField::Type::expression, "What it is, unless a call says otherwise"},
                   from[element_.name()], [&](const Json& value) {
                       const Json changed = from.with(element_.name(), value);
                       return set_key(pane_.view, element_.parent->address, "from",
                                      changed.size() > 0 ? changed : Json{});
                   });
    }

    void show_body() {
        heading("Does");
        const Scope scope{"body"};
        const Element* const body = pane_.view.find(element_.address / "do");
        if (body && body->kind == "statement") return show_statement(*body);
        if (!body) {
            return form_.show_statement({}, [&](const Json& statement) {
                return Edit{"Add node", pane_.view.root().with(element_.address / "do", statement)};
            });
        }
        paragraph(summary_of(*body), colours::text);
        if (button("Open it", {.icon = Icon::right})) pane_.enter(element_.address);
    }

    void show_transitions() {
        heading(element_.type == Piece::state ? "Transitions, in order" : "From any state");
        if (row_button(Icon::add, "Add a transition")) pane_.apply(add_transition(pane_.view, element_.address));
        for (const Element* child : element_.children) {
            if (child->type != Piece::transition) continue;
            const Scope scope{child->address.index()};
            const Json& when = child->json["if"] ? child->json["if"] : child->json["on"];
            if (row("→ " + expression_text(child->json["to"]), {.note = expression_text(when, " and ")}))
                pane_.reveal(child->address);
        }
    }

    BrainPane& pane_;
    const Element& element_;
    Scribe& scribe_;
    BrainForm form_;
};

}  // namespace

void show_brain_inspector(BrainPane& pane, Scribe& scribe) {
    if (pane.selection.size() > 1) {
        show_title(Icon::select, colours::quiet, count_text(pane.selection.size(), "card"));
        return paragraph("Drag them, copy them or delete them together.");
    }
    const Element& element = pane.selection.empty() ? pane.page : pane.view.owner_of(pane.selection.front());
    ElementInspector{pane, element, scribe}.show();
    if (!pane.selection.empty() || element.slot() != "root") return;
    ImGui::Dummy({0, px(8)});
    ElementInspector{pane, pane.view.brain(), scribe}.show();
}

}  // namespace wend::editor
