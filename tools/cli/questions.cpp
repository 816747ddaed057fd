#include "questions.hpp"

#include <chrono>
#include <numeric>

#include <fmt/core.h>

namespace wend::cli {
namespace {

std::vector<Query> gather(const Questions& questions, const LevelFile& level) {
    if (!questions.queries) return {{level.locate(*questions.from), level.locate(questions.to.value_or(Place{}))}};

    source::Diagnostics diagnostics{*questions.queries == "-" ? "standard input" : *questions.queries};
    std::vector<Query> queries = read_queries(*questions.queries, diagnostics);
    report(diagnostics);
    if (diagnostics.failed()) throw Stop{Exit::bad_input};
    return queries;
}

void note_stats(std::vector<double> microseconds) {
    const std::size_t count = microseconds.size();
    double mean = 0;
    double p99 = 0;
    if (count > 0) {
        std::ranges::sort(microseconds);
        mean = std::reduce(microseconds.begin(), microseconds.end()) / static_cast<double>(count);
        p99 = microseconds[count - 1 - count / 100];
    }
    note(fmt::format("{{\"queries\": {}, \"mean_us\": {:.3f}, \"p99_us\": {:.3f}}}\n", count, mean, p99));
}

}  // namespace

void Questions::add_to(Options& options) {
    options.file("FILE", "A baked level", file);
    options.value({"--from", "X,Y[,FLOOR]", "The first point"}, from, read_place);
    options.value({"--to", "X,Y[,FLOOR]", "The second point"}, to, read_place);
    options.value({"--queries", "FILE", "Answer each line, x1 y1 x2 y2, of this file; - is standard input"}, queries,
                  read_text);
    options.flag("--json", "Print each answer as a line of JSON", json);
    options.flag("--stats", "End standard error with the mean and 99th percentile times", stats);
    scene.add_doors(options);
}

void Questions::require_points() const {
    if (queries && (from || to)) throw BadUsage{"--queries takes the place of --from and --to; give one or the other"};
    if (!queries && !(from && to)) throw BadUsage{"give both --from=X,Y and --to=X,Y, or else --queries FILE"};
}

void Questions::answer(const LevelFile& level, FunctionRef<void(const Query&)> ask, FunctionRef<void()> tell) const {
    using Clock = std::chrono::steady_clock;
    std::vector<double> microseconds;
    for (const Query& query : gather(*this, level)) {
        const Clock::time_point start = Clock::now();
        ask(query);
        const std::chrono::duration<double, std::micro> taken = Clock::now() - start;
        microseconds.push_back(taken.count());
        tell();
    }
    flush();
    if (stats) note_stats(std::move(microseconds));
}

}  // namespace wend::cli
