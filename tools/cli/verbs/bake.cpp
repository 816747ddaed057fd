#include <cmath>
#include <thread>

#include <fmt/core.h>

#include "options.hpp"
#include "pipeline/depfile.hpp"
#include "pipeline/report.hpp"
#include "pipeline/watch.hpp"
#include "source_arguments.hpp"
#include "verdict.hpp"

namespace wend::cli {
namespace bake_verb {
namespace {

unsigned cores() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

struct Arguments {
    std::vector<std::string> sources;
    std::vector<std::string> excluded;
    std::optional<std::string> output;
    std::optional<std::string> depfile;

    Recipe recipe;
    Manner manner{.jobs = cores()};
    bool watch = false;
    bool json = false;
};

Vec2 read_spacing(std::string_view text) {
    const std::size_t comma = text.find(',');
    const double across = read_positive(text.substr(0, comma));
    return {across, comma == std::string_view::npos ? across : read_positive(text.substr(comma + 1))};
}

std::size_t read_megabytes(std::string_view text) {
    constexpr double past_any_file = 4e9;
    return static_cast<std::size_t>(std::min(std::round(read_non_negative(text) * 1e6), past_any_file));
}

unsigned read_jobs(std::string_view text) {
    constexpr std::size_t most = 1024;
    const std::size_t count = text == "0" ? cores() : read_count(text);
    if (count > most) throw BadUsage{fmt::format("{} is too many; the limit is {}", count, most)};
    return static_cast<unsigned>(count);
}

Arguments parse(const Call& call) {
    Arguments arguments;
    Recipe& recipe = arguments.recipe;
    Manner& manner = arguments.manner;
    Options options;
    options.files("SOURCE", "Levels (Tiled, LDtk, .level.json, .map or .mesh), or folders of them", arguments.sources);
    options.value({"-o,--output", "FILE|DIR", "Where to write; by default, beside each source, as NAME.wend"},
                  arguments.output, read_text);
    add_source_options(options, recipe.reading);
    add_exclude_option(options, arguments.excluded);
    options.flag("--quick", "Leave out the indexes: paths cost the same, and take longer", recipe.quick);
    options.value({"--radius", "R", "Give every agent this radius"}, recipe.radius, read_non_negative);
    options.value({"--spacing", "S|SX,SY", "Set the navgraph's nodes this far apart"}, recipe.spacing, read_spacing);

    options.value({"--index-budget", "MB", "The most that each index may take; by default, 32"}, recipe.index_budget,
                  read_megabytes);
    options.value({"-j,--jobs,--threads", "N", "By default, one for each core; files are the same with any number"},
                  manner.jobs, read_jobs);
    options.flag("--strict", "Fail a level that has warnings", manner.strict);
    options.flag("--force", "Bake even what is up to date", manner.force);
    options.flag("--stale", "Bake nothing; say what is out of date, and fail if anything is", manner.only_looks);
    options.flag("--watch", "Keep running, and bake again whenever a file is saved", arguments.watch);
    options.value({"--depfile", "FILE", "List every file read, for Ninja or Make"}, arguments.depfile, read_text);
    options.flag("--json", "Report in a line of JSON for each level", arguments.json);
    options.parse(call);

    if (manner.only_looks && (manner.force || arguments.watch || arguments.depfile)) {
        throw BadUsage{"--stale writes nothing, so it does not go with --force, --watch or --depfile"};
    }
    return arguments;
}

std::vector<Task> bake_all(const Sources& sources, const Arguments& arguments) {
    std::vector<Task> tasks = run_batch(sources, arguments.recipe, arguments.manner);
    if (arguments.depfile) write_depfile(*arguments.depfile, tasks);
    return tasks;
}

void tell(const Sources& sources, std::span<const Task> tasks, const Arguments& arguments) {
    report(sources.problems);
    if (sources.is_one_file && tasks.front().products.size() <= 1 && !arguments.manner.only_looks) {
        report_in_full(tasks.front(), arguments.recipe, arguments.manner, arguments.json);
    } else {
        for (const Task& task : tasks) report_in_brief(task, arguments.json);
        if (!arguments.json) print_totals(tasks);
    }
    flush();
}

bool is_up_to_date(const Task& task) {
    return !task.failed() && std::ranges::count(task.products, Status::stale, &Product::status) == 0;
}

Exit run(const Call& call) {
    Arguments arguments = parse(call);
    const auto find = [&] { return find_sources(arguments.sources, arguments.output, arguments.excluded); };
    if (arguments.watch) {
        watch({.find = find,
               .run =
                   [&](const Sources& sources) {
                       std::vector<Task> tasks = bake_all(sources, arguments);
                       arguments.manner.force = false;
                       return tasks;
                   },
               .tell = [&](const Sources& sources, std::span<const Task> tasks) { tell(sources, tasks, arguments); }});
    }

    const Sources sources = find();
    const std::vector<Task> tasks = bake_all(sources, arguments);
    tell(sources, tasks, arguments);
    const bool is_found = !sources.failed(arguments.manner.strict);
    if (is_found && std::ranges::all_of(tasks, &Task::is_passed_over)) {
        fail(arguments.sources.front(), "there is no level here; `wend bake --help` lists the formats");
    }
    return is_found && std::ranges::all_of(tasks, is_up_to_date) ? Exit::answered : Exit::bad_input;
}

}  // namespace
}  // namespace bake_verb

const Verb verbs::bake{"bake", "Bake levels and brains into .wend files",
                       "wend bake levels/manor.level.json -o manor.wend", bake_verb::run};

}  // namespace wend::cli
