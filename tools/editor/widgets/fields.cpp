#include "fields.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

float label_width() {
    return std::clamp(std::round(ImGui::GetWindowWidth() * 0.4F), px(60), px(170));
}

/// Dear ImGui would spoil a control character, or one past U+FFFF, so in a field its bytes are spelt as in "\\xF0".
std::string made_typable(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size();) {
        const std::string_view character = source::character_at(value, at);
        const bool is_safe = character.size() < 4 && static_cast<unsigned char>(character[0]) >= ' ';
        for (const char byte : character)
            text += is_safe ? std::string{byte} : fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
        at += character.size();
    }
    return text;
}

/// The reverse, for those characters that `original` had.
std::string restored(std::string typed, std::string_view original) {
    for (std::size_t at = 0; at < original.size();) {
        const std::string_view character = source::character_at(original, at);
        const std::string spelt = made_typable(character);
        if (const std::size_t found = spelt == character ? std::string::npos : typed.find(spelt);
            found != std::string::npos)
            typed.replace(found, spelt.size(), character);
        at += character.size();
    }
    return typed;
}

std::optional<std::string> list_choices(std::string_view value, const Choices& choices) {
    constexpr std::size_t most_without_search = 10;
    const std::vector<std::string> options = choices.options();
    std::optional<std::string> chosen;
    std::string search;
    if (choices.takes_any || options.size() > most_without_search) {
        Gui::Typing& typing = gui().typing[ImGui::GetID("search")];
        typing.frame = ImGui::GetFrameCount();
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        if (live_field("Search the list", typing.text, choices.takes_any ? "Search, or type a new one" : "Search", 0,
                       ImGuiInputTextFlags_EnterReturnsTrue) &&
            !typing.text.empty())
            chosen = typing.text;
        search = source::lower_case(typing.text);
    }
    const bool was_entered = chosen.has_value();
    if (!choices.takes_any) chosen.reset();
    if (choices.offers_empty && search.empty() &&
        row(choices.placeholder, {.is_selected = value.empty(), .text = colours::quiet}))
        chosen = "";
    for (const std::string& option : options) {
        if (source::lower_case(option).find(search) == std::string::npos) continue;
        const Scope scope{static_cast<std::size_t>(&option - options.data())};
        if (row(option, {.is_selected = option == value}) || (was_entered && !chosen)) chosen = option;
    }
    if (options.empty() && !choices.takes_any) text("There are none yet.", colours::faint);
    return chosen;
}

}  // namespace

void field_label(std::string_view label, std::string_view hint, bool is_given) {
    const Scope scope{label};
    ImGui::InvisibleButton("label", {label_width() - ImGui::GetCursorPosX() - px(4), ImGui::GetFrameHeight()});
    draw_text({last_item().min.x, last_item().centre().y}, label, is_given ? Colour{0xc3cbda} : colours::quiet,
              last_item().size().x);
    if (!hint.empty()) tooltip(label, {}, hint);
    ImGui::SameLine(label_width());
}

void field_indent() {
    ImGui::SetCursorPosX(label_width());
}

bool live_field(std::string_view name, std::string& value, std::string_view placeholder, float width,
                ImGuiInputTextFlags flags, Assistant assistant) {
    const Scope scope{name};
    ImGui::SetNextItemWidth(width > 0 ? width : ImGui::GetContentRegionAvail().x);
    if (assistant)
        flags |= ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackCompletion |
                 ImGuiInputTextFlags_CallbackHistory;
    const auto assist = [](ImGuiInputTextCallbackData* data) {
        return (*static_cast<Assistant*>(data->UserData))(*data), 0;
    };
    const bool has_changed = ImGui::InputTextWithHint("", std::string{placeholder}.c_str(), &value, flags,
                                                      assistant ? +assist : nullptr, &assistant);
    if (ImGui::IsItemActive())
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), im(colours::accent),
                                            ImGui::GetStyle().FrameRounding);
    gui().fonts.need(value);
    gui().mark(name);
    return has_changed;
}

std::optional<std::string> text_field(std::string_view name, std::string_view value, std::string_view placeholder,
                                      float width, Assistant assistant) {
    const ImGuiID id = ImGui::GetID(name.data(), name.data() + name.size());
    auto draft = gui().typing.extract(id);
    std::string typed = draft ? std::move(draft.mapped().text) : made_typable(value);
    live_field(name, typed, placeholder, width, ImGuiInputTextFlags_AutoSelectAll, assistant);
    if (!ImGui::IsItemActive())
        return typed != made_typable(value) ? std::optional{restored(typed, value)} : std::nullopt;
    gui().typing[id] = {std::move(typed), ImGui::GetFrameCount()};
    return std::nullopt;
}

std::optional<std::string> choice_field(std::string_view name, std::string_view value, const Choices& choices) {
    const Scope scope{name};
    const float width = std::max(choices.width > 0 ? choices.width : ImGui::GetContentRegionAvail().x, 1.F);
    if (ImGui::InvisibleButton("", {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup("list");
    gui().mark(name);
    const Box box = last_item();
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(box.min), im(box.max),
        ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
        ImGui::GetStyle().FrameRounding);
    Vec2 at{box.min.x + px(7), box.centre().y};
    if (choices.icon) {
        draw_icon(*choices.icon, at + Vec2{px(7), 0}, px(14), colours::quiet);
        at.x += px(21);
    }
    draw_text(at, value.empty() ? choices.placeholder : value, value.empty() ? colours::faint : colours::text,
              box.max.x - at.x - px(20));
    draw_icon(Icon::down, {box.max.x - px(12), at.y}, px(12), colours::quiet);
    if (!ImGui::IsPopupOpen("list")) return std::nullopt;

    // It opens toward whichever side has room.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float list_width = std::max(width, px(210));
    const bool opens_up = box.max.y > screen.y - px(260);
    const float room = static_cast<float>(opens_up ? box.min.y : screen.y - box.max.y) - px(12);
    ImGui::SetNextWindowPos(im(Vec2{std::min<double>(box.min.x, screen.x - list_width - px(4)),
                                    opens_up ? box.min.y - px(2) : box.max.y + px(2)}),
                            0, {0, opens_up ? 1.F : 0.F});
    ImGui::SetNextWindowSizeConstraints({list_width, 0}, {list_width, std::min(room, px(420))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(5), px(5)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    std::optional<std::string> chosen;
    if (ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove)) {
        chosen = list_choices(value, choices);
        if (chosen || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return chosen == value ? std::nullopt : chosen;
}

bool chip(std::string_view word, bool is_first, Colour colour) {
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
    const float width = std::min(width_of(word) + px(30), ImGui::GetWindowContentRegionMax().x - label_width());
    if (!is_first) ImGui::GetItemRectMax().x + px(4) + width <= right ? ImGui::SameLine(0, px(4)) : field_indent();
    const Scope scope{word};
    const bool is_pressed = ImGui::InvisibleButton("", {std::max(width, 1.F), ImGui::GetFrameHeight()});
    const Box box = last_item();
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(colours::raised), px(12));
    draw_text({box.min.x + px(9), box.centre().y}, word, colour, width - px(28));
    draw_icon(Icon::close, {box.max.x - px(12), box.centre().y}, px(11),
              ImGui::IsItemHovered() ? colours::error : colours::quiet);
    return is_pressed;
}

}  // namespace wend::editor
