#pragma once

#include <wend/space/scene.hpp>

#include "level_files.hpp"
#include "options.hpp"

namespace wend::cli {

/// The options that change doors and links from how the designer left them, and add blockers.
class SceneArguments {
public:
    /// A blocker whose floor has not been looked up yet.
    struct Block {
        std::vector<Vec2> points;
        std::optional<std::string> floor;
        double radius = 0;
        bool opaque = false;
    };

    void add_doors(Options& options);
    void add_links(Options& options);
    void add_blockers(Options& options);

    Scene make_scene(const LevelFile& file) const;

private:
    std::vector<std::string> press_;
    std::vector<std::string> open_;
    std::vector<std::string> close_;
    std::vector<std::string> on_;
    std::vector<std::string> off_;
    std::vector<Block> blocks_;
};

}  // namespace wend::cli
