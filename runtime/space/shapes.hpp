#pragma once

#include <wend/base/box.hpp>
#include <wend/base/position.hpp>

namespace wend {

/// A disc on a floor, border included.
struct Circle {
    Position centre{};
    double radius = 0;
};

/// A box on a floor, border included.
struct Rect {
    Box box{};
    FloorId floor{0};
};

}  // namespace wend
