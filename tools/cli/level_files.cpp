#include "level_files.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "verb.hpp"

namespace wend::cli {
namespace {

using source::native;

std::optional<std::vector<std::byte>> read_baked(const std::string& path, source::Diagnostics& diagnostics) {
    const auto bytes = read_file(path, baked::largest_file);
    if (bytes) return std::vector<std::byte>{bytes->begin(), bytes->end()};
    diagnostics.error(0, bytes.error().message);
    return std::nullopt;
}

std::optional<LevelFile> load(const std::string& path, std::optional<std::vector<std::byte>> bytes,
                              source::Diagnostics& diagnostics) {
    if (!bytes) return std::nullopt;
    const Result<Level> level = Level::load(*bytes);
    if (level) return LevelFile{path, std::move(*bytes), *level, {path}};
    diagnostics.error(0, level.error().message);
    return std::nullopt;
}

bool are_one_file(const std::string& a, const std::string& b) {
    std::error_code missing;
    return std::filesystem::equivalent(native(a), native(b), missing) || source::full_path(a) == source::full_path(b);
}

}  // namespace

bool is_baked(const std::string& path) {
    if (source::lower_case(path).ends_with(".wend")) return true;
    std::string start(4, '\0');
    std::ifstream{native(path), std::ios::binary}.read(start.data(), std::ssize(start));
    return start == "WEND";
}

Position LevelFile::locate(const Place& place) const {
    return on_floor(place.at, place.floor ? require(level.floor(*place.floor)) : FloorId{0});
}

std::optional<LevelFile> load_or_bake(const std::string& path, const bake::Settings& settings,
                                      source::Diagnostics& diagnostics, const source::ReadOptions& options) {
    if (is_baked(path)) return load(path, read_baked(path, diagnostics), diagnostics);
    source::Reading reading = source::read_source(path, options, diagnostics);
    const std::optional<source::Level> source = source::take_level(reading, diagnostics);
    if (!source) return std::nullopt;
    std::optional<LevelFile> file = load(path, bake::bake(*source, settings, diagnostics), diagnostics);
    if (file) file->inputs = std::move(reading.files);
    return file;
}

LevelFile load_or_bake(const std::string& path, const source::ReadOptions& options) {
    source::Diagnostics diagnostics{path};
    std::optional<LevelFile> file = load_or_bake(path, {}, diagnostics, options);
    if (diagnostics.count(source::Severity::note) < diagnostics.all().size()) report(diagnostics);
    if (!file) throw Stop{Exit::bad_input};
    return std::move(*file);
}

LevelFile load_baked(const std::string& path) {
    if (source::Diagnostics ignored; !is_baked(path) && source::read_level(path, ignored)) {
        fail(path, "this is a level's source; bake it first, with `wend bake`, and give the .wend file");
    }
    source::Diagnostics diagnostics{path};
    std::optional<LevelFile> file = load(path, read_baked(path, diagnostics), diagnostics);
    report(diagnostics);
    if (!file) throw Stop{Exit::bad_input};
    return std::move(*file);
}

std::string stem_of(const std::string& input) {
    std::string stem = input.substr(0, input.size() - native(input).extension().u8string().size());
    constexpr std::string_view level_suffix = ".level";
    if (source::lower_case(stem).ends_with(level_suffix)) stem.resize(stem.size() - level_suffix.size());
    return stem;
}

std::string output_path(const std::string& input, const std::optional<std::string>& given, std::string_view extension) {
    std::string output = given.value_or(stem_of(input).append(extension));
    require_apart({&input, 1}, {{"-o", output}});
    return output;
}

void require_apart(std::span<const std::string> inputs, std::initializer_list<Output> outputs) {
    for (const Output* output = outputs.begin(); output != outputs.end(); ++output) {
        if (!output->path) continue;
        for (const std::string& input : inputs) {
            if (are_one_file(input, *output->path))
                throw BadUsage{
                    fmt::format("the output would overwrite \"{}\", which it is made from; give another with {}", input,
                                output->option)};
        }
        for (const Output& earlier : std::span{outputs.begin(), output}) {
            if (earlier.path && are_one_file(*earlier.path, *output->path))
                throw BadUsage{
                    fmt::format("{} and {} name the same file; give each its own", earlier.option, output->option)};
        }
    }
}

void save(const std::string& path, std::span<const std::byte> bytes) {
    if (const Result<void> written = write_file(path, bytes); !written) fail(path, written.error().message);
}

}  // namespace wend::cli
