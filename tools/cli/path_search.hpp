#pragma once

#include <wend/nav/pathfinder.hpp>

#include "level_files.hpp"
#include "options.hpp"
#include "query_file.hpp"

namespace wend::cli {

/// The options that say how to search, for `path` and `render`.
struct PathArguments {
    struct NamedCost {
        std::string kind;
        double cost = 1;
    };

    Via via = Via::automatic;
    std::optional<std::string> agent;
    std::optional<std::string> nearest;
    Method method = Method::fastest;
    Smoothing smoothing = Smoothing::none;
    std::optional<std::size_t> slice;
    std::vector<NamedCost> costs;
    std::vector<std::string> forbidden;
    std::vector<std::string> can_open;
    std::vector<std::string> keys;
    bool partial = false;

    /// The help gives the present `method` as the default.
    void add_to(Options& options);
};

/// A pathfinder with those arguments, their names looked up.
class PathSearch {
public:
    PathSearch(const LevelFile& file, const Scene& scene, const PathArguments& arguments);

    /// With `--nearest`, `query.to` is not used.
    void run(const Query& query);

    AgentId agent() const { return agent_; }
    const Filter& filter() const { return options_.filter; }
    const Pathfinder& finder() const { return finder_; }
    const Path& path() const { return path_; }

private:
    AgentId agent_;
    KindId nearest_;
    std::optional<std::size_t> slice_;
    std::vector<KindCost> costs_;
    std::vector<KindId> forbidden_;
    std::vector<DoorId> can_open_;
    std::vector<KeyId> keys_;
    PathOptions options_;  ///< Its filter points into the four lists.
    Pathfinder finder_;
    Path path_;
};

/// The answer in one line, without its points.
std::string path_text(const Level& level, const Path& path);

}  // namespace wend::cli
