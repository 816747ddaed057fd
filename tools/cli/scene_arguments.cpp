#include "scene_arguments.hpp"

#include <wend/source/describe.hpp>

namespace wend::cli {
namespace {

void require_apart(std::span<const std::string> some, std::span<const std::string> others, const char* options) {
    const auto both = std::ranges::find_first_of(some, others);
    if (both != some.end()) throw BadUsage{source::quote(*both) + " is given to both " + options + "; choose one"};
}

void read_block_part(std::string_view part, SceneArguments::Block& block) {
    constexpr std::string_view radius = "radius=";
    if (part == "opaque") {
        block.opaque = true;
    } else if (part.starts_with(radius)) {
        block.radius = read_non_negative(part.substr(radius.size()));
    } else if (part.find(',') == std::string_view::npos) {
        throw BadUsage{source::quote(part) +
                       " is not X,Y[,FLOOR], radius=R or opaque; write a shape as 2,1:5,1:radius=0.5"};
    } else {
        const auto [at, floor] = read_place(part);
        if (floor && block.floor && floor != block.floor)
            throw BadUsage{"the points are on both " + source::quote(*block.floor) + " and " + source::quote(*floor) +
                           "; name one floor, and part the points with colons"};
        if (floor) block.floor = floor;
        block.points.push_back(at);
    }
}

SceneArguments::Block read_block(std::string_view text) {
    SceneArguments::Block block;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(':', start), text.size());
        read_block_part(text.substr(start, end - start), block);
        start = end + 1;
    }
    if (block.points.size() < (block.radius > 0 ? 1U : 2U))
        throw BadUsage{source::quote(text) + " has no size; give two points or more, or one and radius=R"};
    return block;
}

}  // namespace

void SceneArguments::add_doors(Options& options) {
    options.values({"--open", "DOOR", "Open this door; may be repeated"}, open_, read_text);
    options.values({"--close", "DOOR", "Close this door; may be repeated"}, close_, read_text);
    options.values({"--press", "SWITCH", "Press this switch, before any other change; may be repeated"}, press_,
                   read_text);
}

void SceneArguments::add_links(Options& options) {
    options.values({"--on", "LINK", "Switch this link on; may be repeated"}, on_, read_text);
    options.values({"--off", "LINK", "Switch this link off; may be repeated"}, off_, read_text);
}

void SceneArguments::add_blockers(Options& options) {
    options.values(
        {"--block", "X,Y:X,Y...", "Add a convex blocker; :radius=R rounds it, :opaque stops sight; may be repeated"},
        blocks_, read_block);
}

Scene SceneArguments::make_scene(const LevelFile& file) const {
    require_apart(open_, close_, "--open and --close");
    require_apart(on_, off_, "--on and --off");

    Scene scene{file.level};
    for (const std::string& lever : press_) scene.press(file.require(file.level.switch_named(lever)));
    for (const std::string& door : open_) scene.set_open(file.require(file.level.door(door)), true);
    for (const std::string& door : close_) scene.set_open(file.require(file.level.door(door)), false);
    for (const std::string& link : on_) scene.set_on(file.require(file.level.link(link)), true);
    for (const std::string& link : off_) scene.set_on(file.require(file.level.link(link)), false);
    for (const auto& [points, floor, radius, opaque] : blocks_) {
        const Position origin = file.locate({.floor = floor});
        if (!scene.blocker(scene.add_blocker({.at = origin, .points = points, .radius = radius, .opaque = opaque})))
            throw BadUsage{"--block: a number is too large; keep each within 1e30"};
    }
    return scene;
}

}  // namespace wend::cli
