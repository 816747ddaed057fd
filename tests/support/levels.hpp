#pragma once

#include <wend/bake/bake.hpp>
#include <wend/wend.hpp>

namespace wend::test {

/// These throw, with the diagnostics, if the level does not bake or load.
std::vector<std::byte> bake_bytes(const source::Level& level, const bake::Settings& settings = {});
Level baked(const source::Level& level, const bake::Settings& settings = {});
source::Level parsed(std::string_view json);
Level baked(std::string_view json, const bake::Settings& settings = {});

/// All that baking `json` has to say, a line each.
std::string said_by_bake(std::string_view json);

std::vector<Vec2> rectangle(Vec2 low, Vec2 high);

/// A room 40 by 20, cut in two at x = 20 by a wall with the doors "north" (y 2 to 5) and "south" (y 15 to 18), and with
/// a pond of kind "water" and cost 3 in its east half.
extern const std::string_view two_rooms;

}  // namespace wend::test
