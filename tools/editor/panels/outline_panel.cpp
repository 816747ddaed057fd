#include "outline_panel.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/picture/sketch.hpp>
#include <wend/editor/widgets/fields.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

bool can_be_added_by_hand(Sort sort, const LevelView& level) {
    return sort == Sort::floor ? !level.is_map() : sort > Sort::spawn;
}

/// The map and its settings may each have something of one floor, and the settings' is the one to edit.
bool stands_for_floor(const Thing& floor, const LevelView& level) {
    if (!floor.floor) return true;
    const Address& own = level.floors()[floor.floor.index].address;
    return floor.address == own || (floor.is_locked && !level.find(own));
}

/// With Ctrl it adds or drops one, and with Shift a run of one list.
Selection after_click(Selection selection, const Thing& thing, const LevelView& level) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift && !selection.empty()) {
        const auto [from, to] = std::minmax(selection.front(), thing.address);
        Selection run;
        for (const Thing& other : level.things()) {
            if (other.sort == thing.sort && other.floor == thing.floor && from <= other.address && other.address <= to)
                run.push_back(other.address);
        }
        selection.insert(selection.end(), run.begin(), run.end());
    } else if (std::erase(selection, thing.address) == 0) {
        selection.push_back(thing.address);
    }
    return selection;
}

}  // namespace

void OutlinePanel::list_group(const LevelView& level, FloorId floor, Sort sort) {
    const Schema& schema = schema_of(sort);
    const std::string wanted = source::lower_case(search_);
    std::vector<Line> found;
    for (const Thing& thing : level.things()) {
        if (thing.sort != sort || (sort == Sort::floor && !stands_for_floor(thing, level))) continue;
        if (schema.is_placed() && !thing.is_on(floor) && wanted.empty()) continue;
        std::string caption = schema.is_listed() ? thing.caption() : title_of(schema.noun);
        if (source::lower_case(caption + ' ' + std::string{thing.json["kind"].text()}).find(wanted) !=
            std::string::npos)
            found.push_back({Line::Kind::thing, sort, &thing, std::move(caption)});
    }
    if (sort == Sort::floor) std::ranges::stable_sort(found, {}, [](const Line& line) { return line.thing->floor; });
    if (found.empty() && (!wanted.empty() || !can_be_added_by_hand(sort, level))) return;
    if (schema.is_listed())
        lines_.push_back({Line::Kind::group, sort, nullptr, std::string{schema.plural}, found.size()});
    if (!folded_.contains(sort) || !wanted.empty()) lines_.insert(lines_.end(), found.begin(), found.end());
}

void OutlinePanel::list(const LevelView& level, FloorId floor) {
    lines_.clear();
    for (const Schema& schema : schemas()) {
        if (search_.empty() && schema.sort == Sort::outline)
            lines_.push_back(
                {.kind = Line::Kind::caption,
                 .text = "On " + (level.floors().size() > 1 ? level.floors()[floor.index].caption() : "the floor")});
        if (search_.empty() && schema.sort == Sort::agent)
            lines_.push_back({.kind = Line::Kind::caption, .text = "In the whole level"});
        if (schema.sort != Sort::view) list_group(level, floor, schema.sort);
    }
}

void OutlinePanel::follow_selection(Editor& editor) {
    if (followed_ == editor.document().selection()) return;
    followed_ = editor.document().selection();
    const Thing* const thing = editor.selected();
    if (!thing || followed_.size() > 1) return;
    if (thing->sort != Sort::wall) folded_.erase(thing->sort);
    to_reveal_ = thing->address;
}

std::function<void()> OutlinePanel::show_group(Editor& editor, const Line& line) {
    const bool has_button = can_be_added_by_hand(line.sort, editor.view());
    const std::string count = line.count > 0 ? std::to_string(line.count) : "";
    const bool is_open = line.count > 0 && (!folded_.contains(line.sort) || !search_.empty());
    const RowStyle style{.icon = is_open ? Icon::down : Icon::right,
                         .colour = colours::faint.faded(line.count > 0 ? 1 : 0.4F),
                         .note = count,
                         .text = colours::quiet,
                         .reserve = has_button ? ImGui::GetFrameHeight() - px(4) : 0};
    if (row(line.text, style) && folded_.erase(line.sort) == 0) folded_.insert(line.sort);
    if (!has_button || !row_button(Icon::add, "Add " + std::string{schema_of(line.sort).noun})) return {};
    return [&editor, sort = line.sort] {
        editor.apply(add_blank(editor.view(), sort, editor.floor));
        editor.select(editor.document().selection().back());
    };
}

std::function<void()> OutlinePanel::show_thing(Editor& editor, const Line& line) {
    const Thing& thing = *line.thing;
    const LevelView& level = editor.view();
    const bool is_elsewhere = schema_of(thing.sort).is_placed() && !thing.is_on(editor.floor);
    const bool is_floor_in_view = thing.sort == Sort::floor && thing.floor == editor.floor;
    const std::string note = is_elsewhere ? level.floors()[thing.floor.index].caption()
                                          : std::string{thing.name().empty() ? "" : thing.json["kind"].text()};
    const bool is_clicked = row(
        line.text, {icon_of(thing), is_floor_in_view ? colours::accent : colour_of(thing),
                    has(editor.document().selection(), thing.address), schema_of(thing.sort).is_listed() ? px(18) : 0,
                    note, thing.is_locked ? colours::quiet : colours::text, thing.is_locked ? px(14) : 0});
    if (thing.is_locked)
        draw_icon(Icon::lock, {last_item().max.x - px(10), last_item().centre().y}, px(10), colours::faint);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        return [&editor] { editor.frame_selection(); };
    if (!is_clicked) return {};
    if (io.KeyCtrl || io.KeyShift)
        return [&editor, selection = after_click(editor.document().selection(), thing, level)] {
            editor.document().select(selection);
        };
    return [&editor, address = thing.address] { editor.select(address); };
}

void OutlinePanel::show(Editor& editor) {
    live_field("Search", search_, "Search by name or kind");
    follow_selection(editor);
    if (const std::tuple state{editor.level.view_revision(), editor.floor, search_, folded_};
        std::exchange(lines_are_for_, state) != state)
        list(editor.view(), editor.floor);

    std::function<void()> then;
    ImGui::BeginChild("lines");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float height = ImGui::GetFrameHeight();
    if (const auto address = std::exchange(to_reveal_, {})) {
        const auto found = std::ranges::find(lines_, editor.view().find(*address), &Line::thing);
        const float y = static_cast<float>(found - lines_.begin()) * height;
        if (found != lines_.end() &&
            (y < ImGui::GetScrollY() || y + height > ImGui::GetScrollY() + ImGui::GetWindowHeight()))
            ImGui::SetScrollY(y - ImGui::GetWindowHeight() / 2);
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(lines_.size()), height); clipper.Step();) {
        for (auto i = static_cast<std::size_t>(clipper.DisplayStart); i < static_cast<std::size_t>(clipper.DisplayEnd);
             ++i) {
            const Line& line = lines_[i];
            const Scope scope{i};
            if (line.kind == Line::Kind::caption) {
                ImGui::Dummy({1, height});
                const Emphasis emphasis;
                draw_text(last_item().centre() + Vec2{px(4), px(3)}, line.text, colours::faint,
                          ImGui::GetContentRegionAvail().x - px(8));
            } else if (auto asked =
                           line.kind == Line::Kind::group ? show_group(editor, line) : show_thing(editor, line)) {
                then = std::move(asked);
            }
        }
    }
    if (lines_.empty()) text("Nothing matches.", colours::faint);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (then) then();
}

}  // namespace wend::editor
