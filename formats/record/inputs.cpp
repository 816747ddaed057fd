#include "inputs.hpp"

#include <algorithm>
#include <chrono>

#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/paths.hpp>

namespace wend::record {
namespace {

namespace fs = std::filesystem;
using source::native;

std::uint64_t hash_of(const std::string& path) {
    if (std::error_code unknown; !fs::is_regular_file(native(path), unknown)) return 0;
    const auto bytes = read_file(path, source::limits::file_bytes);
    return bytes ? baked::checksum(*bytes) : 0;
}

bool may_have_changed_since(const std::string& path, fs::file_time_type time) {
    constexpr std::chrono::seconds coarsest_file_time{2};
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(native(path), missing);
    return !missing && written + coarsest_file_time >= time;
}

}  // namespace

WitnessedReading read_and_hash(const std::string& path, const source::ReadOptions& options) {
    // Only reading tells which files there are. One that is hashed afterwards, and is new, makes for another round.
    std::map<std::string, std::uint64_t> hashes{{path, hash_of(path)}};
    for (;;) {
        const fs::file_time_type start = fs::file_time_type::clock::now();
        source::Diagnostics diagnostics{path};
        source::Reading reading = source::read_source(path, options, diagnostics);
        if (reading.is_registry)
            diagnostics.error(0, "this only says what a game offers to brains; give it with --registry");

        bool is_settled = true;
        Origin origin{.tool = std::string{tool_version},
                      .inputs = {{path, hashes[path]}},
                      .absent = std::move(reading.absent),
                      .rules = std::move(reading.rules),
                      .unmapped = std::move(reading.unmapped),
                      .is_other_json = reading.is_other_json,
                      .diagnostics = {diagnostics.all().begin(), diagnostics.all().end()}};
        for (const std::string& file : reading.files) {
            if (!hashes.contains(file)) {
                hashes[file] = hash_of(file);
                is_settled = is_settled && !may_have_changed_since(file, start);
            }
            const Input input{file, hashes[file]};
            if (std::ranges::count(origin.inputs, input) == 0) origin.inputs.push_back(input);
        }
        if (!is_settled) continue;

        for (const source::NamedLevel& level : reading.levels) origin.levels.push_back(level.name);
        if (reading.brain) origin.levels.emplace_back();
        return {std::move(reading.levels), std::move(origin), std::move(reading.brain)};
    }
}

std::optional<std::string> changed_input(const Origin& origin) {
    for (const auto& [path, hash] : origin.inputs) {
        const std::uint64_t now = hash_of(path);
        if (now != hash) return '"' + path + (now == 0 ? "\" cannot be read" : "\" has changed");
    }
    for (const std::string& path : origin.absent) {
        if (std::error_code unknown; fs::exists(native(path), unknown)) return '"' + path + "\" is new";
    }
    return std::nullopt;
}

}  // namespace wend::record
