#include <wend/editor/desk/files.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/level/field_rules.hpp>
#include <wend/editor/level/tiles.hpp>
#include <wend/editor/picture/sketch.hpp>

#include "json_fields.hpp"
#include "panels.hpp"

namespace wend::editor {
namespace {

/// The fields of some things of one sort. It shows the first's values, and changes them all.
class Inspector {
public:
    Inspector(Editor& editor, const LevelView& level, std::vector<const Thing*> things, std::optional<Edit>& edit)
        : editor_{editor}, level_{level}, things_{std::move(things)}, first_{*things_.front()}, edit_{edit} {
        for (const Thing* thing : things_) selection_.push_back(thing->address);
    }

    void show() {
        std::string identity;
        for (const Step& step : first_.address.steps)
            identity += step.index() == 0 ? std::get<0>(step) : std::to_string(std::get<1>(step));
        const Scope scope{identity};
        if (first_.sort == Sort::outline) show_corners({});
        for (const Field& field : schema_of(first_.sort).fields) {
            if (!is_offered(level_, things_, field)) continue;
            if (first_.sort == Sort::level && field.type == FieldType::properties) show_game();
            const std::optional<Json> old = common_value(things_, field);
            const Change value = show(field, old);
            if (value && field.is_list_of_words()) {
                edit_ = change_words(level_, selection_, field.key, *old, *value);
            } else if (value) {
                set(key_in(first_.json, field), *value);
            }
            if (first_.sort == Sort::spawn && field.key == "brain" && things_.size() == 1) show_brain_buttons();
        }
        show_unknown_keys();
    }

private:
    void set(std::string_view key, const Json& value) {
        edit_ = set_field(level_, selection_, key, value);
        // A brain that is open here joins the level when someone is given it.
        const OpenBrain* const brain = key == "brain" ? editor_.brain_named(value.text()) : nullptr;
        if (brain && !editor_.level.brain_file(value.text()))
            edit_->root =
                add_brain(level_.after(edit_->root), path_from(editor_.document().path(), brain->document().path()))
                    .root;
    }

    Change show(const Field& field, const std::optional<Json>& common) {
        const std::string label = title_of(field.key);
        const std::string placeholder = common ? usual_value(level_, first_, field) : "several";
        const Json value = common.value_or(Json{});
        const auto options = [&] {
            std::vector<std::string> names = level_.choices(first_.sort, field, first_.floor);
            for (const auto& brain : editor_.brains) {
                if (field.pool == Pool::brains && brain->document().has_file() &&
                    std::ranges::count(names, brain->name()) == 0)
                    names.push_back(brain->name());
            }
            return names;
        };
        const bool is_free = field.type == FieldType::word || field.type == FieldType::words;
        const Choices choices{options, placeholder, true, is_free};

        if (field.type == FieldType::properties)
            return properties_field(label, value, first_.sort == Sort::level ? "game" : "");
        if (field.type == FieldType::views) return show_views(value);
        if (field.type == FieldType::claim) return show_claim(field, value);
        if (field.type == FieldType::shape) return show_corners(Address{} / field.key), std::nullopt;
        field_label(label, field.hint, !common || value);
        switch (field.type) {
            case FieldType::number: return number_field(editor_, label, value, placeholder);
            case FieldType::flag: return show_flag(label, value, placeholder);
            case FieldType::choice:
            case FieldType::name:
            case FieldType::word:
                return word_field(label, value, {options, placeholder, field.type != FieldType::choice, is_free});
            case FieldType::names:
            case FieldType::words: return words_field(label, value, choices);
            case FieldType::point: return point_field(editor_, label, value);
            case FieldType::size:
                return value.is_list() ? point_field(editor_, label, value) : show_size(label, value, placeholder);
            case FieldType::place: return show_place(label, value);
            case FieldType::spot: return show_spot(field, label, value);
            case FieldType::files: return show_brains(value);
            case FieldType::rows:
                ImGui::AlignTextToFramePadding();
                text(std::to_string(value[std::size_t{0}].text().size()) + " × " + std::to_string(value.size()) +
                     " tiles");
                return std::nullopt;
            default: break;
        }
        const std::optional<std::string> typed =
            text_field(label, value.is_text() ? std::string{value.text()} : to_text(value), placeholder);
        if (!typed) return std::nullopt;
        const std::string objection = field.key == "name" ? objection_to_name(level_, first_, *typed) : "";
        if (objection.empty()) return typed->empty() ? Json{} : *typed;
        editor_.tell(objection, source::Severity::warning);
        return std::nullopt;
    }

    static Change show_flag(std::string_view label, const Json& value, std::string_view usual) {
        if (usual == "true" || usual == "false") {
            bool is_on = value.flag().value_or(usual == "true");
            if (!checkbox(label, is_on, false)) return std::nullopt;
            return is_on == (usual == "true") ? Json{} : is_on;
        }
        const auto answers = [] { return std::vector<std::string>{"yes", "no"}; };
        const auto answer = choice_field(label,
                                         !value.flag()   ? ""
                                         : *value.flag() ? "yes"
                                                         : "no",
                                         {answers, usual, true});
        if (!answer) return std::nullopt;
        return answer->empty() ? Json{} : *answer == "yes";
    }

