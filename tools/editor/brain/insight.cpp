#include "insight.hpp"

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/baked/internal/brain.hpp>
#include <wend/source/expression.hpp>

namespace wend::editor {
namespace {

const baked::BrainNode& baked_node(const Compiled& compiled, std::size_t node) {
    return compiled.brain->baked().nodes[baked::BrainNodeId{node}];
}

const Element& definition_of(const Element& element) {
    return element.parent && element.parent->parent ? definition_of(*element.parent) : element;
}

bool calls(const Element& element, const Element& part) {
    std::string problem;
    const auto statement = element.kind == "statement"
                               ? source::parse_expression(expression_text(element.statement()), problem)
                               : std::nullopt;
    return statement && statement->text == part.name();
}

void add_plans(const std::vector<Plan>& plans, const BrainView& view, const Compiled& compiled, Insight& insight) {
    auto plan = plans.begin();
    for (std::size_t node = 0; node < compiled.nodes.size() && plan != plans.end(); ++node) {
        if (baked_node(compiled, node).kind != baked::NodeKind::planner) continue;
        const Element& planner = view.owner_of(compiled.nodes[node]);
        for (std::size_t i = 0; i < plan->steps.size(); ++i) {
            const Element* const task =
                planner.child(planner.kind == "htn" ? Piece::task : Piece::action, plan->steps[i]);
            if (task)
                insight.steps[task->address] +=
                    (insight.steps[task->address].empty() ? "" : ", ") + std::to_string(i + 1);
        }
        if (const Element* const want = planner.child(Piece::want, plan->goal);
            want && plan->status == PlanStatus::found)
            insight.steps[want->address] = "wanted";
        insight.plans.push_back(to_string(*plan++));
    }
}

/// A brain that has no game: each of its calls stands in.
class Understudy {
public:
    Understudy(const Brain& brain, const Suppositions& values) {
        const auto supposed = [&](std::string_view name, ValueType type) {
            const auto found = values.find(name);
            return found == values.end() ? std::nullopt : source::read_typed(found->second, type);
        };
        for (const baked::CallSite& site : brain.baked().sites) registry_.stand_in(site.name, {});
        for (const auto& [name, type] : bake::decisions_of(brain))
            registry_.stand_in(
                name, supposed(name, type).value_or(Value{}.as(type == ValueType::any ? ValueType::flag : type)));
        thinker = brains.add({.brain = brains.bind(brain).value_or(BrainId{})});
        for (const baked::BrainKey& key : brain.baked().keys) {
            if (const std::optional<Value> value = supposed(key.name, key.type)) brains.set(thinker, key.name, *value);
        }
    }

private:
    Registry registry_;

public:
    Brains brains{registry_};
    ThinkerHandle thinker;
};

}  // namespace

std::vector<const Element*> elements_of(std::size_t node, const BrainView& view, const Compiled& compiled) {
    std::vector elements{&view.owner_of(compiled.nodes[node])};
    const Element& part = definition_of(*elements[0]);
    if (part.type != Piece::part || elements[0]->parent != &part) return elements;

    // A part is written out at each use, and the call leaves no node. It is the one at the same place among its
    // parent's.
    std::size_t parent = node;
    while (parent > 0 && parent + baked_node(compiled, parent - 1).size - 1 <= node) --parent;
    if (parent-- == 0) return elements;
    const Element& caller = view.owner_of(compiled.nodes[parent]);
    std::size_t earlier = 0;
    for (std::size_t sibling = parent + 1; sibling < node; sibling += baked_node(compiled, sibling).size)
        earlier += &view.owner_of(compiled.nodes[sibling]) == elements[0] ? 1U : 0U;
    if (calls(caller, part)) elements.push_back(&caller);
    for (const Element* child : caller.children) {
        if (child->json.is_text() && calls(*child, part) && earlier-- == 0) elements.push_back(child);
    }
    return elements;
}

Insight insight_into(const Brains& brains, ThinkerHandle thinker, const BrainView& view, const Compiled& compiled) {
    Insight insight;
    for (std::uint32_t node = 0; node < compiled.nodes.size(); ++node) {
        const NodeState state = brains.node(thinker, node);
        if (state.score) insight.scores[view.owner_of(compiled.nodes[node]).address] = *state.score;
        if (!state.is_running) continue;
        for (const Element* element : elements_of(node, view, compiled)) {
            for (; element && element->type != Piece::brain; element = element->parent)
                insight.running.insert(element->address);
        }
    }
    add_plans(brains.plans(thinker), view, compiled, insight);
    return insight;
}

bool is_bake_of(const Brain& brain, const Compiled& compiled) {
    const auto are_alike = [](const baked::BrainNode& a, const baked::BrainNode& b) {
        return a.kind == b.kind && a.size == b.size && a.label == b.label;
    };
    return compiled.brain && std::ranges::equal(brain.baked().nodes, compiled.brain->baked().nodes, are_alike);
}

bool can_start(const Element& element) {
    return element.type == Piece::state || element.type == Piece::action ||
           (element.type == Piece::task && !element.json["methods"]) ||
           (element.type == Piece::node && element.parent->type != Piece::method);
}

const Element* breakpoint_at(const TraceEntry& entry, const std::set<Address>& breakpoints, const BrainView& view,
                             const Compiled& compiled) {
    if ((entry.kind != TraceKind::started && entry.kind != TraceKind::entered) || entry.node >= compiled.nodes.size())
        return nullptr;
    // A condition or a cooldown is a node round the real one, and starts whether or not that does.
    const bool is_wrapper =
        entry.kind == TraceKind::started && baked_node(compiled, entry.node).size > 1 &&
        &view.owner_of(compiled.nodes[entry.node]) == &view.owner_of(compiled.nodes[entry.node + 1]);
    const std::vector<const Element*> elements = elements_of(entry.node, view, compiled);
    for (const Element* element : std::span{elements}.subspan(is_wrapper ? 1 : 0)) {
        if (breakpoints.contains(element->address)) return element;
    }
    return nullptr;
}

Insight suppose(const Suppositions& values, const BrainView& view, const Compiled& compiled) {
    Insight insight;
    if (!compiled.brain) return insight;
    Understudy whole{*compiled.brain, values};
    add_plans(whole.brains.try_plans(whole.thinker), view, compiled, insight);

    // A choice scores its options only when it is reached, so each is tried as a brain's root.
    constexpr std::size_t most_tried = 16;
    std::size_t tried = 0;
    view.for_each([&](const Element& choice) {
        if ((choice.kind != "goals" && choice.kind != "best") || ++tried > most_tried) return;
        const Json options = choice.json[choice.kind].with_each_item([](std::size_t, const Json& option) {
            return Json::object(
                {{"name", option["name"]}, {"score", option["score"]}, {"bias", option["bias"]}, {"do", "idle"}});
        });
        const Json root = view.root().with("orders", {}).with("root", Json::object({{choice.kind, options}}));
        const Compiled alone = compile(root, compiled.source->file, compiled.source->vocabulary);
        if (!alone.brain) return;
        Understudy one{*alone.brain, values};
        one.brains.think(one.thinker);
        for (std::uint32_t node = 0; node < alone.nodes.size(); ++node) {
            const std::optional<double> score = one.brains.node(one.thinker, node).score;
            if (score) insight.scores[choice.address / choice.kind / alone.nodes[node].index()] = *score;
        }
    });
    return insight;
}

}  // namespace wend::editor
