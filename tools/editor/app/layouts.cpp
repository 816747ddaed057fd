/// Where the panels of each tab go. The inspector always comes first, so that what is being typed there is kept before
/// a click elsewhere changes the selection.
#include <wend/editor/desk/files.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "app.hpp"
#include "banners.hpp"
#include "menus.hpp"
#include "strips.hpp"

namespace wend::editor {
namespace {

void toolbar_pane(const Box& box, FunctionRef<void()> fill) {
    pane("toolbar", box, colours::bar, {px(8), px(4)}, fill, fixed);
}

void plain_toolbar(Editor& editor, Box& room) {
    toolbar_pane(cut_top(room, px(40)), [&] { show_history_buttons(editor); });
}

void transport_pane(Editor& editor, Box& room) {
    pane("transport", cut_bottom(room, px(70)), colours::panel, {px(8), px(8)}, [&] { show_transport(editor); }, fixed);
}

}  // namespace

void App::lay_out_level(Box& room, Scenery& scenery) {
    const Box toolbar = cut_top(room, px(5 + 35 * static_cast<float>(toolbar_rows_)));
    const Box left = cut_left_side(room);
    pane("inspector", cut_right_side(room), colours::panel, {px(12), px(8)}, [&] {
        if (editor.play) return show_dossier(editor);
        spec_of(editor.hand.tool()).stroke == Stroke::probe ? show_probes(editor) : show_inspector(editor);
    });
    editor.follow_level();
    toolbar_pane(toolbar, [&] { toolbar_rows_ = show_toolbar(editor); });
    editor.follow_level();
    pane(
        "outline", left, colours::panel, {px(6), px(6)},
        [&] { editor.play ? show_cast(editor) : outline_.show(editor); }, fixed);
    editor.follow_level();

    pane("view", cut_top(room, px(36)), colours::panel, {px(6), px(6)}, [&] { show_view_bar(editor); }, fixed);
    show_disk_banner(editor, room);
    if (editor.play) {
        transport_pane(editor, room);
    } else {
        problems_ = std::min(problems_, std::max(static_cast<float>(room.size().y) / gui().scale() / 2, 32.F));
        pane(
            "problems", cut_foot("bottom edge", room, problems_), colours::panel, {px(10), px(4)},
            [&] { show_problems(editor); }, fixed);
    }
    editor.follow_level();
    if (room.empty()) return;
    editor.camera.screen = room;
    pane("canvas", room, std::nullopt, {}, [&] { canvas_.show(editor, scenery); }, fixed);
}

void App::lay_out_brain(OpenBrain& brain, Box& room, Scenery& scenery) {
    const auto panel = [&](auto fill) {
        return [this, &brain, fill] {
            BrainPane own{editor, brain, insight_};
            fill(own);
        };
    };
    insight_ = editor.insight_for(brain);
    const Box toolbar = cut_top(room, px(40));
    Box left = cut_left_side(room);
    Box right = cut_right_side(room);
    const Box board = cut_foot("blackboard edge", right, blackboard_height_);
    pane("brain inspector", right, colours::panel, {px(12), px(8)},
         panel([&](BrainPane& own) { show_brain_inspector(own, scribe_); }));
    pane("blackboard", board, colours::panel, {px(12), px(6)}, panel([&](BrainPane& own) { blackboard_.show(own); }),
         fixed);
    toolbar_pane(toolbar, panel(show_brain_toolbar));
    if (brain.page().type < Piece::fuzzy || brain.page().type == Piece::bayes)
        pane("palette", cut_foot("palette edge", left, stock_height_), colours::panel, {px(6), px(6)},
             panel([&](BrainPane& own) { stock_.show(own); }), fixed);
    pane("pages", left, colours::panel, {px(6), px(6)}, panel(show_pages), fixed);

    pane("breadcrumbs", cut_top(room, px(36)), colours::panel, {px(6), px(6)}, panel(show_breadcrumbs), fixed);
    show_disk_banner(editor, room);
    if (const Piece type = brain.page().type;
        (type == Piece::fuzzy || type == Piece::bayes) && brain.last_good() && !brain.compiled().brain)
        show_banner(room, "The brain has errors, so the figures are those from before.", {});
    if (editor.play) lay_out_brain_in_play(brain, room, scenery);
    if (!brain.compiled().problems.empty() || (!editor.play && room.size().y > px(400)))
        pane("brain problems", cut_foot("problems edge", room, brain_problems_), colours::panel, {px(10), px(4)},
             panel(show_brain_problems), fixed);
    if (!insight_.plans.empty())
        pane("plans", cut_bottom(room, px(insight_.plans.size() > 1 ? 76 : 48)), colours::bar, {px(10), px(7)},
             [&] { show_plans(insight_); });

    if (brain.page().type == Piece::fuzzy) {
        pane("fuzzy", room, colours::panel, {px(12), px(4)}, panel(show_fuzzy));
    } else {
        bool wants_menu = false;
        pane("nodes", room, colours::abyss, {},
             panel([&](BrainPane& own) { wants_menu = nodes_.show(own, stock_.carried()); }), fixed);
        if (wants_menu) ImGui::OpenPopup("context menu");
    }
    if (ImGui::IsPopupOpen("context menu")) {
        if (std::function<void()> command = show_popup_menu("context menu", context_commands(editor, brain)))
            next_ = std::move(command);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) brain.document().settle();
}

void App::lay_out_brain_in_play(OpenBrain& brain, Box& room, Scenery& scenery) {
    Play& play = *editor.play;
    const std::vector<Entity> thinkers = editor.thinkers_of(brain);
    if (std::exchange(watched_, &brain) != &brain) {
        inset_.scale = px(9) / editor.view().unit();
        brain.wants_framing = true;
        if (!editor.watched_in(brain) && !thinkers.empty()) play.select(thinkers.front());
    }
    if (!thinkers.empty() && brain.has_unsaved_logic() &&
        !show_banner(room, "The agents have the brain as it was last saved.", {"Save and reload"}).empty())
        files::save(editor, &brain);

    transport_pane(editor, room);
    Box strip = cut_foot("game edge", room, game_height_);
    inset_.screen = cut_left(strip, std::round(strip.size().x * 0.36));
    if (play.game().world().find(play.selected())) {
        const Position& at = play.game().world().motion(play.selected()).position;
        inset_.centre = at.point();
        editor.floor = at.floor;
    }
    std::swap(editor.camera, inset_);
    pane("game", editor.camera.screen, std::nullopt, {}, [&] { canvas_.show(editor, scenery); }, fixed);
    std::swap(editor.camera, inset_);
    insight_ = editor.insight_for(brain);
    pane(
        "switches", strip, colours::panel, {px(8), px(8)},
        [&] {
            BrainPane own{editor, brain, insight_};
            show_switches(own);
        },
        fixed);
}

void App::lay_out_interests(Box& room) {
    plain_toolbar(editor, room);
    show_disk_banner(editor, room);
    editor.follow_level();
    pane("interests", room, colours::panel, {px(16), px(12)}, [&] { show_interests(editor); });
}

void App::lay_out_training(OpenTraining& training, Box& room) {
    plain_toolbar(editor, room);
    pane("training", cut_right_side(room), colours::panel, {px(12), px(8)},
         [&] { show_training_settings(editor, training); });
    show_disk_banner(editor, room);
    pane("run", room, colours::panel, {px(16), px(12)}, [&] { show_training_run(editor, training); }, fixed);
}

}  // namespace wend::editor
