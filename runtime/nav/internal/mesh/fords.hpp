#pragma once

#include <optional>

#include "view.hpp"

namespace wend::mesh {

/// The points at which a search may cross from ground of one cost to ground of another. They are closest together near
/// the ends of the path, and lie on the lines of one grid, so that those on the two banks of a stream face each other.
class Fords {
public:
    struct Ford {
        Vec2 at;
        double cost = infinity;  ///< The least at which the search has got to it.
    };
    using FordId = Id<Ford>;

    explicit Fords(Memory memory) : fords_{memory}, run_on_{memory} {}

    /// With no one goal, `finest` says how close together they get.
    void reset(const View& view, Vec2 start, std::optional<Vec2> goal, double finest);

    /// Those of an edge, from its start to its end. The span lasts until the next call.
    std::span<Ford> on(const View& view, EdgeId edge);
    FordId id_of(const Ford& ford) const { return FordId{static_cast<std::size_t>(&ford - fords_.data())}; }
    const Ford& operator[](FordId id) const { return fords_[id.index]; }

private:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    double spacing_at(Vec2 point) const;
    void lay(const Segment& edge);

    Vec2 start_;
    Vec2 goal_;
    double finest_ = 1;
    std::pmr::vector<Ford> fords_;
    SparseTable<Run> run_on_;
};

}  // namespace wend::mesh
