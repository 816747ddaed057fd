#include "inks.hpp"

#include <array>
#include <optional>

namespace wend::editor {
namespace {

struct InkStyle {
    Colour colour;
    float width = 1;
    float dot = 0;   ///< Its width.
    float fill = 1;  ///< Its opacity.
    float dash = 0;
    double grain = 0;  ///< In units.
    std::optional<Icon> icon;
};

constexpr InkStyle style_of(Ink ink) {
    // clang-format off
    switch (ink) {
        case Ink::ground:          break;
        case Ink::area:            return {{}, 1, 0, 0.16F};
        case Ink::sound_reach:     return {colours::sound, 1, 0, 0.24F};
        case Ink::partition_cell:  return {{0xc9a36a, 0.35F}};
        case Ink::partition_box:   return {{0xe06ad8, 0.45F}};
        case Ink::sound_mesh:      return {{0x3fd0b0, 0.5F}};
        case Ink::graph_edge:      return {{0x7f95b8, 0.42F}, 1, 0, 1, 0, 1};
        case Ink::graph_door_edge: return {colours::door.faded(0.8F), 1, 0, 1, 0, 1};
        case Ink::explored:        return {{0xb48cff, 0.7F}, 1.2F};
        case Ink::route:           return {colours::route.faded(0.8F), 1.3F, 5, 1, 5};
        case Ink::clear_wall:      return {colours::glass, 2, 0, 0.16F};
        case Ink::muffling_wall:   return {colours::muffling, 2, 0, 0.35F};
        case Ink::wall:            return {colours::wall, 2};
        case Ink::open_door:       return {colours::door, 2, 0, 0.2F, 4};
        case Ink::closed_door:     return {colours::door, 5, 0, 0.6F};
        case Ink::subgoal:         return {colours::sight, 1, 4, 1, 0, 0.7};
        case Ink::waypoint:        return {colours::glass, 1, 6};
        case Ink::path:            return {colours::path, 3, 6};
        case Ink::link_off:        return {colours::faint, 1.6F, 0, 1, 6, 0, Icon::link};
        case Ink::link:            return {colours::link, 1.6F, 0, 1, 6, 0, Icon::link};
        case Ink::marker:          return {{}, 1, 0, 1, 0, 0, Icon::marker};
        case Ink::sound_source:    return {colours::sound, 1, 10};
        case Ink::navmesh:         return {{0x3f9fe8}, 1, 0, 0.17F};
        case Ink::navmesh_door:    return {colours::door.faded(0.8F), 1, 0, 0.3F};
        case Ink::navmesh_edge:    return {{0x5aaeff, 0.55F}};
        case Ink::blocker:         return {{0x05070a, 0.8F}, 3, 10, 0.9F};
        case Ink::light_off:       return {colours::faint, 1, 0, 1, 0, 0, Icon::light};
        case Ink::light:           return {colours::light, 1, 0, 1, 0, 0, Icon::light};
        case Ink::lever:           return {colours::trigger.faded(0.7F), 1, 0, 1, 3, 0, Icon::lever};
        case Ink::chokepoint:      return {colours::chokepoint, 2, 0, 0.4F};
        case Ink::finding:         return {colours::warning, 2, 0, 1, 0, 0, Icon::warning};
        case Ink::flow:            return {{0x6cc8e6, 0.8F}, 1.2F};
        case Ink::agent:           return {colours::text, 1.5F, 6};
        case Ink::trigger:         return {colours::trigger, 1.3F, 0, 1, 4};
        case Ink::smoke:           return {colours::quiet, 1, 0, 0.6F};
        case Ink::lit:             return {colours::light, 1, 0, 0.2F};
        case Ink::view:            return {colours::sight, 1, 0, 0.15F};
        case Ink::interest:        return {colours::error, 1, 7};
        case Ink::platform:        return {colours::timber, 3};
        case Ink::ladder:          return {colours::timber, 1.4F};
        case Ink::ledge:           return {colours::good, 2};
        case Ink::jump:            return {{0x5aaeff, 0.7F}, 1, 4};
        case Ink::fall:            return {{0xf08ad0, 0.7F}, 1, 4};
    }
    // clang-format on
    return {colours::ground};
}

std::uint64_t bits_of(std::initializer_list<Ink> inks) {
    std::uint64_t bits = 0;
    for (const Ink ink : inks) bits |= std::uint64_t{1} << static_cast<unsigned>(ink);
    return bits;
}

}  // namespace

Pen pen_of(Ink ink, double unit) {
    const InkStyle style = style_of(ink);
    const bool is_crowded = ink >= Ink::partition_cell && ink <= Ink::wall && ink != Ink::route;
    return {style.colour, style.width,        depth_of(ink) + 1,
            style.dash,   style.grain * unit, is_crowded || ink == Ink::navmesh_edge ? unit : 0};
}

InkCanvas& InkCanvas::only(std::initializer_list<Ink> inks) {
    hidden_ = ~bits_of(inks);
    return *this;
}

InkCanvas& InkCanvas::without(std::initializer_list<Ink> inks) {
    hidden_ |= bits_of(inks);
    return *this;
}

InkCanvas& InkCanvas::without_labels() {
    has_labels_ = false;
    return *this;
}

InkCanvas& InkCanvas::raised() {
    lift_ = 1;
    return *this;
}

void InkCanvas::line(Vec2 from, Vec2 to, Ink ink) {
    if (shows(ink)) drawing_.line(from, to, pen_of(ink, unit_));
}

void InkCanvas::polygon(std::span<const Vec2> corners, Ink ink) {
    const InkStyle style = style_of(ink);
    if (shows(ink))
        drawing_.polygon(
            corners, {{(ink == Ink::area ? kind_colour_ : style.colour).rgb, style.fill}, 0, depth_of(ink) + lift_});
}

void InkCanvas::dot(Vec2 at, Ink ink) {
    if (!shows(ink)) return;
    const InkStyle style = style_of(ink);
    if (ink == Ink::marker) return drawing_.pins.push_back({at, is_seed_ ? Icon::seed : Icon::marker, kind_colour_});
    if (style.icon) return drawing_.pins.push_back({at, *style.icon, {style.colour.rgb}});
    drawing_.dot(at, {style.colour, style.dot, depth_of(ink) + 2, 0, style.grain * unit_});
}

void InkCanvas::label(Vec2 at, std::string_view text, Ink ink) {
    if (has_labels_ && shows(ink))
        drawing_.labels.push_back(
            {at, std::string{text}, {(ink == Ink::marker ? kind_colour_ : style_of(ink).colour).rgb}});
}

void InkCanvas::set_kind(std::string_view kind) {
    kind_colour_ = colour_of_kind(kind);
    is_seed_ = kind == "seed";
}

}  // namespace wend::editor
