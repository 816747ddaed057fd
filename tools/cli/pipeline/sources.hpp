#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <wend/source/diagnostics.hpp>

namespace wend::cli {

/// A file to read, and where what is made from it goes.
struct Source {
    std::string path;
    std::string stem;                   ///< Of its outputs, with their folder.
    std::optional<std::string> output;  ///< The one file that `-o` named, which takes the place of that.

    /// STEM.LEVEL and the extension, with the level's name made safe; with no name, STEM and the extension.
    std::string output_for(std::string_view level, std::string_view extension) const;
    /// Makes the folders that mirror the source's. A failure shows when an output is written.
    void make_folder() const;
};

struct Sources {
    std::vector<Source> all;  ///< In the order given, and within a folder by path. Each file comes once.
    bool is_one_file = false;
    std::string home;                          ///< The folder of `-o`, or else that of the first argument.
    std::vector<source::Diagnostic> problems;  ///< Folders that could not be listed, and stray settings.

    bool failed(bool is_strict) const;
};

/// Searches the arguments that are folders, to any depth, passing over names that start with a dot, LDtk's backups, and
/// paths that end as one of the patterns `excluded` does. If `output` is a folder, the outputs mirror the tree below
/// the deepest folder that holds every argument. It is one if there may be several sources, if it exists as one, or if
/// it ends in a separator. Throws BadUsage.
Sources find_sources(std::span<const std::string> arguments, const std::optional<std::string>& output,
                     std::span<const std::string> excluded = {});

/// The error for several levels and one output.
std::string too_many_levels(std::span<const std::string> names);

}  // namespace wend::cli
