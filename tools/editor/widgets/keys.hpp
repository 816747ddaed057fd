#pragma once

#include <string>

namespace wend::editor {

/// A letter, a digit or a sign is its own character, in upper case. The rest have GLFW's numbers.
enum class Key : int {
    none = 0,
    escape = 256,
    enter,
    tab,
    backspace,
    insert,
    del,
    right,
    left,
    down,
    up,
    page_up,
    page_down,
    home,
    end,
    f2 = 291,
    f5 = 294,
    f9 = 298,
};

/// A key, and what must be held with it.
struct Chord {
    Key key = Key::none;
    bool ctrl = false;
    bool shift = false;

    constexpr Chord() = default;
    constexpr Chord(Key named) : key{named} {}
    constexpr Chord(char character) : key{static_cast<Key>(character)} {}

    /// In this frame, with just those held.
    bool is_pressed(bool repeats = false) const;
    /// As in "Ctrl+Shift+S".
    std::string name() const;
};

constexpr Chord ctrl(Chord chord) {
    chord.ctrl = true;
    return chord;
}

constexpr Chord shift(Chord chord) {
    chord.shift = true;
    return chord;
}

/// Whatever else is held.
bool is_down(Chord chord);

}  // namespace wend::editor
