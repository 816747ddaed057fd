#pragma once

#include <map>
#include <utility>

#include <wend/editor/document/autosave.hpp>

#include "baker.hpp"

namespace wend::editor {

/// The level that is being edited, and its latest bake. Its document is the level's own file, or a map's settings.
class OpenLevel {
public:
    /// A new one, with no name.
    explicit OpenLevel(Viewpoint view = Viewpoint::top);
    /// A map's settings stand for the map. One with mistakes in it opens, and has problems. One that cannot be read as
    /// a level at all gives the reason.
    static Result<OpenLevel> open(std::string_view path);
    /// If its file has gone, or will not open, a level of Wend's own comes back untitled.
    static Result<OpenLevel> recover(const Rescue& rescue);

    const std::string& source() const { return source_; }
    bool is_map() const { return underlay_.has_value(); }
    bool is_untitled() const { return !is_map() && !document_.has_file(); }
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    /// Of the document as it is now. It lasts until the first call after the document has changed.
    const LevelView& view();
    /// Differs whenever `view` does.
    std::uint64_t view_revision();

    /// A map becomes a level of Wend's own, with all that its settings added, and no longer follows the map.
    Result<void> save_as(const std::string& path);

    /// Starts a bake if the document has changed, and takes in any that has ended. It never waits.
    void update();
    /// Starts one if any other file that it was made from has changed, and returns that file.
    std::optional<std::string> look_at_inputs();
    void rebake();
    void cancel_bake();
    /// Writes the bytes that `wend bake` would. The document must have been saved. `take_export` tells how it went.
    void export_bake(std::string output);
    bool is_exporting() const { return is_exporting_ && baker_.is_busy(); }
    std::optional<Result<std::string>> take_export() { return std::exchange(export_, {}); }
    /// Where `wend bake` would write it.
    std::string usual_output() const;
    /// That of the one that spawns call so, if the level lists it.
    std::optional<std::string> brain_file(std::string_view name) const;
    /// For a map that has several levels.
    void choose_part(std::string name);
    const std::string& part() const { return part_; }

    /// The last that succeeded, or null.
    const std::shared_ptr<const Bake>& bake() const { return bake_; }
    const BakeReport& report() const { return report_; }
    bool is_baking() const { return baker_.is_busy() || baked_revision_ != document_.revision(); }
    /// Whether the report is of the part that was chosen, or there will be none.
    bool has_caught_up() const { return !is_baking() || (report_.underlay && report_.underlay->part == part_); }
    /// Whether it is baking, and `update` would find nothing new.
    bool is_waiting() const { return baker_.is_busy() && !baker_.has_reports(); }
    /// Most bakes are over before anyone could read of them.
    bool is_baking_long() const { return progress().seconds > 0.3; }
    bool was_cancelled() const { return was_cancelled_; }
    Baker::Progress progress() const { return baker_.progress(); }

private:
    OpenLevel(std::string source, Document document, bool is_map);
    void order(std::optional<std::string> output);
    void take(BakeReport report);
    Result<JsonFile> converted(const std::string& path);

    std::string source_;
    Document document_;
    std::optional<Underlay> underlay_;
    std::string part_;
    std::optional<LevelView> view_;
    std::uint64_t view_revision_ = 0;

    Baker baker_;
    std::uint64_t baked_revision_ = 0;
    bool was_cancelled_ = false;
    bool is_exporting_ = false;
    BakeReport report_;
    std::shared_ptr<const Bake> bake_;
    std::map<std::string, Stamp> inputs_;
    std::optional<Result<std::string>> export_;
};

}  // namespace wend::editor
