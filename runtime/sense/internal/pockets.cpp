#include "pockets.hpp"

namespace wend {

Pockets::Pockets(const baked::Space& space, Memory memory)
    : space_{space}, firsts_(1, 0, memory), marks_{memory}, marked_{memory} {
    for (const baked::FloorSpace& floor : space.floors) {
        for (const std::uint32_t way_out : floor.mesh.ways_out) marks_.push_back(way_out == no_index ? no_pocket : 0);
        firsts_.push_back(static_cast<std::uint32_t>(marks_.size()));
    }
}

void Pockets::shut_all() {
    for (const std::uint32_t triangle : marked_) marks_[triangle] &= no_pocket;
    marked_.clear();
    everywhere_ = 0;
}

void Pockets::open_to(FloorId floor, std::uint32_t triangle) {
    const std::span<const std::uint32_t> ways_out = space_.floors[floor.index].mesh.ways_out;
    for (const std::uint32_t first = first_triangle(floor); !is_open(first + triangle); triangle = ways_out[triangle])
        mark(first + triangle, open);
}

void Pockets::put_ear_in(FloorId floor, std::uint32_t triangle) {
    open_to(floor, triangle);
    mark(first_triangle(floor) + triangle, ear);
}

void Pockets::mark(std::uint32_t triangle, std::uint8_t with) {
    marks_[triangle] |= with;
    marked_.push_back(triangle);
}

}  // namespace wend
