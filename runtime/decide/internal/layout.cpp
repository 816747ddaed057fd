#include "judge/model_calls.hpp"
#include "nodes.hpp"
#include "plan/planner.hpp"

namespace wend::decide {
namespace {

std::uint32_t padded(std::size_t size) {
    return static_cast<std::uint32_t>((size + 7) / 8 * 8);
}

/// What it keeps even while it is not running.
std::size_t lasting_memory(const Program& program, const Step& step) {
    switch (step.node->kind) {
        case NodeKind::control: return step.site.definition->code.state_size;
        case NodeKind::planner: return planner_memory(program.tables.domains[step.node->domain]);
        case NodeKind::option: return sizeof(OptionMemory);
        case NodeKind::machine: return sizeof(MachineMemory);
        case NodeKind::repeat:
        case NodeKind::retry: return sizeof(Rounds);
        case NodeKind::cooldown:
        case NodeKind::timeout:
        case NodeKind::delay: return sizeof(double);
        default: return 0;
    }
}

/// Actions that cannot run at once share their memory. Gives the end of what those under `step` need.
std::uint32_t overlay_actions(Program& program, const Step& step, std::uint32_t start) {
    const baked::BrainNode& node = *step.node;
    if (node.kind == NodeKind::call) {
        program.steps[step.index].memory = start;
        return start + padded(step.site.definition->code.state_size);
    }
    const bool runs_all =
        node.kind == NodeKind::parallel || node.kind == NodeKind::state || node.kind == NodeKind::control;
    std::uint32_t end = start;
    for (const Step* const child : step.child_list) {
        const bool is_global = node.kind == NodeKind::machine && node.flag && child == step.child_list.back();
        end = std::max(end, overlay_actions(program, *child, runs_all || is_global ? end : start));
    }
    return end;
}

}  // namespace

void lay_out(Program& program) {
    const std::span<Step> nodes = program.steps.first(program.tables.nodes.size());
    std::uint32_t end = padded(sizeof(Header) + program.steps.size() * sizeof(Cell));
    for (Step& step : nodes) step.memory = std::exchange(end, end + padded(lasting_memory(program, step)));
    end = lay_out_models(program, end);

    std::size_t largest_action = 1;
    for (const Definition* const definition : program.definitions)
        largest_action = std::max<std::size_t>(largest_action, definition->code.state_size);
    program.blank_action.resize(padded(largest_action));

    const std::uint32_t actions = end;
    for (const Step& step : nodes) {
        if (step.parent == Step::nowhere) end = std::max(end, overlay_actions(program, step, actions));
    }
    for (KeySlot& key : program.keys) {
        if (!key.is_shared) key.offset = std::exchange(end, end + key.size());
    }

    program.blank.resize(end);
    for (std::size_t i = 0; i < program.keys.size(); ++i) {
        const KeySlot& key = program.keys[i];
        if (!key.is_shared) key.store(program.blank.data(), program.tables.keys[baked::BrainKeyId{i}].start);
    }
    for (const Step& step : nodes) {
        if (step.node->kind == NodeKind::control)
            step.site.definition->code.construct(program.blank.data() + step.memory);
    }
}

}  // namespace wend::decide
