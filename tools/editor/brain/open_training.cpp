#include "open_training.hpp"

#include <mutex>
#include <thread>

#include <wend/bake/bake.hpp>
#include <wend/bake/support/workers.hpp>
#include <wend/import/read_level.hpp>
#include <wend/training/pedigree.hpp>

namespace wend::editor {

class OpenTraining::Run {
public:
    Run(std::string path, std::string text) : path_{std::move(path)}, text_{std::move(text)} {}

    std::mutex mutex;
    Progress progress{.is_running = true};
    std::optional<training::Pedigree> pedigree;
    std::vector<double> fittest;

    void stop() { thread_.request_stop(); }

private:
    Result<void> evolve(const std::stop_token& stop) {
        const auto should_stop = [&] { return stop.stop_requested(); };
        source::Diagnostics said{path_};
        const std::optional<training::Regimen> regimen = training::parse_regimen(text_, said);
        if (!regimen) return first_error(said);
        source::Diagnostics of_level{regimen->level};
        const std::optional<source::Level> level = source::read_level(regimen->level, of_level);
        const auto bytes = level ? bake::bake(*level, {.should_stop = should_stop}, of_level) : std::nullopt;
        if (!bytes) return first_error(of_level, "it was stopped");
        const Result<sandbox::Trial> trial = training::trial_in(*Level::load(*bytes), *regimen);
        if (!trial) return trial.error();
        const std::optional<training::Pedigree> start = training::Pedigree::of(*regimen, said);
        if (!start) return first_error(said);
        if (const auto tried = play_once(start->parent, *trial, 0); !tried) return tried.error();

        Evolution evolution{start->genome.genes(), regimen->evolution};
        const bake::Workers workers{std::max(std::thread::hardware_concurrency(), 2U) - 1};
        const auto in_parallel = [&](std::size_t count, Task task) {
            workers.for_each(count, [&](std::size_t i, std::size_t) { task(i); });
        };
        const auto fitness = [&](const Candidate& one) {
            return should_stop() ? 0 : fitness_of(start->genome.express(one.genes), *trial, one.seed).value_or(0);
        };
        while (evolution.generation() < regimen->generations) {
            const Generation last = evolution.step(fitness, in_parallel);
            if (should_stop()) break;
            const std::scoped_lock lock{mutex};
            progress.generations = regimen->generations;
            progress.history.push_back({last.best, last.mean, last.worst});
            fittest.assign(last.fittest.begin(), last.fittest.end());
            if (!pedigree) pedigree = start;
        }
        return {};
    }

    std::string path_;
    std::string text_;
    /// Last, so that it stops before the rest goes.
    std::jthread thread_{[this](const std::stop_token& stop) {
        const Result<void> done = evolve(stop);
        const std::scoped_lock lock{mutex};
        progress.is_running = false;
        progress.trouble = done.error().message;
    }};
};

OpenTraining::OpenTraining(Document document) : document_{std::move(document)} {}
OpenTraining::OpenTraining(OpenTraining&&) noexcept = default;
OpenTraining& OpenTraining::operator=(OpenTraining&&) noexcept = default;
OpenTraining::~OpenTraining() = default;

Result<OpenTraining> OpenTraining::open(std::string_view path) {
    Result<Document> document = Document::open(absolute_path(path));
    if (!document) return document.error();
    return OpenTraining{std::move(*document)};
}

Result<OpenTraining> OpenTraining::recover(const Rescue& rescue) {
    Result<OpenTraining> training = open(rescue.source);
    if (!training) training = OpenTraining{{rescue.source, {Json::object()}}};
    if (const Result<void> recovered = training->document_.recover(rescue.text, rescue.fingerprint); !recovered)
        return recovered.error();
    return training;
}

Result<void> OpenTraining::save_as(const std::string& path) {
    return document_.save_as(path, [&, from = document_.path()](const Json& root) {
        return root.with("level", moved_path(root["level"], from, path))
            .with("brain", moved_path(root["brain"], from, path));
    });
}

JsonFile OpenTraining::draft(const std::string& path, const std::string& level, std::string_view spawn,
                             const std::string& brain, const Json& brain_root) {
    Json genes = Json::list();
    for (const JsonItem& network : brain_root["neural"].items()) genes = genes.appended(network.value["name"]);
    const Json fitness = Json::object({{"health", 1.}, {"kills", 2.}, {"death", -1.}});
    return {Json::object({{"version", 1.},
                          {"level", path_from(path, level)},
                          {"spawn", spawn},
                          {"brain", path_from(path, brain)},
                          {"genes", genes},
                          {"fitness", fitness}})};
}

void OpenTraining::start() {
    generations_saved_ = 0;
    run_ = std::make_unique<Run>(document_.path(), document_.text());
}

void OpenTraining::stop() {
    if (run_) run_->stop();
}

OpenTraining::Progress OpenTraining::progress() const {
    if (!run_) return {};
    const std::scoped_lock lock{run_->mutex};
    return run_->progress;
}

Result<std::string> OpenTraining::fittest(const std::string& path) const {
    if (progress().history.empty()) return Error{ErrorCode::busy, "no generation has ended yet"};
    const std::scoped_lock lock{run_->mutex};
    return run_->pedigree->write_offspring(run_->fittest, path);
}

Result<void> OpenTraining::save_fittest(const std::string& path) {
    const std::size_t generations = progress().history.size();
    const Result<std::string> text = fittest(path);
    Result<void> written = text ? write_whole(path, *text, SafeFrom::power_cut) : text.error();
    if (written) generations_saved_ = generations;
    return written;
}

}  // namespace wend::editor
