#pragma once

#include <wend/editor/document/preferences.hpp>
#include <wend/editor/level/hand.hpp>
#include <wend/editor/level/open_level.hpp>
#include <wend/editor/play/play.hpp>
#include <wend/editor/study/study.hpp>
#include <wend/editor/widgets/dialogs.hpp>

namespace wend::editor {

/// A line that shows over the canvas for a few seconds.
struct Notice {
    std::string text;
    source::Severity severity = source::Severity::note;
    double seconds_left = 0;
};

/// All that the panels and the menus share.
class Editor {
public:
    explicit Editor(const std::string& state_folder);

    Document& document() { return level.document(); }
    const LevelView& view() { return level.view(); }
    /// The first of the selection, or null.
    const Thing* selected();

    /// Between panels: bakes any edit, takes in any bake, and keeps `floor` one of those that there are.
    void follow_level();
    /// In every frame: bakes, autosaves, and looks for changes on disk.
    void update(double seconds);
    /// Forgets all that was about the last level.
    void replace_level(OpenLevel next);
    void tell(std::string text, source::Severity severity = source::Severity::note);

    /// It ends any gesture. In play it does nothing.
    void apply(Edit edit);
    void take(Tool tool);
    void undo();
    void redo();

    /// Selects it, and shows its floor.
    void select(const Address& address);
    void go_to(const Position& place);
    void go_to(const Problem& problem);
    void show_part(std::string name);
    void frame_all();
    void frame_selection();
    void zoom_by(double factor, Vec2 pixel);
    double grid_step() { return view().unit() * grid_share; }

    /// As soon as the bake is up to date.
    void start_playing() { wants_to_play_ = true; }
    void stop_playing();
    /// Whether a frame is wanted even if there is no input.
    bool is_busy() const;

    Preferences preferences;
    Autosave autosave;
    Dialogs dialogs;
    std::vector<Notice> notices;
    bool should_quit = false;

    OpenLevel level;
    Hand hand;
    Study study;
    std::optional<Play> play;
    bool drives_player = false;

    FloorId floor{0};
    Camera camera;
    std::optional<Vec2> pointer;  ///< While it is over the canvas.
    bool snaps = true;
    double grid_share = 0.5;  ///< Of the level's unit.
    bool shows_grid = true;
    bool shows_labels = true;
    bool is_flooding = true;
    bool is_slicing = false;  ///< The path probe goes on to its next slice by itself.

private:
    Box floor_bounds();
    void keep_safe();
    void watch_disk();
    void try_playing();
    void animate(double seconds);

    bool wants_framing_ = true;
    bool wants_to_play_ = false;
    bool has_autosave_failed_ = false;
    double since_autosave_ = 0;
    double since_disk_ = 0;
    double since_slice_ = 0;
};

}  // namespace wend::editor
