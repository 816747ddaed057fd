#include <fmt/core.h>

#include <wend/bake/support/workers.hpp>
#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/source/paths.hpp>
#include <wend/training/pedigree.hpp>

#include "json_line.hpp"
#include "level_files.hpp"
#include "options.hpp"
#include "svg/fitness_plot.hpp"
#include "words.hpp"

namespace wend::cli {
namespace train_verb {
namespace {

using training::Pedigree;
using training::Regimen;

struct Arguments {
    std::string file;
    std::string output;
    std::optional<std::string> plot;
    std::optional<std::string> checkpoint;
    std::optional<std::size_t> generations;
    std::size_t threads = 0;
    bool json = false;
};

Arguments parse(const Call& call) {
    Arguments arguments;
    Options options;
    options.file("FILE", "A NAME.training.json", arguments.file);
    options.value({"-o,--output", "FILE", "Where to write the fittest, as a NAME.brain.json"}, arguments.output,
                  read_text);
    options.value({"--plot", "OUT.svg", "Where to draw the fitness; by default, beside the output"}, arguments.plot,
                  read_text);
    options.value({"--checkpoint", "FILE", "Save each generation here, and resume from it if it is there"},
                  arguments.checkpoint, read_text);
    options.value({"--generations", "N", "How many there are to be in all, whatever the file says"},
                  arguments.generations, read_count);
    options.value({"-j,--jobs,--threads", "N", "By default, one for each core. Any number gives the same brain"},
                  arguments.threads, read_threads);
    options.flag("--json", "Report each generation in a line of JSON", arguments.json);
    options.parse(call);
    if (arguments.output.empty()) throw BadUsage{"say where to write the brain, as in -o evolved.brain.json"};
    return arguments;
}

/// How far a training has got: all that a checkpoint holds.
struct Course {
    void fields(Archive& archive) {
        constexpr std::string_view other = "it is of a training with another level, brain or settings";
        archive.match(fingerprint, other);
        std::vector<double> population{evolution.population().begin(), evolution.population().end()};
        archive.list(history, [&](svg::Fitnesses& x) {
            archive(x.best, x.mean, x.worst);
            archive.require(std::abs(x.best) + std::abs(x.mean) + std::abs(x.worst) < 1e30, "a bad fitness");
        });
        archive(fittest, population);
        if (archive.is_restoring() && archive)
            archive.require(evolution.resume(static_cast<std::uint32_t>(history.size()), population), other,
                            ErrorCode::mismatch);
    }

    std::uint64_t fingerprint = 0;
    Evolution evolution;
    std::vector<svg::Fitnesses> history;
    std::vector<double> fittest;
};

void resume(Snapshot& snapshot, const std::string& path) {
    if (std::error_code unreadable; !std::filesystem::exists(source::native(path), unreadable)) return;
    const auto bytes = read_file(path, baked::largest_file);
    if (!bytes) fail(path, bytes.error().message);
    if (const Result<void> restored = snapshot.restore(*bytes); !restored)
        fail(path, restored.error().message + "; to start afresh, give another --checkpoint");
}

void print_progress(const Generation& last, std::size_t generations, bool as_json) {
    if (as_json) {
        JsonLine json;
        json.key("generation").value(last.number + 1);
        json.key("best").value(last.best);
        json.key("mean").value(last.mean);
        json.key("worst").value(last.worst);
        json.print();
    } else {
        print(fmt::format("generation {} of {}: best {:.2f}, mean {:.2f}, worst {:.2f}\n", last.number + 1, generations,
                          last.best, last.mean, last.worst));
    }
    flush();
}

std::string plot_beside(const std::string& output) {
    std::string stem = stem_of(output);
    if (stem.ends_with(".brain")) stem = stem_of(stem);
    return stem + ".fitness.svg";
}

Regimen require_regimen(const std::string& path) {
    source::Diagnostics diagnostics{path};
    std::optional<Regimen> regimen = training::read_regimen(diagnostics);
    report(diagnostics);
    if (!regimen) throw Stop{Exit::bad_input};
    return std::move(*regimen);
}

Pedigree require_pedigree(const Regimen& regimen) {
    source::Diagnostics diagnostics{regimen.brain};
    std::optional<Pedigree> pedigree = Pedigree::of(regimen, diagnostics);
    report(diagnostics);
    if (!pedigree) throw Stop{Exit::bad_input};
    return std::move(*pedigree);
}

Exit run(const Call& call) {
    const Arguments arguments = parse(call);
    const Regimen regimen = require_regimen(arguments.file);
    const std::string plot = arguments.plot.value_or(plot_beside(arguments.output));
    require_apart(std::array{arguments.file, regimen.level, regimen.brain},
                  {{"-o", arguments.output}, {"--plot", plot}, {"--checkpoint", arguments.checkpoint}});
    const LevelFile file = load_or_bake(regimen.level, {});
    require_apart(file.inputs, {{"--plot", plot}});  // the output may well be one of the level's brains
    const sandbox::Trial trial = file.require(training::trial_in(file.level, regimen));

    const Pedigree pedigree = require_pedigree(regimen);

    const auto tried = play_once(pedigree.parent, trial, 0);
    if (!tried) fail(file.path, tried.error().message);

    // The level's own fingerprint would change with each brain that is written into it. How a run ends does not.
    const std::uint64_t course_of_play = (*tried)->world().snapshot().hash();
    Course course{mixed(regimen.fingerprint(), course_of_play), Evolution{pedigree.genome.genes(), regimen.evolution}};
    Snapshot snapshot;
    snapshot.include("training", course);
    if (arguments.checkpoint) resume(snapshot, *arguments.checkpoint);
    const auto write_results = [&] {
        save_text(arguments.output, pedigree.write_offspring(course.fittest, arguments.output));
        save_text(plot, svg::plot_fitness(course.history, fmt::format("Fitness of {}", regimen.spawn)));
    };

    const bake::Workers workers{static_cast<unsigned>(arguments.threads)};
    const auto in_parallel = [&](std::size_t count, wend::Task task) {
        workers.for_each(count, [&](std::size_t i, std::size_t) { task(i); });
    };
    const auto fitness = [&](const Candidate& one) {
        return fitness_of(pedigree.genome.express(one.genes), trial, one.seed).value_or(0);
    };
    const std::size_t generations = arguments.generations.value_or(regimen.generations);
    if (course.history.size() >= generations) write_results();
    while (course.history.size() < generations) {
        const Generation last = course.evolution.step(fitness, in_parallel);
        course.history.push_back({last.best, last.mean, last.worst});
        course.fittest.assign(last.fittest.begin(), last.fittest.end());
        if (arguments.checkpoint) save(*arguments.checkpoint, snapshot.save());
        write_results();
        print_progress(last, generations, arguments.json);
    }
    if (!arguments.json) print(fmt::format("wrote {} and {}\n", printable(arguments.output), printable(plot)));
    return Exit::answered;
}

}  // namespace
}  // namespace train_verb

const Verb verbs::train{"train", "Evolve a brain in runs of a level",
                        "wend train levels/arena.training.json -o evolved.brain.json", train_verb::run};

}  // namespace wend::cli
