#include <wend/source/describe.hpp>

#include "nodes.hpp"

/// The attributes of a node that become nodes round it.
namespace wend::bake::brain {
namespace {

class Wrappers {
public:
    Wrappers(Script& script, Fields& node, const Scope& scope) : script_{script}, node_{node}, scope_{scope} {}

    /// From the outermost in.
    std::vector<baked::BrainNode> read() {
        using enum baked::NodeKind;
        condition("when", when);
        if (const JsonValue* const field = node_.find("once")) {
            if (field->as<std::string>() ? node_.choice("once", {"same"}).has_value()
                                         : node_.flag("once").value_or(false)) {
                all_.push_back({.kind = once, .flag = field->as<std::string>() != nullptr, .label = "once"});
            }
        }
        seconds("cooldown", cooldown);
        condition("while", as_long_as);
        seconds("timeout", timeout);
        if (const auto forced = node_.choice("force", {"success", "failure"})) {
            all_.push_back({.kind = force,
                            .outcome = *forced == 0 ? Status::success : Status::failure,
                            .label = label_of("force")});
        }
        if (node_.flag("invert").value_or(false)) all_.push_back({.kind = invert, .label = "invert"});
        if (node_.flag("until_failure").value_or(false))
            all_.push_back({.kind = until_failure, .label = "until_failure"});
        rounds("repeat", repeat);
        rounds("retry", retry);
        seconds("delay", delay);
        hooks();
        return std::move(all_);
    }

private:
    std::string_view label_of(std::string_view key) {
        return script_.store.keep_text(std::string{key} + ' ' + text_of(*node_.find(key)));
    }

    void condition(std::string_view key, baked::NodeKind kind) {
        const JsonValue* const field = node_.find(key);
        if (!field) return;
        const auto outcome = node_.choice("otherwise", {"running", "success", "failure", "skipped"});
        all_.push_back({.kind = kind,
                        .outcome = outcome ? static_cast<Status>(*outcome) : Status::failure,
                        .term = value_at(script_, field, ValueType::flag, scope_),
                        .label = label_of(key)});
    }

    void seconds(std::string_view key, baked::NodeKind kind) {
        const JsonValue* const field = node_.find(key);
        if (!field) return;
        if (field->as<double>() && *field->as<double>() < 0)
            node_.reject(*field, source::quote(key), "a number of seconds, from 0");
        all_.push_back(
            {.kind = kind, .term = value_at(script_, field, ValueType::number, scope_), .label = label_of(key)});
    }

    void rounds(std::string_view key, baked::NodeKind kind) {
        const JsonValue* const field = node_.find(key);
        if (!field || (field->as<bool>() && !*field->as<bool>())) return;
        const bool is_endless = field->as<bool>() || text_of(*field) == "forever";
        all_.push_back({.kind = kind,
                        .term = is_endless ? script_.add_constant(-1, scope_)
                                           : value_at(script_, field, ValueType::integer, scope_),
                        .label = is_endless ? key : label_of(key)});
    }

    void hooks() {
        bool has_any = false;
        const auto effect = [&](std::string_view key) {
            has_any = has_any || node_.find(key);
            return effect_at(script_, node_.find(key), scope_);
        };
        const baked::Hooks hooks{effect("enter"), effect("exit"), effect("on_success"), effect("on_failure"),
                                 effect("on_interrupt")};
        const std::span<const baked::Handler> handlers = read_handlers(script_, node_, scope_);
        if (has_any || !handlers.empty())
            all_.push_back({.kind = baked::NodeKind::scope, .hooks = hooks, .handlers = handlers, .label = "hooks"});
    }

    Script& script_;
    Fields& node_;
    const Scope& scope_;
    std::vector<baked::BrainNode> all_;
};

void add_within(Script& script, std::span<const baked::BrainNode> wrappers, const Scope& scope,
                FunctionRef<void(const Scope&)> add_core) {
    if (wrappers.empty()) return add_core(scope);
    add_parent(script, wrappers.front(), scope,
               [&](const Scope& inner) { add_within(script, wrappers.subspan(1), inner, add_core); });
}

}  // namespace

void add_wrapped(Script& script, Fields& node, const Scope& scope, FunctionRef<void(const Scope&)> add_core) {
    add_within(script, Wrappers{script, node, scope}.read(), scope, add_core);
}

std::span<const baked::Handler> read_handlers(Script& script, Fields& owner, Scope scope) {
    scope.has_message = true;
    return script.store.keep(owner.each("on", "handler", [&](Fields& handler) {
        handler.require("message", R"("alarm")");
        return baked::Handler{script.add_name(handler.text("message"), at_line(scope, handler.line())),
                              value_at(script, handler.find("if"), ValueType::flag, scope),
                              effect_at(script, handler.find("do"), scope)};
    }));
}

}  // namespace wend::bake::brain
