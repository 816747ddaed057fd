#pragma once

#include <wend/editor/brain/open_brain.hpp>
#include <wend/editor/brain/open_training.hpp>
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

struct LevelTab {
    friend bool operator==(LevelTab, LevelTab) = default;
};
/// The level's interests, as a table.
struct InterestTab {
    friend bool operator==(InterestTab, InterestTab) = default;
};
using Tab = std::variant<LevelTab, InterestTab, OpenBrain*, OpenTraining*>;

inline bool is_of_level(const Tab& tab) {
    return std::holds_alternative<LevelTab>(tab) || std::holds_alternative<InterestTab>(tab);
}

/// A tab's document, as saving sees it.
struct Paper {
    Document& document;
    std::string source;  ///< What to open, to have it again.
    std::string name;    ///< For a message.
    bool is_untitled = false;
};

/// All that the panels and the menus share.
class Editor {
public:
    explicit Editor(const std::string& state_folder);

    const Tab& tab() const { return tab_; }
    void show(const Tab& tab);
    /// A tab for each, with the level's first.
    std::vector<Tab> documents() const;
    Paper paper_of(const Tab& tab);
    std::optional<Tab> tab_for(std::string_view path);
    /// The one that is open and saved under that name, or null.
    OpenBrain* brain_named(std::string_view name);
    /// These show it. A level takes the place of the last, and all that was about that is forgotten.
    void adopt(OpenLevel next);
    void adopt(OpenBrain next);
    void adopt(OpenTraining next);
    /// Without asking. The level stays.
    void close(const Tab& tab);

    /// These three are the level's, whichever tab is in view.
    Document& document() { return level.document(); }
    const LevelView& view() { return level.view(); }
    /// The first of the selection, or null.
    const Thing* selected();

    /// Between panels: bakes any edit, takes in any bake, and keeps `floor` one of those that there are.
    void follow_level();
    /// In every frame: bakes, autosaves, and looks for changes on disk.
    void update(double seconds);

    void tell(std::string text, source::Severity severity = source::Severity::note);

    /// To the level. It ends any gesture. In play it is refused, and gives false.
    bool apply(Edit edit);
    /// A shape that is being drawn is finished.
    void take(Tool tool);
    /// These two are for the tab in view.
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
    void start_playing();
    void stop_playing();
    /// Those in play who have that brain.
    std::vector<Entity> thinkers_of(const OpenBrain& open);
    /// The selected one, if it is one of those.
    std::optional<ThinkerHandle> watched_in(OpenBrain& open);
    /// Whether they are running its nodes as they now stand.
    bool is_in_play(OpenBrain& open);
    /// What that one is doing; or with none, what the brain's suppositions give.
    Insight insight_for(OpenBrain& open);
    void send_to_play(OpenBrain& open);
    /// After a tick. If one was reached in it, this shows where and by whom.
    bool stop_at_breakpoint();
    /// Whether a frame is wanted even if there is no input.
    bool is_busy() const;

    Preferences preferences;
    Autosave autosave;
    Dialogs dialogs;
    std::vector<Notice> notices;
    bool should_quit = false;
    std::function<void()> after_export;  ///< It waits until the bake has been written.

    std::vector<std::unique_ptr<OpenBrain>> brains;
    std::vector<std::unique_ptr<OpenTraining>> trainings;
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

    Tab tab_;
    bool wants_framing_ = true;
    bool wants_to_play_ = false;
    bool has_autosave_failed_ = false;
    double since_autosave_ = 0;
    double since_disk_ = 0;
    double since_slice_ = 0;
};

}  // namespace wend::editor