    Change show_size(std::string_view label, const Json& value, std::string_view placeholder) {
        const Change change = number_field(editor_, label, value, placeholder,
                                           ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4));
        return row_button(Icon::add, "Give x and y apart") ? json_of(size_in(value).value_or(level_.spacing()))
                                                           : change;
    }

    Change show_place(const std::string& label, const Json& value) {
        Change point = point_field(editor_, label, value);
        const std::optional<Position> at = level_.position_in(value, FloorId{0});
        if (!point_in(value) || (level_.floors().size() == 1 && at)) return point;
        std::vector<std::string> names;
        for (const FloorView& floor : level_.floors()) names.push_back(floor.caption());
        field_indent();
        const auto name = choice_field(label + " floor", at ? names[at->floor.index] : value[2].text(),
                                       {.options = [&] { return names; }, .icon = Icon::floor});
        if (!name) return point;
        return level_.json_for(
            on_floor(*point_in(value),
                     FloorId{static_cast<std::size_t>(std::ranges::find(names, *name) - names.begin())}),
            FloorId{0});
    }

    Change show_spot(const Field& field, const std::string& label, const Json& value) {
        const auto markers = [&] { return level_.choices(first_.sort, field, first_.floor); };
        if (const auto marker = choice_field(label + " marker", value.text(), {markers, "a place", true})) {
            const Position here = first_.vertices.empty()          ? on_floor(editor_.camera.centre, editor_.floor)
                                  : field.type == FieldType::claim ? first_.vertices.back()
                                                                   : first_.vertices[0];
            return marker->empty() ? level_.json_for(here, FloorId{0}) : *marker;
        }
        if (value.is_text()) return std::nullopt;
        field_indent();
        return show_place(label, value);
    }

    Change show_claim(const Field& field, const Json& value) {
        const std::string_view key = key_in(first_.json, field);
        std::vector<std::string> keys;
        std::vector<std::string> labels;
        for_each_word(field.words, [&](std::string_view word) { labels.push_back(title_of(keys.emplace_back(word))); });
        field_label("Claim", field.hint);
        if (const auto label = choice_field("Claim", title_of(key), {[&] { return labels; }})) {
            const std::string& chosen =
                keys[static_cast<std::size_t>(std::ranges::find(labels, *label) - labels.begin())];
            edit_ = rename_key(level_, first_.address, key, chosen);
        }
        field_label("To", "A place, or every marker of a name");
        return show_spot(field, "To", value);
    }

    Change show_brains(const Json& paths) {
        Change change;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const Scope scope{i};
            if (chip(file_name(paths[i].text()), i == 0))
                change = paths.size() == 1 ? Json{} : paths.with(Address{} / i, {});
            tooltip(paths[i].text(), {}, "Click to take it out of the level");
        }
        if (paths.size() > 0) field_indent();
        if (button("Add a brain…", {.icon = Icon::add})) files::choose_brain(editor_);
        return change;
    }

    Change show_views(const Json& views) {
        Change change;
        for (std::size_t i = 0; i < views.size(); ++i) {
            const Thing* const view = level_.find(first_.address / "views" / i);
            const Scope scope{i};
            heading("View " + std::to_string(i + 1));
            if (row_button(Icon::close, "Remove this view")) change = views.with(Address{} / i, {});
            if (view) Inspector{editor_, level_, {view}, edit_}.show();
        }
        if (views.size() == 0) {
            heading("Views");
            paragraph(views ? "It has none, and is blind."
                            : "It has the usual cone, until you give it views of its own.");
        }
        if (button("Add a view", {.icon = Icon::add})) change = views.appended(Json::object({{"shape", "cone"}}));
        return change;
    }

