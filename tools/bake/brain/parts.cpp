#include <fmt/format.h>

#include <wend/baked/internal/calls.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "nodes.hpp"

/// Keys, and parts: subtrees that are written out wherever they are used.
namespace wend::bake::brain {
namespace {

/// As so many terms, for what becomes none, such as a transition with no condition or a long name.
std::size_t weight_of(const JsonValue& value) {
    std::size_t weight = value.as<std::string>() ? value.as<std::string>()->size() / 32 : 0;
    if (const auto* const items = value.as<source::JsonList>()) {
        for (const JsonValue& item : *items) weight += 1 + weight_of(item);
    } else if (const auto* const members = value.as<source::JsonObject>()) {
        for (const source::JsonMember& member : *members)
            weight += 1 + member.key.size() / 32 + weight_of(member.value);
    }
    return weight;
}

class PartWriter {
public:
    /// With no call, it is a rehearsal.
    PartWriter(Script& script, std::string_view name, const Expression* call, const Scope& caller)
        : script_{script}, name_{script.parts.find(name)->first}, call_{call}, caller_{caller}, scope_{caller} {
        const auto file = script.source.files_of_parts.find(name);
        scope_.file = file == script.source.files_of_parts.end() ? script.source.file : file->second;
        scope_.own = &own_;
    }

    void add() {
        std::vector<std::string_view>& in_hand = script_.parts_in_hand;
        if (const auto first = std::ranges::find(in_hand, name_); first != in_hand.end()) {
            script_.error(caller_, fmt::format("the part {} contains itself ({} > {}); to loop, use \"repeat\"",
                                               source::quote(name_), fmt::join(first, in_hand.end(), " > "), name_));
            return add_placeholder(script_, caller_);
        }
        if (in_hand.size() >= baked::deepest_node)
            script_.past_limit(
                caller_, fmt::format("parts are nested more than {} deep; flatten the brain", baked::deepest_node));

        in_hand.push_back(name_);
        script_.parts_used.insert(name_);
        const JsonValue& definition = *script_.parts.find(name_)->second;
        scope_.line = definition.line;
        script_.count_work(scope_, weight_of(definition));
        script_.read(definition, "part " + source::quote(name_), scope_, [&](Fields& part) {
            part.text("name");
            part.each("parameters", "parameter", [&](Fields& parameter) { return bind_parameter(parameter); });
            part.each("keys", "key", [&](Fields& key) { return bind_key(key); });
            reject_other_arguments();
            const JsonValue* const body = part.require("do", R"("idle")");
            body ? add_node(script_, *body, scope_) : add_placeholder(script_, scope_);
        });
        in_hand.pop_back();
    }

private:
    void fail(const std::string& problem) {
        script_.error(caller_, fmt::format("in {}: {}", source::quote(caller_.text), problem));
    }

    const Expression* argument_for(std::string_view word, std::optional<std::size_t> place) {
        if (!call_) return nullptr;
        const Expression* found = nullptr;
        for (std::size_t i = 0; i < call_->operands.size(); ++i) {
            const Expression& argument = call_->operands[i];
            if (argument.parameter.empty() ? place != i : argument.parameter != word) continue;
            if (found) fail(source::quote(word) + " is given twice; remove one");
            found = &argument;
            taken_.insert(found);
        }
        return found;
    }

    BrainKeyId add_private(baked::BrainKey key) {
        const std::string full = fmt::format("{}.{}", name_, key.name);
        key.name = full;
        return script_.add_key(key, scope_);
    }

    bool bind_parameter(Fields& parameter) {
        const std::string_view word = read_name(script_, parameter);
        const ValueType type = source::read_type(parameter, "type").value_or(ValueType::any);
        Binding binding{.argument = argument_for(word, parameters_++), .scope = &caller_, .type = type};
        if (const JsonValue* const usual = parameter.find("default"); usual && !binding.argument) {
            Scope& written = default_scopes_.emplace_back(scope_);
            written.own = nullptr;
            if (std::optional<Expression> parsed = parse(script_, *usual, written))
                binding = {{}, &defaults_.emplace_back(std::move(*parsed)), &written, type};
        }
        if (binding.argument) {
            bind_word(script_, own_, word, binding, at_line(scope_, parameter.line()));
            // It is checked even if the part never reads it.
            script_.rehearse([&] {
                compile_value(script_, {.form = Expression::Form::word, .text = std::string{word}}, type, scope_);
            });
            return true;
        }
        if (call_)
            fail(fmt::format("the parameter {} of {} is missing; give it {}", source::quote(word), source::quote(name_),
                             baked::with_article(type)));
        bind_word(script_, own_, word, {add_private({word, type})}, scope_);
        return true;
    }

