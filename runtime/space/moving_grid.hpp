#pragma once

#include <cstdint>
#include <vector>

#include <wend/core/handle.hpp>
#include <wend/core/memory.hpp>
#include <wend/space/shapes.hpp>

namespace wend {

/// Finds the game's moving things by place. It has no borders and needs no level. Adding, moving and removing take
/// constant time, and allocate only when there are more things than ever before.
class MovingGrid {
public:
    struct Thing {
        Position at{};
        double radius = 0;
        std::uint64_t user = no_user;  ///< The game's own id.
    };

    /// Cells about as wide as the usual query's radius work best. Any size gives the same answers.
    explicit MovingGrid(double cell_size, Memory memory = default_memory());
    MovingGrid(MovingGrid&&) noexcept;
    MovingGrid& operator=(MovingGrid&&) noexcept;
    ~MovingGrid();

    Handle<Thing> add(const Thing& thing);
    /// Each returns false, and does nothing, if the handle is stale.
    bool move(Handle<Thing> handle, const Position& to);
    bool remove(Handle<Thing> handle);
    bool contains(Handle<Thing> handle) const;
    std::size_t size() const;

    /// Replaces the contents of `found` with the things whose discs touch the shape. Their order is arbitrary, but the
    /// same after the same calls.
    void find_within(const Circle& circle, std::pmr::vector<Thing>& found) const;
    void find_within(const Rect& rect, std::pmr::vector<Thing>& found) const;

private:
    class Cells;
    Owned<Cells> cells_;
};

}  // namespace wend
