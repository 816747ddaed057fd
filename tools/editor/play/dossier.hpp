#pragma once

#include <wend/editor/picture/palette.hpp>
#include <wend/sandbox/game.hpp>

/// What one agent is doing in play, and why, in words.
namespace wend::editor {

struct Fact {
    std::string what;
    std::string value;
    Colour colour = colours::text;
};

struct Chapter {
    std::string_view title;
    std::vector<Fact> facts;
};

/// Its pulls are there only if the crowd was watching it.
std::vector<Chapter> dossier_of(sandbox::Game& game, Entity who);

struct Pull {
    std::string_view name;
    Vec2 velocity;
    Colour colour;
};
/// Those on the agent that the crowd is watching, that came to anything.
std::vector<Pull> pulls_in(const Crowd& crowd);

/// Its spawn's name, with a number if that spawn gave several.
std::string name_of(const sandbox::Game& game, Entity who);

}  // namespace wend::editor
