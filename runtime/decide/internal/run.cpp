#include "run.hpp"

#include "orders.hpp"
#include "plan/planner.hpp"

namespace wend::decide {

bool Run::set(const KeySlot* key, const Value& value) {
    if (!key || !key->takes(value)) return false;
    put(*key, value);
    return true;
}

Value Run::ask(const Site& site) {
    const Code& code = site.definition->code;
    Call call{*this, site};
    return code.answer(code.context, call).as(ValueType::any);
}

void Run::think() {
    header().has_thought = true;
    header().is_unsettled = false;
    const bool has_orders = header().orders.size > 0 && take_up_order(*this);
    header().status = has_orders ? serve_order(*this) : tick(program_.steps.front());
    header().last_thought = now();
}

Status Run::tick_with_care(const Step& step) {
    if (header().is_leaving) return Status::running;
    const bool is_brief = step.size == 1 && !step.is_lasting();
    if (!is_running(step) && !is_brief) {
        if (!step.tick && rival_) oust_rival();  // so that the trace is in the order that things happen
        note(TraceKind::started, step);
    }
    const Status status = advance(step);
    constexpr std::array ends{TraceKind::started, TraceKind::succeeded, TraceKind::failed, TraceKind::skipped};
    const std::string_view why = std::exchange(excuse, {});
    if (status != Status::running)
        note(ends[static_cast<std::size_t>(status)], step, status == Status::failure ? why : "");
    return status;
}

void Run::stop(const Step& step, std::string_view why) {
    if (!std::exchange(cell(step).is_running, false)) return;
    stop_children(step, why);
    note(TraceKind::stopped, step, why);
    if (step.is_lasting()) finish(step, step.site, Status::running);
    run_exit_hooks(step.node->hooks, Status::running);
    if (step.node->kind == NodeKind::planner) stop_planner(*this, step);
    if (step.node->kind == NodeKind::cooldown) memory<double>(step) = now() + number(step.node->term);
}

void Run::stop_children(const Step& step, std::string_view why) {
    for (const Step* const child : step.child_list) stop(*child, why);
}

Status Run::challenge(const Step& challenger, const Step* rival) {
    if (!rival || rival == &challenger || !is_running(*rival)) return tick(challenger);
    if (rival_) oust_rival();
    rival_ = rival;
    challenger_ = &challenger;
    const Status status = tick(challenger);
    rival_ = nullptr;
    return status;
}

void Run::oust_rival() {
    stop(*std::exchange(rival_, nullptr), challenger_->node->label);
}

void Run::finish(const Step& step, const Site& site, Status outcome) {
    if (step.size > 1) stop_children(step, step.node->label);
    const Code& code = site.definition->code;
    Call call{*this, site, nullptr, false, outcome};
    if (code.stop) code.stop(code.context, state_of(step), call);
}

void Run::run_exit_hooks(const baked::Hooks& hooks, Status outcome) {
    evaluate(outcome == Status::success   ? hooks.on_success
             : outcome == Status::failure ? hooks.on_failure
             : outcome == Status::running ? hooks.on_interrupt
                                          : TermId{});
    evaluate(hooks.exit);
}

bool Run::spend_steps(std::size_t steps) {
    if (steps <= steps_left_) {
        steps_left_ -= static_cast<std::uint32_t>(steps);
        return true;
    }
    if (!std::exchange(has_overrun_, true)) society_.report(BrainEventKind::overran, slot_, "most_steps");
    return false;
}

void Run::note_judgement(const baked::CallSite& site, std::string_view why, double number) {
    if (!header().is_traced || is_pretending()) return;
    society_.trace.push_back({TraceKind::judged, thinker(), now(), no_index, 0, site.name, why, number,
                              program_.tables.files[site.line.file], site.line.number});
}

void Run::add_to_trace(TraceKind kind, const Step& step, std::string_view why, double number) {
    const auto [file, line] = step.node->line;
    const std::string_view in = file == no_index ? std::string_view{} : program_.tables.files[file];
    society_.trace.push_back({kind, thinker(), now(), step.index, step.depth, step.node->label, why, number, in, line});
}

}  // namespace wend::decide
