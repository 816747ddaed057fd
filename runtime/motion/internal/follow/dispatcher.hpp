#pragma once

#include <wend/motion/internal/roster.hpp>
#include <wend/nav/mesh_queries.hpp>

namespace wend {

/// The part of following that runs on the calling thread: orders, searches, floods and events.
class Dispatcher {
public:
    Dispatcher(const Scene& scene, Roster& roster, Memory memory);

    void go_to(std::uint32_t slot, const Position& goal, const Trip& trip);
    /// Drops whatever it was doing.
    Follower& give(std::uint32_t slot, Order order);
    void note_placed(std::uint32_t slot, const Position& to);
    void forget(std::uint32_t slot);

    /// Runs the searches and floods for their share of a second, and hands out the paths that are found.
    void search(double dt, const CrowdSettings& settings);
    /// Acts on every agent's news, in the order of their slots.
    void read_news();

    std::pmr::vector<CrowdEvent>& events() { return events_; }

private:
    void act_on(News news, std::uint32_t slot);
    void request(std::uint32_t slot);
    Position where_it_fits(const Position& at, const Journey& journey, double range);
    void deliver(const SearchEvent& found);
    void list_passages(std::uint32_t slot);
    void update_doors(std::uint32_t slot);
    void report(std::uint32_t slot, CrowdEvent event);

    const Scene& scene_;
    Roster& roster_;
    Memory memory_;
    SearchQueue queue_;
    std::pmr::vector<std::optional<MeshQueries>> meshes_;  ///< For each of the level's agents.
    std::pmr::vector<CrowdEvent> events_;
};

}  // namespace wend
