#include "orders.hpp"

#include "nodes.hpp"

namespace wend::decide {
namespace {

std::span<Errand> queue_of(const Run& run) {
    return run.society().orders[run.header().orders];
}

Errand* find_in_hand(const Run& run) {
    const std::span<Errand> queue = queue_of(run);
    const auto found = std::ranges::find(queue, true, &Errand::is_in_hand);
    return found == queue.end() ? nullptr : &*found;
}

/// The node that it has got to, as far down as only one thing is running.
std::uint16_t bookmark_in(const Run& run, const Step& step) {
    const NodeKind kind = step.node->kind;
    if (step.size == 1 || !run.is_running(step)) return step.index;
    const bool has_cursor = kind == NodeKind::sequence || kind == NodeKind::selector || kind == NodeKind::branch ||
                            kind == NodeKind::machine;
    if (has_cursor) return bookmark_in(run, step.at(run.cell(step).cursor));
    return baked::is_wrapper(kind) || kind == NodeKind::state ? bookmark_in(run, step.first()) : step.index;
}

void open_at(Run& run, const Step& root, std::uint16_t bookmark) {
    for (const Step& step : std::span{&root, root.next()}) run.cell(step).resumes = false;
    if (bookmark == 0) return;
    for (const Step* step = &run.program().steps[bookmark]; step != &root;) {
        const Step& parent = run.program().steps[step->parent];
        run.cell(parent).cursor = parent.cursor_of(*step);
        run.cell(parent).resumes = true;
        step = &parent;
    }
}

void put_down(Run& run, Errand& errand, std::string_view why) {
    const Work work{run.program(), errand};
    errand.is_in_hand = false;
    errand.bookmark = work.is_direct() ? 0 : bookmark_in(run, work.step());
    const std::uint32_t row = std::exchange(errand.row, no_index);
    run.stop(work.step(), why);
    if (row != no_index) run.program().ordered_actions.remove(row);
}

void pause_root(Run& run, std::string_view why) {
    const Step& root = run.program().steps.front();
    if (!run.is_running(root)) return;
    for (const Step& step : std::span{&root, root.next()}) {
        if (step.node->kind == NodeKind::machine && run.is_running(step)) run.cell(step).resumes = true;
    }
    run.stop(root, why);
}

void pick_up(Run& run, Errand& errand) {
    const Work work{run.program(), errand};
    errand.is_in_hand = true;
    if (work.is_direct()) {
        errand.row = run.program().ordered_actions.add(run.program().blank_action);
        return;
    }
    for (std::size_t i = 0; i < work.order().parameters.size(); ++i) {
        const baked::BrainKeyId key = work.order().parameters[i];
        run.put(run.program().keys[key.index],
                i < errand.count ? errand.arguments[i] : run.program().tables.keys[key].start);
    }
    open_at(run, work.step(), errand.bookmark);
}

}  // namespace

Work::Work(const Program& program, const Errand& errand) {
    const std::span<const Value> given = std::span{errand.arguments}.first(errand.count);
    for (const baked::BrainOrder& order : program.tables.orders) {
        if (Name{order.name} != errand.name) continue;
        if (given.size() < order.required || given.size() > order.parameters.size()) return;
        for (std::size_t i = 0; i < given.size(); ++i) {
            if (!program.keys[order.parameters[i].index].takes(given[i])) return;
        }
        order_ = &order;
        step_ = &program.steps[order.root.index];
        return;
    }

    const Definition* const definition = program.find_definition(errand.name);
    if (!definition || definition->signature.kind > CallKind::instant) return;
    const std::span<const Parameter> parameters = definition->signature.parameters;
    if (given.size() > parameters.size() || parameters.size() > operands_.size()) return;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const auto& [name, type, fallback, is_output] = parameters[i];
        if (i < given.size() ? !fits(given[i].type, type) : !fallback) return;
        const Value& value = i < given.size() ? given[i] : *fallback;
        operands_[i] = {name, type, {}, value.is_set() ? value.as(type) : value};
    }
    node_ = {.kind = NodeKind::call, .label = definition->signature.name, .line = {.file = no_index}};
    direct_ = program.steps.back();
    direct_.node = &node_;
    if (errand.row != no_index) direct_.elsewhere = program.ordered_actions[errand.row];
    direct_.site = {definition, std::span{operands_}.first(parameters.size())};
    direct_.tick = tick_for(direct_);
    step_ = &direct_;
}

void report_end(Society& society, std::uint32_t slot, const Errand& errand, BrainEventKind how) {
    society.report(how, slot, errand.name);
    society.events.back().order = errand.id;
}

OrderId give_order(Society& society, std::uint32_t slot, Name name, std::span<const Value> arguments, Queue where) {
    Errand errand{.name = name, .count = static_cast<std::uint8_t>(arguments.size())};
    if (arguments.size() > errand.arguments.size()) return {};
    std::ranges::copy(arguments, errand.arguments.begin());
    if (!Work{society.program(slot), errand}) return {};

    if (where == Queue::instead) drop_orders(society, slot);
    PooledList& queue = society.header(slot).orders;
    if (queue.size >= society.settings.most_orders) {
        society.report(BrainEventKind::overran, slot, "most_orders");
        return {};
    }
    errand.id = {++society.orders_given};
    society.orders.insert(queue, where == Queue::back ? queue.size : 0, errand);
    society.seats[slot].is_woken = true;
    return errand.id;
}

void drop_orders(Society& society, std::uint32_t slot) {
    PooledList& queue = society.header(slot).orders;
    for (Errand& errand : society.orders[queue]) {
        if (!std::exchange(errand.is_dropped, true)) report_end(society, slot, errand, BrainEventKind::order_dropped);
    }
    society.orders.erase_if(queue, [](const Errand& errand) { return !errand.is_in_hand; });
    society.seats[slot].is_woken = true;
}

std::size_t count_orders(const Society& society, std::uint32_t slot) {
    return static_cast<std::size_t>(
        std::ranges::count(society.orders[society.header(slot).orders], false, &Errand::is_dropped));
}

const Errand* order_in_hand(const Run& run) {
    return find_in_hand(run);
}

bool take_up_order(Run& run) {
    // Stopping calls the game, which may give more orders, so the queue is looked up afresh after it.
    if (Errand* const errand = find_in_hand(run)) {
        if (errand == queue_of(run).data() && !errand->is_dropped) return true;
        put_down(run, *errand, errand->is_dropped ? "it was dropped" : "another order");
    }
    pause_root(run, "an order");
    run.society().orders.erase_if(run.header().orders, [](const Errand& errand) { return errand.is_dropped; });
    if (queue_of(run).empty()) return false;
    pick_up(run, queue_of(run).front());
    return true;
}

Status serve_order(Run& run) {
    const Status status = run.tick(Work{run.program(), queue_of(run).front()}.step());
    if (status == Status::running) return status;
    Society& society = run.society();
    const Errand& ended = *find_in_hand(run);
    if (ended.row != no_index) run.program().ordered_actions.remove(ended.row);
    if (!ended.is_dropped)
        report_end(society, run.slot(), ended,
                   status == Status::failure ? BrainEventKind::order_failed : BrainEventKind::order_succeeded);
    society.orders.erase_if(run.header().orders, [](const Errand& errand) { return errand.is_in_hand; });
    society.seats[run.slot()].is_woken = true;
    return status;
}

void stop_everything(Run& run, std::string_view why) {
    if (Errand* const errand = find_in_hand(run)) put_down(run, *errand, why);
    pause_root(run, why);
}

}  // namespace wend::decide
