#include "batch.hpp"

#include <wend/bake/support/workers.hpp>
#include <wend/base/internal/files.hpp>
#include <wend/record/inputs.hpp>
#include <wend/source/paths.hpp>

#include "clashes.hpp"
#include "oven.hpp"
#include "survey.hpp"

namespace wend::cli {
namespace {

namespace fs = std::filesystem;

/// A source that exhausts the memory must not stop the others. It gets no hash, so its failure is not remembered.
record::WitnessedReading try_to_read(const std::string& path, const source::ReadOptions& options) {
    try {
        return record::read_and_hash(path, options);
    } catch (const std::bad_alloc&) {
        const source::Diagnostic error{.file = path, .message = "reading this ran out of memory"};
        return {.origin = {.tool = std::string{record::tool_version},
                           .inputs = {record::Input{path}},
                           .diagnostics = {error}}};
    }
}

void read(Task& task, const Recipe& recipe) {
    StageClock clock;
    clock.enter({.stage = "read"});
    auto [levels, origin, brain] = try_to_read(task.source.path, recipe.reading);
    clock.pause();
    task.origin = std::move(origin);
    task.origin.settings = to_text(recipe);
    if (task.source.output && levels.size() > 1) {
        task.origin.diagnostics.push_back({.file = task.source.path, .message = too_many_levels(task.origin.levels)});
        return;
    }
    if (brain)
        task.products.push_back(
            {.path = task.source.output_for("", ".wend"), .brain = std::move(brain), .clock = clock});
    for (auto& [name, level] : levels) {
        apply(recipe, level);
        task.products.push_back({.level = name,
                                 .path = task.source.output_for(name, ".wend"),
                                 .unbaked = std::move(level),
                                 .clock = clock});
    }
}

/// The file only saves time, so it is no error if it cannot be written.
void remember_refusals(const std::string& path, record::Refusals refusals, std::span<const Task> tasks) {
    std::error_code ignored;
    std::erase_if(refusals, [&](const auto& entry) { return !fs::exists(source::native(entry.first), ignored); });
    for (const Task& task : tasks) {
        refusals.erase(task.source.path);
        const bool could_be_read = task.origin.inputs.front().hash != 0;
        if (task.products.empty() && could_be_read) refusals[task.source.path] = task.origin;
    }
    if (refusals.empty()) {
        fs::remove(source::native(path), ignored);
    } else if (const auto bytes = record::write_refusals(refusals); !std::ranges::equal(bytes, read_if_there(path))) {
        fs::create_directories(source::native(path).parent_path(), ignored);
        static_cast<void>(write_file(path, bytes));
    }
}

}  // namespace

std::vector<Task> run_batch(const Sources& sources, const Recipe& recipe, const Manner& manner) {
    const std::string refusals_path = sources.home + "/.wend-refusals";
    const record::Refusals refusals =
        sources.is_one_file ? record::Refusals{} : record::read_refusals(read_if_there(refusals_path));
    const Survey survey{sources.all, recipe, refusals};

    std::vector<Task> tasks(sources.all.size());
    const bake::Workers workers{static_cast<unsigned>(std::clamp<std::size_t>(tasks.size(), 1, manner.jobs))};
    workers.for_each(tasks.size(), [&](std::size_t number, std::size_t) {
        const Source& source = sources.all[number];
        Task& task = tasks[number];
        task = manner.force ? Task{.source = source, .why_stale = "--force was given"} : survey.recall(source);
        if (!task.why_stale.empty()) read(task, recipe);
        task.is_passed_over = task.origin.is_other_json && !sources.is_one_file;
    });
    refuse_clashes(tasks);
    if (!manner.only_looks) {
        bake_stale(tasks, recipe, manner, sources.is_one_file && tasks.front().products.size() == 1);
        if (!sources.is_one_file) remember_refusals(refusals_path, refusals, tasks);
    }
    if (manner.strict) {
        for (Task& task : tasks) {
            for (Product& product : task.products) {
                if (product.status == Status::skipped) hold_to_strict(task, product);
            }
        }
    }
    return tasks;
}

}  // namespace wend::cli
