/// The editor in its real window: how long a frame takes while a large map is panned, and how soon an edit shows baked.

#include <filesystem>
#include <numeric>

#include <fmt/core.h>
#include <unistd.h>

#include <wend/base/maths.hpp>
#include <wend/editor/window/window.hpp>

#include "../tools/editor/window/display.hpp"
#include "bench.hpp"

namespace wend::test {
namespace {

using namespace wend::editor;

class Bench {
public:
    ~Bench() { std::filesystem::remove_all(state_); }

    /// Returns the longest frame's own work, in seconds.
    double pan(const PublicMap& map) {
        open(map.file().string());
        const std::vector<PublicMap::Row> rows = map.grid_rows();
        for (const OverlaySpec& spec : overlay_specs()) editor_.study.show(spec.overlay, true);
        editor_.study.flooded = 1;
        editor_.study.has_path = true;
        editor_.study.path = {rows.back().from, rows.back().to, Via::graph};
        editor_.study.noise = {rows.back().from, 200};
        editor_.study.flow_goal = rows.back().to;
        settle();

        const Camera whole = editor_.camera;
        double longest = 0;
        for (const double zoom : {1., 4., 32.}) {
            constexpr int frames = 30;
            Window::Times sum;
            double worst = 0;
            for (int i = 0; i < frames; ++i) {
                editor_.camera.scale = whole.scale * zoom;
                editor_.camera.centre = whole.centre + direction_at(2 * pi * i / frames) * 200;
                const Window::Times times = window_.show(app_);
                sum = {sum.own + times.own, sum.graphics + times.graphics};
                worst = std::max(worst, times.own);
            }
            fmt::print("{:<16} {:>5.0f}x {:>9.2f} {:>9.2f} {:>12.0f}\n", map.name, zoom, 1e3 * sum.own / frames,
                       1e3 * worst, 1e3 * sum.graphics / frames);
            longest = std::max(longest, worst);
        }
        editor_.study = {};
        return longest;
    }

    void edit(std::string_view name) {
        open(fmt::format("{}/levels/{}.level.json", WEND_ROOT, name));
        editor_.study.show(Overlay::navmesh, true);
        const auto wall = std::ranges::find(editor_.view().things(), Sort::wall, &Thing::sort);
        const Selection selection{wall->address};
        std::vector<double> times;
        for (int i = 0; i < 21; ++i) {
            settle();
            const std::shared_ptr<const Bake> before = editor_.level.bake();
            times.push_back(seconds_taken([&] {
                editor_.apply(move_things(editor_.view(), selection, FloorId{0}, {i % 2 == 0 ? 0.25 : -0.25, 0}));
                for (window_.show(app_); editor_.study.is_showing(*before); window_.show(app_)) window_.wait(app_);
            }));
        }
        std::ranges::sort(times);
        const double frame = typical_seconds([&] { window_.show(app_); });
        fmt::print("{:<16} {:>9.0f} {:>9.0f} {:>12.0f}\n", name, 1e3 * times[times.size() / 2], 1e3 * times.back(),
                   1e3 * frame);
    }

    /// Returns the longest frame's own work, in seconds.
    double tree() {
        Json branches = Json::list();
        for (int i = 0; i < 50; ++i) {
            Json leaves = Json::list({"has_target"});
            for (int j = 0; j < 8; ++j) leaves = leaves.appended(fmt::format("wait({}.{})", i, j));
            branches = branches.appended(Json::object({{"when", fmt::format("time > {}", i)}, {"sequence", leaves}}));
        }
        editor_.adopt(OpenBrain{state_ + "/large.brain.json", BrainKind::tree});
        OpenBrain& brain = *editor_.brains.back();
        brain.document().apply(set_key(brain.view(), Address{} / "root", "selector", branches));
        settle();
        insist(brain.compiled().brain && brain.diagram().cards.size() == 501, "the tree has 501 nodes, and bakes");

        const Box bounds = brain.diagram().bounds;
        const auto time = [&](std::string_view what, double scale, bool edits) {
            constexpr int frames = 60;
            Window::Times sum;
            double worst = 0;
            for (int i = 0; i < frames; ++i) {
                brain.camera.scale = scale;
                brain.camera.centre = lerp(bounds.min, bounds.max, 0.49 + 0.02 * i / frames);
                const auto edit = [&] {
                    brain.document().apply(set_statement(brain.view(),
                                                         Address{} / "root" / "selector" / 25 / "sequence" / 1,
                                                         fmt::format("wait({})", i)));
                };
                const double editing = edits ? seconds_taken(edit) : 0;
                const Window::Times times = window_.show(app_);
                sum = {sum.own + times.own + editing, sum.graphics + times.graphics};
                worst = std::max(worst, times.own + editing);
            }
            fmt::print("{:<23} {:>9.2f} {:>9.2f} {:>12.0f}\n", what, 1e3 * sum.own / frames, 1e3 * worst,
                       1e3 * sum.graphics / frames);
            return worst;
        };
        const double worst =
            std::max({time("panning, all in view", 0.9 * brain.camera.screen.size().y / bounds.size().y, false),
                      time("panning, full size", 1, false), time("an edit in each frame", 1, true)});
        editor_.close(&brain);
        return worst;
    }

private:
    void settle() {
        do {
            window_.wait(app_);
            window_.show(app_);
        } while (app_.is_busy() || editor_.level.is_baking());
    }

    void open(const std::string& path) {
        editor_.adopt(*OpenLevel::open(path));
        settle();
        insist(editor_.level.bake() != nullptr, "the level bakes");
    }

    std::string state_ = std::filesystem::temp_directory_path() / ("wend-bench-" + std::to_string(getpid()));
    Display display_{1440, 900};
    Window window_ = *Window::open({});
    App app_{state_};
    Editor& editor_ = app_.editor;
};

}  // namespace
}  // namespace wend::test

int main() {
    using namespace wend::test;
    Bench bench;
    fmt::print("From an edit until its bake is on the screen, in ms\n{:<16} {:>9} {:>9} {:>12}\n", "level", "median",
               "worst", "one frame");
    for (const char* const name : {"heist", "manor", "rooftop", "arena", "monsters", "tanks"}) bench.edit(name);

    fmt::print("\nA tree of 501 nodes, in ms a frame\n{:<23} {:>9} {:>9} {:>12}\n", "", "own", "worst", "OpenGL");
    double longest = bench.tree();

    fmt::print("\nPanning with every overlay and probe on, in ms a frame\n{:<16} {:>6} {:>9} {:>9} {:>12}\n", "map",
               "zoom", "own", "worst", "OpenGL");
    for (const PublicMap& map : all_maps()) {
        if (map.name != "Berlin_0_1024" && map.name != "TheFrozenSea") continue;
        insist(map.is_present(), "the map " + map.name + " is there");
        longest = std::max(longest, bench.pan(map));
    }
    print_ratio("editor", 0.016 / longest);
}
