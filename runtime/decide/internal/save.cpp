#include "save.hpp"

#include "nodes.hpp"
#include "orders.hpp"

namespace wend::decide {
namespace {

bool is_child(const Step& step, std::uint16_t cursor) {
    return std::ranges::any_of(step.child_list, [&](const Step* child) { return step.cursor_of(*child) == cursor; });
}

bool follows_cursor(NodeKind kind) {
    using enum NodeKind;
    return kind == sequence || kind == selector || kind == branch || kind == machine || kind == random || kind == best;
}

/// What has no list of fields may hold padding, whose bytes are anything, so it is saved and not hashed.
void state_fields(Archive& archive, const Code& code, std::byte* state) {
    if (code.fields) {
        if (archive.is_restoring()) code.construct(state);
        code.fields(state, archive);
    } else if (code.state_size > 0 && !archive.is_hashing() &&
               archive.match(code.state_size, "the state of one of the game's actions has changed its size")) {
        archive.bytes({state, code.state_size});
    }
}

class ThinkerFields {
public:
    ThinkerFields(Archive& archive, Society& society, std::uint32_t slot)
        : archive_{archive}, society_{society}, run_{society, slot}, row_{society.row(slot)} {}

    /// Returns how many of its planners are in the desk's queue.
    std::size_t visit() {
        Header& x = run_.header();
        archive_(x.user, x.rng, x.last_thought, x.temperament.think_interval, x.temperament.reaction_delay,
                 x.temperament.aim_error);
        archive_(x.board, x.status, x.has_thought, x.is_unsettled);
        if (!archive_.is_hashing()) archive_(x.is_traced);
        archive_.require(society_.boards.has(x.board) && x.status <= Status::skipped, "a bad thinker");

        const Program& program = run_.program();
        for (const Step& step : program.steps) cell(step);
        for (const Step& step : program.steps.first(program.tables.nodes.size())) {
            if (archive_) memory(step);
        }
        for (const auto& extents : {program.fuzzy_memory, program.bayes_memory}) {
            for (const baked::Extent extent : extents) {
                for (double& number : run_.numbers(extent)) archive_(number);
            }
        }
        for (const KeySlot& key : program.keys) {
            if (!key.is_shared) key.fields(archive_, row_);
        }
        orders();
        return queued_;
    }

private:
    void cell(const Step& step) {
        Cell& cell = run_.cell(step);
        auto bits = static_cast<std::uint8_t>(unsigned{cell.is_running} | unsigned{cell.mark} << 1U |
                                              unsigned{cell.resumes} << 2U | static_cast<unsigned>(cell.note) << 3U);
        archive_(bits);
        if (step.size > 1) archive_(cell.cursor);
        if (!archive_.is_restoring()) return;
        cell.is_running = (bits & 1U) != 0;
        cell.mark = (bits & 2U) != 0;
        cell.resumes = (bits & 4U) != 0;
        cell.note = static_cast<Status>(bits >> 3U & 3U);
        if (&step == &run_.program().steps.back()) return;
        const bool needs_cursor = follows_cursor(step.node->kind) &&
                                  (cell.is_running || (cell.resumes && step.node->kind == NodeKind::branch));
        archive_.require((cell.cursor == 0 ? !needs_cursor : is_child(step, cell.cursor)) &&
                             (!cell.is_running || step.parent == Step::nowhere ||
                              run_.is_running(run_.program().steps[step.parent])),
                         "a node is in no state that it can be in");
    }

    void memory(const Step& step) {
        switch (step.node->kind) {
            case NodeKind::call:
                if (run_.is_running(step)) state_fields(archive_, step.site.definition->code, row_ + step.memory);
                return;
            case NodeKind::control: return state_fields(archive_, step.site.definition->code, row_ + step.memory);
            case NodeKind::planner: queued_ += planner_fields(archive_, run_, step) ? 1U : 0U; return;
            case NodeKind::option: {
                auto& x = run_.memory<OptionMemory>(step);
                return archive_(x.score, x.rests_until, x.record);
            }
            case NodeKind::machine: {
                auto& x = run_.memory<MachineMemory>(step);
                archive_(x.entered, x.previous, x.ending, x.outcome);
                archive_.require(
                    (x.previous == 0 || is_child(step, x.previous)) && std::max(x.ending, x.outcome) <= Status::skipped,
                    "a bad machine");
                return;
            }
            case NodeKind::repeat:
            case NodeKind::retry: return archive_(run_.memory<Rounds>(step).done, run_.memory<Rounds>(step).most);
            case NodeKind::cooldown:
            case NodeKind::timeout:
            case NodeKind::delay: return archive_(run_.memory<double>(step));
            default: return;
        }
    }

