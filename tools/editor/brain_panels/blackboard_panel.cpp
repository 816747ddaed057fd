#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/brain/renaming.hpp>
#include <wend/editor/brain/statements.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/json_fields.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>

#include "brain_panels.hpp"

namespace wend::editor {
namespace {

void show_key(BrainPane& pane, const Json& keys, std::size_t place) {
    const Json& key = keys[place];
    const std::string name{key["name"].text()};
    const auto with = [&](std::string_view field, const Json& value) {
        return set_key(pane.view, {}, "keys", keys.with(Address{} / place / field, value));
    };
    const float room = ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(9);
    if (const auto typed = text_field("Name of " + name, name, {}, std::floor(room * 0.42F));
        typed && !typed->empty()) {
        const std::string unused = unused_in(keys, *typed, '_');
        pane.apply({"Rename key", with_key_renamed(with("name", unused).root, name, unused)});
    }
    ImGui::SameLine(0, px(3));
    const auto types = [] {
        return std::vector<std::string>{"bool", "integer", "number", "vector", "entity", "name", "any"};
    };
    if (const Change type =
            word_field("Type of " + name, key["type"], {types, "as start", true, false, std::floor(room * 0.35F)}))
        pane.apply(with("type", *type));
    ImGui::SameLine(0, px(3));
    if (const auto start = text_field("Start of " + name, typed_form(key["start"]), "start", std::floor(room * 0.23F)))
        pane.apply(with("start", start->empty() ? Json{} : value_typed_as(*start)));
    ImGui::SameLine(0, px(3));
    if (bool is_shared = key["shared"].flag().value_or(false); checkbox("Shared " + name, is_shared, false))
        pane.apply(with("shared", is_shared ? true : Json{}));
    tooltip("Shared", {}, "The whole squad has one value");
    if (row_button(Icon::close, "Remove"))
        pane.apply(set_key(pane.view, {}, "keys", keys.size() == 1 ? Json{} : keys.with(Address{} / place, {})));
}

void show_keys(BrainPane& pane) {
    const Json& keys = pane.view.root()["keys"];
    for (std::size_t i = 0; keys.is_list() && i < keys.size(); ++i) {
        const Scope scope{i};
        show_key(pane, keys, i);
    }
    if (const auto name = text_field("New key", "", "Add a key…"))
        pane.apply(set_key(pane.view, {}, "keys",
                           keys.appended(Json::object({{"name", unused_in(keys, *name, '_')}, {"type", "bool"}}))));
}

/// Gives what has been typed, if that is of the type, or empty.
std::optional<std::string> value_field(Editor& editor, std::string_view name, ValueType type, const std::string& value,
                                       const std::string& usual) {
    field_label(name, to_string(type), !value.empty());
    if (type == ValueType::flag) {
        bool is_on = (value.empty() ? usual : value) == "true";
        return checkbox(name, is_on, false) ? std::optional<std::string>{is_on ? "true" : "false"} : std::nullopt;
    }
    std::optional<std::string> typed = text_field(name, value, usual);
    if (!typed || typed->empty() || source::read_typed(*typed, type)) return typed;
    editor.tell(source::quote(*typed) + " is not of type " + std::string{to_string(type)}, source::Severity::warning);
    return std::nullopt;
}

void show_live_values(BrainPane& pane, ThinkerHandle thinker) {
    Playback& playback = pane.editor.play->playback();
    const Brain* const running = playback.journal().brain(pane.brain.name());
    if (!running) return;
    const Brains& brains = playback.game().world().brains();
    for (const baked::BrainKey& key : running->baked().keys) {
        const Scope scope{static_cast<std::size_t>(&key - running->baked().keys.data())};
        const std::string now =
            text_of(brains.get(thinker, key.name), [&](Name name) { return brains.spelling(name); });
        const std::optional<std::string> typed = value_field(pane.editor, key.name, key.type, now, {});
        // A value that moved on while the field had the keyboard was not typed.
        if (ImGui::IsItemActive() && key.type != ValueType::flag) pane.editor.play->is_paused = true;
        if (const std::optional<Value> value = typed ? source::read_typed(*typed, key.type) : std::nullopt)
            playback.meddle([&](sandbox::Game& game) { game.world().brains().set(thinker, key.name, *value); });
    }
    if (running->baked().keys.empty()) paragraph("This brain has no keys.");
}

void show_suppositions(BrainPane& pane) {
    if (!pane.brain.last_good()) return paragraph("Values can be tried once the brain has no errors.");
    const Brain& brain = *pane.brain.last_good();
    Suppositions& supposed = pane.brain.suppositions;
    std::size_t shown = 0;
    const auto show = [&](std::string_view name, ValueType type, const std::string& usual) {
        const Scope scope{shown++};
        const auto given = supposed.find(name);
        if (const auto typed =
                value_field(pane.editor, name, type, given == supposed.end() ? "" : given->second, usual))
            typed->empty() ? void(supposed.erase(std::string{name})) : void(supposed[std::string{name}] = *typed);
    };
    for (const baked::BrainKey& key : brain.baked().keys)
        show(key.name, key.type, key.start.is_set() ? text_of(key.start) : "");
    const std::map<std::string_view, ValueType> decisions = bake::decisions_of(brain);
    if (!decisions.empty()) heading("What the game would say");
    for (const auto& [name, type] : decisions)
        show(name, type, type == ValueType::number || type == ValueType::integer ? "0" : "");
    if (shown == 0) paragraph("It has no keys yet, and asks nothing of the game.");
}

}  // namespace

void BlackboardPanel::show(BrainPane& pane) {
    const std::optional<ThinkerHandle> thinker = pane.editor.watched_in(pane.brain);
    ImGui::AlignTextToFramePadding();
    strong_text("Blackboard");
    ImGui::SameLine(0, px(14));
    segments<bool>({{thinker ? "Live values" : "Try values", false}, {"Keys", true}}, shows_keys_);
    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    shows_keys_ ? show_keys(pane) : thinker ? show_live_values(pane, *thinker) : show_suppositions(pane);
    if (!shows_keys_ && !thinker && !pane.brain.suppositions.empty() && button("Forget them"))
        pane.brain.suppositions.clear();
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace wend::editor
