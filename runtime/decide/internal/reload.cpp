#include "reload.hpp"

#include "judge/model_calls.hpp"
#include "nodes.hpp"
#include "orders.hpp"

namespace wend::decide {
namespace {

const Step* enclosing_state(const Program& program, const Step& step) {
    for (std::uint16_t above = step.parent; above != Step::nowhere; above = program.steps[above].parent) {
        if (program.steps[above].node->kind == NodeKind::state) return &program.steps[above];
    }
    return nullptr;
}

/// A hash of the names of a state and of those that it is in. Nothing for any other step.
std::optional<std::uint64_t> path_of(const Program& program, const Step& step) {
    if (!step.node || step.node->kind != NodeKind::state) return std::nullopt;
    const Step& machine = program.steps[step.parent];
    if (machine.node->flag && &step == machine.child_list.back()) return std::nullopt;
    const Step* const outer = enclosing_state(program, step);
    return mixed(outer ? path_of(program, *outer).value_or(0) : 0, Name{step.node->label}.hash);
}

/// For each old step, the new state that it is, or null.
std::pmr::vector<const Step*> match_states(const Program& old, const Program& fresh, Memory memory) {
    using Known = std::pair<std::uint64_t, const Step*>;
    std::pmr::vector<Known> known{memory};
    for (const Step& step : fresh.steps) {
        if (const auto path = path_of(fresh, step)) known.emplace_back(*path, &step);
    }
    std::pmr::vector<const Step*> matches(old.steps.size(), memory);
    for (const Step& step : old.steps) {
        const auto path = path_of(old, step);
        const auto found = path ? std::ranges::find(known, *path, &Known::first) : known.end();
        if (found == known.end()) continue;
        matches[step.index] = found->second;
        known.erase(found);
    }
    return matches;
}

/// Each machine that would have gone back to its state does so in the new row.
void carry_states(const Run& from, std::span<const Step* const> matches, const Program& fresh, std::byte* row) {
    for (const Step& machine : from.program().steps) {
        if (!machine.node || machine.node->kind != NodeKind::machine || !goes_back(from, machine)) continue;
        const Step* const state = matches[machine.at(from.cell(machine).cursor).index];
        if (!state) continue;
        const Step& same = fresh.steps[state->parent];
        Cell& cell = reinterpret_cast<Cell*>(row + sizeof(Header))[same.index];
        cell.cursor = same.cursor_of(*state);
        cell.resumes = true;
        const Step* const previous = matches[machine.at(from.memory<MachineMemory>(machine).previous).index];
        if (previous && previous->parent == same.index)
            reinterpret_cast<MachineMemory*>(row + same.memory)->previous = same.cursor_of(*previous);
    }
}

/// Whether a key no longer has the start that its old brain gave it. One that does follows the new brain.
bool has_been_set(const Program& old, const KeySlot& key, const Value& value) {
    return value != old.tables.keys[baked::BrainKeyId{static_cast<std::size_t>(&key - old.keys.data())}].start;
}

void carry_keys(const Run& from, const Program& fresh, std::byte* row) {
    for (const KeySlot& key : fresh.keys) {
        const KeySlot* const old = from.program().find_key(key.name);
        const Value value = from.get(old);
        if (old && !key.is_shared && key.takes(value) && has_been_set(from.program(), *old, value))
            key.store(row, value);
    }
}

void retune_shared_keys(Boards& boards, const baked::Brain& old, const baked::Brain& fresh) {
    for (const baked::BrainKey& key : fresh.keys) {
        const auto was = std::ranges::find(old.keys, key.name, &baked::BrainKey::name);
        if (key.is_shared && was != old.keys.end() && was->is_shared)
            boards.change_start(key.name, was->start, key.start);
    }
}

/// Likewise.
Temperament carried(Temperament own, const Temperament& old, const Temperament& fresh) {
    for (const auto field : {&Temperament::think_interval, &Temperament::reaction_delay, &Temperament::aim_error}) {
        if (own.*field == old.*field) own.*field = fresh.*field;
    }
    return own;
}

void keep_orders_that_fit(Society& society, std::uint32_t slot) {
    society.orders.erase_if(society.header(slot).orders, [&](const Errand& errand) {
        if (errand.is_dropped || Work{society.program(slot), errand}) return errand.is_dropped;
        report_end(society, slot, errand, BrainEventKind::order_dropped);
        return true;
    });
    for (Errand& errand : society.orders[society.header(slot).orders]) errand.bookmark = 0;
}

}  // namespace

void reload(Society& society, BrainId id, Owned<Program> program) {
    const Busy busy{society};
    const Program& old = *society.programs[id.index];
    const auto for_each_affected = [&](auto visit) {
        for (std::uint32_t slot = 0; slot < society.seats.size(); ++slot) {
            if (!society.slots.is_in_use(slot) || society.seats[slot].program != id.index) continue;
            Run run{society, slot};
            visit(run);
        }
    };
    // Stopping calls the game, which may add thinkers or give orders, so all of that comes before anyone moves.
    for_each_affected([](Run& run) { stop_everything(run, "its brain was reloaded"); });

    const std::pmr::vector<const Step*> states = match_states(old, *program, society.memory);
    for_each_affected([&](Run& run) {
        society.set_temperament(run.slot(),
                                carried(run.header().temperament, old.tables.temperament, program->tables.temperament));
        run.header().has_thought = false;
        Seat& seat = society.seats[run.slot()];
        seat.is_woken = true;
        seat.row = program->rows.add(program->blank);
        std::byte* const row = program->rows[seat.row];
        std::memcpy(row, &run.header(), sizeof(Header));
        carry_keys(run, *program, row);
        carry_counts(old, run.row(), *program, row);
        carry_states(run, states, *program, row);
    });
    retune_shared_keys(society.boards, old.tables, program->tables);
    society.programs[id.index] = std::move(program);
    society.trace.clear();
    for_each_affected([&](Run& run) { keep_orders_that_fit(society, run.slot()); });
}

}  // namespace wend::decide
