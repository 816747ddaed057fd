#include "brain_fields.hpp"

#include <fmt/format.h>

#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/brain/renaming.hpp>
#include <wend/editor/diagram/cards.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

using Holds = BrainField::Type;

Json expression_typed_as(const std::string& typed) {
    if (source::trim(typed).empty()) return {};
    const Json value = value_typed_as(typed);
    return value.number() ? value : Json{typed};
}

Change colour_field(std::string_view label, std::uint32_t now) {
    constexpr std::array swatches{0x4caf50U, 0x26a69aU, 0x4878d0U, 0x9868c0U,
                                  0xe0558aU, 0xe53935U, 0xfb8c00U, 0xd4b82aU};
    const auto spelt = [](std::uint32_t rgb) { return fmt::format("#{:06x}", rgb); };
    Change change;
    if (const auto typed = text_field(label, spelt(now))) change = typed->empty() ? Json{} : *typed;
    field_indent();
    const float side = std::max(std::floor(ImGui::GetContentRegionAvail().x / swatches.size()) - px(3), 2.F);
    for (const std::uint32_t rgb : swatches) {
        if (rgb != swatches.front()) ImGui::SameLine(0, px(3));
        if (button(spelt(rgb), {.has_label = false, .face = Colour{rgb}, .size = side})) change = spelt(rgb);
    }
    return change;
}

}  // namespace

Change plain_field(Editor& editor, const BrainField& field, const Json& value) {
    const std::string label = title_of(field.key);
    const auto words = [&] {
        std::vector<std::string> all;
        for_each_word(field.words, [&](std::string_view word) { all.emplace_back(word); });
        return all;
    };
    field_label(label, field.hint, static_cast<bool>(value));
    if (field.type == Holds::number) return number_field(editor, label, value, field.usual);
    if (field.type == Holds::choice) return word_field(label, value, {words, field.usual, true});
    if (field.type == Holds::words) return words_field(label, value, {words, {}, false, true});
    if (field.type == Holds::flag) {
        bool is_on = value.flag().value_or(false);
        return checkbox(label, is_on, false) ? Change{is_on ? true : Json{}} : std::nullopt;
    }
    const bool is_json = field.type == Holds::value;
    const std::optional<std::string> typed =
        text_field(label, !is_json && value.is_text() ? std::string{value.text()} : typed_form(value), field.usual);
    if (!typed) return std::nullopt;
    return typed->empty() ? Json{} : is_json ? value_typed_as(*typed) : *typed;
}

void BrainForm::show(const BrainField& field) {
    show(field, element_.json[field.key], [&](const Json& value) {
        const Json& own = element_.json;
        const bool is_named_member = element_.type != Piece::node && element_.type != Piece::method && element_.parent;
        if (field.key != "name" || !is_named_member || value == own["name"])
            return set_key(pane_.view, element_.address, field.key, value);
        // Whatever leads to it goes by its name, so it must keep one of its own.
        const std::string wanted{value ? value.text() : element_.name()};
        return set_key(pane_.view, element_.address, "name",
                       value ? unused_in(pane_.view.root().at(element_.address.parent()), wanted, '_') : wanted);
    });
}

void BrainForm::show(const BrainField& field, const Json& value, Setter set) {
    const std::string label = title_of(field.key);
    Change change;
    switch (field.type) {
        case Holds::expression:
        case Holds::effects: return show_expression(field, value, set);
        case Holds::list: return show_list(field, value, set);
        case Holds::destination:
            field_label(label, field.hint, static_cast<bool>(value));
            change = word_field(label, value, {[&] { return destinations(); }, field.usual, true});
            break;
        case Holds::colour:
            field_label(label, field.hint, static_cast<bool>(value));
            change = colour_field(label, colour_of_state(element_));
            break;
        default: change = plain_field(pane_.editor, field, value);
    }
    if (change) pane_.apply(set(*change));
}

std::vector<std::string> BrainForm::destinations() const {
    const Element* machine = &element_;
    while (machine->kind != "machine" && machine->parent) machine = machine->parent;
    std::vector<std::string> names;
    for (const Element* state : machine->children) {
        if (!state->name().empty() && state->type == Piece::state) names.emplace_back(state->name());
    }
    if (machine != &element_) names.insert(names.end(), {"previous", "restart", "succeed", "fail"});
    return names;
}

