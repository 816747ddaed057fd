#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <wend/base/position.hpp>
#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::bake {

struct Progress {
    std::string_view stage;  ///< "geometry", "navgraph", "navmesh", "graph index", "mesh index" or "file".
    std::string_view agent;  ///< Whose navgraph, navmesh or index it is. Otherwise empty.
    double done = 0;         ///< Of this stage, from 0 to 1.
};

/// Where a level check found something, for a picture to show.
struct Mark {
    std::string_view code;  ///< It lasts as long as the program.
    Position at;
    std::optional<Vec2> across;  ///< For a chokepoint: from `at`, its middle, to one of its sides.
};

struct Settings {
    bool quick = false;                     ///< Leaves out the indexes. Paths cost the same, and take longer to find.
    std::size_t index_budget = 32'000'000;  ///< Bytes for each index. A level too large for it gets a lighter one.
    unsigned threads = 0;                   ///< 0 means one for each core. The file is the same with any number.
    std::function<void(const Progress&)> on_progress;  ///< Called on the thread that called `bake`.
    /// Likewise, for each finding that has a place and is not accepted, even one that the diagnostics only count.
    std::function<void(const Mark&)> on_finding;
    bool despite_failed_checks = false;  ///< Gives the bytes, with the errors, when only the level's own checks fail.
    /// Asked often, on any of the bake's threads. Once it says so, the bake gives nothing, and adds no error.
    std::function<bool()> should_stop;
};

/// The bytes of the level's .wend file, which the loader has accepted; or nothing, and errors in `diagnostics`.
std::optional<std::vector<std::byte>> bake(const source::Level& level, const Settings& settings,
                                           source::Diagnostics& diagnostics);

}  // namespace wend::bake
