#include "palette.hpp"

#include <array>

#include <wend/source/text.hpp>

namespace wend::editor {

Colour nth_colour(std::size_t number) {
    constexpr std::array<std::uint32_t, 9> wheel{0x5aaeff, 0xff7a6b, 0xf2c14e, 0xb48cff, 0x4cc98a,
                                                 0xf08ad0, 0x4fd1dc, 0xc9a36a, 0xb5cc55};
    return {wheel[number % wheel.size()]};
}

Colour colour_of_kind(std::string_view kind) {
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 13> natural{{{"", 0xaab4c8},
                                                                                  {"seed", 0x4cc98a},
                                                                                  {"water", 0x3f9fe8},
                                                                                  {"ice", 0xa8e0f0},
                                                                                  {"grass", 0x62b85c},
                                                                                  {"lawn", 0x62b85c},
                                                                                  {"gravel", 0xb8ad98},
                                                                                  {"sand", 0xd8bc78},
                                                                                  {"mud", 0xa87c4c},
                                                                                  {"swamp", 0x7a9858},
                                                                                  {"carpet", 0xd0707a},
                                                                                  {"lava", 0xff6a30},
                                                                                  {"chest", 0xc9a36a}}};
    const std::string word = source::lower_case(kind);
    for (const auto& [name, rgb] : natural) {
        if (name == word) return {rgb};
    }
    std::size_t sum = 0;
    for (const char letter : word) sum = sum * 31 + static_cast<unsigned char>(letter);
    return nth_colour(sum);
}

Colour colour_of_team(std::uint32_t team) {
    return team == 0 ? colours::good : nth_colour(team);
}

}  // namespace wend::editor
