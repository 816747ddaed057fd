// `wend bake` over all the Tiled and LDtk files, and again with nothing changed.

#include <random>

#include <fmt/core.h>

#include "bench.hpp"

int main() {
    using namespace wend::test;
    namespace fs = std::filesystem;

    const std::string data = WEND_ROOT "/../shared/data/";
    insist(fs::exists(data + "tiled"), data + "tiled is missing");
    const fs::path output = fs::temp_directory_path() / fmt::format("wend-{}", std::random_device{}());
    const std::string command =
        fmt::format("'{0}' bake '{1}tiled' '{1}ldtk' -o '{2}' >'{2}.txt' 2>&1", WEND_COMMAND, data, output.string());
    // It exits with 1, since some of the maps mark nothing as solid.
    const auto bake = [&] { insist(std::system(command.c_str()) != -1 && fs::exists(output), "the bake did not run"); };

    const double first = typical_seconds([&] {
        fs::remove_all(output);
        bake();
    });
    const double second = typical_seconds(bake);
    fs::remove_all(output);
    fs::remove(output.string() + ".txt");
    fmt::print("first run {:.0f} ms, second {:.0f} ms\n", 1e3 * first, 1e3 * second);
    print_ratio("pipeline", first / second);
}
