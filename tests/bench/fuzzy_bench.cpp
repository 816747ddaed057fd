#include <filesystem>
#include <memory>

#include <fl/Engine.h>
#include <fl/imex/FllImporter.h>
#include <fl/variable/InputVariable.h>
#include <fl/variable/OutputVariable.h>
#include <fmt/core.h>

#include <wend/decide/fuzzy_engine.hpp>

#include "bench.hpp"
#include "race.hpp"
#include "support/domains.hpp"

/// The published FuzzyLite engines, evaluated by libfuzzylite and by Wend on the same random inputs.
namespace wend::test {
namespace {

using Row = std::vector<double>;

double race_on(const std::filesystem::path& path) {
    const std::unique_ptr<fl::Engine> peer{fl::FllImporter{}.fromFile(path.string())};
    FuzzyEngine ours = *FuzzyEngine::of(brain_from_file(path.string()));
    Rng rng;
    std::vector<Row> rows(5000);
    for (Row& row : rows) {
        for (const fl::InputVariable* const input : peer->inputVariables())
            row.push_back(input->getMinimum() + input->range() * rng.unit());
    }
    const auto ask_peer = [&](const Row& row) {
        for (std::size_t i = 0; i < row.size(); ++i) peer->getInputVariable(i)->setValue(row[i]);
        peer->process();
    };
    for (const Row& row : rows) {
        ask_peer(row);
        const std::span<const double> answers = ours.evaluate(row);
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const fl::OutputVariable& output = *peer->getOutputVariable(i);
            insist(std::isnan(answers[i]) ? std::isnan(output.getValue())
                                          : std::abs(answers[i] - output.getValue()) <= 1e-4 * output.range(),
                   "both give the same outputs");
        }
    }
    const RaceTimes times = race(rows, ask_peer, [&](const Row& row) { ours.evaluate(row); });
    fmt::print("{:22}{:12.2f}{:10.3f}{:8.1f}\n", path.stem().string(), times.peer, times.ours, times.ratio());
    return times.ratio();
}

void run() {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/fuzzy";
    insist(exists(folder), "../shared/data/fuzzy is there");
    std::vector<std::filesystem::path> engines;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() == ".fll") engines.push_back(entry.path());
    }
    std::ranges::sort(engines);
    fmt::print("{:22}{:>12}{:>10}{:>8}\n", "microseconds", "fuzzylite", "Wend", "ratio");
    std::vector<double> ratios(engines.size());
    std::ranges::transform(engines, ratios.begin(), race_on);
    print_ratio("fuzzy", geometric_mean(ratios));
}

}  // namespace
}  // namespace wend::test

int main() {
    wend::test::run();
}
