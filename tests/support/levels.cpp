#include "levels.hpp"

#include <stdexcept>

#include <wend/source/level_json.hpp>

namespace wend::test {
namespace {

std::string lines_of(const source::Diagnostics& diagnostics) {
    std::string lines;
    for (const source::Diagnostic& diagnostic : diagnostics.all()) lines += to_string(diagnostic) + "\n";
    return lines;
}

}  // namespace

std::vector<std::byte> bake_bytes(const source::Level& level, const bake::Settings& settings) {
    source::Diagnostics diagnostics{"level"};
    std::optional<std::vector<std::byte>> bytes = bake::bake(level, settings, diagnostics);
    if (!bytes) throw std::runtime_error{lines_of(diagnostics)};
    return std::move(*bytes);
}

Level baked(const source::Level& level, const bake::Settings& settings) {
    const Result<Level> loaded = Level::load(bake_bytes(level, settings));
    if (!loaded) throw std::runtime_error{loaded.error().message};
    return *loaded;
}

source::Level parsed(std::string_view json) {
    source::Diagnostics diagnostics{"level"};
    const std::optional<source::Level> level = source::parse_level_json(json, diagnostics);
    if (!diagnostics.all().empty()) throw std::runtime_error{lines_of(diagnostics)};
    return *level;
}

Level baked(std::string_view json, const bake::Settings& settings) {
    return baked(parsed(json), settings);
}

std::string said_by_bake(std::string_view json) {
    source::Diagnostics diagnostics{"level"};
    const bool made_file = bake::bake(parsed(json), {}, diagnostics).has_value();
    if (made_file == diagnostics.failed()) throw std::runtime_error{"a bake must give either a file or an error"};
    return lines_of(diagnostics);
}

std::vector<Vec2> rectangle(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

const std::string_view two_rooms = R"({"floors": [{
    "outline": [[0, 0], [40, 0], [40, 20], [0, 20]],
    "walls": [{"line": [[20, 0], [20, 2]]}, {"line": [[20, 5], [20, 15]]}, {"line": [[20, 18], [20, 20]]}],
    "doors": [{"name": "north", "line": [[20, 2], [20, 5]], "sound_loss": 6},
              {"name": "south", "kind": "locked", "line": [[20, 15], [20, 18]]}],
    "areas": [{"name": "pond", "kind": "water", "polygon": [[26, 6], [32, 6], [32, 14], [26, 14]], "cost": 3}],
    "markers": [{"name": "close", "kind": "health", "at": [10.5, 10.5]},
                {"name": "distant", "kind": "health", "at": [2.5, 18.5]},
                {"name": "beyond", "kind": "health", "at": [21.5, 10.5]}]
}]})";

}  // namespace wend::test
