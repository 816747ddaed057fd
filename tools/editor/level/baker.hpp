#pragma once

#include "live_bake.hpp"

namespace wend::editor {

/// Bakes on a thread of its own. No call here waits for a bake, but the destructor does, for it to stop.
class Baker {
public:
    Baker();
    Baker(Baker&&) noexcept;
    Baker& operator=(Baker&&) noexcept;
    ~Baker();

    /// It takes the place of any bake that is waiting or under way, unless that one has a file to write.
    void start(BakeOrder order);
    void cancel();

    /// Those that have come since the last call, in order.
    std::vector<BakeReport> take_reports();
    bool has_reports() const;
    /// Or has reports to take.
    bool is_busy() const;

    struct Progress {
        std::string stage;
        double done = 0;  ///< Of that stage.
        double seconds = 0;
    };
    Progress progress() const;

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace wend::editor
