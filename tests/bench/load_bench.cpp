// Loading a baked level, with every check, beside reading its bytes.

#include <fmt/core.h>
#include <unistd.h>

#include <wend/base/internal/files.hpp>

#include "bench.hpp"
#include "support/levels.hpp"

int main(int count, char** arguments) {
    using namespace wend::test;
    const std::string path = std::filesystem::temp_directory_path() / fmt::format("wend-bench-{}.wend", getpid());
    fmt::print("Load, in ms, from the system's cache\n\n{:<16}{:>10}{:>10}{:>10}{:>10}\n", "map", "file MB", "read",
               "load", "multiple");
    std::vector<double> ratios;
    for (const PublicMap& map : chosen_maps({arguments, static_cast<std::size_t>(count)}, game_maps())) {
        const std::vector<std::byte> bytes = bake_bytes(map.read());
        insist(static_cast<bool>(wend::write_file(path, bytes)), "cannot write " + path);
        std::array<double, 11> reads{};
        std::array<double, 11> loads{};
        for (std::size_t i = 0; i < reads.size(); ++i) {
            reads[i] = seconds_taken(
                [&] { insist(wend::read_file(path, bytes.size())->size() == bytes.size(), "it is cut short"); });
            loads[i] = seconds_taken([&] { insist(static_cast<bool>(wend::Level::load(path)), "it does not load"); });
        }
        const double read = median(reads);
        const double load = median(loads);
        fmt::print("{:<16}{:>10.1f}{:>10.2f}{:>10.2f}{:>10.1f}\n", map.name, static_cast<double>(bytes.size()) / 1e6,
                   1e3 * read, 1e3 * load, load / read);
        ratios.push_back(read / load);
    }
    std::filesystem::remove(path);
    fmt::print("\nGeometric mean: {:.1f} times as long\n", 1 / geometric_mean(ratios));
    print_ratio("load", geometric_mean(ratios));
}
