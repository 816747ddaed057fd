#pragma once

#include <utility>

#include <wend/editor/widgets/gui.hpp>

namespace wend::editor {

/// For a pane that does not scroll.
inline constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Each of these takes a strip off one side of `room`.
inline Box cut_top(Box& room, double height) {
    const double top = std::exchange(room.min.y, room.min.y + height);
    return {{room.min.x, top}, {room.max.x, room.min.y}};
}
inline Box cut_bottom(Box& room, double height) {
    const double bottom = std::exchange(room.max.y, room.max.y - height);
    return {{room.min.x, room.max.y}, {room.max.x, bottom}};
}
inline Box cut_left(Box& room, double width) {
    const double left = std::exchange(room.min.x, room.min.x + width);
    return {{left, room.min.y}, {room.min.x, room.max.y}};
}
inline Box cut_right(Box& room, double width) {
    const double right = std::exchange(room.max.x, room.max.x - width);
    return {{room.max.x, room.min.y}, {right, room.max.y}};
}

}  // namespace wend::editor
