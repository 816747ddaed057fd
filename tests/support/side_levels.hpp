#pragma once

#include <string>

#include "levels.hpp"

namespace wend::test {

/// A side-view level from a picture: `#` is wall, `=` a one-way platform along the top of its cell, and `H` a ladder.
/// `agent`, `floor` and `level` are JSON members to add to each.
source::Level drawn_level(const std::vector<std::string>& rows, std::string_view agent = {},
                          std::string_view floor = {}, std::string_view level = {});

/// Tiles, and for odd seeds slopes and thin walls too, with platforms, ladders, doors, areas and a link; and one agent
/// of a random build. Some are in pixels.
source::Level random_side_level(std::uint64_t seed);

source::Level sample_level(std::string_view name);

struct NamedSource {
    std::string name;
    source::Level level;
};
/// Those in ../shared/data, or none if it is not there.
std::vector<NamedSource> public_side_levels();

}  // namespace wend::test
