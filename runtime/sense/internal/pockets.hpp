#pragma once

#include <vector>

#include <wend/baked/internal/space.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// Which triangles a sound need enter. No shortest route goes into a pocket and comes out again, so each is shut unless
/// an end of a route lies in it. Triangles are numbered over all floors.
class Pockets {
public:
    Pockets(const baked::Space& space, Memory memory);

    std::uint32_t first_triangle(FloorId floor) const { return firsts_[floor.index]; }
    std::uint32_t triangles() const { return firsts_.back(); }

    void shut_all();
    /// With an ear in every triangle.
    void open_all() { everywhere_ = open | ear; }
    /// Opens the way to a triangle.
    void open_to(FloorId floor, std::uint32_t triangle);
    void put_ear_in(FloorId floor, std::uint32_t triangle);

    bool is_open(std::uint32_t triangle) const { return (marks_[triangle] | everywhere_) != 0; }
    bool has_ear(std::uint32_t triangle) const { return ((marks_[triangle] | everywhere_) & ear) != 0; }

private:
    static constexpr std::uint8_t no_pocket = 1;
    static constexpr std::uint8_t open = 2;
    static constexpr std::uint8_t ear = 4;

    void mark(std::uint32_t triangle, std::uint8_t with);

    const baked::Space& space_;
    std::pmr::vector<std::uint32_t> firsts_;
    std::pmr::vector<std::uint8_t> marks_;
    std::pmr::vector<std::uint32_t> marked_;
    std::uint8_t everywhere_ = 0;
};

}  // namespace wend
