#include "search_queue.hpp"

#include <wend/core/internal/slots.hpp>

#include "internal/nav_fields.hpp"
#include "internal/search.hpp"

namespace wend {
namespace {

constexpr std::size_t steps_a_turn = 32;
constexpr std::array<std::size_t, 3> turns_a_round{16, 4, 1};

}  // namespace

class SearchQueue::Scheduler {
public:
    Scheduler(const Scene& scene, const SearchSettings& settings, Memory memory)
        : scene_{scene},
          memory_{memory},
          most_running_{std::max<std::size_t>(settings.running, 1)},
          tickets_{memory},
          requests_{memory},
          tiers_{Tier{memory}, Tier{memory}, Tier{memory}},
          spare_{memory},
          events_{memory} {}

    const Slots<PathRequest>& tickets() const { return tickets_; }

    Ticket add(const PathRequest& asked) {
        const Ticket ticket = tickets_.acquire();
        if (ticket.slot == requests_.size()) requests_.push_back({Question{memory_}});
        Request& request = requests_[ticket.slot];
        if (asked.nearest_of) {
            request.question.ask(asked.agent, asked.from, *asked.nearest_of, asked.options);
        } else {
            request.question.ask(asked.agent, asked.from, asked.to, asked.options);
        }
        request.user = asked.user;
        request.tier = std::min<std::size_t>(static_cast<std::size_t>(asked.priority), tiers_.size() - 1);
        join_line(ticket.slot);
        return ticket;
    }

    void remove(std::uint32_t slot) {
        if (slot == advancing_) {
            advancing_ = no_index;  // its own target test has cancelled it, and `update` will see to the rest
            return;
        }
        Tier& tier = tiers_[requests_[slot].tier];
        const auto running = std::ranges::find(tier.running, slot, &Running::slot);
        if (running == tier.running.end()) {
            leave_line(slot);
        } else {
            spare_.push_back(std::move(running->search));
            tier.running.erase(running);
        }
        tickets_.release(slot);
        if (tickets_.in_use() == 0) round_ = {};
    }

    /// `allowance(spent)` says how many more steps may be taken.
    std::span<const SearchEvent> update(auto allowance, TargetTest test) {
        std::size_t ended = 0;
        for (std::size_t spent = 0; tickets_.in_use() > 0;) {
            const std::size_t steps = allowance(spent);
            if (steps == 0) break;
            if (round_.steps_left == 0 || tiers_[round_.tier].is_idle()) begin_turn();

            Tier& tier = tiers_[round_.tier];
            start_waiting(tier);
            const std::uint32_t slot = tier.running.front().slot;
            const std::uint64_t user = requests_[slot].user;
            const auto test_for_user = [&](const Target& target) { return !test || test(user, target); };
            if (ended == events_.size()) events_.push_back({.path = Path{memory_}});
            SearchEvent& event = events_[ended];

            advancing_ = slot;
            const Search::Slice slice =
                tier.running.front().search->advance(std::min(steps, round_.steps_left), event.path, test_for_user);
            const bool was_cancelled = std::exchange(advancing_, no_index) != slot;
            spent += slice.steps;
            round_.steps_left -= slice.steps;
            if (was_cancelled) {
                remove(slot);
            } else if (slice.status != PathStatus::searching) {
                event.ticket = tickets_.handle(slot);
                event.user = user;
                ++ended;
                remove(slot);
            } else if (round_.steps_left == 0) {
                std::ranges::rotate(tier.running, tier.running.begin() + 1);
            }
        }
        for (const Tier& tier : tiers_) {
            for (const Running& running : tier.running) running.search->pause();
        }
        return {events_.data(), ended};
    }

    void fields(Archive& archive) {
        if (!is_of_level(archive, scene_.level())) return;
        std::array<std::uint64_t, 3> round{round_.tier, round_.turns_taken, round_.steps_left};
        archive(round, tickets_);
        if (!archive.require(
                round[0] < tiers_.size() && round[1] <= turns_a_round[round[0]] && round[2] <= steps_a_turn,
                "a bad turn"))
            return;
        round_ = {static_cast<std::size_t>(round[0]), static_cast<std::size_t>(round[1]),
                  static_cast<std::size_t>(round[2])};
        if (!archive.is_restoring()) return save_requests(archive);

        while (requests_.size() < tickets_.size()) requests_.push_back({Question{memory_}});
        for (Request& request : requests_) request.tier = tiers_.size();
        for (Tier& tier : tiers_) {
            for (Running& running : tier.running) spare_.push_back(std::move(running.search));
            tier.running.clear();
            tier.first_in_line = tier.last_in_line = no_index;
        }
        for (std::size_t i = 0; i < tickets_.in_use() && archive; ++i) restore_request(archive);
    }

private:
    struct Request {
        Question question;
        std::uint64_t user = 0;
        std::size_t tier = 0;
        std::uint32_t ahead = no_index;  ///< Its neighbours in line, while it waits.
        std::uint32_t behind = no_index;
    };

    struct Running {
        std::uint32_t slot = 0;
        Owned<Search> search;
    };

    /// The requests of one priority.
    struct Tier {
        explicit Tier(Memory memory) : running{memory} {}
        bool is_idle() const { return running.empty() && first_in_line == no_index; }

