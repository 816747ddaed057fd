#pragma once

#include "goap_search.hpp"
#include "htn_search.hpp"

namespace wend::decide {

/// Where plans are made, one at a time and in the order asked for, so that a thinker needs no memory to search in.
struct Desk {
    /// A planner of a thinker.
    struct Client {
        std::uint32_t slot = 0;
        std::uint16_t step = 0;

        friend bool operator==(Client, Client) = default;
    };

    explicit Desk(Memory memory)
        : htn{memory}, goap{memory}, outcome{memory}, queue{memory}, world{memory}, ranking{memory} {}

    /// It must not be in the queue.
    void join(Client client) { queue.push_back(client); }
    bool is_serving(Client client) const { return head < queue.size() && queue[head] == client; }
    void leave(Client client) {
        if (is_serving(client)) {
            is_searching = false;
            ++head;
        } else {
            queue.erase(std::find(queue.begin() + static_cast<std::ptrdiff_t>(head), queue.end(), client));
        }
        if (2 * head < queue.size()) return;
        queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(std::exchange(head, 0)));
    }

    HtnSearch htn;
    GoapSearch goap;
    Outcome outcome;
    std::pmr::vector<Client> queue;
    std::size_t head = 0;
    bool is_searching = false;
    bool is_continuing = false;  ///< The search is of what a partial plan left for later.

    std::pmr::vector<Value> world;  ///< These two are for any planner to use within a tick.
    std::pmr::vector<std::pair<double, std::uint32_t>> ranking;
};

}  // namespace wend::decide
