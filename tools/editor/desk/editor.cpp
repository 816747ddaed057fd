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

    if ((since_autosave_ += seconds) > seconds_between_autosaves && document().is_settled()) keep_safe();
    if ((since_disk_ += seconds) > seconds_between_looks && !hand.is_busy()) watch_disk();
    animate(seconds);
}

void Editor::animate(double seconds) {
    if (study.shows(Overlay::flood) && is_flooding)
        study.flooded = std::min(study.flooded + std::min(seconds, 0.1) / seconds_of_flood, 1.0);
    const PathAnswer* const answer = study.path_answer();
    is_slicing = is_slicing && answer && answer->path.status == PathStatus::searching;
    if (is_slicing && !study.is_busy() && (since_slice_ += seconds) > seconds_of_slice) {
        ++study.path.slices;
        since_slice_ = 0;
    }
    std::erase_if(notices, [&](Notice& notice) { return (notice.seconds_left -= seconds) <= 0; });
}

void Editor::keep_safe() {
    since_autosave_ = 0;
    if (!document().is_modified()) return autosave.drop_all_but({});
    const Result<void> kept = autosave.keep(document(), level.source(), level.is_untitled());
    if (kept) autosave.drop_all_but({&document().path(), 1});
    if (!std::exchange(has_autosave_failed_, !kept) && !kept)
        tell("Autosave is not working: " + kept.error().message, Severity::error);
}

void Editor::watch_disk() {
    since_disk_ = 0;
    if (const auto changed = level.look_at_inputs(); changed && stamp_of(*changed).exists)
        tell("Reloaded " + file_name(*changed));
    const Document::Disk before = document().disk();
    if (level.is_untitled() || document().look_at_disk() != Document::Disk::changed || document().is_modified()) return;
    if (document().reload())
        return tell(
            file_name(document().path()) + " changed on disk, and was reloaded. Undo brings back what was here.",
            Severity::warning);
    if (before != Document::Disk::changed)
        tell(file_name(document().path()) + " changed on disk, and cannot be read now.", Severity::warning);
}

void Editor::replace_level(OpenLevel next) {
    stop_playing();
    take(Tool::select);
    level = std::move(next);
    study.forget_questions();
    floor = FloorId{0};
    wants_framing_ = true;
    keep_safe();
    if (!level.is_untitled()) preferences.add_recent(level.source());
}

void Editor::tell(std::string text, Severity severity) {
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    if (constexpr std::size_t most = 3; notices.size() == most) notices.erase(notices.begin());
    notices.push_back({std::move(text), severity, severity == Severity::note ? 3. : 8.});
}

void Editor::apply(Edit edit) {
    if (play) return;
    hand.cancel(document());
    document().apply(std::move(edit));
}

void Editor::take(Tool tool) {
    hand.take(tool, document());
}

void Editor::undo() {
    if (hand.is_drawing()) return hand.retract();
    if (!hand.cancel(document())) document().undo();
}

void Editor::redo() {
    if (!hand.is_busy()) document().redo();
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
    if (const Thing* const thing = subject_of(problem, view())) select(thing->address);
    if (const std::optional<Position> place = place_of(problem, view())) go_to(*place);
}

Box Editor::floor_bounds() {
    Box bounds = view().bounds(floor);
    if (bounds.empty() && level.bake() && level.bake()->level.catalog().floors.has(floor))
        bounds = level.bake()->level[floor].bounds;
    return bounds.empty() ? Box{{}, Vec2{40, 24} * view().unit()} : bounds;
}

void Editor::show_part(std::string name) {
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

void Editor::try_playing() {
    wants_to_play_ = false;
    if (level.was_cancelled()) {
        wants_to_play_ = true;
        return level.rebake();
    }
    if (!level.report().bake)
        return dialogs.ask(
            {"The level cannot be played yet", "It does not bake. Mend the errors in the list of problems."});
    Result<Play> started = Play::start(level.bake());
    if (!started) return dialogs.ask({"The level cannot be played yet", started.error().message});
    hand.cancel(document());
    play = std::move(*started);
    drives_player = false;
    if (play->game().lives().empty())
        tell("No one is in this level. Stop, and place a player or a guard.", Severity::warning);
}

void Editor::stop_playing() {
    wants_to_play_ = false;
    play.reset();
}

bool Editor::is_busy() const {
    const bool is_flood_running = study.shows(Overlay::flood) && is_flooding && study.flooded < 1;
    return (level.is_baking() && !level.is_baking_long()) || study.is_busy() || is_flood_running || is_slicing ||
           (play && (!play->is_paused || play->framing != Play::Framing::free));
}

}  // namespace wend::editor