    /// Each use has its own, unless the caller gives it one. A constant that is given is its start.
    bool bind_key(Fields& fields) {
        baked::BrainKey key = read_key(script_, fields, "start", scope_);
        BrainKeyId id;
        if (const Expression* const argument = argument_for(key.name, std::nullopt)) {
            script_.rehearse([&] {
                const baked::Term term = script_.term(compile_value(script_, *argument, key.type, caller_));
                if (term.op == baked::Op::key) id = BrainKeyId{term.index};
            });
            const std::optional<Value> start = id ? key.start : constant_of(script_, *argument, key.type, caller_);
            if (!start)
                fail(fmt::format("{} is a key of the part; give it a key or a constant", source::quote(key.name)));
            key.start = start.value_or(key.start);
        }
        bind_word(script_, own_, key.name, {id ? id : add_private(key)}, at_line(scope_, fields.line()));
        return true;
    }

    void reject_other_arguments() {
        if (!call_) return;
        std::vector<std::string_view> known;
        for (const auto& [word, binding] : own_) known.push_back(word);
        for (const Expression& argument : call_->operands) {
            if (taken_.contains(&argument)) continue;
            fail(argument.parameter.empty()
                     ? fmt::format("{} is given too many arguments; it takes {}", source::quote(name_), parameters_)
                     : fmt::format("{} has no parameter {}; {}", source::quote(name_),
                                   source::quote(argument.parameter), suggest_name(argument.parameter, known)));
        }
    }

    Script& script_;
    std::string_view name_;
    const Expression* call_;
    const Scope& caller_;
    Scope scope_;
    Bindings own_;
    std::size_t parameters_ = 0;
    std::set<const Expression*> taken_;
    std::deque<Expression> defaults_;
    std::deque<Scope> default_scopes_;
};

/// What a start that is written as plain JSON is: text is a name, and a list a vector.
std::optional<Value> read_start(Script& script, const JsonValue& start, std::optional<ValueType> type, Scope scope) {
    const bool is_name = start.as<std::string>() && type.value_or(ValueType::name) >= ValueType::name;
    if (is_name) return script.add_name(*start.as<std::string>(), scope);
    if (const double* const number = start.as<double>(); number && !type) return *number;
    const std::optional<Expression> expression = parse(script, start, scope);
    return expression ? constant_of(script, *expression, type.value_or(ValueType::any), scope) : Value{};
}

}  // namespace

void add_part(Script& script, const Expression& call, const Scope& scope) {
    PartWriter{script, call.text, &call, scope}.add();
}

void rehearse_part(Script& script, std::string_view name) {
    script.rehearse([&] { PartWriter{script, name, nullptr, {.machine = BrainNodeId{0}}}.add(); });
}

std::string_view read_name(Script& script, Fields& owner) {
    const JsonValue* const field = owner.require("name", R"("alert")");
    const std::string name = owner.text("name");
    if (field && field->as<std::string>() && name.empty())
        owner.error(field->line, R"(its "name" is empty; give it one)");
    return script.store.keep_text(name);
}

baked::BrainKey read_key(Script& script, Fields& key, std::string_view start, const Scope& scope) {
    baked::BrainKey made{.name = read_name(script, key)};
    const JsonValue* const given = key.find(start);
    if (!given) key.require("type", R"("number")");
    const std::optional<ValueType> type = source::read_type(key, "type");
    const std::optional<Value> value = given ? read_start(script, *given, type, scope) : Value{};
    if (!value) key.reject(*given, source::quote(start), "a constant");
    made.type = type.value_or(value && value->is_set() ? value->type : ValueType::any);
    made.start = value.value_or(Value{}).as(made.type);
    return made;
}

void bind_word(Script& script, Bindings& bindings, std::string_view word, const Binding& binding, const Scope& scope) {
    if (!bindings.try_emplace(std::string{word}, binding).second && !word.empty()) {
        script.error(scope, fmt::format("two keys or parameters are named {}; rename one", source::quote(word)));
    }
}

}  // namespace wend::bake::brain
