#include <wend/editor/panels/panels.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "brain_panels.hpp"

namespace wend::editor {
namespace {

Colour colour_of_switch(const Switchover& one) {
    using enum Switchover::Kind;
    if (one.kind == state) return {one.colour};
    return one.kind == message ? colours::link : one.kind == plan ? colours::warning : nth_colour(one.node);
}

/// One band for states and goals, if there are any, and one for actions. A click goes to that moment.
void show_bands(Play& play, std::span<const Switchover> switches) {
    using enum Switchover::Kind;
    Playback& playback = play.playback();
    const bool has_states = std::ranges::any_of(switches, [](const Switchover& one) { return one.kind <= goal; });
    ImGui::InvisibleButton("bands", {std::max(ImGui::GetContentRegionAvail().x, 1.F), px(has_states ? 38 : 19)});
    const Box box = last_item();
    const auto first = static_cast<double>(playback.first());
    const double ticks = std::max(static_cast<double>(playback.length()) - first, 10. * sandbox::ticks_a_second);
    const auto x_of = [&](std::uint64_t tick) {
        return box.min.x + box.size().x * std::max(static_cast<double>(tick) - first, 0.0) / ticks;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(box.min), im(box.max), im(colours::bar));
    std::array ends{x_of(playback.length()), x_of(playback.length())};
    for (auto one = switches.rbegin(); one != switches.rend(); ++one) {
        if (one->kind > action) continue;
        const std::size_t band = one->kind == action && has_states ? 1 : 0;
        const Vec2 start{x_of(one->tick), box.min.y + px(19) * static_cast<double>(band)};
        const double end = std::exchange(ends[band], start.x);
        if (end - start.x < 0.5) continue;
        list.AddRectFilled(im(start), im(Vec2{std::max(end - 1, start.x + 1), start.y + px(18)}),
                           im(colour_of_switch(*one).faded(one->kind == action ? 0.35F : 0.65F)));
        if (end - start.x > px(30))
            draw_text(start + Vec2{px(4), px(9)}, one->what, colours::text, end - start.x - px(8));
    }
    list.AddLine(im(Vec2{x_of(playback.tick()), box.min.y}), im(Vec2{x_of(playback.tick()), box.max.y}),
                 im(colours::text), px(2));
    if (!ImGui::IsItemActive()) return;
    play.is_paused = true;
    playback.seek(static_cast<std::uint64_t>(
        first + ticks * std::clamp((ImGui::GetMousePos().x - box.min.x) / box.size().x, 0.0, 1.0)));
}

bool show_switch(const Switchover& one, bool is_latest, bool is_to_come) {
    const bool is_pressed = row({}, {.is_selected = is_latest});
    const Box box = last_item();
    gui().mark("switch to " + one.what);
    const float fade = is_to_come ? 0.5F : 1;
    const double y = box.centre().y;
    const double x = box.min.x + px(one.kind == Switchover::Kind::action ? 82 : 68);
    const double column = box.min.x + std::max<double>(px(170), box.size().x * 0.45);
    draw_text({box.min.x + px(4), y}, clock_text(one.tick), colours::faint.faded(fade));
    ImGui::GetWindowDrawList()->AddCircleFilled(im(Vec2{x - px(9), y}), px(4), im(colour_of_switch(one).faded(fade)));
    draw_text({x, y}, one.what, colours::text.faded(fade), column - x - px(8));
    draw_text({column, y}, one.why, colours::quiet.faded(fade), box.max.x - column);
    tooltip(one.what, {}, one.why);
    return is_pressed;
}

}  // namespace

void show_switches(BrainPane& pane) {
    if (!pane.editor.watched_in(pane.brain)) return paragraph("Choose someone to watch, in the toolbar.");
    Play& play = *pane.editor.play;
    const std::span<const Switchover> switches = play.playback().journal().of(play.selected());
    show_bands(play, switches);

    // The newest is at the top.
    const auto past = static_cast<std::size_t>(
        std::ranges::upper_bound(switches, play.playback().tick(), {}, &Switchover::tick) - switches.begin());
    std::optional<std::uint64_t> wanted;
    ImGui::BeginChild("switches");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(switches.size())); clipper.Step();) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const std::size_t place = switches.size() - 1 - static_cast<std::size_t>(line);
            const Switchover& one = switches[place];
            const Scope scope{place};
            if (!show_switch(one, place + 1 == past, place >= past)) continue;
            wanted = one.tick;
            if (pane.editor.is_in_play(pane.brain) && one.node < pane.compiled.nodes.size())
                pane.reveal(pane.compiled.nodes[one.node]);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (!wanted) return;
    play.is_paused = true;
    play.playback().seek(*wanted);
}

}  // namespace wend::editor