void BrainForm::show_expression(const BrainField& field, const Json& value, Setter set) {
    const std::string label = title_of(field.key);
    const std::string now = expression_text(value, field.type == Holds::effects ? "; " : " and ");
    field_label(label, field.hint, static_cast<bool>(value));
    if (width_of(now) > ImGui::GetContentRegionAvail().x - px(14)) ImGui::NewLine();
    scribe_.field(pane_, element_, label, now, field.usual,
                  [&](const std::string& typed) { return set(expression_typed_as(typed)); });
}

void BrainForm::show_list(const BrainField& field, const Json& list, Setter set) {
    const Scope scope{field.key};
    const bool is_handlers = field.key == "on";
    const std::string noun = is_handlers ? "message" : std::string{field.key.substr(0, field.key.size() - 1)};
    heading(title_of(noun + 's'));
    if (row_button(Icon::add, "Add a " + noun))
        pane_.apply(set(list.appended(is_handlers ? Json::object({{"message", "alarm"}})
                                                  : Json::object({{"name", unused_in(list, noun, '_')}}))));
    for (std::size_t i = 0; list.is_list() && i < list.size(); ++i) {
        const Scope inner{i};
        for (const BrainField& part : fields_of_list(field.key))
            show(part, list[i][part.key], [&](const Json& value) {
                Edit edit = set(list.with(Address{} / i / part.key, value));
                if (part.key == "name" && value.is_text() && element_.parent)
                    edit.root = edit.root.with(
                        element_.address,
                        with_key_renamed(edit.root.at(element_.address), list[i]["name"].text(), value.text()));
                return edit;
            });
        field_indent();
        if (button("Remove", {.icon = Icon::close, .is_flat = true}))
            pane_.apply(set(list.size() == 1 ? Json{} : list.with(Address{} / i, {})));
    }
}

void BrainForm::show_statement(const Json& statement, Setter set) {
    const std::string whole = expression_text(statement);
    scribe_.field(pane_, element_, "Statement", whole, "an action, a test or an assignment",
                  [&](const std::string& typed) { return set(source::trim(typed).empty() ? Json{} : Json{typed}); });
    const std::optional<CallForm> call = call_in(whole, pane_.view, pane_.compiled.vocabulary);
    if (!call) return;
    if (!call->about.empty()) paragraph(call->about);
    const Scope scope{"arguments"};
    for (std::size_t i = 0; i < call->arguments.size(); ++i) show_argument(*call, i, set);
}

void BrainForm::show_argument(const CallForm& call, std::size_t place, Setter set) {
    const CallForm::Argument& argument = call.arguments[place];
    const auto given = [&](const std::string& typed) {
        CallForm changed = call;
        changed.arguments[place].text = source::trim(typed);
        return set(changed.text());
    };
    const std::string type{to_string(argument.type)};
    const std::string label = title_of(argument.name);
    const std::string placeholder = !argument.usual           ? type + ", needed"
                                    : argument.usual->empty() ? type
                                                              : type + ", " + *argument.usual;
    field_label(label, "Any expression of type " + type, !argument.text.empty());
    if (argument.type != ValueType::flag)
        return scribe_.field(pane_, element_, label, argument.text, placeholder, given);
    const auto truths = [] { return std::vector<std::string>{"true", "false"}; };
    if (const auto chosen = choice_field(label, argument.text, {truths, placeholder, true, true}))
        pane_.apply(given(*chosen));
}

void BrainForm::show_attributes() {
    heading("Conditions and limits");
    std::vector<std::string> others;
    for (BrainField field : attributes()) {
        field.usual = {};
        element_.json[field.key] ? show(field) : others.push_back(title_of(field.key));
    }
    const auto chosen = choice_field("Add a condition or a limit", "",
                                     {.options = [&] { return others; }, .placeholder = "Add…", .icon = Icon::add});
    if (!chosen) return;
    const BrainField& field =
        *std::ranges::find(attributes(), *chosen, [](const BrainField& one) { return title_of(one.key); });
    pane_.apply(set_key(pane_.view, element_.address, field.key, value_typed_as(field.usual)));
}

}  // namespace wend::editor