    void orders() {
        const Program& program = run_.program();
        std::size_t in_hand = 0;
        society_.orders.fields(archive_, run_.header().orders, [&](Errand& x) {
            archive_(x.id.serial, x.name, x.count, x.is_in_hand, x.is_dropped, x.bookmark);
            if (!archive_.require(x.count <= x.arguments.size(), "a bad order")) return;
            for (Value& argument : std::span{x.arguments}.first(x.count)) archive_(argument);
            const Work work{program, x};
            in_hand += x.is_in_hand ? 1 : 0;
            if (!archive_.require(work && in_hand <= 1, "an order that its brain does not have")) return;
            const Step& root = work.step();
            archive_.require(x.bookmark == 0 ||
                                 (!work.is_direct() && x.bookmark >= root.index && x.bookmark < root.index + root.size),
                             "a bad order");
            if (!x.is_in_hand || !work.is_direct()) return;
            if (archive_.is_restoring()) x.row = program.ordered_actions.add(program.blank_action);
            if (run_.is_running(root))
                state_fields(archive_, root.site.definition->code, program.ordered_actions[x.row]);
        });
    }

    Archive& archive_;
    Society& society_;
    Run run_;
    std::byte* row_;
    std::size_t queued_ = 0;
};

void forget_everyone(Society& society) {
    for (const Owned<Program>& program : society.programs) {
        program->rows.clear();
        program->ordered_actions.clear();
    }
    society.orders.clear();
    society.seats.clear();
    society.by_user.clear();
    society.by_board.clear();
    society.reported.clear();
    society.trace.clear();
}

/// Returns how many planners are in the desk's queue.
std::size_t thinker_fields(Archive& archive, Society& society) {
    std::size_t queued = 0;
    society.seats.resize(society.slots.size());
    for (std::uint32_t slot = 0; slot < society.slots.size() && archive; ++slot) {
        if (!society.slots.is_in_use(slot)) continue;
        Seat& seat = society.seats[slot];
        archive(seat.due, seat.program, seat.is_woken);
        if (!archive.require(seat.program < society.programs.size(), "a thinker has no brain")) break;
        if (archive.is_restoring()) {
            seat.row = society.program(slot).rows.add(society.program(slot).blank);
            seat.is_present = true;
            society.header(slot) = {};
            society.by_user.push_back(slot);
        }
        queued += ThinkerFields{archive, society, slot}.visit();
    }
    if (archive.is_restoring()) {
        society.by_board = society.by_user;
        std::ranges::sort(society.by_user, {},
                          [&](std::uint32_t slot) { return std::pair{society.header(slot).user, slot}; });
        std::ranges::sort(society.by_board, {},
                          [&](std::uint32_t slot) { return std::pair{society.header(slot).board, slot}; });
    }
    return queued;
}

}  // namespace

void KeySlot::fields(Archive& archive, std::byte* block) const {
    Value value = load(block);
    archive(value);
    if (archive.is_restoring() && archive.require(takes(value), "a key of the wrong type")) store(block, value);
}

// Keys go by name, since reloading a brain in play leaves them in another order, and keeps those that it has dropped.
void Boards::fields(Archive& archive) {
    archive.list(boards_, [&](std::pmr::vector<std::byte>& board) {
        if (archive.is_restoring()) board = blank_;
        for (std::size_t i = 0, count = archive.count(keys_.size()); i < count && archive; ++i) {
            Name name = archive.is_restoring() ? Name{} : keys_[i].name;
            archive(name);
            Value dropped;
            const KeySlot* const key = archive.is_restoring() ? find(name) : &keys_[i];
            key ? key->fields(archive, board.data()) : archive(dropped);
        }
    });
}

void fields(Archive& archive, Society& society) {
    constexpr std::string_view other_brains =
        "it is of other brains; first bind the same ones, or populate the world, as when it was saved";
    archive.require(!society.is_busy, "a brain is running; restore between updates", ErrorCode::busy);
    archive.match(society.programs.size(), other_brains);
    for (const Owned<Program>& program : society.programs) archive.match(program->tables.fingerprint, other_brains);
    if (!archive) return;
    if (archive.is_restoring()) forget_everyone(society);

    archive(society.now, society.rng, society.arrivals, society.letters_sent, society.orders_given, society.boards,
            society.slots);
    archive.require(society.now >= 0 && society.now < infinity && society.boards.has(BoardId{0}), "a bad time");
    const std::size_t queued = thinker_fields(archive, society);
    archive.list(society.post.entries(), [&](Letter& x) {
        archive(x.due, x.serial, x.to, x.message.name, x.message.value, x.message.sender, x.message.delay);
    });
    archive.list(society.events, [&](BrainEvent& x) {
        archive(x.kind, x.thinker, x.user, x.name, x.value, x.order.serial);
        archive.require(x.kind <= BrainEventKind::impossible, "a bad event");
    });
    if (archive) desk_fields(archive, society, queued);
}

}  // namespace wend::decide