    void show_corners(const Address& list) {
        constexpr std::size_t most_listed = 40;
        const Json& points = first_.json.at(list);
        heading(count_text(points.size(), first_.sort == Sort::route ? "stop" : "corner"));
        for (std::size_t i = 0; i < std::min(points.size(), most_listed); ++i) {
            const Scope scope{i};
            field_label(std::to_string(i + 1) + (points[i][2].is_text() ? ", " + std::string{points[i][2].text()} : ""),
                        {}, false);
            if (Change point = point_field(editor_, "Corner " + std::to_string(i + 1), points[i],
                                           ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4)))
                edit_ = {"Move corner", level_.root().with(first_.address, first_.json.with(list / i, *point))};
            if (row_button(Icon::close, "Remove")) edit_ = remove_corner(level_, first_.address, i);
        }
        if (points.size() > most_listed) paragraph("Drag the rest on the canvas.");
        if (first_.sort == Sort::route || first_.sort == Sort::outline) return;
        if ((first_.sort == Sort::wall || first_.sort == Sort::door) && points.size() > 2) {
            const std::string_view key = std::get<std::string>(list.steps.front());
            bool is_solid = key == "polygon";
            field_label("Solid", "Whether it is filled, or only a line");
            if (checkbox("Solid", is_solid, false))
                edit_ = rename_key(level_, first_.address, key, is_solid ? "polygon" : "line");
        }
    }

    void show_brain_buttons() {
        const std::optional<std::string> path = editor_.level.brain_file(first_.json["brain"].text());
        field_indent();
        if (path && button("Edit its brain", {.icon = Icon::brain})) files::open(editor_, *path);
        if (path) return;
        if (button("Make it one…", {.icon = Icon::brain})) files::make_brain(editor_, BrainKind::machine);
        if (!first_.json["brain"] && first_.json["kind"].text() != "player")
            paragraph("With no brain it only stands and watches.");
    }

    void show_game() {
        const Json& properties = first_.json["properties"];
        const auto games = [] { return std::vector<std::string>{"heist", "arena", "monsters", "tanks"}; };
        field_label("Plays as", "The sample game whose rules Play uses. It is kept as the property \"game\"");
        if (const Change game = word_field("Plays as", properties["game"], {games, "no rules", true}))
            set("properties", properties.with("game", *game));
    }

    void show_unknown_keys() {
        const Schema& schema = schema_of(first_.sort);
        if (things_.size() > 1 || !first_.json.is_object() || (first_.sort == Sort::level && level_.is_map())) return;
        bool has_heading = false;
        for (const JsonItem& item : first_.json.items()) {
            const auto is_its = [&](const Field& field) { return key_in(first_.json, field) == item.key; };
            const bool is_list =
                first_.sort <= Sort::floor && std::ranges::count(schemas(), item.key, &Schema::key) > 0;
            if (std::ranges::any_of(schema.fields, is_its) || is_list || item.key == "version" || item.key == "$schema")
                continue;
            if (!std::exchange(has_heading, true)) heading("Keys that Wend does not know");
            const Scope scope{item.key};
            row(item.key, {.note = typed_form(item.value), .reserve = ImGui::GetFrameHeight()});
            if (row_button(Icon::close, "Remove")) set(item.key, {});
        }
    }

    Editor& editor_;
    const LevelView& level_;
    std::vector<const Thing*> things_;
    const Thing& first_;
    Selection selection_;
    std::optional<Edit>& edit_;
};

void show_heading_buttons(const LevelView& level, std::span<const Thing* const> things, const Selection& selection,
                          std::optional<Edit>& edit) {
    const Thing& first = *things.front();
    if (first.sort == Sort::level || level.unlocked(selection).empty()) return;
    if (row_button(Icon::bin, "Delete")) edit = remove_things(level, selection);
    if (things.size() > 1 || (first.sort != Sort::area && first.sort != Sort::agent && first.sort != Sort::spawn))
        return;
    if (row_button(Icon::down, "Later in its list", 1)) edit = reorder(level, first.address, 1);
    if (row_button(Icon::up, "Earlier in its list", 2)) edit = reorder(level, first.address, -1);
}

}  // namespace

void show_title(Icon icon, Colour colour, std::string_view title) {
    ImGui::Dummy({px(20), ImGui::GetFrameHeight()});
    draw_icon(icon, last_item().centre(), px(17), colour);
    const Emphasis emphasis;
    draw_text({last_item().max.x + px(7), last_item().centre().y}, title, colours::text,
              ImGui::GetContentRegionAvail().x - px(56));
}

void show_inspector(Editor& editor) {
    const LevelView& level = editor.view();
    const Selection& selection = editor.document().selection();
    std::vector<const Thing*> things;
    for (const Address& address : selection) {
        if (const Thing* const thing = level.find(address)) things.push_back(thing);
    }
    if (things.empty()) things.push_back(level.find({}));
    const Thing& first = *things.front();
    const bool are_alike = std::ranges::all_of(things, [&](const Thing* thing) { return thing->sort == first.sort; });
    const std::string_view noun = are_alike ? schema_of(first.sort).noun : "thing";

    std::optional<Edit> edit;
    show_title(are_alike ? icon_of(first) : Icon::select, are_alike ? colour_of(first) : colours::quiet,
               things.size() == 1 ? title_of(noun) : count_text(things.size(), noun));
    show_heading_buttons(level, things, selection, edit);
    const bool is_locked = std::ranges::all_of(things, &Thing::is_locked);
    if (is_locked) paragraph("This is the map's own, or its project's. Change it there, and it reloads when you save.");
    if (are_alike) {
        const Disabled disabled{is_locked};
        Inspector{editor, level, things, edit}.show();
    } else {
        paragraph("They are of different sorts. Drag them, copy them or delete them together.");
    }
    const Sort sort = first.sort;
    if (edit) editor.apply(std::move(*edit));

    if (sort == Sort::floor || sort == Sort::picture) {
        ImGui::Dummy({0, px(6)});
        if (button(sort == Sort::floor ? "Lay a picture under it…" : "Choose another…", {.icon = Icon::picture}))
            files::choose_picture(editor);
    }
    if (sort == Sort::level && editor.level.is_map()) show_map_settings(editor);
}

}  // namespace wend::editor
