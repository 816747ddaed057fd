#include "json_fields.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/json.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {

Json value_typed_as(std::string_view typed) {
    const Result<JsonFile> parsed = read_json(typed);
    return parsed && parsed->before.empty() && source::trim(parsed->after).empty() ? parsed->root : Json{typed};
}

std::string typed_form(const Json& value) {
    if (value.is_text() && value_typed_as(value.text()) == value) return std::string{value.text()};
    return to_one_line(value);
}

Change number_field(Editor& editor, std::string_view name, const Json& value, std::string_view placeholder,
                    float width) {
    const std::optional<std::string> typed =
        text_field(name, value.number() ? number_text(*value.number(), 12) : to_text(value), placeholder, width);
    if (!typed) return std::nullopt;
    if (source::trim(*typed).empty()) return Json{};
    if (const std::optional<double> number = parse_number(*typed)) return *number;
    editor.tell(source::quote(*typed) + " is not a number; write one like 3 or 0.5", source::Severity::warning);
    return std::nullopt;
}

Change point_field(Editor& editor, std::string_view name, const Json& value, float width) {
    const float half = std::floor(((width > 0 ? width : ImGui::GetContentRegionAvail().x) - px(4)) / 2);
    const Change x = number_field(editor, std::string{name} + " x", value[std::size_t{0}], "x", half);
    ImGui::SameLine(0, px(4));
    const Change y = number_field(editor, std::string{name} + " y", value[1], "y", half);
    if (!x && !y) return std::nullopt;
    const Vec2 old = point_in(value).value_or(Vec2{});
    return with_point(value, {x ? x->number().value_or(0) : old.x, y ? y->number().value_or(0) : old.y});
}

Change word_field(std::string_view name, const Json& value, const Choices& choices) {
    const std::optional<std::string> word =
        choice_field(name, value.is_text() ? std::string{value.text()} : to_text(value), choices);
    if (!word) return std::nullopt;
    return word->empty() ? Json{} : *word;
}

Change words_field(std::string_view name, const Json& value, const Choices& choices) {
    Change change;
    const Scope scope{name};
    for (std::size_t i = 0; i < value.size(); ++i) {
        const Scope inner{i};
        if (chip(typed_form(value[i]), i == 0)) change = value.size() == 1 ? Json{} : value.with(Address{} / i, {});
    }
    if (value.size() > 0) field_indent();
    const auto unused = [&] {
        std::vector<std::string> words = choices.options();
        for (const JsonItem& item : value.items()) std::erase(words, item.value.text());
        return words;
    };
    if (const auto word = choice_field(name, "", {unused, "Add…", false, choices.takes_any}))
        change = value.appended(*word);
    return change;
}

Change properties_field(std::string_view title, const Json& value, std::string_view hidden) {
    const Scope scope{title};
    heading(title);
    Change change;
    const float key_width = std::floor(ImGui::GetContentRegionAvail().x * 0.4F);
    for (const JsonItem& item : value.is_object() ? value.items() : std::span<const JsonItem>{}) {
        if (!hidden.empty() && item.key == hidden) continue;
        const Scope inner{static_cast<std::size_t>(&item - value.items().data())};
        if (const auto key = text_field("key", item.key, {}, key_width); key && !key->empty())
            change = value.renamed(item.key, *key);
        ImGui::SameLine(0, px(4));
        const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4);
        if (const auto typed =
                text_field("Value of " + item.key, typed_form(item.value), "a word, a number, true or false", room))
            change = value.with(item.key, value_typed_as(*typed));
        if (row_button(Icon::close, "Remove")) change = value.size() == 1 ? Json{} : value.with(item.key, {});
    }
    const auto key = text_field("New key of " + std::string{title}, "", "Add a key…", key_width);
    if (key && value[*key].kind() == Json::Kind::absent) change = value.with(*key, true);
    return change;
}

}  // namespace wend::editor
