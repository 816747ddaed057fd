#include "moving_ai.hpp"

#include <charconv>

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/text.hpp>

namespace wend::source {
namespace {

constexpr std::string_view terrain = ".GS@OTW";
constexpr std::string_view passable = terrain.substr(0, 3);
constexpr std::string_view header_remedy =
    R"(a Moving AI map starts with the lines "type octile", "height H", "width W" and "map")";

/// The lines of a text that are not blank, trimmed.
struct Lines {
    std::string_view rest;
    int number = 0;  ///< Of the line last taken.

    /// Empty at the end of the text.
    std::string_view next() {
        while (!rest.empty()) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            ++number;
            if (!trim(line).empty()) return trim(line);
        }
        return {};
    }
};

/// What is wrong with a line of the header, or nothing once its value is in `tiles`.
std::string read_setting(std::string_view line, Tiles& tiles) {
    const std::string key = lower_case(line.substr(0, line.find_first_of(" \t")));
    const std::string_view value = trim(line.substr(key.size()));
    if (key == "type") {
        if (lower_case(value) == "octile") return {};
        return fmt::format(R"(the map's type is {}; only "octile" maps can be read)", quote(value));
    }
    if (key != "width" && key != "height")
        return fmt::format("{} is not part of a header; {}", quote(line), header_remedy);

    std::uint32_t& side = key == "width" ? tiles.width : tiles.height;
    if (side != 0) return fmt::format("the map's {} is given twice; keep one of them", key);
    const char* const end = value.data() + value.size();
    if (std::from_chars(value.data(), end, side).ptr == end && side >= 1 && side <= limits::tiles) return {};
    return fmt::format("the map's {} is {}; give a whole number from 1 to {}", key, quote(value), limits::tiles);
}

std::optional<Tiles> read_header(Lines& lines, Diagnostics& diagnostics) {
    const auto fail = [&](std::string message) {
        diagnostics.error(lines.number, std::move(message));
        return std::nullopt;
    };
    Tiles tiles;
    for (std::string_view line = lines.next(); lower_case(line) != "map"; line = lines.next()) {
        if (line.empty()) return fail(fmt::format("the file ends before its map begins; {}", header_remedy));
        if (std::string problem = read_setting(line, tiles); !problem.empty()) return fail(std::move(problem));
    }
    if (tiles.width == 0 || tiles.height == 0) {
        return fail(fmt::format("the map has no {}; {}", tiles.width == 0 ? "width" : "height", header_remedy));
    }
    if (std::uint64_t{tiles.width} * tiles.height > limits::tiles) {
        return fail(fmt::format("the map is {} by {}, and the limit is {} tiles; split it", tiles.width, tiles.height,
                                limits::tiles));
    }
    tiles.line = lines.number;
    return tiles;
}

/// Memory follows the rows that are really there, not the header's claim.
void read_rows(Lines& lines, Tiles& tiles, Diagnostics& diagnostics) {
    for (std::uint32_t y = 0; y < tiles.height && !diagnostics.full(); ++y) {
        const std::string_view row = lines.next();
        if (row.empty()) {
            return diagnostics.error(lines.number, fmt::format("the map ends after {} of its {} rows; add the rest, or "
                                                               "mend its height",
                                                               y, tiles.height));
        }
        if (const std::size_t stray = row.find_first_not_of(terrain); stray != std::string_view::npos) {
            diagnostics.error(lines.number, fmt::format("row {} has {} in column {}; write one of . G S for ground, or "
                                                        "@ O T W for a wall",
                                                        y + 1, quote(character_at(row, stray)), stray + 1));
        } else if (row.size() != tiles.width) {
            diagnostics.error(lines.number, fmt::format("row {} is {} wide, but the map's width is {}; make them equal",
                                                        y + 1, row.size(), tiles.width));
        } else {
            for (const char cell : row) tiles.solid.push_back(passable.find(cell) == std::string_view::npos);
        }
    }
    if (!lines.next().empty()) {
        diagnostics.error(lines.number, fmt::format("the map goes on past its {} rows; remove the rest, or mend its "
                                                    "height",
                                                    tiles.height));
    }
}

}  // namespace

std::optional<Level> parse_moving_ai(std::string_view text, Diagnostics& diagnostics) {
    const std::optional<std::string> decoded = decode_text(text, diagnostics);
    if (!decoded) return std::nullopt;
    Lines lines{*decoded};
    std::optional<Tiles> tiles = read_header(lines, diagnostics);
    if (!tiles) return std::nullopt;
    read_rows(lines, *tiles, diagnostics);
    if (diagnostics.failed()) return std::nullopt;

    const double width = tiles->width;
    const double height = tiles->height;
    Level level{.agents = {{.name = "default", .radius = 0}}};
    Floor& floor = level.floors.emplace_back();
    floor.outline = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    floor.line = tiles->line;
    floor.tiles.push_back(*std::move(tiles));
    return level;
}

}  // namespace wend::source
