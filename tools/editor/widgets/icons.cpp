#include "icons.hpp"

#include <array>
#include <charconv>

#include <wend/base/maths.hpp>

namespace wend::editor {
namespace {

/// Each is drawn on a square of 16, by a pen that takes numbers and then a letter:
///
/// - points, then `l` for a line through them, `z` for a closed one, or `f` to fill them, if they are convex and
/// clockwise
/// - a middle and a radius, then `o` for a circle or `d` for a disc; or with two angles in degrees too, `a` for an arc
constexpr std::string_view strokes_of(Icon icon) {
    // clang-format off
    switch (icon) {
        case Icon::select:   return "3.5 2 3.5 13 6.5 10.3 8.5 14.5 10.3 13.6 8.4 9.6 12.3 9.3 z";
        case Icon::outline:  return "2 5.5 2 2 5.5 2 l 10.5 2 14 2 14 5.5 l 14 10.5 14 14 10.5 14 l 5.5 14 2 14 2 10.5 l";
        case Icon::room:     return "2.5 3 13.5 3 13.5 13 2.5 13 z";
        case Icon::block:    return "2.5 3 13.5 3 13.5 13 2.5 13 f";
        case Icon::polygon:  return "7 2 14 5.5 12.5 13.5 4.5 14 2 7 f";
        case Icon::wall:     return "2.5 13 6 4.5 10 10.5 13.5 3 l 2.5 13 1.5 d 13.5 3 1.5 d";
        case Icon::tiles:    return "2 2 7.5 2 7.5 7.5 2 7.5 f 8.5 8.5 14 8.5 14 14 8.5 14 f 9.5 2.6 13.4 2.6 13.4 6.5 9.5 6.5 z 2.6 9.5 6.5 9.5 6.5 13.4 2.6 13.4 z";
        case Icon::door:     return "4 14 4 2 12 2 12 14 l 1.5 14 14.5 14 l 9.5 8.5 1 d";
        case Icon::platform: return "1.5 6 14.5 6 l 8 14.5 8 9 l 5.5 11.3 8 8.8 10.5 11.3 l";
        case Icon::ladder:   return "4.5 1.5 4.5 14.5 l 11.5 1.5 11.5 14.5 l 4.5 4.5 11.5 4.5 l 4.5 8 11.5 8 l 4.5 11.5 11.5 11.5 l";
        case Icon::area:     return "2 3 14 3 14 13 2 13 z 2 9 8 3 l 4 13 14 3 l 10 13 14 9 l";
        case Icon::link:     return "2 13.5 5.5 13.5 5.5 10 9 10 9 6.5 12.5 6.5 12.5 3 14.5 3 l";
        case Icon::waypoint: return "8 2.5 13.5 8 8 13.5 2.5 8 z 8 8 1.4 d";
        case Icon::route:    return "3.5 12.5 3.5 3.5 12.5 3.5 12.5 12.5 7.5 12.5 l 9.7 10.2 7.3 12.5 9.7 14.8 l 3.5 12.5 1.9 d";
        case Icon::seed:     return "8 9.5 4.3 -30 210 a 4.3 7.3 8 1.8 11.7 7.3 l";
        case Icon::marker:   return "4.5 14.5 4.5 2 l 4.5 2 13.5 5.5 4.5 9 f";
        case Icon::light:    return "8 8 2.8 d 8 1.2 8 3.2 l 8 12.8 8 14.8 l 1.2 8 3.2 8 l 12.8 8 14.8 8 l 3.2 3.2 4.6 4.6 l 11.4 11.4 12.8 12.8 l 3.2 12.8 4.6 11.4 l 11.4 4.6 12.8 3.2 l";
        case Icon::lever:    return "3 11 13 11 13 14 3 14 f 7.5 11 11 4.5 l 11.5 3.7 2 d";
        case Icon::trigger:  return "9.5 1.5 3.5 9 7.5 9 6.5 14.5 12.5 7 8.5 7 z";
        case Icon::guard:    return "8 1.8 13.2 3.6 13 9 11 12.4 8 14.4 5 12.4 3 9 2.8 3.6 z";
        case Icon::player:   return "8 4.8 2.7 o 8 14.5 5.2 180 360 a";
        case Icon::path:     return "3 13 7 5.5 10 9.5 13 3 l 3 13 2 d 13 3 2 o";
        case Icon::noise:    return "3.5 8 1.8 d 3.5 8 5 -50 50 a 3.5 8 9.5 -42 42 a";
        case Icon::flow:     return "2 4.5 13 4.5 l 10.5 2 13.2 4.5 10.5 7 l 2 11.5 10 11.5 l 7.5 9 10.2 11.5 7.5 14 l";
        case Icon::knock:    return "1.5 13.5 4 13.5 4 3.5 l 4 13.5 10 -90 0 a";
        case Icon::level:    return "1.8 4 6 2.3 10 4 14.2 2.3 14.2 12 10 13.7 6 12 1.8 13.7 z 6 2.3 6 12 l 10 4 10 13.7 l";
        case Icon::floor:    return "8 4 14.5 8 8 12 1.5 8 z";
        case Icon::picture:  return "2 3 14 3 14 13 2 13 z 2 12 6 8 9 11 11 9 14 12 l 10.5 6 1 d";
        case Icon::agent:    return "8 8 5.7 o 8 8 13.7 8 l 8 8 1.3 d";
        case Icon::eye:      return "8 12 8 212 328 a 8 4 8 32 148 a 8 8 2 d";
        case Icon::interest: return "8 2.5 8 9.5 l 8 12.8 1.3 d";
        case Icon::material: return "2 3 14 3 14 13 2 13 z 2 8 14 8 l 6 3 6 8 l 10 8 10 13 l";
        case Icon::check:    return "2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5 z 5 8.2 7.2 10.4 11 5.8 l";
        case Icon::accept:   return "8 8 6 o 3.8 12.2 12.2 3.8 l";
        case Icon::undo:     return "6 2.5 2.5 6 6 9.5 l 2.5 6 10 6 l 10 9.7 3.7 -90 90 a 10 13.4 6 13.4 l";
        case Icon::redo:     return "10 2.5 13.5 6 10 9.5 l 13.5 6 6 6 l 6 9.7 3.7 90 270 a 6 13.4 10 13.4 l";
        case Icon::play:     return "4 2.5 13.5 8 4 13.5 f";
        case Icon::pause:    return "3.5 3 6.7 3 6.7 13 3.5 13 f 9.3 3 12.5 3 12.5 13 9.3 13 f";
        case Icon::stop:     return "3.5 3.5 12.5 3.5 12.5 12.5 3.5 12.5 f";
        case Icon::step:     return "3 3 10.5 8 3 13 f 12.3 3 12.3 13 l";
        case Icon::rewind:   return "13 3 13 13 5.5 8 f 3.7 3 3.7 13 l";
        case Icon::add:      return "8 3 8 13 l 3 8 13 8 l";
        case Icon::close:    return "4 4 12 12 l 12 4 4 12 l";
        case Icon::bin:      return "2.5 4.5 13.5 4.5 l 6 4.5 6.5 2.3 9.5 2.3 10 4.5 l 4 4.5 4.7 13.7 11.3 13.7 12 4.5 l";
        case Icon::up:       return "4 10 8 6 12 10 l";
        case Icon::down:     return "4 6 8 10 12 6 l";
        case Icon::right:    return "6 4 10 8 6 12 l";
        case Icon::search:   return "7 7 4.3 o 10.2 10.2 14 14 l";
        case Icon::lock:     return "3.5 7.5 12.5 7.5 12.5 14 3.5 14 f 8 5.5 2.8 180 360 a 5.2 5.5 5.2 7.5 l 10.8 5.5 10.8 7.5 l";
        case Icon::grid:     return "5.5 2 5.5 14 l 10.5 2 10.5 14 l 2 5.5 14 5.5 l 2 10.5 14 10.5 l";
        case Icon::layers:   return "8 2.5 14 6.2 8 9.8 2 6.2 z 2 10 8 13.7 14 10 l";
        case Icon::frame:    return "2 5.5 2 2 5.5 2 l 10.5 2 14 2 14 5.5 l 14 10.5 14 14 10.5 14 l 5.5 14 2 14 2 10.5 l 8 8 2 d";
        case Icon::follow:   return "8 8 4.5 o 8 1 8 5 l 8 11 8 15 l 1 8 5 8 l 11 8 15 8 l";
        case Icon::folder:   return "2 3.5 6 3.5 7.5 5.5 14 5.5 14 13 2 13 z";
        case Icon::file:     return "3.5 2 9.5 2 12.5 5 12.5 14 3.5 14 z";
        case Icon::error:    return "8 8 6 o 5.7 5.7 10.3 10.3 l 10.3 5.7 5.7 10.3 l";
        case Icon::warning:  return "8 2 14.5 13.5 1.5 13.5 z 8 6.3 8 9.6 l 8 11.4 0.9 d";
        case Icon::note:     return "8 8 6 o 8 7.3 8 11.3 l 8 5.1 0.9 d";
        case Icon::done:     return "3 8.5 6.5 12 13 4.5 l";
        case Icon::brain:    return "8 3.5 2 o 3.5 12.5 2 o 12.5 12.5 2 o 7 5.3 4.4 10.7 l 9 5.3 11.6 10.7 l";
    }
    // clang-format on
    return {};
}

}  // namespace

void draw_icon(Icon icon, Vec2 middle, float size, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float scale = size / 16;
    const float width = std::max(1.45F * scale, 1.05F);
    const ImU32 ink = im(colour);
    std::array<float, 24> numbers{};
    std::size_t count = 0;
    const auto point = [&](std::size_t i) { return im(middle + Vec2{numbers[i] - 8, numbers[i + 1] - 8} * scale); };
    const auto radians = [&](std::size_t i) { return numbers[i] * static_cast<float>(pi) / 180; };

    const std::string_view strokes = strokes_of(icon);
    const char* const end = strokes.data() + strokes.size();
    for (const char* at = strokes.data(); at < end; ++at) {
        if (*at == ' ') continue;
        if (*at < 'a') {
            at = std::from_chars(at, end, numbers[count++]).ptr;
            continue;
        }
        if (*at == 'a') list.PathArcTo(point(0), numbers[2] * scale, radians(3), radians(4), 12);
        if (*at == 'o' || *at == 'd')
            list.PathArcTo(point(0), numbers[2] * scale, 0, 2 * static_cast<float>(pi) * 15 / 16, 15);
        for (std::size_t i = 0; (*at == 'l' || *at == 'z' || *at == 'f') && i < count; i += 2)
            list.PathLineTo(point(i));
        *at == 'f' || *at == 'd' ? list.PathFillConvex(ink)
                                 : list.PathStroke(ink, *at == 'z' || *at == 'o' ? ImDrawFlags_Closed : 0, width);
        count = 0;
    }
}

}  // namespace wend::editor