        std::pmr::vector<Running> running;  ///< In the order of their turns.
        std::uint32_t first_in_line = no_index;
        std::uint32_t last_in_line = no_index;
    };

    /// Whose turn it is. It carries over from one update to the next, so that a small budget is shared as a large one.
    struct Round {
        std::size_t tier = 0;
        std::size_t turns_taken = 0;
        std::size_t steps_left = 0;
    };

    void begin_turn() {
        while (round_.turns_taken == turns_a_round[round_.tier] || tiers_[round_.tier].is_idle()) {
            round_ = {.tier = (round_.tier + 1) % tiers_.size()};
        }
        ++round_.turns_taken;
        round_.steps_left = steps_a_turn;
    }

    void start_waiting(Tier& tier) {
        while (tier.running.size() < most_running_ && tier.first_in_line != no_index) {
            const std::uint32_t slot = tier.first_in_line;
            leave_line(slot);
            add_running(slot).begin() = requests_[slot].question;
        }
    }

    Search& add_running(std::uint32_t slot) {
        if (spare_.empty()) spare_.push_back(make_owned<Search>(memory_, scene_, memory_));
        std::pmr::vector<Running>& running = tiers_[requests_[slot].tier].running;
        running.push_back({slot, std::move(spare_.back())});
        spare_.pop_back();
        return *running.back().search;
    }

    /// In the order of their turns.
    void save_requests(Archive& archive) {
        const auto save = [&](std::uint32_t slot, bool is_running, auto& work) {
            auto tier = static_cast<std::uint8_t>(requests_[slot].tier);
            archive(slot, tier, is_running, requests_[slot].user, work);
        };
        for (const Tier& tier : tiers_) {
            for (const Running& running : tier.running) save(running.slot, true, *running.search);
            for (std::uint32_t slot = tier.first_in_line; slot != no_index; slot = requests_[slot].behind)
                save(slot, false, requests_[slot].question);
        }
    }

    void restore_request(Archive& archive) {
        std::uint32_t slot = 0;
        std::uint8_t tier = 0;
        bool is_running = false;
        archive(slot, tier, is_running);
        if (!archive.require(slot < tickets_.size() && tickets_.is_in_use(slot) &&
                                 requests_[slot].tier == tiers_.size() && tier < tiers_.size(),
                             "a bad request"))
            return;
        Request& request = requests_[slot];
        request.tier = tier;
        if (is_running) return archive(request.user, add_running(slot));
        archive(request.user, request.question);
        join_line(slot);
    }

    void join_line(std::uint32_t slot) {
        Request& request = requests_[slot];
        Tier& tier = tiers_[request.tier];
        request.ahead = std::exchange(tier.last_in_line, slot);
        request.behind = no_index;
        (request.ahead == no_index ? tier.first_in_line : requests_[request.ahead].behind) = slot;
    }

    void leave_line(std::uint32_t slot) {
        const Request& request = requests_[slot];
        Tier& tier = tiers_[request.tier];
        (request.ahead == no_index ? tier.first_in_line : requests_[request.ahead].behind) = request.behind;
        (request.behind == no_index ? tier.last_in_line : requests_[request.behind].ahead) = request.ahead;
    }

    const Scene& scene_;
    Memory memory_;
    std::size_t most_running_;
    Slots<PathRequest> tickets_;
    std::pmr::vector<Request> requests_;
    std::array<Tier, 3> tiers_;
    Round round_;
    std::uint32_t advancing_ = no_index;
    std::pmr::vector<Owned<Search>> spare_;
    std::pmr::vector<SearchEvent> events_;  ///< Never shrinks, so that the paths keep their memory.
};

SearchQueue::SearchQueue(const Scene& scene, Memory memory) : SearchQueue{scene, SearchSettings{}, memory} {}
SearchQueue::SearchQueue(const Scene& scene, const SearchSettings& settings, Memory memory)
    : scheduler_{make_owned<Scheduler>(memory, scene, settings, memory)} {}
SearchQueue::SearchQueue(SearchQueue&&) noexcept = default;
SearchQueue& SearchQueue::operator=(SearchQueue&&) noexcept = default;
SearchQueue::~SearchQueue() = default;

Ticket SearchQueue::request(const PathRequest& request) {
    return scheduler_->add(request);
}

bool SearchQueue::cancel(Ticket ticket) {
    if (!is_pending(ticket)) return false;
    scheduler_->remove(ticket.slot);
    return true;
}

bool SearchQueue::is_pending(Ticket ticket) const {
    return scheduler_->tickets().holds(ticket);
}

std::size_t SearchQueue::pending() const {
    return scheduler_->tickets().in_use();
}

std::span<const SearchEvent> SearchQueue::update(std::size_t steps, TargetTest test) {
    return scheduler_->update([steps](std::size_t spent) { return steps - spent; }, test);
}

std::span<const SearchEvent> SearchQueue::update_for(double microseconds, Clock clock, TargetTest test) {
    const double deadline = clock() + microseconds;
    return scheduler_->update([&](std::size_t) { return clock() < deadline ? steps_a_turn : 0; }, test);
}

void SearchQueue::fields(Archive& archive) {
    scheduler_->fields(archive);
}

}  // namespace wend
