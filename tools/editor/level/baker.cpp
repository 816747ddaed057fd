#include "baker.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace wend::editor {

class Baker::Worker {
public:
    using Clock = std::chrono::steady_clock;

    void work(const std::stop_token& stop) {
        std::unique_lock lock{mutex};
        while (has_order.wait(lock, stop, [this] { return !waiting.empty(); }) && !stop.stop_requested()) {
            const BakeOrder order = std::move(waiting.front());
            waiting.pop_front();
            is_baking = true;
            is_cancelled = false;
            is_superseded = !waiting.empty();
            started = Clock::now();
            progress = {"reading"};
            lock.unlock();
            bake(order, stop);
            lock.lock();
            is_baking = false;
        }
    }

    void bake(const BakeOrder& order, const std::stop_token& stop) {
        // A drag orders a bake in every frame. Were each dropped for the next, none would show until it ended.
        constexpr std::chrono::milliseconds grace{100};
        const auto should_stop = [&](bool has_reported) {
            return is_cancelled || stop.stop_requested() ||
                   (is_superseded && !order.output && (has_reported || Clock::now() > started + grace));
        };
        const auto report = [this](BakeReport made) {
            const std::scoped_lock lock{mutex};
            reports.push_back(std::move(made));
        };
        const auto note = [this](const bake::Progress& now) {
            const std::scoped_lock lock{mutex};
            progress = {std::string{now.stage}, now.done};
        };
        run_bake(order, {report, note, should_stop});
    }

    std::mutex mutex;
    std::condition_variable_any has_order;
    std::deque<BakeOrder> waiting;
    std::vector<BakeReport> reports;
    Progress progress;
    Clock::time_point started;
    bool is_baking = false;
    std::atomic<bool> is_superseded = false;
    std::atomic<bool> is_cancelled = false;
    /// Last, so that it stops before the rest goes.
    std::jthread thread{[this](const std::stop_token& stop) { work(stop); }};
};

Baker::Baker() : worker_{std::make_unique<Worker>()} {}
Baker::Baker(Baker&&) noexcept = default;
Baker& Baker::operator=(Baker&&) noexcept = default;
Baker::~Baker() = default;

void Baker::start(BakeOrder order) {
    const std::scoped_lock lock{worker_->mutex};
    std::erase_if(worker_->waiting, [](const BakeOrder& earlier) { return !earlier.output; });
    worker_->waiting.push_back(std::move(order));
    worker_->is_superseded = true;
    worker_->has_order.notify_one();
}

void Baker::cancel() {
    const std::scoped_lock lock{worker_->mutex};
    worker_->waiting.clear();
    worker_->is_cancelled = true;
}

std::vector<BakeReport> Baker::take_reports() {
    const std::scoped_lock lock{worker_->mutex};
    return std::exchange(worker_->reports, {});
}

bool Baker::has_reports() const {
    const std::scoped_lock lock{worker_->mutex};
    return !worker_->reports.empty();
}

bool Baker::is_busy() const {
    const std::scoped_lock lock{worker_->mutex};
    return worker_->is_baking || !worker_->waiting.empty() || !worker_->reports.empty();
}

Baker::Progress Baker::progress() const {
    const std::scoped_lock lock{worker_->mutex};
    Progress now = worker_->progress;
    if (worker_->is_baking)
        now.seconds = std::chrono::duration<double>(Worker::Clock::now() - worker_->started).count();
    return now;
}

}  // namespace wend::editor
