#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <wend/base/position.hpp>

namespace wend::sandbox {

enum class Button : std::uint8_t { sneak, fire, toss, jump, use };
inline constexpr std::array<std::string_view, 5> button_names{"sneak", "fire", "toss", "jump", "use"};

/// What a person or a script does with the player in one tick.
struct Input {
    Vec2 move;                   ///< The tilt of a stick.
    std::optional<Position> go;  ///< A place to walk to instead, as by a click.
    Vec2 aim;                    ///< From the player to what it points at. If zero, it looks where it is going.
    std::array<bool, button_names.size()> buttons{};

    bool is_down(Button button) const { return buttons[static_cast<std::size_t>(button)]; }
    void press(Button button, bool down = true) { buttons[static_cast<std::size_t>(button)] = down; }
    friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace wend::sandbox
