#include "workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace wend::bake {

Workers::Workers(unsigned threads)
    : threads_{std::clamp(threads != 0 ? threads : std::thread::hardware_concurrency(), 1U, 256U)} {}

void Workers::for_each(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> work) const {
    std::atomic<std::size_t> next = 0;
    const auto take_items = [&](std::size_t worker) {
        for (std::size_t item = next++; item < count; item = next++) work(item, worker);
    };
    std::vector<std::future<void>> helpers;
    try {
        for (std::size_t worker = 1; worker < std::min(threads_, count); ++worker) {
            helpers.push_back(std::async(std::launch::async, take_items, worker));
        }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the threads that did start do it all
    }
    take_items(0);
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace wend::bake
