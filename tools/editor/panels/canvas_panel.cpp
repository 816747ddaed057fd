#include "canvas_panel.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/picture/sketch.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/keys.hpp>

#include "canvas_marks.hpp"

namespace wend::editor {
namespace {

Pointer pointer_of(Editor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    return {on_floor(editor.camera.from_screen(plain(io.MousePos)), editor.floor), px(7) / editor.camera.scale,
            editor.snaps != io.KeyCtrl ? editor.grid_step() : 0, io.KeyShift};
}

Fixture fixture_under(const std::shared_ptr<const Bake>& bake, const Pointer& pointer) {
    return bake ? fixture_at(bake->level, pointer.at, pointer.reach) : Fixture{};
}

Vec2 stick() {
    const auto tilt = [](Chord key, Chord arrow) { return is_down(key) || is_down(arrow) ? 1. : 0.; };
    if (ImGui::GetIO().WantTextInput || ImGui::GetIO().KeyCtrl) return {};
    return {tilt('D', Key::right) - tilt('A', Key::left), tilt('S', Key::down) - tilt('W', Key::up)};
}

}  // namespace

void CanvasPanel::show(Editor& editor, Scenery& scenery) {
    ImGui::InvisibleButton(
        "canvas", ImGui::GetWindowSize(),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const bool is_hovered = ImGui::IsItemHovered();
    navigate(editor, is_hovered);
    const Pointer pointer = pointer_of(editor);
    editor.pointer = is_hovered ? std::optional{pointer.at.point()} : std::nullopt;

    if (editor.play) {
        play(editor, pointer, is_hovered);
        editor.play->add_layers(editor.floor, editor.study, scenery.layers);
        editor.study.add_layers_for_play(editor.play->bake(), editor.floor, scenery.layers);
        picture_.rest();
    } else {
        spec_of(editor.hand.tool()).stroke == Stroke::probe ? probe(editor, pointer, is_hovered)
                                                            : edit(editor, pointer, is_hovered);
        add_level(editor, pointer, is_hovered && !is_panning_, scenery);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) is_pressed_ = false;
    scenery.camera = editor.camera;
    draw_pins_and_labels(editor, scenery.layers);
    if (!editor.play) draw_handles(editor, pointer, is_hovered);
}

void CanvasPanel::navigate(Editor& editor, bool is_hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool pans_by_left = !editor.play && is_down(' ');
    if (is_hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) (pans_by_left ? is_panning_ : is_pressed_) = true;
    if (is_hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) is_panning_ = true;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Right, px(4)) && !editor.drives_player)
        is_panning_ = true;
    if (is_panning_ && !ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        !ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) {
        editor.camera.pan(plain(io.MouseDelta));
        if (editor.play) editor.play->framing = Play::Framing::free;
    }
    if (is_panning_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (is_hovered && !is_panning_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !editor.play) {
        editor.hand.is_drawing() ? editor.hand.finish(editor.view(), editor.document()) : editor.take(Tool::select);
    }
    if (!ImGui::IsAnyMouseDown()) is_panning_ = false;
    if (!is_hovered) return;
    if (io.MouseWheel != 0) editor.zoom_by(std::pow(1.2, io.MouseWheel), plain(io.MousePos));
    editor.camera.pan({io.MouseWheelH * px(40), 0});
}

void CanvasPanel::edit(Editor& editor, const Pointer& pointer, bool is_hovered) {
    Hand& hand = editor.hand;
    if (editor.level.is_map() && !editor.level.has_caught_up()) return;  // what is drawn would go to the wrong level
    if (is_pressed_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        hand.double_click(pointer, editor.view(), editor.document());
    } else if (is_pressed_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        hand.press(pointer, editor.view(), editor.document());
    } else if (is_pressed_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        hand.release(pointer, editor.view(), editor.document());
    } else if (is_pressed_ || is_hovered) {
        hand.move(pointer, editor.view(), editor.document());
    }
}

void CanvasPanel::probe(Editor& editor, const Pointer& pointer, bool is_hovered) {
    Study& study = editor.study;
    const Tool tool = editor.hand.tool();
    const auto is_near = [&](const Position& end) {
        return end.floor == pointer.at.floor && distance(end.point(), pointer.at.point()) <= 2 * pointer.reach;
    };
    const bool is_on_end =
        tool == Tool::path_probe && study.has_path && (is_near(study.path.from) || is_near(study.path.to));
    const bool is_on_noise = tool == Tool::noise_probe && study.noise && is_near(study.noise->at);
    const Fixture fixture = is_on_end || is_on_noise ? Fixture{} : fixture_under(editor.level.bake(), pointer);
    if (is_hovered && (fixture || is_on_end || is_on_noise)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const Position here{rounded(pointer.at.x, {.reach = pointer.reach}),
                        rounded(pointer.at.y, {.reach = pointer.reach}), pointer.at.floor};

    if (is_pressed_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        pressed_at_ = here;
        dragged_ = Dragged::nothing;
        if (fixture) return study.trial.work(editor.level.bake()->level, fixture);
        if (tool == Tool::noise_probe) dragged_ = Dragged::noise;
        if (tool == Tool::flow_probe) dragged_ = Dragged::flow;
        if (tool == Tool::path_probe) dragged_ = is_on_end && !is_near(study.path.to) ? Dragged::start : Dragged::goal;
        // A click only moves the goal, which is how it gets to another floor. A drag from elsewhere starts afresh.
        if (tool == Tool::path_probe && !study.has_path) study.path.from = here;
        is_fresh_ = tool == Tool::path_probe && !is_on_end;
    }
    if (!is_pressed_) return;
    if (is_fresh_ && distance(here.point(), pressed_at_.point()) > pointer.reach) study.path.from = pressed_at_;
    switch (dragged_) {
        case Dragged::nothing: break;
        case Dragged::start: study.path.from = here; break;
        case Dragged::goal:
            study.path.to = here;
            study.has_path = true;
            break;
        case Dragged::noise: study.noise = {here, study.noise ? study.noise->range : usual_noise_range(editor)}; break;
        case Dragged::flow: study.flow_goal = here; break;
    }
}

void CanvasPanel::play(Editor& editor, const Pointer& pointer, bool is_hovered) {
    using sandbox::Button;
    Play& play = *editor.play;
    const ImGuiIO& io = ImGui::GetIO();
    const Entity player = play.game().player();
    sandbox::Input input{.move = stick()};
    const bool is_sent =
        is_hovered && (editor.drives_player ? ImGui::IsMouseDown(ImGuiMouseButton_Right)
                                            : ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                                                  io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < px(4) * px(4));
    if (is_sent) destination_ = pointer.at;
    if (input.move != Vec2{}) destination_.reset();
    if (player && (input.move != Vec2{} || is_sent)) editor.drives_player = true;
    if (!editor.drives_player) destination_.reset();

    const bool is_armed = editor.drives_player && !play.is_paused && !io.KeyCtrl;
    if (is_pressed_ && !is_armed && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const Entity someone = play.someone_at(pointer.at, pointer.reach);
        const Fixture fixture = someone ? Fixture{} : fixture_under(play.bake(), pointer);
        fixture ? play.playback().meddle([&](sandbox::Game& game) { fixture.work(game.world().scene()); })
                : play.select(someone);
    }
    input.go = destination_;
    if (const World& world = play.game().world(); is_hovered && world.find(player))
        input.aim = pointer.at.point() - world.senses().actor(world.find(player)->actor)->position.point();
    input.press(Button::fire, is_pressed_ && is_armed);
    input.press(Button::sneak, io.KeyShift);
    for (const auto& [button, key] : {std::pair{Button::toss, 'Q'}, {Button::use, 'E'}, {Button::jump, ' '}})
        input.press(button, is_down(key) && !io.WantTextInput && !io.KeyCtrl);

    if (!editor.dialogs.is_open())
        play.advance(io.DeltaTime, editor.drives_player ? std::optional{input} : std::nullopt,
                     [&] { return editor.stop_at_breakpoint(); });
    play.aim(editor.camera, editor.floor, io.DeltaTime);
}

void CanvasPanel::add_level(Editor& editor, const Pointer& pointer, bool is_hovered, Scenery& scenery) {
    const LevelView& level = editor.view();
    const Selection& selection = editor.document().selection();
    const std::pair state{editor.level.view_revision(), editor.floor};
    const bool is_new = std::exchange(sketch_is_for_, state) != state;
    if (is_new) sketch_ = shared(draw_sketch(level, editor.floor));
    if (is_new || highlight_is_for_ != selection) {
        highlight_is_for_ = selection;
        Drawing highlight;
        for (const Address& address : selection) {
            if (const Thing* const thing = level.find(address))
                draw_highlight(level, *thing, editor.floor, colours::accent, highlight);
        }
        highlight_ = shared(std::move(highlight));
    }

    // A bake that no longer answers to the document is only a ghost.
    editor.study.add_layers(editor.level.bake(), editor.floor, editor.camera, scenery.layers);
    const bool is_stale = !editor.level.report().bake || editor.level.was_cancelled();
    for (Layer& layer : scenery.layers) layer.opacity *= is_stale ? 0.35F : 1;
    scenery.layers.push_back({sketch_});
    if (spec_of(editor.hand.tool()).stroke != Stroke::probe) scenery.layers.push_back({highlight_});
    scenery.layers.push_back({shared(draw_guides(editor, pointer, is_hovered))});
    add_picture(editor, scenery);
}

void CanvasPanel::add_picture(Editor& editor, Scenery& scenery) {
    const Thing* const thing = editor.view().find(editor.view().home_of(Sort::picture, editor.floor));
    if (!thing || thing->json["file"].text().empty()) return picture_.rest();
    const std::string path = path_named_by(editor.document().path(), thing->json["file"].text());
    const auto* const image = picture_.get({path, stamp_of(path)}, [path] { return read_image(path); });
    if (!image) return;
    const std::string& trouble = image->error().message;
    if (std::exchange(picture_trouble_, trouble) != trouble && !*image)
        editor.tell("The picture cannot be shown: " + trouble, source::Severity::warning);
    if (!*image) return;
    scenery.picture = **image;
    const Vec2 corner = point_in(thing->json["at"]).value_or(Vec2{});
    const double width = thing->json["width"].number().value_or(scenery.picture->width);
    scenery.picture_box = {corner, corner + Vec2{width, width * scenery.picture->height / scenery.picture->width}};
    scenery.picture_opacity = static_cast<float>(std::clamp(thing->json["opacity"].number().value_or(0.5), 0.0, 1.0));
}

}  // namespace wend::editor
