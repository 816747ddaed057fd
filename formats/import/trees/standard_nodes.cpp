#include <fmt/core.h>

#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

#include "tree_node.hpp"

/// BehaviorTree.CPP's own nodes, as those of a brain. docs/behaviortree.md has the same list.
namespace wend::source::trees {
namespace {

constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

struct StandardNode {
    std::string_view type;
    std::size_t least_children = 0;
    std::size_t most_children = 0;
    JsonValue (*write)(TreeNode&) = nullptr;
};

template <class... Attributes>
JsonValue wrapped(TreeNode& node, Attributes&&... attributes) {
    return node.object(std::forward<Attributes>(attributes)..., "do", std::move(node.children.front()));
}

template <class... Attributes>
JsonValue composite(TreeNode& node, std::string_view kind, Attributes&&... attributes) {
    return node.object(std::forward<Attributes>(attributes)..., kind, std::move(node.children));
}

JsonValue branch(TreeNode& node, const char* mode) {
    JsonValue made = node.object("mode", mode, "if", node.object("do", std::move(node.children[0])), "then",
                                 std::move(node.children[1]));
    if (node.children.size() == 3) node.add(made, "else", std::move(node.children[2]));
    return made;
}

JsonValue switch_of(TreeNode& node) {
    const std::string variable = node.key_in("variable").value_or(spell_name(node.text("variable")));
    if (node.text("variable").empty()) node.error(R"(the port "variable" is missing; add it)");
    JsonValue rest = std::move(node.children.back());
    for (std::size_t i = node.children.size() - 1; i > 0; --i) {
        const std::string port = fmt::format("case_{}", i);
        std::string test = fmt::format(
            "{} == {}", variable,
            variable.starts_with('\'') && !node.key_in(port) ? spell_name(node.text(port)) : node.value(port));
        if (read_loosely(node.text(port))) test += fmt::format(" or {} == {}", variable, spell_name(node.text(port)));
        rest = node.object("mode", "reactive", "if", test, "then", std::move(node.children[i - 1]), "else",
                           std::move(rest));
    }
    return rest;
}

JsonValue parallel_of(TreeNode& node) {
    const auto first_of = [&](std::initializer_list<std::string_view> ports, double otherwise) {
        const auto* const given =
            std::ranges::find_if(ports, [&](std::string_view port) { return node.element().find(port); });
        return node.count(given == ports.end() ? *ports.begin() : *given, otherwise);
    };
    return composite(node, "parallel", "successes", first_of({"success_count", "success_threshold", "threshold"}, -1),
                     "failures", first_of({"failure_count", "failure_threshold"}, 1));
}

JsonValue try_catch(TreeNode& node) {
    if (node.flag("catch_on_halt", false))
        node.error("catch_on_halt is not supported, since a node that is stopped ticks nothing; use _onHalted");
    JsonValue handler = node.object("force", "failure", "do", std::move(node.children.back()));
    node.children.pop_back();
    return node.object("selector", JsonList{composite(node, "sequence"), std::move(handler)});
}

JsonValue retry(TreeNode& node) {
    return wrapped(node, "retry", node.count("num_attempts"));
}

JsonValue blackboard_check(TreeNode& node) {
    const std::string a = node.value("value_A");
    return wrapped(node, "while", a + " == " + node.value("value_B"), "otherwise", node.status("return_on_mismatch"));
}

std::string required_script(TreeNode& node, std::string_view port) {
    std::string code = node.script(port);
    if (code.empty()) node.error(fmt::format("the port \"{}\" is missing; add it", port));
    return code;
}

JsonValue set_blackboard(TreeNode& node) {
    const std::string name{trim(node.text("output_key"))};
    if (name.empty()) node.error("an empty output_key is not supported; name the key to set");
    const std::optional<std::string> braced = node.key_in("output_key");
    return node.object("do", (braced ? *braced : node.key(name)) + " := " + node.value("value"));
}

JsonValue sleep(TreeNode& node) {
    const JsonValue seconds = node.count("msec", {}, 1000);
    return node.object("do",
                       "wait(" + (seconds.as<std::string>() ? *seconds.as<std::string>() : to_json(seconds)) + ')');
}

// clang-format off
constexpr StandardNode standard_nodes[]{
    {"Sequence", 1, many, [](TreeNode& node) { return composite(node, "sequence"); }},
    {"Fallback", 1, many, [](TreeNode& node) { return composite(node, "selector"); }},
    {"AsyncSequence", 1, many, [](TreeNode& node) { return composite(node, "sequence", "yields", true); }},
    {"AsyncFallback", 1, many, [](TreeNode& node) { return composite(node, "selector", "yields", true); }},
    {"ReactiveSequence", 1, many, [](TreeNode& node) { return composite(node, "sequence", "mode", "reactive"); }},
    {"ReactiveFallback", 1, many, [](TreeNode& node) { return composite(node, "selector", "mode", "reactive"); }},
    {"SequenceWithMemory", 1, many, [](TreeNode& node) { return composite(node, "sequence", "mode", "memory", "yields", true); }},
    {"SequenceStar", 1, many, [](TreeNode& node) { return composite(node, "sequence", "mode", "memory"); }},
    {"Parallel", 1, many, parallel_of},
    {"ParallelAll", 1, many, [](TreeNode& node) { return composite(node, "parallel", "wait_for_all", true, "failures", node.count("max_failures", 1)); }},
    {"IfThenElse", 2, 3, [](TreeNode& node) { return branch(node, "plain"); }},
    {"WhileDoElse", 2, 3, [](TreeNode& node) { return branch(node, "reactive"); }},
    {"Switch2", 3, 3, switch_of}, {"Switch3", 4, 4, switch_of}, {"Switch4", 5, 5, switch_of}, {"Switch5", 6, 6, switch_of}, {"Switch6", 7, 7, switch_of},
    {"TryCatch", 2, many, try_catch},

    {"Inverter", 1, 1, [](TreeNode& node) { return wrapped(node, "invert", true); }},
    {"ForceSuccess", 1, 1, [](TreeNode& node) { return wrapped(node, "force", "success"); }},
    {"ForceFailure", 1, 1, [](TreeNode& node) { return wrapped(node, "force", "failure"); }},
    {"Repeat", 1, 1, [](TreeNode& node) { return wrapped(node, "repeat", node.count("num_cycles")); }},
    {"RetryUntilSuccessful", 1, 1, retry},
    {"RetryUntilSuccesful", 1, 1, retry},  // as version 3 spelt it
    {"KeepRunningUntilFailure", 1, 1, [](TreeNode& node) { return wrapped(node, "until_failure", true); }},
    {"RunOnce", 1, 1, [](TreeNode& node) { return wrapped(node, "once", node.flag("then_skip", true) ? node.json(true) : node.json("same")); }},
    {"Timeout", 1, 1, [](TreeNode& node) { return wrapped(node, "timeout", node.count("msec", {}, 1000)); }},
    {"Delay", 1, 1, [](TreeNode& node) { return wrapped(node, "delay", node.count("delay_msec", {}, 1000)); }},
    {"Precondition", 1, 1, [](TreeNode& node) { return wrapped(node, "when", required_script(node, "if"), "otherwise", node.status("else")); }},
    {"BlackboardCheckInt", 1, 1, blackboard_check}, {"BlackboardCheckDouble", 1, 1, blackboard_check},
    {"BlackboardCheckString", 1, 1, blackboard_check}, {"BlackboardCheckBool", 1, 1, blackboard_check},

    {"AlwaysSuccess", 0, 0, [](TreeNode& node) { return node.object("do", "succeed()"); }},
    {"AlwaysFailure", 0, 0, [](TreeNode& node) { return node.object("do", "fail()"); }},
    {"Script", 0, 0, [](TreeNode& node) { return node.object("do", required_script(node, "code"), "force", "success"); }},
    {"ScriptCondition", 0, 0, [](TreeNode& node) { return node.object("if", required_script(node, "code")); }},
    {"SetBlackboard", 0, 0, set_blackboard},
    {"Sleep", 0, 0, sleep},
};

constexpr std::string_view no_queues = "a blackboard holds no queues; register a control of the game's in its place, under another name";
constexpr std::string_view no_counters = "a key does not count its writes; compare it with a copy, or send a message";
constexpr std::pair<std::string_view, std::string_view> refused_nodes[]{
    {"LoopInt", no_queues}, {"LoopBool", no_queues}, {"LoopDouble", no_queues}, {"LoopString", no_queues},
    {"ConsumeQueue", no_queues}, {"PopFromQueue", no_queues}, {"QueueSize", no_queues},
    {"SkipUnlessUpdated", no_counters}, {"WaitValueUpdate", no_counters}, {"WasEntryUpdated", no_counters},
    {"UnsetBlackboard", "a key is always there; set it to a value that means none"},
    {"ManualSelector", "it asks at a terminal; use a Switch"},
};
// clang-format on

}  // namespace

std::optional<JsonValue> standard_node(TreeNode& node) {
    for (const auto& [type, reason] : refused_nodes) {
        if (type != node.type()) continue;
        node.error(fmt::format("this node is not supported: {}", reason));
        return node.json(JsonObject{});
    }
    const auto* const standard = std::ranges::find(standard_nodes, node.type(), &StandardNode::type);
    if (standard == std::end(standard_nodes)) {
        const auto is_a_slip = [&](const StandardNode& one) { return is_slip_of(node.type(), one.type); };
        if (const auto* const meant = std::ranges::find_if(standard_nodes, is_a_slip);
            meant != std::end(standard_nodes)) {
            node.warn(fmt::format("this is taken for a node of the game's; did you mean {}?", meant->type));
        }
        return std::nullopt;
    }
    if (!node.has_children(standard->least_children, standard->most_children)) return node.json(JsonObject{});
    JsonValue made = standard->write(node);
    for (const std::string& port : node.other_ports())
        node.error(fmt::format("it has no port \"{}\"; remove that", port));
    return made;
}

}  // namespace wend::source::trees
