#include "banners.hpp"

#include <wend/editor/desk/files.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "strips.hpp"

namespace wend::editor {

std::string_view show_banner(Box& room, std::string_view words, std::initializer_list<std::string_view> buttons) {
    std::string_view pressed;
    const Scope scope{words};
    const auto fill = [&] {
        ImGui::Dummy({px(18), ImGui::GetFrameHeight()});
        draw_icon(Icon::warning, last_item().centre(), px(15), colours::warning);
        float width = -px(8);
        for (const std::string_view name : buttons) width += width_of(name) + px(30);
        draw_text({last_item().max.x + px(6), last_item().centre().y}, words, colours::text,
                  ImGui::GetContentRegionAvail().x - width - px(32));
        align_right(width);
        for (const std::string_view name : buttons) {
            if (button(name)) pressed = name;
            ImGui::SameLine();
        }
    };
    pane("banner", cut_top(room, px(36)), Colour{0x4a3c1c}, {px(8), px(6)}, fill, fixed);
    return pressed;
}

void show_disk_banner(Editor& editor, Box& room) {
    Document& document = editor.paper_of(editor.tab()).document;
    const std::string name = file_name(document.path());
    std::string_view answer;
    switch (document.disk()) {
        case Document::Disk::as_we_left_it: return;
        case Document::Disk::changed:
            answer = show_banner(room, name + " has changed on disk.", {"Load that", "Keep mine"});
            break;
        case Document::Disk::broken:
            answer = show_banner(room, name + " has changed on disk, and cannot be read.", {"Say why", "Keep mine"});
            break;
        case Document::Disk::removed: answer = show_banner(room, name + " has gone from the disk.", {"Save it again"});
    }
    if (answer == "Load that" || answer == "Say why") files::reload(editor, editor.tab());
    if (answer == "Keep mine") document.overrule_disk();
    if (answer == "Save it again") files::save(editor, editor.tab());
}

void show_notices(const Editor& editor, const Box& area) {
    if (editor.notices.empty()) return;
    const auto fill = [&] {
        double bottom = area.max.y - px(14);
        for (auto notice = editor.notices.rbegin(); notice != editor.notices.rend(); ++notice) {
            const double width = std::min<double>(width_of(notice->text) + px(46), area.size().x - px(20));
            const Box box{{area.centre().x - width / 2, bottom - px(30)}, {area.centre().x + width / 2, bottom}};
            ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(colours::raised.faded(0.96F)),
                                                      px(15));
            draw_icon(icon_for(notice->severity), {box.min.x + px(18), box.centre().y}, px(14),
                      colour_for(notice->severity));
            draw_text({box.min.x + px(32), box.centre().y}, notice->text, colours::text, width - px(44));
            bottom -= px(36);
        }
    };
    pane("notices", area, std::nullopt, {}, fill, fixed | ImGuiWindowFlags_NoInputs);
}

}  // namespace wend::editor
