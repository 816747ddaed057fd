#include "open_level.hpp"

#include <wend/source/brain.hpp>
#include <wend/source/write_level_json.hpp>

#include "commands.hpp"

namespace wend::editor {
namespace {

Result<Document> open_settings(const std::string& map) {
    const std::vector<std::string> names = source::own_settings_names(file_name(map));
    for (const std::string& name : names) {
        if (const std::string path = path_named_by(map, name); stamp_of(path).exists) return Document::open(path);
    }
    return Document{path_named_by(map, names.front()), {Json::object()}};
}

/// The map that a file is the settings of, if there is one beside it.
std::string map_or_itself(const std::string& path) {
    constexpr std::string_view ending = ".wend.json";
    for (const char* extension : {".ldtk", ".tmx", ".tmj"}) {
        if (!has_ending(path, ending)) break;
        if (std::string map = path.substr(0, path.size() - ending.size()) + extension; stamp_of(map).exists) return map;
    }
    return path;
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
    std::string source = map_or_itself(absolute_path(path));
    source::Diagnostics said{source};
    const source::LevelFormat format = source::read_source(source, {}, said).format;
    if (format == source::LevelFormat::none) return first_error(said, "this is not a level");
    const bool is_map = format == source::LevelFormat::map;
    Result<Document> document = is_map ? open_settings(source) : Document::open(source);
    if (!document) return document.error();
    const bool is_stranger = !is_map && !has_ending(source, ".level.json") && !document->root()["floors"];
    if (is_stranger || !is_level_of_ours(document->root())) return first_error(said, "this is not a level");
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

Result<JsonFile> OpenLevel::converted(const std::string& path) {
    source::Diagnostics said{source_};
    source::Reading reading = source::read_source(source_, {.drafts = {{document_.path(), document_.text()}}}, said);
    if (reading.levels.empty()) return first_error(said, "this is not a level");
    const auto wanted = std::ranges::find(reading.levels, part_, &source::NamedLevel::name);
    source::Level& level = (wanted == reading.levels.end() ? reading.levels.front() : *wanted).level;
    for (source::BrainUse& use : level.brains) use.path = path_from(path, path_named_by(use.file, use.path));
    Result<JsonFile> file = read_json(source::write_level_json(level));
    for (std::size_t i = 0; file && i < view().floors().size(); ++i) {
        const Json& picture = document_.root().at(view().home_of(Sort::picture, FloorId{i}));
        file->root = file->root.with(Address{} / "floors" / i / "picture",
                                     picture.with("file", moved_path(picture["file"], document_.path(), path)));
    }
    return file;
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
    is_exporting_ = true;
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

std::optional<std::string> OpenLevel::brain_file(std::string_view name) const {
    for (const JsonItem& listed : document_.root()["brains"].items()) {
        if (source::name_of_brain(listed.value.text()) == name)
            return path_named_by(document_.path(), listed.value.text());
    }
    // A project's settings may list more.
    const auto is_it = [&](const std::string& path) {
        return source::name_of_brain(path) == name && has_ending(path, ".brain.json");
    };
    const auto read = std::ranges::find_if(report_.inputs, is_it);
    return !is_map() || read == report_.inputs.end() ? std::nullopt : std::optional{*read};
}

void OpenLevel::update() {
    if (baked_revision_ != document_.revision()) rebake();
    for (BakeReport& report : baker_.take_reports()) take(std::move(report));
}

void OpenLevel::take(BakeReport report) {
    if (report.bake) bake_ = report.bake;
    if (report.written) {
        export_ = report.written;
        is_exporting_ = false;
    }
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
