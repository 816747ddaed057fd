#include <charconv>

#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "nodes.hpp"

namespace wend::bake::brain {
namespace {

using baked::Heading;

/// In the order of `Heading`.
constexpr std::array<std::string_view, 6> headings{"remain", "", "previous", "restart", "succeed", "fail"};

/// For a state that is given none: one of eight that tell well apart.

/// Until the states have all been added, a transition's `state` is a place among them, and not a node.
class MachineWriter {
public:
    MachineWriter(Script& script, Fields& machine) : script_{script}, machine_{machine} {}

    void add(std::string_view label, Scope scope) {
        const std::span<const JsonValue> states = machine_.list("machine");
        if (states.empty() && machine_.find("machine")->as<source::JsonList>())
            machine_.reject(*machine_.find("machine"), R"("machine")", "a list of one state or more");
        if (states.size() > baked::most_brain_nodes)
            script_.past_limit(scope, "the machine has too many states; simplify it");
        for (const JsonValue& state : states) list_name(state, at_line(scope, state.line));

        const JsonValue* const global = machine_.find("global");
        const baked::Mode mode = machine_.flag("history").value_or(false) ? baked::Mode::memory : baked::Mode::plain;
        scope.machine = BrainNodeId{script_.nodes.size()};
        add_parent(script_, {.kind = baked::NodeKind::machine, .mode = mode, .flag = global != nullptr, .label = label},
                   scope, [&](const Scope& inner) {
                       for (const JsonValue& state : states) add_state(state, false, at_line(inner, state.line));
                       if (global) add_state(*global, true, at_line(inner, global->line));
                   });
        owners_.push_back({scope.machine, read_transitions(machine_, "any", scope)});

        const baked::Destination start = machine_.find("start") ? destination(machine_, "start", scope)
                                                                : baked::Destination{Heading::state, BrainNodeId{0}};
        if (states.empty()) return;
        if (start.heading != Heading::state)
            machine_.reject(*machine_.find("start"), R"("start")", "the name of a state");
        if (!script_.diagnostics.failed()) warn_of_unreachable(start.state.index, scope);
        script_.node(scope.machine).start = owners_[start.heading == Heading::state ? start.state.index : 0].node;
        for (Owner& owner : owners_) link(owner);
    }

private:
    struct Owner {
        BrainNodeId node;
        std::vector<baked::Transition> transitions;
    };

    void list_name(const JsonValue& state, const Scope& scope) {
        const JsonValue* const field = state.find("name");
        const std::string_view name =
            field && field->as<std::string>() ? *field->as<std::string>() : std::string_view{};
        if (!name.empty() && std::ranges::count(headings, name) > 0) {
            script_.error(scope,
                          fmt::format("a state is named {}, which has a meaning of its own in a transition; rename it",
                                      source::quote(name)));
        } else if (!places_.try_emplace(name, names_.size()).second && !name.empty()) {
            script_.error(scope, fmt::format("two states are named {}; rename one", source::quote(name)));
        }
        names_.push_back(name);
    }

    void add_state(const JsonValue& object, bool is_global, const Scope& scope) {
        const std::size_t place = owners_.size();
        const std::string subject =
            is_global ? "the global state" : source::describe("state", names_[place], place, source::the_level);
        owners_.push_back({BrainNodeId{script_.nodes.size()}});
        script_.read(object, subject, scope, [&](Fields& state) {
            const JsonValue* const body = state.find("do");
            const baked::BrainNode node{.kind = baked::NodeKind::state,
                                        .flag = body != nullptr,
                                        .hooks = {effect_at(script_, state.find("enter"), scope),
                                                  effect_at(script_, state.find("exit"), scope)},
                                        .handlers = read_handlers(script_, state, scope),
                                        .colour = read_colour(state).value_or(source::usual_colour_of_state(place)),
                                        .label = is_global ? "global" : read_name(script_, state)};
            add_parent(script_, node, scope, [&](const Scope& inner) {
                if (body) add_node(script_, *body, inner);
                for (const JsonValue& action : state.list("actions")) add_node(script_, action, inner);
            });
            Scope of_transitions = scope;
            of_transitions.lacks_do = !body && !is_global;
            owners_[place].transitions = read_transitions(state, "transitions", of_transitions);
        });
        if (script_.nodes.size() == owners_[place].node.index) add_placeholder(script_, scope);
    }

