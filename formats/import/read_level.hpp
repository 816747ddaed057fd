#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <wend/base/result.hpp>
#include <wend/source/brain.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Texts that have not been saved, each of which is read in place of the file at its path.
using Drafts = std::map<std::string, std::string, std::less<>>;

struct ReadOptions {
    std::vector<std::string> solid;       ///< Rules for what is a wall. They replace those of the settings.
    std::optional<std::string> level;     ///< The one level, or world, to take from an LDtk project; or the main tree.
    std::optional<std::string> registry;  ///< A file that says what the game lets its brains call.
    std::optional<Viewpoint> view;        ///< It overrules the level and its settings.
    Drafts drafts;
};

struct NamedLevel {
    std::string name;  ///< Empty if it stands for the whole source.
    Level level;
};

/// How many tiles and shapes a rule took.
struct RuleCount {
    std::string rule;
    std::size_t count = 0;
    bool is_automatic = false;
};

enum class LevelFormat : std::uint8_t {
    none,  ///< It is no level, or too broken to tell.
    own,   ///< Wend's JSON.
    map,   ///< Someone else's, which may have settings.
};

struct Reading {
    /// None, on failure. They have not been through `check`, so that the caller may change their settings first.
    std::vector<NamedLevel> levels;
    /// In place of levels, if the source is a brain.
    std::optional<Brain> brain;
    /// Whether it only says what a game lets its brains call. That can be checked, but not baked.
    bool is_registry = false;
    std::vector<RuleCount> rules;
    /// What a map says that nothing made use of, such as `tile property "isSpike"`.
    std::vector<std::string> unmapped;

    /// Every file that was read, the source first, even on failure. Each path starts as the source's does.
    std::vector<std::string> files;
    /// Files that were looked for, and that would change the result by being there.
    std::vector<std::string> absent;
    /// Whether it is JSON or XML of some other kind, such as a tileset, which a bake of a whole folder passes over.
    bool is_other_json = false;

    /// These two are known even if the settings are wrong, or nothing is solid.
    LevelFormat format = LevelFormat::none;
    std::vector<std::string> possible_rules;  ///< Each that would match something, the likeliest first.

    Drafts drafts;  ///< Those of the options.
};

/// The draft for `path`, or else the file there, if it has at most `limit` bytes.
Result<std::string> read_text(const Reading& reading, std::string_view path, std::size_t limit);

/// Reads the source at `path` in whichever format it is, with its settings. On failure there is an error in
/// `diagnostics`.
Reading read_source(std::string_view path, const ReadOptions& options, Diagnostics& diagnostics);

/// For a source that gives one level.
std::optional<Level> read_level(std::string_view path, Diagnostics& diagnostics, const ReadOptions& options = {});
/// Takes it out of a reading, or says why there is not just one.
std::optional<Level> take_level(Reading& reading, Diagnostics& diagnostics);

/// A project's settings are in the nearest file of this name, in a map's folder or at most so many above. The number is
/// fixed so that which files are looked for does not depend on where the project is checked out.
inline constexpr std::string_view project_settings = "wend.json";
inline constexpr int most_folders_up = 6;

/// What the settings beside a map may be called, given the map's own name.
std::vector<std::string> own_settings_names(std::string_view map);
/// Going by its name, in any case.
bool is_settings_file(std::string_view path);

/// Whether a file in a folder may be a level or a brain, going by its name.
bool has_source_extension(std::string_view path);

}  // namespace wend::source
