#include "editor.hpp"

namespace wend::editor {
namespace {

using source::Severity;

constexpr double seconds_between_autosaves = 0.5;
constexpr double seconds_between_looks = 0.4;
constexpr double seconds_of_flood = 4;
constexpr double seconds_of_slice = 0.06;

}  // namespace

Editor::Editor(const std::string& state_folder)
    : preferences{state_folder + "/editor.json"}, autosave{state_folder + "/autosave"} {}

const Thing* Editor::selected() {
    return document().selection().empty() ? nullptr : view().find(document().selection().front());
}

void Editor::follow_level() {
    level.update();
    const std::size_t floors = play ? play->bake()->level.catalog().floors.size() : view().floors().size();
    floor = FloorId{std::min<std::size_t>(floor.index, floors - 1)};
}

void Editor::update(double seconds) {
    follow_level();
    if (const auto output = level.take_export()) {
        *output ? tell("Baked to " + **output) : dialogs.ask({"The bake was not written", output->error().message});
    }
    if (!is_available(hand.tool(), view())) take(Tool::select);
    if (wants_framing_ && (!level.is_map() || level.has_caught_up())) {
        frame_all();
        wants_framing_ = false;
    }
    if (wants_to_play_ && !level.is_baking()) try_playing();

    since_autosave_ += seconds;
    since_disk_ += seconds;
    if (since_autosave_ > seconds_between_autosaves) keep_safe();
    if (since_disk_ > seconds_between_looks && !hand.is_busy()) watch_disk();
    if (after_export && !level.is_exporting() && !dialogs.is_open()) std::exchange(after_export, {})();
    animate(seconds);
    follow_level();
}

void Editor::animate(double seconds) {
    if (study.shows(Overlay::flood) && is_flooding)
        study.flooded = std::min(study.flooded + std::min(seconds, 0.1) / seconds_of_flood, 1.0);
    const PathAnswer* const answer = study.path_answer();
    is_slicing = is_slicing && answer && answer->path.status == PathStatus::searching;
    since_slice_ += is_slicing && !study.is_busy() ? seconds : 0;
    if (since_slice_ > seconds_of_slice) {
        ++study.path.slices;
        since_slice_ = 0;
    }
    std::erase_if(notices, [&](Notice& notice) { return (notice.seconds_left -= seconds) <= 0; });
}

void Editor::tell(std::string text, Severity severity) {
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    if (constexpr std::size_t most = 3; notices.size() == most) notices.erase(notices.begin());
    notices.push_back({std::move(text), severity, severity == Severity::note ? 3. : 8.});
}

bool Editor::apply(Edit edit) {
    if (play) {
        tell("The level cannot be edited until you stop");
        return false;
    }
    hand.cancel(document());
    const std::size_t floors = view().floors().size();
    document().apply(std::move(edit));
    if (view().floors().size() < floors)
        tell("The floor has gone, with all that was on it. Undo brings it back.", Severity::warning);
    return true;
}

void Editor::take(Tool tool) {
    if (tool != hand.tool()) hand.finish(view(), document());
    hand.take(tool, document());
}

void Editor::undo() {
    if (hand.is_drawing()) return hand.retract();
    if (!hand.cancel(document())) paper_of(tab_).document.undo();
}

void Editor::redo() {
    if (!hand.is_busy()) paper_of(tab_).document.redo();
}

void Editor::select(const Address& address) {
    const Thing* const thing = view().find(address);
    if (!thing) return;
    take(spec_of(hand.tool()).stroke == Stroke::probe ? Tool::select : hand.tool());
    document().select({address});
    if (thing->floor && !thing->is_on(floor)) floor = thing->floor;
}

void Editor::go_to(const Position& place) {
    floor = place.floor;
    camera.centre = place.point();
    camera.scale = std::max(camera.scale, 24 / view().unit());
}

void Editor::go_to(const Problem& problem) {
    if (!problem.said.code.empty())
        study.show(problem.said.code == "chokepoint" ? Overlay::chokepoints : Overlay::findings, true);
    // What is merely somewhere on a floor is not about the floor, which Delete would then take.
    const Thing* const thing = subject_of(problem, view());
    thing && (thing->sort != Sort::floor || !problem.said.at) ? select(thing->address) : document().select({});
    if (const std::optional<Position> place = place_of(problem, view())) go_to(*place);
}

Box Editor::floor_bounds() {
    Box bounds = view().bounds(floor);
    if (bounds.empty() && level.bake() && level.bake()->level.catalog().floors.has(floor))
        bounds = level.bake()->level[floor].bounds;
    return bounds.empty() ? Box{{}, Vec2{40, 24} * view().unit()} : bounds;
}

void Editor::show_part(std::string name) {
    hand.cancel(document());
    level.choose_part(std::move(name));
    study.forget_questions();
    wants_framing_ = true;
}

void Editor::frame_all() {
    camera.frame(floor_bounds(), camera.screen.size().y / 24, 64 / view().unit());
}

void Editor::frame_selection() {
    Box bounds;
    for (const Address& address : document().selection()) {
        if (const Thing* const thing = view().find(address)) bounds.add(thing->bounds);
    }
    bounds.empty() ? frame_all() : camera.frame(bounds.grown(3 * view().unit()), 24, 48 / view().unit());
}

void Editor::zoom_by(double factor, Vec2 pixel) {
    const double unit = view().unit();
    const double least = std::min(40 / length(floor_bounds().size()), 1 / unit);
    camera.zoom(std::clamp(camera.scale * factor, least, 2000 / unit), pixel);
}

bool Editor::is_busy() const {
    const bool is_flood_running = study.shows(Overlay::flood) && is_flooding && study.flooded < 1;
    const bool shows_game = tab_ == Tab{LevelTab{}} || std::holds_alternative<OpenBrain*>(tab_);
    return (level.is_baking() && !level.is_baking_long()) || study.is_busy() || is_flood_running || is_slicing ||
           (play && shows_game && (!play->is_paused || play->framing != Play::Framing::free));
}

}  // namespace wend::editor
