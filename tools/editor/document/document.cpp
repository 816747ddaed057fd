#include "document.hpp"

#include <atomic>
#include <utility>

#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/sort_unique.hpp>

namespace wend::editor {

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Document::Document(std::string path, JsonFile file)
    : path_{std::move(path)}, now_{std::move(file)}, revision_{next_revision()}, saved_{root()} {}

Result<Document> Document::open(const std::string& path) {
    const Stamp stamp = stamp_of(path);
    Result<std::string> bytes = read_whole(path);
    if (!bytes) return bytes.error();
    Result<JsonFile> file = read_json(*bytes, file_name(path));
    if (!file) return file.error();
    Document document{path, std::move(*file)};
    document.note_stored(std::move(*bytes), stamp);
    return document;
}

void Document::select(Selection selection) {
    sort_unique(selection);
    now_.selection = std::move(selection);
}

void Document::apply(Edit edit) {
    settle();
    revise(std::move(edit));
    settle();
}

void Document::revise(Edit edit) {
    if (!before_drag_) before_drag_ = now_;
    before_drag_->label = std::move(edit.label);
    if (edit.selection) select(std::move(*edit.selection));
    if (edit.root == root()) return;
    now_.file.root = edit.root == before_drag_->file.root ? before_drag_->file.root : std::move(edit.root);
    revision_ = next_revision();
}

void Document::settle() {
    if (before_drag_ && !before_drag_->file.root.is(root())) {
        past_.push_back(std::move(*before_drag_));
        future_.clear();
    }
    before_drag_.reset();
}

void Document::abandon() {
    if (!before_drag_) return;
    now_ = *std::exchange(before_drag_, {});
    revision_ = next_revision();
}

bool Document::travel(std::vector<State>& from, std::vector<State>& to) {
    settle();
    if (from.empty()) return false;
    now_.label = from.back().label;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    revision_ = next_revision();
    return true;
}

void Document::replace(std::string label, JsonFile file) {
    settle();
    now_.label = std::move(label);
    past_.push_back(std::exchange(now_, {std::move(file)}));
    future_.clear();
    revision_ = next_revision();
}

void Document::note_stored(std::string bytes, const Stamp& stamp) {
    saved_ = root();
    stored_ = std::move(bytes);
    ancestor_.reset();
    stamp_ = stamp;
    disk_ = Disk::as_we_left_it;
}

Result<void> Document::save() {
    settle();
    std::string bytes = text();
    Result<void> written = write_whole(path_, bytes, SafeFrom::power_cut);
    if (written) note_stored(std::move(bytes), stamp_of(path_));
    return written;
}

Result<void> Document::save_as(const std::string& path, FunctionRef<Json(const Json&)> move) {
    settle();
    Document moved = *this;
    moved.path_ = path;
    moved.revision_ = next_revision();
    if (move) {
        for (State& state : moved.past_) state.file.root = move(state.file.root);
        for (State& state : moved.future_) state.file.root = move(state.file.root);
        moved.now_.file.root = move(root());
    }
    Result<void> written = moved.save();
    if (written) *this = std::move(moved);
    return written;
}

Document::Disk Document::look_at_disk() {
    const Stamp stamp = stamp_of(path_);
    if (std::exchange(stamp_, stamp) == stamp) return disk_;
    const Result<std::string> bytes = read_whole(path_);
    if (!stamp.exists) return disk_ = stored_ ? Disk::removed : Disk::as_we_left_it;
    return disk_ = bytes && stored_ == *bytes && !ancestor_ ? Disk::as_we_left_it : Disk::changed;
}

Result<void> Document::reload() {
    Result<Document> fresh = open(path_);
    if (!fresh && disk_ == Disk::changed) disk_ = Disk::broken;
    if (!fresh) return fresh.error();
    replace("Reload", std::move(fresh->now_.file));
    note_stored(std::move(*fresh->stored_), fresh->stamp_);
    return {};
}

void Document::overrule_disk() {
    const Stamp stamp = stamp_of(path_);
    note_stored(read_whole(path_).value_or(""), stamp);
    saved_ = {};
}

std::uint64_t Document::fingerprint() const {
    return ancestor_.value_or(stored_ ? baked::checksum(std::as_bytes(std::span{*stored_})) : 0);
}

Result<void> Document::recover(std::string_view text, std::uint64_t fingerprint) {
    Result<JsonFile> file = read_json(text, "the autosave");
    if (!file) return file.error();
    replace("Recovery", std::move(*file));
    if (!stored_ || fingerprint == this->fingerprint()) return {};
    ancestor_ = fingerprint;
    disk_ = Disk::changed;
    return {};
}

Json moved_path(const Json& path, std::string_view from, std::string_view to) {
    const bool is_relative =
        path.is_text() && !path.text().starts_with('/') && path.text().find("://") == std::string_view::npos;
    return is_relative && folder_of(from) != folder_of(to) ? path_from(to, path_named_by(from, path.text())) : path;
}

}  // namespace wend::editor
