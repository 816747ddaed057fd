#include "society.hpp"

#include "mail.hpp"
#include "orders.hpp"
#include "plan/desk.hpp"
#include "plan/planner.hpp"
#include "run.hpp"

namespace wend::decide {
namespace {

/// Where in a list of slots, sorted by a field of their headers and then by slot, the given pair belongs.
template <class Field>
auto place_in(const Society& society, const std::pmr::vector<std::uint32_t>& list, Field Header::* field, Field value,
              std::uint32_t slot) {
    return std::ranges::lower_bound(list, std::pair{value, slot}, {}, [&](std::uint32_t other) {
        return std::pair{society.header(other).*field, other};
    });
}

/// From 0 to 1. Multiples of the golden ratio are evenly spread, however many of them there are.
double phase_of(std::uint64_t arrival) {
    return static_cast<double>(arrival * 0x9E37'79B9'7F4A'7C15U >> 11U) * 0x1p-53;
}

}  // namespace

Society::Society(const Registry& known, const BrainSettings& chosen, Memory from)
    : registry{known}, settings{chosen}, memory{from}, rng{chosen.seed}, desk{make_owned<Desk>(from, from)} {}

Society::~Society() = default;

ThinkerHandle Society::add(const Thinker& thinker, const Temperament& temperament) {
    Program& brain = *programs[thinker.brain.index];
    const ThinkerHandle handle = slots.acquire();
    seats.resize(slots.size());
    seats[handle.slot] = {.due = now + phase_of(arrivals++) * temperament.think_interval,
                          .row = brain.rows.add(brain.blank),
                          .program = static_cast<std::uint16_t>(thinker.brain.index),
                          .is_present = true};
    header(handle.slot) = {.user = thinker.user,
                           .rng = {rng.next()},
                           .last_thought = now,
                           .temperament = temperament,
                           .board = thinker.board,
                           .is_traced = thinker.is_traced};
    by_user.insert(place_in(*this, by_user, &Header::user, thinker.user, handle.slot), handle.slot);
    by_board.insert(place_in(*this, by_board, &Header::board, thinker.board, handle.slot), handle.slot);
    return handle;
}

void Society::remove(std::uint32_t slot) {
    by_user.erase(place_in(*this, by_user, &Header::user, header(slot).user, slot));
    by_board.erase(place_in(*this, by_board, &Header::board, header(slot).board, slot));
    seats[slot].is_present = false;
    header(slot).is_leaving = true;
    leavers.push_back(slot);
    if (!is_busy) const Busy leaving{*this};
}

void Society::see_off_leavers() {
    // NOLINTNEXTLINE(modernize-loop-convert): stopping one may remove another
    for (std::size_t i = 0; i < leavers.size(); ++i) {
        Run run{*this, leavers[i]};
        stop_everything(run, "it was removed");
    }
    for (const std::uint32_t slot : leavers) {
        orders.clear(header(slot).orders);
        program(slot).rows.remove(seats[slot].row);
        slots.release(slot);
    }
    leavers.clear();
}

ThinkerHandle Society::find(std::uint64_t user) const {
    const auto found = place_in(*this, by_user, &Header::user, user, 0);
    return found != by_user.end() && header(*found).user == user ? slots.handle(*found) : ThinkerHandle{};
}

void Society::join(std::uint32_t slot, BoardId board) {
    by_board.erase(place_in(*this, by_board, &Header::board, header(slot).board, slot));
    header(slot).board = board;
    by_board.insert(place_in(*this, by_board, &Header::board, board, slot), slot);
}

void Society::set_temperament(std::uint32_t slot, const Temperament& temperament) {
    Temperament& own = header(slot).temperament;
    if (own.think_interval != temperament.think_interval)
        seats[slot].due = now + phase_of(arrivals++) * temperament.think_interval;
    own = temperament;
}

std::span<const BrainEvent> Society::update(double dt) {
    now += dt;
    planning_steps_left = settings.planning_steps;
    trace.clear();
    {
        const Busy busy{*this};
        deliver_letters();

        for (std::uint32_t slot = 0, count = static_cast<std::uint32_t>(seats.size()); slot < count; ++slot) {
            Seat& seat = seats[slot];
            const bool is_due = has_come(seat.due, now);
            if (!seat.is_present || (!is_due && !seat.is_woken)) continue;
            Run run{*this, slot};
            if (const double interval = run.header().temperament.think_interval; is_due && interval > 0) {
                seat.due += interval * std::max(1.0, std::floor((now - seat.due) / interval) + 1);
            }
            seat.is_woken = false;
            run.think();
        }
        deliver_letters();
        serve_waiting_planners(*this);
    }
    reported.assign(events.begin(), events.end());
    events.clear();
    return reported;
}

bool Society::send(ThinkerHandle to, const Message& message) {
    if (post.size() >= settings.most_messages) return false;
    post.push({now + message.delay + header(to.slot).temperament.reaction_delay, letters_sent++, to, message});
    return true;
}

bool Society::broadcast(BoardId to, const Message& message) {
    const std::span members{place_in(*this, by_board, &Header::board, to, 0),
                            place_in(*this, by_board, &Header::board, to, no_index)};
    if (post.size() + members.size() > settings.most_messages) return false;
    for (const std::uint32_t slot : members) {
        if (Entity{header(slot).user} != message.sender) send(slots.handle(slot), message);
    }
    return true;
}

void Society::deliver_letters() {
    // Replies wait for the next round, so two that answer each other cannot hang an update.
    mailbag.clear();
    while (!post.empty() && has_come(post.top().due, now)) mailbag.push_back(post.pop());
    for (const Letter& letter : mailbag) {
        if (!contains(letter.to)) continue;
        Run run{*this, letter.to.slot};
        // What would take it may be about to start: a root that has just ended, or what is in a state just entered.
        const bool is_between_runs = run.header().status != Status::running || run.header().is_unsettled;
        bool is_taken = run.header().has_thought && deliver(run, letter.message);
        if (!is_taken && (!run.header().has_thought || (is_between_runs && run.program().has_listeners))) {
            run.think();
            if (!contains(letter.to)) continue;
            is_taken = deliver(run, letter.message);
        }
        if (is_taken) {
            seats[letter.to.slot].is_woken = true;
        } else {
            report(BrainEventKind::unheeded, letter.to.slot, letter.message.name, letter.message.value);
        }
    }
}

void Society::report(BrainEventKind kind, std::uint32_t slot, Name name, const Value& value) {
    events.push_back({kind, slots.handle(slot), header(slot).user, name, value});
}

std::string_view Society::spelling(Name name) const {
    for (const Owned<Program>& bound : programs) {
        const auto& known = bound->tables.spellings;
        const auto found = std::ranges::find(known, name, [](std::string_view text) { return Name{text}; });
        if (found != known.end()) return *found;
    }
    const auto found = std::ranges::find(registry.definitions(), name, &Definition::name);
    return found == registry.definitions().end() ? std::string_view{} : (*found)->signature.name;
}

}  // namespace wend::decide
