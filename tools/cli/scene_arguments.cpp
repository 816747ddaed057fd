#include "scene_arguments.hpp"

#include <wend/source/describe.hpp>

namespace wend::cli {
namespace {

void require_apart(std::span<const std::string> some, std::span<const std::string> others, const char* options) {
    const auto both = std::ranges::find_first_of(some, others);
    if (both != some.end()) throw BadUsage{source::quote(*both) + " is given to both " + options + "; choose one"};
}

}  // namespace

void SceneArguments::add_doors(Options& options) {
    options.values({"--open", "DOOR", "Open this door; may be repeated"}, open_, read_text);
    options.values({"--close", "DOOR", "Close this door; may be repeated"}, close_, read_text);
}

void SceneArguments::add_links(Options& options) {
    options.values({"--on", "LINK", "Switch this link on; may be repeated"}, on_, read_text);
    options.values({"--off", "LINK", "Switch this link off; may be repeated"}, off_, read_text);
}

Scene SceneArguments::make_scene(const LevelFile& file) const {
    require_apart(open_, close_, "--open and --close");
    require_apart(on_, off_, "--on and --off");

    Scene scene{file.level};
    for (const std::string& door : open_) scene.set_open(file.require(file.level.door(door)), true);
    for (const std::string& door : close_) scene.set_open(file.require(file.level.door(door)), false);
    for (const std::string& link : on_) scene.set_on(file.require(file.level.link(link)), true);
    for (const std::string& link : off_) scene.set_on(file.require(file.level.link(link)), false);
    return scene;
}

}  // namespace wend::cli
