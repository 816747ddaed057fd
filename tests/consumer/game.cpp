// A game's first program, on a level that the installed command has baked.

#include <cstdio>
#include <cstdlib>

#include <wend/wend.hpp>

namespace {

int report(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return EXIT_FAILURE;
}

}  // namespace

int main() {
    auto level = wend::Level::load("vault.wend");
    if (!level) return report(level.error().message);
    auto guard = level->agent("guard");
    if (!guard) return report(guard.error().message);

    wend::Scene scene{*level};
    wend::Pathfinder finder{scene, *guard};
    wend::Path path;
    finder.find({2, 2}, {30, 12}, path);
    if (path.status != wend::PathStatus::found) return report("there is no path through the open gate");

    scene.set_open(*level->door("gate"), false);
    finder.find({2, 2}, {30, 12}, path);
    if (path.status != wend::PathStatus::unreachable) return report("closing the gate did not cut the path");
    return EXIT_SUCCESS;
}
