#include "survey.hpp"

#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/record/portable.hpp>
#include <wend/source/paths.hpp>

namespace wend::cli {
namespace {

namespace fs = std::filesystem;
using source::native;
using source::text_of;

struct Found {
    record::Record record;
    std::size_t size = 0;
};

std::optional<Found> find_record(const std::string& output, const Source& source) {
    const auto bytes = read_if_there(output);
    std::optional<record::Record> found = record::find_in(bytes);
    if (!found) return std::nullopt;
    return Found{record::anchor(std::move(*found), source.path), bytes.size()};
}

bool is_same_bake(const record::Origin& a, const record::Origin& b) {
    return a.tool == b.tool && a.settings == b.settings && a.inputs == b.inputs && a.absent == b.absent;
}

bool exists(const std::string& path) {
    std::error_code unknown;
    return fs::exists(native(path), unknown);
}

}  // namespace

std::pmr::vector<std::byte> read_if_there(const std::string& path) {
    if (std::error_code unknown; !fs::is_regular_file(native(path), unknown)) return {};
    auto bytes = read_file(path, baked::largest_file);
    if (!bytes) return {};
    return std::move(*bytes);
}

Survey::Survey(std::span<const Source> sources, const Recipe& recipe, const record::Refusals& refusals)
    : recipe_{recipe}, refusals_{refusals} {
    std::set<fs::path> folders;
    for (const Source& source : sources) {
        if (!source.output) folders.insert(native(source.stem).parent_path());
    }
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::directory_iterator next{folder / ".", error}; !error && next != end(next); next.increment(error)) {
            neighbours_.insert(text_of(folder / next->path().filename()));
        }
    }
}

Task Survey::recall(const Source& source) const {
    if (const auto refusal = refusals_.find(source.path);
        refusal != refusals_.end() && !why_stale(refusal->second, source.path, recipe_)) {
        return {.source = source, .origin = refusal->second};
    }
    const std::string whole = source.output_for("", ".wend");
    Task task = recall_from(whole, source);
    if (task.why_stale.empty() || source.output) return task;

    // Only the source knows the names of its levels, but the file of any one of them lists them all.
    const fs::path stem = native(source.stem);
    const std::string start = text_of(stem.parent_path() / stem.filename()) + '.';
    for (auto name = neighbours_.lower_bound(start); name != neighbours_.end() && name->starts_with(start); ++name) {
        if (!name->ends_with(".wend") || *name == start + "wend") continue;
        Task other = recall_from(*name, source);
        if (other.why_stale.empty()) return other;
        if (!exists(whole)) task = std::move(other);
    }
    return task;
}

Task Survey::recall_from(const std::string& output, const Source& source) const {
    const auto stale = [&](std::string why) { return Task{.source = source, .why_stale = std::move(why)}; };
    const auto lost = [&](const std::string& path) {
        return stale('"' + path + (exists(path) ? "\" is damaged, or is of another bake" : "\" is missing"));
    };
    const std::optional<Found> first = find_record(output, source);
    if (!first) return lost(output);
    const record::Origin& origin = first->record.origin;
    if (origin.levels.empty()) return lost(output);
    if (std::optional<std::string> why = why_stale(origin, source.path, recipe_)) return stale(std::move(*why));

    Task task{.source = source, .origin = origin};
    for (const std::string& level : origin.levels) {
        const std::string path = source.output_for(level, ".wend");
        const std::optional<Found> found = path == output ? first : find_record(path, source);
        if (!found || found->record.level != level || !is_same_bake(found->record.origin, origin)) return lost(path);
        task.products.push_back({.level = level,
                                 .path = path,
                                 .status = Status::skipped,
                                 .diagnostics = found->record.diagnostics,
                                 .size = found->size});
    }
    return task;
}

}  // namespace wend::cli
