#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include <wend/base/ids.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// What follows from a scene's blockers for each agent. The first query to need a result works it out, any that run
/// beside it wait, and the rest share it. A result depends only on the blockers, so it is no part of the scene's state.
class SharedWork {
public:
    enum class Topic : std::uint8_t { mesh_regions, graph_cuts, graph_regions };

    SharedWork(std::size_t agents, Memory memory) : entries_(agents * topics, memory) {}

    /// A topic always has the same `Work`, which is made from a `Memory` and then used again. `update(work)` is called
    /// unless it last was at this revision, and must not call this.
    template <class Work>
    const Work& get(Topic topic, AgentId agent, std::uint64_t revision, auto update) {
        Entry& entry = entries_[agent.index * topics + static_cast<std::size_t>(topic)];
        if (entry.revision.load(std::memory_order_acquire) != revision) {
            const std::scoped_lock lock{mutex_};
            if (entry.revision.load(std::memory_order_relaxed) != revision) {
                entry.revision.store(never, std::memory_order_relaxed);  // in case the host's memory throws
                if (!entry.work) {
                    Memory memory = entries_.get_allocator().resource();
                    entry.work = std::allocate_shared<Work>(std::pmr::polymorphic_allocator<>{memory}, memory);
                }
                update(*static_cast<Work*>(entry.work.get()));
                entry.revision.store(revision, std::memory_order_release);
            }
        }
        return *static_cast<const Work*>(entry.work.get());
    }

private:
    static constexpr std::size_t topics = 3;
    static constexpr std::uint64_t never = ~std::uint64_t{0};

    struct Entry {
        std::atomic<std::uint64_t> revision = never;
        std::shared_ptr<void> work;
    };

    std::mutex mutex_;
    std::pmr::vector<Entry> entries_;
};

}  // namespace wend
