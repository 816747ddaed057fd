#pragma once

#include <wend/editor/json/json_file.hpp>

#include "disk.hpp"

namespace wend::editor {

/// What a command would make of a document.
struct Edit {
    std::string label;  ///< For the menu: "Undo " and this.
    Json root;
    std::optional<Selection> selection;  ///< If it changes.
};

/// No two things share one, so a cache need not know what it is of.
std::uint64_t next_revision();

/// One JSON file that is being edited: its present state, every earlier one, and how it stands with the disk.
class Document {
public:
    enum class Disk : std::uint8_t {
        as_we_left_it,
        changed,
        broken,  ///< It has changed, and could not be reloaded.
        removed,
    };

    /// One that has no file yet. Other files are named as though it were at `path`.
    Document(std::string path, JsonFile file);
    static Result<Document> open(const std::string& path);

    const std::string& path() const { return path_; }
    const JsonFile& file() const { return now_.file; }
    const Json& root() const { return now_.file.root; }
    std::string text() const { return to_text(now_.file); }
    /// Differs after every change to `text` or `path`.
    std::uint64_t revision() const { return revision_; }

    const Selection& selection() const { return now_.selection; }
    void select(Selection selection);

    /// One step of undo, unless it changes nothing.
    void apply(Edit edit);
    /// For a drag: all the revisions until `settle` are one step, and `abandon` takes them back.
    void revise(Edit edit);
    void settle();
    void abandon();
    bool is_settled() const { return !before_drag_; }

    /// Empty if there is no such step.
    std::string_view undo_label() const { return past_.empty() ? std::string_view{} : past_.back().label; }
    std::string_view redo_label() const { return future_.empty() ? std::string_view{} : future_.back().label; }
    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

    bool has_file() const { return stored_.has_value(); }
    /// Whether closing it would lose anything.
    bool is_modified() const { return has_edits() || disk_ >= Disk::broken; }
    bool has_edits() const { return !root().is(saved_); }
    const Json& saved_root() const { return saved_; }
    /// It overwrites whatever is there, so `look_at_disk` first.
    Result<void> save();
    /// `move` respells the paths that a state holds, so that undo still leads to states that work.
    Result<void> save_as(const std::string& path, FunctionRef<Json(const Json&)> move = {});

    Disk look_at_disk();
    Disk disk() const { return disk_; }
    /// Takes what is on disk, as a step that can be undone.
    Result<void> reload();
    /// Lets the next save overwrite what is on disk now.
    void overrule_disk();

    /// Of the file that it was made from, or last saved as.
    std::uint64_t fingerprint() const;
    /// Takes an autosaved text, as a step that can be undone. It was made from a file with that fingerprint.
    Result<void> recover(std::string_view text, std::uint64_t fingerprint);

private:
    struct State {
        JsonFile file;
        Selection selection;
        std::string label;  ///< Of the step between this state and the present.
    };

    bool travel(std::vector<State>& from, std::vector<State>& to);
    void replace(std::string label, JsonFile file);
    void note_stored(std::string bytes, const Stamp& stamp);

    std::string path_;
    State now_;
    std::optional<State> before_drag_;
    std::vector<State> past_;
    std::vector<State> future_;
    std::uint64_t revision_;

    Json saved_;
    std::optional<std::string> stored_;      ///< The bytes that were last read or written.
    std::optional<std::uint64_t> ancestor_;  ///< The fingerprint of the file that recovered work was made from.
    Stamp stamp_;
    Disk disk_ = Disk::as_we_left_it;
};

/// A path that a document holds, respelt for when the document moves from one file to another.
Json moved_path(const Json& path, std::string_view from, std::string_view to);

}  // namespace wend::editor
