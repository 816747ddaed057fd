#pragma once

#include <wend/space/scene.hpp>

#include "level_files.hpp"
#include "options.hpp"

namespace wend::cli {

/// The options that change doors and links from how the designer left them.
class SceneArguments {
public:
    void add_doors(Options& options);
    void add_links(Options& options);

    Scene make_scene(const LevelFile& file) const;

private:
    std::vector<std::string> open_;
    std::vector<std::string> close_;
    std::vector<std::string> on_;
    std::vector<std::string> off_;
};

}  // namespace wend::cli
