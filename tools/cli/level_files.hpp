#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wend/bake/bake.hpp>
#include <wend/import/read_level.hpp>
#include <wend/space/level.hpp>

#include "output.hpp"
#include "values.hpp"

/// The files that verbs read and write.
namespace wend::cli {

/// A loaded level, and the bytes of its .wend file.
struct LevelFile {
    std::string path;
    std::vector<std::byte> bytes;
    Level level;
    std::vector<std::string> inputs;  ///< Every file that was read for it.

    /// The id from a look-up by name. If there is none, this reports the runtime's suggestion and stops the command.
    template <class T>
    T require(const Result<T>& found) const {
        if (!found) fail(path, found.error().message);
        return *found;
    }
    Position locate(const Place& place) const;
};

/// By its name as well as its signature, so that a damaged file is called damaged.
bool is_baked(const std::string& path);

/// Loads a baked file, or bakes a source in memory.
std::optional<LevelFile> load_or_bake(const std::string& path, const bake::Settings& settings,
                                      source::Diagnostics& diagnostics, const source::ReadOptions& options = {});

/// Likewise, with the usual settings. It reports any errors and warnings, and on failure stops the command.
LevelFile load_or_bake(const std::string& path, const source::ReadOptions& options);

/// Loads a baked file. Given anything else, it says why not and stops the command.
LevelFile load_baked(const std::string& path);

/// The path without its extension, or the ".level" before that.
std::string stem_of(const std::string& input);

/// Where to write what is made from `input`: at `given`, or else beside it with `extension` for its own. Throws
/// BadUsage if that is the input itself.
std::string output_path(const std::string& input, const std::optional<std::string>& given, std::string_view extension);

/// An option that names a file, if it was given.
struct Output {
    std::string_view option;
    std::optional<std::string> path;
};

/// Throws BadUsage if any is one of the inputs, or two are the same file.
void require_apart(std::span<const std::string> inputs, std::initializer_list<Output> outputs);

/// On failure, this leaves the previous file whole and stops the command.
void save(const std::string& path, std::span<const std::byte> bytes);
inline void save_text(const std::string& path, std::string_view text) {
    save(path, std::as_bytes(std::span{text}));
}

}  // namespace wend::cli
