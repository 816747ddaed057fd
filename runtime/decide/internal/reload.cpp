#include "reload.hpp"

#include "orders.hpp"

namespace wend::decide {
namespace {

const Step* enclosing_state(const Program& program, const Step& step) {
    for (std::uint16_t above = step.parent; above != Step::nowhere; above = program.steps[above].parent) {
        if (program.steps[above].node->kind == NodeKind::state) return &program.steps[above];
    }
    return nullptr;
}

/// The names of a state and of those that it is in. Empty for any other step.
std::string path_of(const Program& program, const Step& step) {
    if (!step.node || step.node->kind != NodeKind::state) return {};
    const Step& machine = program.steps[step.parent];
    if (machine.node->flag && &step == machine.child_list.back()) return {};
    const Step* const outer = enclosing_state(program, step);
    return (outer ? path_of(program, *outer) : "") + '\n' + std::string{step.node->label};
}

/// Pairs of an old step and a new one that are the same state.
std::vector<std::pair<const Step*, const Step*>> match_states(const Program& old, const Program& fresh) {
    std::vector<std::pair<std::string, const Step*>> known;
    for (const Step& step : fresh.steps) {
        if (std::string path = path_of(fresh, step); !path.empty()) known.emplace_back(std::move(path), &step);
    }
    std::vector<std::pair<const Step*, const Step*>> pairs;
    for (const Step& step : old.steps) {
        const std::string path = path_of(old, step);
        if (path.empty()) continue;
        const auto found = std::ranges::find(known, path, &decltype(known)::value_type::first);
        if (found == known.end()) continue;
        pairs.emplace_back(&step, found->second);
        known.erase(found);
    }
    return pairs;
}

Cell& cell_in(std::byte* row, std::uint16_t step) {
    return reinterpret_cast<Cell*>(row + sizeof(Header))[step];
}

void carry_keys(const Run& from, const Program& fresh, std::byte* row) {
    for (const KeySlot& key : fresh.keys) {
        const Value value = from.get(from.program().find_key(key.name));
        if (!key.is_shared && value.is_set() && key.takes(value)) key.store(row, value);
    }
}

/// What the thinker was not given a number of its own for follows the brain.
Temperament carried(Temperament own, const Temperament& old, const Temperament& fresh) {
    for (const auto field : {&Temperament::think_interval, &Temperament::reaction_delay, &Temperament::aim_error}) {
        if (own.*field == old.*field) own.*field = fresh.*field;
    }
    return own;
}

void keep_orders_that_fit(Society& society, std::uint32_t slot) {
    society.orders.erase_if(society.header(slot).orders, [&](const Errand& errand) {
        if (errand.is_dropped || Work{society.program(slot), errand}) return errand.is_dropped;
        society.report(BrainEventKind::order_failed, slot, errand.name);
        return true;
    });
    for (Errand& errand : society.orders[society.header(slot).orders]) errand.bookmark = 0;
}

}  // namespace

void reload(Society& society, BrainId id, Owned<Program> program) {
    const Busy busy{society};
    const Program& old = *society.programs[id.index];
    const auto states = match_states(old, *program);
    const auto is_affected = [&](std::uint32_t slot) {
        return society.slots.is_in_use(slot) && society.seats[slot].program == id.index;
    };

    // Stopping calls the game, which may add thinkers or give orders, so all of that comes before anyone moves.
    std::vector<std::pair<std::uint32_t, const Step*>> resumed;
    for (std::uint32_t slot = 0; slot < society.seats.size(); ++slot) {
        if (!is_affected(slot)) continue;
        Run run{society, slot};
        for (const auto& [was, is] : states) {
            if (run.is_running(*was)) resumed.emplace_back(slot, is);
        }
        stop_everything(run, "its brain was reloaded");
    }

    std::vector<std::pair<std::uint32_t, Temperament>> moved;
    for (std::uint32_t slot = 0; slot < society.seats.size(); ++slot) {
        if (!is_affected(slot)) continue;
        const Run run{society, slot};
        const std::uint32_t row = program->rows.add(program->blank);
        std::memcpy(program->rows[row], &run.header(), sizeof(Header));
        carry_keys(run, *program, program->rows[row]);
        moved.emplace_back(slot,
                           carried(run.header().temperament, old.tables.temperament, program->tables.temperament));
        society.seats[slot].row = row;
    }
    society.programs[id.index] = std::move(program);
    society.trace.clear();

    for (const auto& [slot, state] : resumed) {
        Cell& machine = cell_in(society.row(slot), state->parent);
        machine.cursor = static_cast<std::uint16_t>(state->index - state->parent);
        machine.resumes = true;
    }
    for (const auto& [slot, temperament] : moved) {
        society.set_temperament(slot, temperament);
        society.header(slot).has_thought = false;
        society.seats[slot].is_woken = true;
        keep_orders_that_fit(society, slot);
    }
}

}  // namespace wend::decide
