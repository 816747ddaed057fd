#pragma once

#include <memory>

#include <wend/base/position.hpp>
#include <wend/source/level.hpp>

namespace wend::test {

/// Boost.Graph's `astar_search` over a grid map, as a careful user would set it up: a compressed sparse row graph of
/// the open cells, the octile heuristic, an exit at the goal, and buffers that are kept between queries.
class BoostGrid {
public:
    explicit BoostGrid(const source::Tiles& tiles);
    BoostGrid(const BoostGrid&) = delete;
    BoostGrid& operator=(const BoostGrid&) = delete;
    ~BoostGrid();

    /// The length between two open cells, or infinity. It lists the path's cells too, as a user would need.
    double find(const Position& from, const Position& to);

    /// Takes out the edges that touch a line, and puts back any taken out before.
    void close_door(Vec2 from, Vec2 to);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wend::test
