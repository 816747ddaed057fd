#pragma once

#include <wend/base/vec2.hpp>

#include "json.hpp"

/// Numbers and points, between the mouse, the file and the screen.
namespace wend::editor {

/// To twelve figures, so that 0.1 + 0.2 is written as 0.3.
double tidy(double number);
/// To so many figures, though never coarser than whole numbers.
std::string number_text(double number, int figures = 6);
/// It takes a decimal comma too. Nothing, unless all of `text` is a finite number.
std::optional<double> parse_number(std::string_view text);

/// The first two items of a point or a place.
std::optional<Vec2> point_in(const Json& json);
/// One number stands for both.
std::optional<Vec2> size_in(const Json& json);
Json json_of(Vec2 point);
/// Whatever else `place` has, such as a floor, stays.
Json with_point(const Json& place, Vec2 point);

/// "1 door" or "3 doors".
std::string count_text(std::size_t count, std::string_view noun);
/// "Sound loss", for "sound_loss".
std::string title_of(std::string_view key);

}  // namespace wend::editor
