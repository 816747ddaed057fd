#include "watch.hpp"

#include <chrono>
#include <map>
#include <set>
#include <thread>

#include <wend/source/paths.hpp>

namespace wend::cli {
namespace {

namespace fs = std::filesystem;

/// Each file's time and size. Those of a missing file are values that no file has.
using Stamps = std::map<std::string, std::pair<fs::file_time_type, std::uintmax_t>>;

Stamps stamps_of(const Sources& sources, std::set<std::string> files) {
    for (const Source& source : sources.all) files.insert(source.path);
    Stamps stamps;
    for (const std::string& file : files) {
        std::error_code missing;
        stamps[file] = {fs::last_write_time(source::native(file), missing),
                        fs::file_size(source::native(file), missing)};
    }
    return stamps;
}

std::set<std::string> files_of(std::span<const Task> tasks) {
    std::set<std::string> files;
    for (const Task& task : tasks) {
        for (const record::Input& input : task.origin.inputs) files.insert(input.path);
        files.insert(task.origin.absent.begin(), task.origin.absent.end());
        for (const Product& product : task.products) files.insert(product.path);
    }
    return files;
}

}  // namespace

void watch(const Watch& steps) {
    std::set<std::string> files;
    std::map<std::string, std::pair<std::vector<record::Input>, bool>> told;
    for (bool is_first = true;; is_first = false) {
        // These are from before the run, so that a save during it is not missed. For the same reason a run that learns
        // of more files, or writes any, is followed by another, which has nothing to tell.
        const Sources sources = steps.find();
        const Stamps before = stamps_of(sources, files);
        std::vector<Task> tasks = steps.run(sources);
        files = files_of(tasks);

        std::erase_if(tasks, [&](const Task& task) {
            const std::pair state{task.origin.inputs, task.failed()};
            const bool is_same = std::exchange(told[task.source.path], state) == state;
            return is_same && std::ranges::count(task.products, Status::baked, &Product::status) == 0;
        });
        if (is_first || !tasks.empty()) steps.tell(sources, tasks);
        if (is_first) note("watching for changes; press Ctrl+C to stop\n");

        // An editor may save in several steps, so a change has to stand for one more look.
        for (Stamps last = before;;) {
            std::this_thread::sleep_for(std::chrono::milliseconds{150});
            Stamps now = stamps_of(steps.find(), files);
            if (now != before && now == last) break;
            last = std::move(now);
        }
    }
}

}  // namespace wend::cli
