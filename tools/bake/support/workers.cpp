#include "workers.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace wend::bake {

/// The threads last for the whole bake, since the labels share out hundreds of batches that each take about as long as
/// starting a thread does.
class Workers::Pool {
public:
    explicit Pool(std::size_t helpers) {
        try {
            while (threads_.size() < helpers) {
                threads_.emplace_back(
                    [this, worker = threads_.size() + 1](const std::stop_token& stop) { help(stop, worker); });
            }
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the threads that did start do it all
        }
    }

    std::size_t size() const { return threads_.size() + 1; }

    void run(std::size_t count, Work work) {
        std::unique_lock lock{mutex_};
        work_ = work;
        count_ = count;
        next_ = 0;
        has_work_.notify_all();
        take_items(lock, 0);
        is_done_.wait(lock, [this] { return busy_ == 0; });
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    void help(const std::stop_token& stop, std::size_t worker) {
        std::unique_lock lock{mutex_};
        while (has_work_.wait(lock, stop, [this] { return next_ < count_; })) take_items(lock, worker);
    }

    void take_items(std::unique_lock<std::mutex>& lock, std::size_t worker) {
        ++busy_;
        lock.unlock();
        std::exception_ptr failure;
        try {
            for (std::size_t item = next_++; item < count_; item = next_++) work_(item, worker);
        } catch (...) {
            failure = std::current_exception();
            next_ = count_;
        }
        lock.lock();
        if (failure) failure_ = failure;
        if (--busy_ == 0) is_done_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::condition_variable is_done_;
    Work work_;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::size_t busy_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;  ///< Last, so that they stop before the rest goes.
};

Workers::Workers(unsigned threads, std::function<bool()> should_stop)
    : pool_{std::make_unique<Pool>(std::clamp(threads != 0 ? threads : std::thread::hardware_concurrency(), 1U, 256U) -
                                   1)},
      should_stop_{std::move(should_stop)} {}

Workers::~Workers() = default;

std::size_t Workers::size() const {
    return pool_->size();
}

void Workers::stop_if_asked() const {
    if (should_stop_ && should_stop_()) throw Stopped{};
}

void Workers::for_each(std::size_t count, Work work) const {
    pool_->run(count, [&](std::size_t item, std::size_t worker) {
        stop_if_asked();
        work(item, worker);
    });
}

}  // namespace wend::bake
