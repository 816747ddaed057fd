#include <fmt/core.h>

#include <wend/editor/desk/files.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/play/dossier.hpp>
#include <wend/editor/widgets/fields.hpp>

#include "panels.hpp"

namespace wend::editor {
namespace {

void show_fact(const Fact& fact) {
    field_label(fact.what, {}, false);
    ImGui::AlignTextToFramePadding();
    paragraph(fact.value, fact.colour);
}

void show_controls(Editor& editor) {
    show_title(Icon::play, colours::good, "Playing");
    paragraph(
        "Click anyone, here or in the list, to see what it is doing and why. Click a door or a switch to work it.");
    if (!editor.play->game().player()) return paragraph("The level has no player. Stop, and place one, to take part.");
    heading("The player");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const auto& [what, how] : {std::pair{"Move", "W A S D, or the arrows"},
                                    {"Walk there", "right click"},
                                    {"Aim and fire", "mouse, left click"},
                                    {"Sneak", "Shift"},
                                    {"Jump", "Space"},
                                    {"Use", "E"},
                                    {"Toss a noise", "Q"},
                                    {"Select", "Ctrl and click"}}) {
        if (what != std::string_view{"Jump"} || editor.view().is_side_view()) show_fact({what, how});
    }
    ImGui::PopStyleVar();
    if (editor.play->game().spawn_of(editor.play->game().player()).route)
        paragraph("It follows its route until you move it.");
}

}  // namespace

std::string clock_text(std::uint64_t ticks) {
    const std::uint64_t tenths = ticks * 10 / sandbox::ticks_a_second;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void show_cast(Editor& editor) {
    Play& play = *editor.play;
    sandbox::Game& game = play.game();
    show_title(Icon::player, colours::quiet, "Who is here");
    ImGui::BeginChild("cast");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(game.lives().size())); clipper.Step();) {
        for (Entity who{static_cast<std::uint64_t>(clipper.DisplayStart)}; std::cmp_less(who.user, clipper.DisplayEnd);
             ++who.user) {
            const Scope scope{who.user};
            const Inhabitant* const one = game.world().find(who);
            const Doing doing = one ? game.world().brains().doing(one->thinker) : Doing{.state = "dead"};
            const RowStyle style{who == game.player() ? Icon::player : Icon::guard,
                                 one ? colour_of_team(one->team) : colours::faint, who == play.selected(), 0,
                                 !doing.state.empty()  ? doing.state
                                 : !doing.goal.empty() ? doing.goal
                                                       : doing.action};
            if (!row(name_of(game, who), style)) continue;
            play.select(who);
            if (game.world().find(who)) editor.floor = game.world().motion(who).position.floor;
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void show_dossier(Editor& editor) {
    Play& play = *editor.play;
    const Entity who = play.selected();
    if (!who) return show_controls(editor);
    show_title(who == play.game().player() ? Icon::player : Icon::guard, colour_of_team(play.game().spawn_of(who).team),
               name_of(play.game(), who));
    if (row_button(Icon::close, "Select no one")) play.select({});
    if (const std::optional<std::string> path = editor.level.brain_file(play.game().spawn_of(who).brain);
        path && button("Watch it think", {.icon = Icon::brain}))
        files::open(editor, *path);
    for (const Chapter& chapter : dossier_of(play.game(), who)) {
        const Scope scope{chapter.title};
        heading(chapter.title);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        for (const Fact& fact : chapter.facts) {
            const Scope inner{static_cast<std::size_t>(&fact - chapter.facts.data())};
            show_fact(fact);
        }
        ImGui::PopStyleVar();
    }
}

void show_transport(Editor& editor) {
    Play& play = *editor.play;
    Playback& playback = play.playback();
    if (icon_button(Icon::rewind, "Back a tick", ",")) play.step_back();
    ImGui::SameLine(0, px(2));
    if (icon_button(play.is_paused ? Icon::play : Icon::pause, play.is_paused ? "Go on" : "Pause", "P"))
        play.is_paused = !play.is_paused;
    ImGui::SameLine(0, px(2));
    if (icon_button(Icon::step, "Step a tick", ".")) play.step_on();
    ImGui::SameLine();
    auto tick = static_cast<double>(playback.tick());
    const std::string caption =
        clock_text(playback.tick()) +
        (ImGui::GetContentRegionAvail().x < px(220)
             ? ""
             : " of " + clock_text(playback.length()) + "   ·   tick " + std::to_string(playback.tick()));
    if (slider("Timeline", tick, static_cast<double>(playback.first()), static_cast<double>(playback.length()),
               caption))
        playback.seek(static_cast<std::uint64_t>(std::round(tick)));
    if (ImGui::IsItemActive()) play.is_paused = true;

    const auto speed_text = [](double speed) { return number_text(speed) + "× speed"; };
    const auto speeds = [&] {
        std::vector<std::string> all;
        all.reserve(std::size(Play::speeds));
        for (const double speed : Play::speeds) all.push_back(speed_text(speed));
        return all;
    };
    if (const auto chosen = choice_field("Speed", speed_text(play.speed), {.options = speeds, .width = px(124)}))
        play.speed = *std::ranges::find(Play::speeds, *chosen, speed_text);
    divider();
    const auto framing = [&](Play::Framing which, Icon icon, std::string_view name, std::string_view key,
                             std::string_view detail) {
        if (button(name, {.icon = icon, .is_flat = true, .is_on = play.framing == which})) play.toggle(which);
        tooltip(name, key, detail);
    };
    framing(Play::Framing::follow, Icon::follow, "Follow", "F",
            "Keeps the selected one in the middle, or else the player");
    ImGui::SameLine(0, px(2));
    framing(Play::Framing::everyone, Icon::frame, "Frame all", "G", "Keeps everyone on this floor in view");
    divider();
    const Disabled disabled{!play.game().player()};
    checkbox("I control the player", editor.drives_player);
    tooltip("I control the player", {}, "Otherwise it does as it did before you went back, or follows its route");
}

}  // namespace wend::editor
