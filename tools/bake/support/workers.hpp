#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include <wend/base/function_ref.hpp>

namespace wend::bake {

/// Thrown out of a bake that has been asked to stop.
struct Stopped {};

/// The bake's threads. Work must give the same result however it is shared out.
class Workers {
public:
    using Work = FunctionRef<void(std::size_t, std::size_t)>;

    /// 0 means one for each core. `should_stop` is asked before each item.
    explicit Workers(unsigned threads, std::function<bool()> should_stop = {});

    ~Workers();

    std::size_t size() const;
    /// Throws Stopped.
    void stop_if_asked() const;

    /// Calls `work(item, worker)` for each item below `count`, and waits. No two calls at once have the same `worker`,
    /// which is below `size()`. If one throws, so does this. `work` must not call this again.
    void for_each(std::size_t count, Work work) const;

    /// Calls `work(item)` for each of many small items.
    void for_each_small(std::size_t count, auto work) const {
        constexpr std::size_t chunk = 2048;
        for_each((count + chunk - 1) / chunk, [&](std::size_t number, std::size_t) {
            for (std::size_t item = number * chunk; item < count && item < (number + 1) * chunk; ++item) work(item);
        });
    }

private:
    class Pool;
    std::unique_ptr<Pool> pool_;
    std::function<bool()> should_stop_;
};

}  // namespace wend::bake
