#pragma once

#include <wend/baked/internal/space.hpp>
#include <wend/baked/internal/store.hpp>

namespace wend::bake {

struct BoxedItem {
    Box box;
    std::uint32_t item = 0;
};

baked::BoxTree make_box_tree(std::span<BoxedItem> items, baked::Store& store);

}  // namespace wend::bake
