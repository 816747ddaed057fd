#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <wend/base/vec2.hpp>

/// Values as people type them, in any locale. Each `read_` function throws BadUsage for what it cannot take.
namespace wend::cli {

/// A point whose floor has not been looked up yet.
struct Place {
    Vec2 at;
    std::optional<std::string> floor;
};

/// The finite number that is the whole of `text`, spaces aside.
std::optional<double> to_number(std::string_view text);

std::string read_text(std::string_view text);
double read_number(std::string_view text);
double read_positive(std::string_view text);
double read_non_negative(std::string_view text);
/// A whole number from 1 up.
std::size_t read_count(std::string_view text);
/// Likewise from 0.
std::uint64_t read_whole(std::string_view text);
std::size_t read_threads(std::string_view text);
/// The place of `text` among `words`.
std::size_t read_choice(std::string_view text, std::span<const std::string_view> words);
/// X,Y or X,Y,FLOOR.
Place read_place(std::string_view text);

}  // namespace wend::cli
