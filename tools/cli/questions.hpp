#pragma once

#include <wend/base/function_ref.hpp>

#include "query_file.hpp"
#include "scene_arguments.hpp"

namespace wend::cli {

/// What `path`, `hear` and `see` share: a baked file, the state of its doors, and one pair of points or a file of them.
struct Questions {
    std::string file;
    std::optional<Place> from;
    std::optional<Place> to;
    std::optional<std::string> queries;
    SceneArguments scene;
    bool json = false;
    bool stats = false;

    void add_to(Options& options);
    /// Throws BadUsage unless there are either both points or a file of queries.
    void require_points() const;

    /// Calls `ask` and then `tell` for each query. `--stats` times `ask` alone. A bad file of queries gets no answers.
    void answer(const LevelFile& level, FunctionRef<void(const Query&)> ask, FunctionRef<void()> tell) const;
};

}  // namespace wend::cli
