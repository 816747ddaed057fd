#pragma once

#include <wend/nav/path_options.hpp>
#include <wend/space/scene.hpp>

namespace wend {

class Search;

/// Finds least-cost paths for one size of agent. It owns its scratch memory, and stops allocating once warm; use one on
/// each thread.
class Pathfinder {
public:
    /// `scene` must outlive this. An agent that the level does not have is blocked everywhere.
    explicit Pathfinder(const Scene& scene, AgentId agent = AgentId{0}, Memory memory = default_memory());
    Pathfinder(Pathfinder&&) noexcept;
    Pathfinder& operator=(Pathfinder&&) noexcept;
    ~Pathfinder();

    PathStatus find(const Position& from, const Position& to, Path& path, const PathOptions& options = {});

    /// The path to the cheapest target that passes `test`, which `path.target` names. With none, `unreachable`.
    PathStatus find_nearest(const Position& from, const Targets& targets, Path& path, TargetTest test = {},
                            const PathOptions& options = {});

    /// Sets up the same searches, to be run by `advance`. Any search under way is dropped.
    void begin(const Position& from, const Position& to, const PathOptions& options = {});
    void begin_nearest(const Position& from, const Targets& targets, const PathOptions& options = {});

    /// Works for `steps` steps, each about the time of expanding one node. It gives `searching`, and leaves `path` as
    /// it is, until the search ends; after that it gives `none`. In an unchanged scene any slicing gives the same path.
    /// If the scene changes between calls, the path is still open when it is handed over.
    PathStatus advance(std::size_t steps, Path& path, TargetTest test = {});

    /// How many nodes the current or last search has expanded. None, if the index or the regions held the answer.
    std::size_t expanded() const;
    /// The edges by which it reached them.
    void draw_explored(FloorId floor, Canvas& canvas) const;

    /// For a `Snapshot`: any sliced search that is under way.
    void fields(Archive& archive);

private:
    AgentId agent_;
    Owned<Search> search_;
};

}  // namespace wend
