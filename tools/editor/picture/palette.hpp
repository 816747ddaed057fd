#pragma once

#include <cstdint>
#include <string_view>

namespace wend::editor {

struct Colour {
    std::uint32_t rgb = 0;
    float opacity = 1;

    constexpr Colour faded(float by) const { return {rgb, opacity * by}; }
    constexpr float red() const { return static_cast<float>(rgb >> 16U & 255U) / 255; }
    constexpr float green() const { return static_cast<float>(rgb >> 8U & 255U) / 255; }
    constexpr float blue() const { return static_cast<float>(rgb & 255U) / 255; }
    friend constexpr bool operator==(Colour, Colour) = default;
};

namespace colours {
inline constexpr Colour abyss{0x111419};  ///< The canvas, and so the inside of every solid wall.
inline constexpr Colour ground{0x2a313d};
inline constexpr Colour panel{0x1c2028};
inline constexpr Colour bar{0x181b22};
inline constexpr Colour field{0x282e39};
inline constexpr Colour raised{0x353d4b};
inline constexpr Colour text{0xdde2ea};
inline constexpr Colour quiet{0x9da7ba};
inline constexpr Colour faint{0x7a859a};
inline constexpr Colour accent{0x4c9aff};
inline constexpr Colour good{0x4cc98a};
inline constexpr Colour warning{0xf2b84b};
inline constexpr Colour error{0xff6b6b};

inline constexpr Colour wall{0xc3cbda};
inline constexpr Colour glass{0x6cc8e6};
inline constexpr Colour muffling{0x9ab88a};
inline constexpr Colour door{0xf0a050};
inline constexpr Colour timber{0xc9a36a};
inline constexpr Colour link{0xb48cff};
inline constexpr Colour route{0x9890c8};
inline constexpr Colour light{0xffd866};
inline constexpr Colour trigger{0x3fd0b0};
inline constexpr Colour path{0xff5f7e};
inline constexpr Colour sound{0xffa23e};
inline constexpr Colour sight{0x5aaeff};
inline constexpr Colour chokepoint{0xe06ad8};
}  // namespace colours

/// Colours that are told apart easily, over and over.
Colour nth_colour(std::size_t number);
/// A natural one for a word like "water", and for any other always the same.
Colour colour_of_kind(std::string_view kind);
Colour colour_of_team(std::uint32_t team);

// clang-format off
enum class Icon : std::uint8_t {
    select, outline, room, block, polygon, wall, tiles, door, platform, ladder, area, link, waypoint, route, seed, marker,
    light, lever, trigger, guard, player, path, noise, flow, knock,
    level, floor, picture, agent, eye, interest, material, check, accept,
    undo, redo, play, pause, stop, step, rewind, add, close, bin, up, down, right, search, lock, grid, layers, frame, follow,
    folder, file, error, warning, note, done, brain,
};
// clang-format on

}  // namespace wend::editor
