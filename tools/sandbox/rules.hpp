#pragma once

#include <wend/sandbox/game.hpp>

/// Each game is in the file of its name. docs/sample-games.md tells their rules.
namespace wend::sandbox {

std::unique_ptr<Game> make_heist(const Level& level, std::uint64_t seed);
std::unique_ptr<Game> make_arena(const Level& level, std::uint64_t seed);
std::unique_ptr<Game> make_monsters(const Level& level, std::uint64_t seed);
std::unique_ptr<Game> make_tanks(const Level& level, std::uint64_t seed);

/// Empty if the level has nothing of that kind.
inline Kind things_of_kind(const Level& level, std::string_view name) {
    const Result<KindId> kind = level.kind(name);
    return kind ? level[*kind] : Kind{};
}

}  // namespace wend::sandbox
