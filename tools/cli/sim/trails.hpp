#pragma once

#include <wend/sandbox/game.hpp>

namespace wend::cli {

/// Where everyone has been; or of a spawn of many, the first few.
class Trails {
public:
    explicit Trails(const sandbox::Game& game);

    /// Call it after each tick.
    void follow();
    /// The text of an SVG file, with everyone as they now stand.
    std::string draw(const std::string& caption) const;

private:
    struct Trail {
        Entity who;
        std::optional<Position> pen;
        std::vector<std::pair<Position, Vec2>> strokes;
    };

    const sandbox::Game& game_;
    std::vector<Trail> trails_;
};

}  // namespace wend::cli
