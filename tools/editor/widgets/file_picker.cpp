#include "file_picker.hpp"

#include <cstdlib>

#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "fields.hpp"
#include "keys.hpp"

namespace wend::editor {
namespace {

bool is_folder(const std::string& path) {
    std::error_code missing;
    return std::filesystem::is_directory(source::native(path), missing);
}

}  // namespace

FilePicker::FilePicker(Request request) : request_{std::move(request)}, typed_{request_.name.value_or("")} {
    enter(request_.folder);
}

void FilePicker::enter(const std::string& folder) {
    folder_ = absolute_path(folder + '/');
    entries_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator next{source::native(folder_), error}; !error && next != end(next);
         next.increment(error)) {
        const std::string name = source::text_of(next->path().filename());
        const bool is_file = !is_folder(folder_ + name);
        const bool fits =
            std::ranges::any_of(request_.endings, [&](const std::string& ending) { return has_ending(name, ending); });
        if (!name.starts_with('.') && (fits || !is_file)) entries_.push_back({is_file, source::lower_case(name), name});
    }
    std::ranges::sort(entries_);
    trouble_ = error ? "This folder cannot be read: " + error.message() : "";
}

void FilePicker::accept() {
    const char* const home = std::getenv("HOME");
    std::string path{source::trim(typed_)};
    if (path.starts_with("~/") && home) path.replace(0, 1, home);
    path = absolute_path(path.starts_with('/') ? path : folder_ + path);
    wants_focus_ = true;
    if (is_folder(path)) {
        typed_ = request_.name.value_or("");
        return enter(path);
    }
    // So no file of another kind can be written over.
    if (const std::string& ending = request_.endings.front(); request_.name && !has_ending(path, ending)) {
        if (ending.ends_with(".json") && has_ending(path, ".json")) path.resize(path.rfind('.'));
        path += ending;
    }
    if (!is_folder(folder_of(path))) {
        trouble_ = "There is no folder " + folder_of(path);
    } else if (!request_.name && !stamp_of(path).exists) {
        trouble_ = "There is no file " + path;
    } else {
        chosen_ = path;
    }
}

void FilePicker::list() {
    std::optional<Entry> opened;
    ImGuiListClipper clipper;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    for (clipper.Begin(static_cast<int>(entries_.size())); clipper.Step();) {
        for (const Entry& entry :
             std::span{entries_.begin() + clipper.DisplayStart, entries_.begin() + clipper.DisplayEnd}) {
            const RowStyle style{entry.is_file ? Icon::file : Icon::folder,
                                 entry.is_file ? colours::quiet : colours::accent, entry.name == typed_};
            if (row(entry.name, style) && (entry.is_file || !request_.name)) typed_ = entry.name;
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = entry;
        }
    }
    ImGui::PopStyleVar();
    if (entries_.empty()) text("Nothing here fits.", colours::faint);
    if (!opened) return;
    if (opened->is_file || !request_.name) typed_ = opened->name;
    opened->is_file || !request_.name ? accept() : enter(folder_ + opened->name);
}

bool FilePicker::show() {
    chosen_.reset();
    if (icon_button(Icon::up, "Up one folder")) enter(folder_ + "..");
    ImGui::SameLine();
    if (const auto folder = text_field("Folder", folder_)) enter(*folder);

    const Vec2 corner = plain(ImGui::GetCursorScreenPos());
    const Vec2 room = plain(ImGui::GetContentRegionAvail()) - Vec2{0, 2 * ImGui::GetFrameHeightWithSpacing() + px(10)};
    pane("entries", {corner, corner + room}, colours::panel, {px(4), px(4)}, [&] { list(); });

    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    const bool is_entered = live_field("File name", typed_, "A name, or a path", 0,
                                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::Dummy({0, 0});
    ImGui::Dummy({1, px(28)});
    const float buttons = width_of(request_.verb) + width_of("Cancel") + px(44) + ImGui::GetStyle().ItemSpacing.x;
    draw_text(last_item().centre(), trouble_, colours::error, room.x - buttons - px(10));
    align_right(buttons);
    if (button(request_.verb, {.face = Colour{0x2f74d0}, .size = px(28)}) || is_entered) accept();
    ImGui::SameLine();
    return button("Cancel", {.size = px(28)}) || Chord{Key::escape}.is_pressed() || chosen_;
}

}  // namespace wend::editor
