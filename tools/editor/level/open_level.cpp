#include "open_level.hpp"

#include <wend/source/write_level_json.hpp>

#include "commands.hpp"

namespace wend::editor {
namespace {

Error first_error(const source::Diagnostics& diagnostics) {
    const auto all = diagnostics.all();
    const auto first = std::ranges::find(all, source::Severity::error, &source::Diagnostic::severity);
    if (first == all.end()) return {ErrorCode::wrong_format, "this is not a level"};
    source::Diagnostic said = *first;
    said.file = file_name(said.file);
    return {ErrorCode::wrong_format, to_string(said)};
}

Result<Document> open_settings(const std::string& map) {
    const std::vector<std::string> names = source::own_settings_names(file_name(map));
    for (const std::string& name : names) {
        if (const std::string path = path_named_by(map, name); stamp_of(path).exists) return Document::open(path);
    }
    return Document{path_named_by(map, names.front()), {Json::object()}};
}

/// Whether the editor would be working on what the file means.
bool is_level_of_ours(const Json& root) {
    return root.is_object() && root["version"].number().value_or(1) <= 1;
}

}  // namespace

OpenLevel::OpenLevel(Viewpoint view)
    : OpenLevel{absolute_path("untitled.level.json"), {absolute_path("untitled.level.json"), new_level(view)}, false} {}

OpenLevel::OpenLevel(std::string source, Document document, bool is_map)
    : source_{std::move(source)},
      document_{std::move(document)},
      underlay_{is_map ? std::optional{Underlay{}} : std::nullopt} {}

Result<OpenLevel> OpenLevel::open(std::string_view path) {
    std::string source = absolute_path(path);
    source::Diagnostics said{source};
    const source::LevelFormat format = source::read_source(source, {}, said).format;
    if (format == source::LevelFormat::none) return first_error(said);
    const bool is_map = format == source::LevelFormat::map;
    Result<Document> document = is_map ? open_settings(source) : Document::open(source);
    if (!document) return document.error();
    const bool is_stranger = !is_map && !has_ending(source, ".level.json") && !document->root()["floors"];
    if (is_stranger || !is_level_of_ours(document->root())) return first_error(said);
    return OpenLevel{std::move(source), std::move(*document), is_map};
}

Result<OpenLevel> OpenLevel::recover(const Rescue& rescue) {
    Result<OpenLevel> level = rescue.is_untitled ? Error{} : open(rescue.source);
    if (!level && !rescue.is_untitled && !has_ending(rescue.source, ".json")) return level;
    if (!level) level = OpenLevel{rescue.source, {rescue.source, new_level(Viewpoint::top)}, false};
    if (const Result<void> recovered = level->document_.recover(rescue.text, rescue.fingerprint); !recovered)
        return recovered.error();
    return level;
}

const LevelView& OpenLevel::view() {
    if (!view_ || !view_->root().is(document_.root())) {
        view_.emplace(document_.root(), underlay_);
        view_revision_ = next_revision();
    }
    return *view_;
}

std::uint64_t OpenLevel::view_revision() {
    view();
    return view_revision_;
}

Result<JsonFile> OpenLevel::converted(const std::string& path) const {
    source::Diagnostics said{source_};
    source::Reading reading = source::read_source(source_, {.drafts = {{document_.path(), document_.text()}}}, said);
    if (reading.levels.empty()) return first_error(said);
    const auto wanted = std::ranges::find(reading.levels, part_, &source::NamedLevel::name);
    source::Level& level = (wanted == reading.levels.end() ? reading.levels.front() : *wanted).level;
    for (source::BrainUse& use : level.brains) use.path = path_from(path, path_named_by(use.file, use.path));
    return read_json(source::write_level_json(level));
}

Result<void> OpenLevel::save_as(const std::string& path) {
    Result<void> saved;
    if (is_map()) {
        Result<JsonFile> file = converted(path);
        if (!file) return file.error();
        Document own{path, std::move(*file)};
        if (saved = own.save(); saved) document_ = std::move(own);
    } else {
        saved = document_.save_as(path, [&](const Json& root) { return moved_between(root, source_, path); });
    }
    if (!saved) return saved;
    source_ = path;
    underlay_.reset();
    part_.clear();
    view_.reset();
    return {};
}

void OpenLevel::order(std::optional<std::string> output) {
    baked_revision_ = document_.revision();
    was_cancelled_ = false;
    baker_.start({source_, document_.path(), document_.file(), part_, std::move(output)});
}

void OpenLevel::rebake() {
    order(std::nullopt);
}

void OpenLevel::export_bake(std::string output) {
    order(std::move(output));
}

void OpenLevel::cancel_bake() {
    was_cancelled_ = baker_.is_busy();
    baker_.cancel();
}

void OpenLevel::choose_part(std::string name) {
    part_ = std::move(name);
    document_.select({});
    rebake();
}

std::string OpenLevel::usual_output() const {
    std::string stem = source_.substr(0, source_.rfind('.'));
    if (has_ending(stem, ".level")) stem.resize(stem.rfind('.'));
    return stem + (part_.empty() ? "" : '.' + part_) + ".wend";
}

void OpenLevel::update() {
    if (baked_revision_ != document_.revision()) rebake();
    for (BakeReport& report : baker_.take_reports()) take(std::move(report));
}

void OpenLevel::take(BakeReport report) {
    if (report.bake) bake_ = report.bake;
    if (report.written) export_ = report.written;
    if (report.underlay && underlay_ &&
        (report.underlay->level != underlay_->level || report.underlay->part != underlay_->part)) {
        underlay_ = report.underlay;
        if (std::ranges::count(report.parts, part_) == 0) part_ = underlay_->part;
        view_.reset();
    }
    // A file that was saved during the bake gets a stamp that it will not match.
    inputs_.clear();
    for (const std::string& input : report.inputs) {
        const Stamp stamp = stamp_of(input);
        inputs_[input] =
            stamp.exists && stamp.time >= report.started && stamp.time <= time_now() ? Stamp{.exists = true} : stamp;
    }
    report_ = std::move(report);
}

std::optional<std::string> OpenLevel::look_at_inputs() {
    std::optional<std::string> changed;
    for (auto& [path, known] : inputs_) {
        if (const Stamp stamp = stamp_of(path); std::exchange(known, stamp) != stamp) changed = path;
    }
    if (changed) rebake();
    return changed;
}

}  // namespace wend::editor
