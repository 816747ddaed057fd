#pragma once

#include "disk.hpp"
#include "json_file.hpp"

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
    enum class Disk : std::uint8_t { as_we_left_it, changed, removed };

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
    bool is_modified() const { return !root().is(saved_) || disk_ == Disk::removed; }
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

    /// Of the file as it was last read or written.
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
    std::optional<std::string> stored_;  ///< The bytes that were last read or written.
    Stamp stamp_;
    Disk disk_ = Disk::as_we_left_it;
};

}  // namespace wend::editor
