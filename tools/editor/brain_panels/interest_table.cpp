#include <wend/editor/json/numbers.hpp>
#include <wend/editor/level/commands.hpp>
#include <wend/editor/panels/json_fields.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "brain_panels.hpp"

namespace wend::editor {
namespace {

struct InterestColumn {
    std::string_view key;
    std::string_view title;
    Json (*baked)(const InterestKind&);
};

template <auto Member>
Json member_of(const InterestKind& kind) {
    if constexpr (std::is_same_v<decltype(kind.*Member), const bool&>)
        return kind.*Member;
    else
        return static_cast<double>(kind.*Member);
}

Json sense_of(const InterestKind& kind) {
    return kind.sense == Sense::sight ? "sight" : kind.sense == Sense::sound ? "sound" : "none";
}

constexpr InterestColumn interest_columns[]{
    {"sense", "Sense", sense_of},
    {"priority", "Priority", member_of<&InterestKind::priority>},
    {"range", "Range", member_of<&InterestKind::range>},
    {"lifetime", "Lifetime", member_of<&InterestKind::lifetime>},
    {"attention", "Attention", member_of<&InterestKind::attention>},
    {"investigators", "Who goes", member_of<&InterestKind::investigators>},
    {"bystander_priority", "Bystander", member_of<&InterestKind::bystander_priority>},
    {"repeat_range", "Repeats", member_of<&InterestKind::repeat_range>},
    {"needs_light", "Light", member_of<&InterestKind::needs_light>},
    {"through_smoke", "Smoke", member_of<&InterestKind::through_smoke>},
    {"through_walls", "Walls", member_of<&InterestKind::through_walls>},
    {"rediscoverable", "Again", member_of<&InterestKind::rediscoverable>},
    {"ignores_friends", "Foes only", member_of<&InterestKind::ignores_friends>}};

Change show_cell(Editor& editor, const std::string& name, const Json& given, const Json& baked) {
    if (baked.flag()) {
        bool is_on = given.flag().value_or(*baked.flag());
        return checkbox(name, is_on, false) ? Change{is_on} : std::nullopt;
    }
    const auto senses = [] { return std::vector<std::string>{"sight", "sound", "none"}; };
    if (baked.is_text()) return word_field(name, given, {senses, given ? "as usual" : baked.text(), true});
    return number_field(editor, name, given,
                        std::isfinite(*baked.number()) ? number_text(*baked.number()) : "for ever");
}

void show_interest(const LevelView& level, Editor& editor, const InterestKind& kind, double highest,
                   std::optional<Edit>& edit) {
    const Scope scope{kind.name};
    const std::span<const Thing* const> named = level.named(Sort::interest, kind.name);
    const Thing* const own = named.empty() ? nullptr : named.back();
    const Disabled disabled{editor.play || (own && own->is_locked)};
    ImGui::TableNextColumn();
    progress_bar(std::clamp(kind.priority / highest, 0.0, 1.0), kind.name, ImGui::GetContentRegionAvail().x);
    for (const InterestColumn& column : interest_columns) {
        ImGui::TableNextColumn();
        const Change value = show_cell(editor, title_of(column.key) + " of " + std::string{kind.name},
                                       own ? own->json[column.key] : Json{}, column.baked(kind));
        if (!value) continue;
        const Json made = Json::object({{"name", kind.name}, {column.key, *value}});
        edit = own ? set_field(level, {own->address}, column.key, *value)
                   : add_things(level, Sort::interest, FloorId{0}, {&made, 1});
    }
    ImGui::TableNextColumn();
    if (own && icon_button(Icon::close, "Take it out of the level. A usual one goes back to its usual values"))
        edit = Edit{"Delete interest", level.root().with(own->address, {}), Selection{}};
}

}  // namespace

void show_interests(Editor& editor) {
    show_title(Icon::interest, colours::warning, "Interests");
    paragraph(
        "What guards notice, most pressing first. One displaces any whose priority is no higher. Dim values are the "
        "usual ones; what you type is kept in the level.");
    const std::shared_ptr<const Bake> bake = editor.level.bake();
    if (!bake) return paragraph("The table shows once the level bakes.");
    std::vector<const InterestKind*> kinds;
    for (const InterestKind& kind : bake->level.catalog().interests) kinds.push_back(&kind);
    std::ranges::stable_sort(kinds, std::greater{}, &InterestKind::priority);

    const LevelView& level = editor.view();
    std::optional<Edit> edit;
    if (const auto name = text_field("New interest", "", "Add an interest…", px(220));
        name && level.named(Sort::interest, *name).empty()) {
        const Json made = Json::object({{"name", *name}});
        edit = add_things(level, Sort::interest, FloorId{0}, {&made, 1});
    }
    constexpr int columns = std::size(interest_columns) + 2;
    if (ImGui::BeginTable("interests", columns, ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY)) {
        ImGui::TableSetupScrollFreeze(1, 1);
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, px(170));
        for (const InterestColumn& column : interest_columns)
            ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed,
                                    column.baked({}).flag() ? width_of(column.title) + px(6) : px(84));
        ImGui::TableNextColumn();
        for (const InterestColumn& column : interest_columns) {
            ImGui::TableNextColumn();
            strong_text(column.title, colours::quiet);
            tooltip(title_of(column.key), {}, schema_of(Sort::interest).field(column.key)->hint);
        }
        ImGui::TableNextColumn();
        for (const InterestKind* kind : kinds)
            show_interest(level, editor, *kind, std::max(kinds.front()->priority, 1.0), edit);
        ImGui::EndTable();
    }
    if (edit) editor.apply(std::move(*edit));
}

}  // namespace wend::editor
