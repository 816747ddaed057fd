#pragma once

#include <vector>

#include <wend/baked/internal/space.hpp>
#include <wend/baked/internal/store.hpp>

namespace wend::bake {

/// Convex polygons, each standing for an item.
class ConvexShapes {
public:
    void add_corner(baked::GridPoint corner) { corners_.push_back(corner); }
    void end_shape(std::uint32_t item) {
        items_.push_back(item);
        starts_.push_back(static_cast<std::uint32_t>(corners_.size()));
    }

    std::size_t size() const { return items_.size(); }
    std::uint32_t item(std::size_t shape) const { return items_[shape]; }
    std::span<const baked::GridPoint> corners(std::size_t shape) const {
        return baked::Lists<baked::GridPoint>{starts_, corners_}[shape];
    }

private:
    std::vector<baked::GridPoint> corners_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<std::uint32_t> items_;
};

baked::CellIndex make_cell_index(const ConvexShapes& shapes, baked::Store& store);

}  // namespace wend::bake
