#pragma once

#include <wend/motion/crowd.hpp>

#include "avoid/throng.hpp"
#include "follow/dispatcher.hpp"

namespace wend {

struct Crowd::State {
    State(const Scene& its_scene, const CrowdSettings& its_settings, Memory its_memory);

    void step(double dt, ParallelFor parallel_for);

    const Scene& scene;
    CrowdSettings settings;
    Memory memory;
    const Kernels& kernels;
    Roster roster;
    Dispatcher dispatcher;
    Throng throng;
    std::pmr::vector<Throng::Sizes> sizes;  ///< For each task.
    double last_dt = 0;
    std::uint32_t steps = 0;
    AgentHandle watched;
    Pulls pulls;

private:
    void set_errands(double dt, bool is_first_part, ParallelFor parallel_for);
    void move_and_search(double dt, ParallelFor parallel_for);
};

}  // namespace wend
