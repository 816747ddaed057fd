#pragma once

#include <wend/motion/internal/roster.hpp>
#include <wend/nav/mesh_queries.hpp>

namespace wend {

/// The part of following that is done for one agent at a time: orders, searches, floods and events.
class Dispatcher {
public:
    Dispatcher(const Scene& scene, Roster& roster, Memory memory);

    void go_to(std::uint32_t slot, const Position& goal, const Trip& trip);
    void follow(std::uint32_t slot, FieldHandle field, double within);
    /// Drops whatever it was doing.
    Follower& give(std::uint32_t slot, Order order);
    void note_placed(std::uint32_t slot, const Position& to);
    void replan(std::uint32_t slot);
    void forget(std::uint32_t slot);

    /// Acts on every agent's news, in the order of their slots.
    void read_news();
    /// Runs the searches and floods for their share of a second. It may run beside the `Stepper`s.
    void search(double dt, const CrowdSettings& settings);
    void deliver_paths();

    std::pmr::vector<CrowdEvent>& events() { return events_; }
    void fields(Archive& archive);

private:
    struct Request {
        std::uint32_t slot = 0;
        Position from;
    };

    bool has_lapsed(std::uint32_t slot) const;
    void act_on(News news, std::uint32_t slot);
    void give_turns_at_exits();
    void place_request(const Request& request);
    Position where_it_fits(const Position& at, const Journey& journey, double range);
    void deliver(const SearchEvent& found);
    void list_passages(std::uint32_t slot);
    void update_path_passages(std::uint32_t slot);
    void update_field_passages(std::uint32_t slot);
    void update_doors(std::uint32_t slot);
    void report(std::uint32_t slot, CrowdEvent event);

    const Scene& scene_;
    Roster& roster_;
    Memory memory_;
    SearchQueue queue_;
    std::pmr::vector<Request> requests_;
    std::pmr::vector<std::uint32_t> at_exits_;
    std::pmr::vector<std::uint32_t> coming_out_;  ///< For each end of each link, the slot that last had its turn.
    std::span<const SearchEvent> found_;
    std::pmr::vector<std::optional<MeshQueries>> meshes_;  ///< For each of the level's agents.
    std::pmr::vector<CrowdEvent> events_;
};

}  // namespace wend
