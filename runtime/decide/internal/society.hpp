#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/core/internal/slots.hpp>

#include "program.hpp"

namespace wend::decide {

/// More than adding up frames loses, so that ten tenths of a second are as long as one.
inline constexpr double rounding_of_time = 1e-7;

inline bool has_come(double time, double now) {
    return time <= now + rounding_of_time;
}

/// All that an update reads of a thinker that is not due.
struct Seat {
    double due = infinity;
    std::uint32_t row = 0;
    std::uint16_t program = 0;
    bool is_woken = false;
    bool is_present = false;  ///< False from when it is removed, though its slot may be in use until the update ends.
};

struct Letter {
    double due = 0;
    std::uint64_t serial = 0;
    ThinkerHandle to;
    Message message;

    friend bool operator<(const Letter& a, const Letter& b) {
        return a.due != b.due ? a.due < b.due : a.serial < b.serial;
    }
};

/// An order that a thinker has been given.
struct Errand {
    OrderId id;
    Name name;
    std::array<Value, baked::most_order_parameters> arguments{};
    std::uint8_t count = 0;
    bool is_in_hand = false;
    bool is_dropped = false;
    std::uint16_t bookmark = 0;    ///< The node that it was at when it was interrupted, if it was.
    std::uint32_t row = no_index;  ///< Among its program's `ordered_actions`, while it is one and is in hand.
};

struct Desk;

/// Everything in a `Brains`.
struct Society {
    Society(const Registry& known, const BrainSettings& chosen, Memory from);
    Society(const Society&) = delete;
    Society& operator=(const Society&) = delete;
    ~Society();

    bool contains(ThinkerHandle thinker) const { return slots.holds(thinker) && seats[thinker.slot].is_present; }
    Program& program(std::uint32_t slot) const { return *programs[seats[slot].program]; }
    std::byte* row(std::uint32_t slot) const { return program(slot).rows[seats[slot].row]; }
    Header& header(std::uint32_t slot) const { return *reinterpret_cast<Header*>(row(slot)); }

    ThinkerHandle add(const Thinker& thinker, const Temperament& temperament);
    void remove(std::uint32_t slot);
    void see_off_leavers();
    ThinkerHandle find(std::uint64_t user) const;
    void join(std::uint32_t slot, BoardId board);
    void set_temperament(std::uint32_t slot, const Temperament& temperament);

    std::span<const BrainEvent> update(double dt);
    bool send(ThinkerHandle to, const Message& message);
    bool broadcast(BoardId to, const Message& message);
    void deliver_letters();
    void report(BrainEventKind kind, std::uint32_t slot, Name name, const Value& value = {});

    std::string_view spelling(Name name) const;

    const Registry& registry;
    BrainSettings settings;
    Memory memory;
    double now = 0;
    Rng rng;
    std::uint64_t arrivals = 0;
    std::uint64_t letters_sent = 0;
    std::uint64_t orders_given = 0;
    std::uint64_t planning_steps_left = settings.planning_steps;
    bool is_busy = false;

    std::pmr::vector<Owned<Program>> programs{memory};
    Boards boards{memory};
    Slots<Thinker> slots{memory};
    std::pmr::vector<Seat> seats{memory};
    std::pmr::vector<std::uint32_t> by_user{memory};   ///< Slots, sorted.
    std::pmr::vector<std::uint32_t> by_board{memory};  ///< Likewise.
    std::pmr::vector<std::uint32_t> leavers{memory};
    ListPool<Errand> orders{memory};
    MinHeap<Letter> post{memory};
    std::pmr::vector<Letter> mailbag{memory};
    std::pmr::vector<BrainEvent> events{memory};
    std::pmr::vector<BrainEvent> reported{memory};  ///< Those that the last update gave.
    std::pmr::vector<TraceEntry> trace{memory};
    Owned<Desk> desk;
};

/// While one lasts, the game's code may be called, so thinkers that are removed stay where they are.
class Busy {
public:
    explicit Busy(Society& society) : society_{society} { society.is_busy = true; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() {
        society_.see_off_leavers();
        society_.is_busy = false;
    }

private:
    Society& society_;
};

}  // namespace wend::decide