    static std::optional<std::uint32_t> read_colour(Fields& state) {
        const std::string_view key = state.find("color") ? "color" : "colour";
        const std::string text = state.text(key);
        if (text.empty()) return std::nullopt;
        std::uint32_t colour = 0;
        const char* const end = text.data() + text.size();
        if (text.size() == 7 && text.front() == '#' && std::from_chars(text.data() + 1, end, colour, 16).ptr == end)
            return colour;
        state.reject(*state.find(key), source::quote(key), R"(a colour such as "#d04848")");
        return std::nullopt;
    }

    baked::Destination destination(Fields& owner, std::string_view key, const Scope& scope) {
        const std::string name = owner.text(key);
        if (name.empty()) return {};
        if (const auto* const own = std::ranges::find(headings, name); own != headings.end())
            return {static_cast<Heading>(own - headings.begin())};
        if (const auto found = places_.find(name); found != places_.end())
            return {Heading::state, BrainNodeId{found->second}};
        script_.error(at_line(scope, owner.find(key)->line),
                      fmt::format("there is no state {}; {}", source::quote(name), suggest_name(name, names_)));
        return {Heading::state, BrainNodeId{0}};
    }

    std::vector<baked::Transition> read_transitions(Fields& owner, std::string_view key, const Scope& outer) {
        return owner.each(key, "transition", [&](Fields& fields) {
            Scope scope = at_line(outer, fields.line());
            const std::string message = fields.text("on");
            scope.has_message = !message.empty();
            baked::Transition transition{.message = script_.add_name(message, scope)};
            std::string text;
            const auto require_too = [&](TermId term, const std::string& written) {
                transition.condition =
                    join(script_, baked::Op::both, ValueType::flag, transition.condition, term, scope);
                if (term) text += (text.empty() ? "" : " and ") + written;
            };
            if (const JsonValue* const one = fields.find("if"))
                require_too(value_at(script_, one, ValueType::flag, scope), text_of(*one));
            for (const JsonValue& one : fields.list("all"))
                require_too(value_at(script_, &one, ValueType::flag, scope), text_of(one));
            TermId some =
                fields.find("any") && fields.list("any").empty() ? script_.add_constant(false, scope) : TermId{};
            std::string alternatives;
            for (const JsonValue& one : fields.list("any")) {
                some = join(script_, baked::Op::either, ValueType::flag, some,
                            value_at(script_, &one, ValueType::flag, scope), scope);
                alternatives += (alternatives.empty() ? "" : " or ") + text_of(one);
            }
            require_too(some, text.empty() ? alternatives : '(' + alternatives + ')');

            if (!fields.find("else")) fields.require("to", R"("chase")");
            transition.if_true = destination(fields, "to", scope);
            transition.if_false = destination(fields, "else", scope);
            transition.effect = effect_at(script_, fields.find("do"), scope);
            const std::string cause = message.empty() ? "" : "on " + message + (text.empty() ? "" : ", ");
            transition.text = script_.store.keep_text(cause.empty() && text.empty() ? "always" : cause + text);
            if (transition.if_false.heading != Heading::remain)
                transition.text_if_false = script_.store.keep_text(cause + "not (" + text + ')');
            return transition;
        });
    }

    void warn_of_unreachable(std::size_t start, const Scope& scope) {
        std::vector<bool> is_reached(owners_.size());
        std::vector<std::size_t> open;
        const auto reach = [&](std::size_t place) {
            if (!is_reached[place]) open.push_back(place);
            is_reached[place] = true;
        };
        reach(start);
        for (std::size_t always = names_.size(); always < owners_.size(); ++always) reach(always);
        while (!open.empty()) {
            const Owner& owner = owners_[open.back()];
            open.pop_back();
            for (const baked::Transition& transition : owner.transitions) {
                for (const auto& [heading, state] : {transition.if_true, transition.if_false}) {
                    if (heading == Heading::state) reach(state.index);
                }
                const bool is_always_taken =
                    !transition.message && !transition.condition && transition.if_true.heading != Heading::remain;
                if (is_always_taken) break;
            }
        }
        for (std::size_t place = 0; place < names_.size(); ++place) {
            if (is_reached[place]) continue;
            script_.warning(at_line(scope, static_cast<int>(script_.node(owners_[place].node).line.number)),
                            fmt::format("state {} can never be reached; add a transition to it, or remove it",
                                        source::quote(names_[place])));
        }
    }

    void link(Owner& owner) {
        for (baked::Transition& transition : owner.transitions) {
            for (baked::Destination* const to : {&transition.if_true, &transition.if_false}) {
                if (to->heading == Heading::state) to->state = owners_[to->state.index].node;
            }
        }
        script_.node(owner.node).transitions = script_.store.keep(owner.transitions);
    }

    Script& script_;
    Fields& machine_;
    std::vector<std::string_view> names_;
    std::map<std::string_view, std::size_t> places_;
    std::vector<Owner> owners_;  ///< The states, the global one, and then the machine.
};

}  // namespace

void add_machine(Script& script, Fields& node, std::string_view label, const Scope& scope) {
    MachineWriter{script, node}.add(label, scope);
}

}  // namespace wend::bake::brain
