#pragma once

#include <wend/bake/bake.hpp>
#include <wend/editor/json/json_file.hpp>
#include <wend/import/read_level.hpp>
#include <wend/space/level.hpp>

#include "level_view.hpp"

/// One bake of a level that is being edited, through the same library as `wend bake`.
namespace wend::editor {

struct BakeOrder {
    std::string source;    ///< The level, or the map.
    std::string document;  ///< The path of what is being edited: the level again, or the map's settings.
    JsonFile draft;        ///< What that would hold if it were saved.
    std::string part;      ///< Which of the map's levels. By default the first.
    /// Where to write the .wend file too. The draft must have been saved.
    std::optional<std::string> output;
};

struct Problem {
    source::Diagnostic said;
    std::vector<Address> suspects;  ///< The objects of the document that its line could be in.
};

struct Bake {
    Level level;
    std::vector<std::byte> bytes;
    std::vector<bake::Mark> marks;
};

struct BakeReport {
    std::shared_ptr<const Bake> bake;  ///< Null if it failed for anything but the level's own checks.
    std::vector<Problem> problems;     ///< The gravest first.
    bool is_final = true;              ///< Otherwise the indexes are still to come.
    double seconds = 0;
    std::optional<Result<std::string>> written;  ///< The output, if one was asked for.

    /// These are for a map. There is no underlay if it could not be read.
    std::optional<Underlay> underlay;
    std::vector<std::string> parts;
    std::vector<source::RuleCount> rules;
    std::vector<std::string> possible_rules;

    std::vector<std::string> inputs;  ///< The other files that were read, or looked for.
    std::int64_t started = 0;         ///< As a `Stamp`'s time.
};

/// How a bake talks to whoever ordered it.
struct BakeLine {
    std::function<void(BakeReport)> report;
    std::function<void(const bake::Progress&)> progress;
    /// Told whether anything has been reported yet.
    std::function<bool(bool)> should_stop;
};

/// Reports a quick bake first, so that an edit shows soon, and then the whole one.
void run_bake(const BakeOrder& order, const BakeLine& line);

/// The thing that a problem is about, or null.
const Thing* subject_of(const Problem& problem, const LevelView& level);
std::optional<Position> place_of(const Problem& problem, const LevelView& level);
/// An entry of "accept" that would silence it. Absent if nothing would.
Json acceptance_of(const Problem& problem, const LevelView& level);

}  // namespace wend::editor
