#include "terms.hpp"

#include <fmt/format.h>

#include <wend/baked/internal/calls.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "functions.hpp"
#include "models.hpp"

namespace wend::bake::brain {
namespace {

using baked::Op;
using baked::with_article;
using source::quote;
using Form = Expression::Form;

const Function* first_named(std::span<const Function> among, std::string_view name) {
    const auto found = std::ranges::find(among, name, &Function::name);
    return found == among.end() ? nullptr : &*found;
}

/// Where a call stands.
enum class Use : std::uint8_t { value, effect, leaf, control };

class TermWriter {
public:
    TermWriter(Script& script, const Scope& scope, std::size_t depth = 0)
        : script_{script}, scope_{scope}, depth_{depth} {}

    TermId value(const Expression& expression, ValueType wanted, std::string_view what = "it") {
        const TermId term = value(expression);
        if (settle(term, wanted)) return term;
        const bool is_fraction = wanted == ValueType::integer && type_of(term) == ValueType::number;
        return fail(fmt::format("{} is {}; make it {}{}", what, with_article(type_of(term)), with_article(wanted),
                                is_fraction ? ", as with round( )" : ""));
    }

    TermId effect(const Expression& expression) {
        if (expression.form == Form::assignment) return assignment(expression);
        if (expression.form == Form::series) {
            TermId all;
            for (const Expression& step : expression.operands)
                all = join(script_, Op::then, ValueType::none, all, effect(step), scope_);
            return all;
        }
        const bool is_word = expression.form == Form::word && !script_.find(expression.text, scope_);
        if ((expression.form == Form::call || is_word) && !is_built_in(expression))
            return call(expression, Use::effect);
        return fail("this does nothing; make it an assignment or the call of an instant");
    }

    TermId call(const Expression& expression, Use use) {
        const std::string& name = expression.text;
        if (const auto model = script_.model_calls.find(name); model != script_.model_calls.end()) {
            const Signature signature{name,
                                      model->second.gives == ValueType::none ? CallKind::instant : CallKind::decision,
                                      model->second.gives};
            return is_allowed(signature, use) ? compile_model_call(script_, expression, model->second, scope_)
                                              : fail(misuse(signature, use));
        }
        if (is_of_a_model(name)) return no_such_key(name);
        const Signature* const known = script_.vocabulary.find(name);
        if (script_.parts.contains(name) && (use != Use::value || !known))
            return fail("the part " + quote(name) + " can be used only as a node with no children");
        if (known && !is_allowed(*known, use)) return fail(misuse(*known, use));
        if (!known) {
            script_.warning(
                scope_,
                fmt::format(
                    "{} is not a registered action, decision or control, so its call is checked only on binding; {}",
                    quote(name), advice_for_call(name)));
        }

        std::vector<baked::Argument> arguments;
        std::vector<baked::Given> given;
        for (const Expression& operand : expression.operands) {
            const TermId term = value(operand);
            arguments.push_back({script_.store.keep_text(operand.parameter), term});
            given.push_back(given_by(term, operand.parameter));
        }
        baked::Matching matching;
        if (const std::string problem = known ? baked::match_arguments(*known, given, matching) : ""; !problem.empty())
            return fail(problem);
        // By name, so that the file still binds rightly if the game reorders its parameters.
        for (std::size_t i = 0; known && i < known->parameters.size(); ++i) {
            if (matching[i] != no_index) arguments[matching[i]].name = known->parameters[i].name;
        }
        if (arguments.size() > most_parameters)
            return fail(fmt::format("a call has more than {} arguments; remove some", most_parameters));

        script_.sites.push_back({script_.store.keep_text(name), script_.store.keep(arguments), use == Use::effect,
                                 script_.line_of(scope_)});
        const ValueType type = use != Use::value ? ValueType::none : known ? known->gives : ValueType::any;
        return add({Op::call, type, static_cast<std::uint32_t>(script_.sites.size() - 1)});
    }

private:
    ValueType type_of(TermId term) { return script_.term(term).type; }
    TermId add(const baked::Term& term) { return script_.add_term(term, scope_); }

    TermId fail(std::string_view problem) {
        script_.error(scope_, fmt::format("in {}: {}", quote(scope_.text), problem));
        return script_.add_constant({}, scope_);
    }

    baked::Given given_by(TermId id, std::string_view parameter = {}) {
        const baked::Term& term = script_.term(id);
        return {parameter, term.type, term.op == Op::key, term.op == Op::loose};
    }

    /// Whether it fits. If so, imported text becomes what is wanted; and so does a call that nothing is known of, for
    /// binding to check.
    bool settle(TermId id, ValueType wanted) {
        if (!baked::fits(given_by(id), wanted)) return false;
        baked::Term& term = script_.term(id);
        if (wanted == ValueType::any) return true;
        if (term.op == Op::loose) {
            if (wanted == ValueType::name) ++term.index;
            script_.constants[term.index] = script_.constants[term.index].as(wanted);
            term = {Op::constant, wanted, term.index};
        } else if (term.op == Op::call && term.type == ValueType::any) {
            term.type = wanted;
        }
        return true;
    }

    TermId value(const Expression& expression) {
        const std::vector<Expression>& operands = expression.operands;
        const std::string& text = expression.text;
        switch (expression.form) {
            case Form::literal: return script_.add_constant(expression.value, scope_);
            case Form::name: return script_.add_constant(script_.add_name(text, scope_), scope_);
            case Form::word:
            case Form::outer_word: return word(expression);
            case Form::call:
                return text == "port"            ? loose(expression)
                       : is_built_in(expression) ? apply(text, operands)
                                                 : call(expression, Use::value);
            case Form::vector: return vector(operands);
            case Form::unary: return apply(text, operands);
            case Form::binary:
                if (text == ">" || text == ">=") return apply(text == ">" ? "<" : "<=", operands, text);
                return text == "!=" ? add({Op::negate_flag, ValueType::flag, 0, apply("==", operands, text)})
                                    : apply(text, operands);
            case Form::choice: return choice(operands);
            default: return fail("an assignment or a series gives no value; to compare, use ==");
        }
    }

    const Binding* binding_of(const Expression& expression) const {
        return script_.find(expression.text, expression.form == Form::word ? scope_ : Scope{});
    }

    TermWriter writer_of(const Binding& binding) {
        if (depth_ >= baked::deepest_term)
            script_.past_limit(scope_, "arguments are passed on too many times; simplify the parts");
        return {script_, *binding.scope, depth_ + 1};
    }

    TermId word(const Expression& expression) {
        if (const Binding* const binding = binding_of(expression)) {
            if (binding->key) return add({Op::key, script_.keys[binding->key.index].type, binding->key.index});
            return writer_of(*binding).value(*binding->argument, binding->type,
                                             "the argument for " + quote(expression.text));
        }
        if (const Function* const own = first_named(words(), expression.text); own && expression.form == Form::word)
            return built_in(*own);
        return script_.vocabulary.find(expression.text) || script_.model_calls.contains(expression.text)
                   ? call(expression, Use::value)
                   : no_such_key(expression.text);
    }

    TermId built_in(const Function& word) {
        if (word.op == Op::constant)
            return script_.add_constant(word.gives == ValueType::entity ? Value{Entity{}} : Value{infinity}, scope_);
        const bool needs_machine = word.op >= Op::time_in_state && word.op <= Op::done;
        if (needs_machine && !scope_.machine) return fail(quote(word.name) + " has a meaning only within a machine");
        if (needs_machine && word.op != Op::time_in_state && scope_.lacks_do) {
            script_.warning(scope_, quote(word.name) + R"( is never true here, as the state has no "do"; give it one)");
        }
        if ((word.op == Op::message || word.op == Op::sender) && !scope_.has_message) {
            return fail(quote(word.name) + R"( has a meaning only in a handler, or in a transition that has "on")");
        }
        return add({word.op, word.gives, needs_machine ? scope_.machine.index : 0});
    }

    bool is_of_a_model(std::string_view word) const {
        return std::ranges::any_of(script_.models, [&](const ModelInfo& model) {
            return word.starts_with(model.name) && word.substr(model.name.size()).starts_with('.');
        });
    }

    TermId no_such_key(std::string_view name) {
        std::vector<std::string_view> known{"true", "false"};
        for (const Bindings* const bindings : {scope_.own, static_cast<const Bindings*>(&script_.outer)}) {
            if (!bindings) continue;
            for (const auto& [key, binding] : *bindings) known.push_back(key);
        }
        for (const Function& own : words()) known.push_back(own.name);
        for (const auto& [called, model] : script_.model_calls) known.push_back(called);
        for (const auto& [called, signature] : script_.vocabulary.all()) {
            if (signature.kind == CallKind::decision) known.push_back(called);
        }
        const std::string_view near = nearest_name(name, known);
        return fail(fmt::format("there is no {} {}; {}", is_of_a_model(name) ? "call of a model" : "key", quote(name),
                                near.empty()
                                    ? R"(add it to "keys", or if it is a decision of the game's, put () after it)"
                                    : "did you mean " + quote(near) + '?'));
    }

    std::string advice_for_call(std::string_view name) const {
        std::vector<std::string_view> known;
        for (const auto& [called, signature] : script_.vocabulary.all()) known.push_back(called);
        for (const auto& [part, body] : script_.parts) known.push_back(part);
        for (const auto& [key, binding] : script_.outer) known.push_back(key);
        for (const Function& own : functions()) known.push_back(own.name);
        const std::string_view near = nearest_name(name, known);
        return near.empty() ? "to check it now, give the game's registry" : "did you mean " + quote(near) + '?';
    }

    static bool is_allowed(const Signature& signature, Use use) {
        if (use == Use::value || use == Use::effect)
            return signature.kind == (use == Use::value ? CallKind::decision : CallKind::instant);
        if (signature.kind == CallKind::decision && !fits(signature.gives, ValueType::flag)) return false;
        return (signature.kind == CallKind::control) == (use == Use::control);
    }

    static std::string misuse(const Signature& signature, Use use) {
        const std::string it = fmt::format("{} is {}", quote(signature.name), with_article(signature.kind));
        if (use == Use::value) return it + ", which gives no value; make it a node of its own";
        if (use == Use::effect) return it + ", and an effect can call only instants; make it a node of its own";
        if (use == Use::control) return it + ", and cannot have children";
        if (signature.kind == CallKind::control) return it + R"(; write it as {"control": ..., "children": [...]})";
        return fmt::format("{} that gives {}; compare it with something", it, with_article(signature.gives));
    }

    TermId loose(const Expression& expression) {
        if (expression.operands.size() != 1 || expression.operands.front().form != Form::name)
            return fail("port( ) takes one text in quotes");
        const std::string& text = expression.operands.front().text;
        const Value name = script_.add_name(text, scope_);
        const Value guess = source::read_loosely(text).value_or(name);
        script_.constants.insert(script_.constants.end(), {guess, name});
        return add({Op::loose, guess.type, static_cast<std::uint32_t>(script_.constants.size() - 2)});
    }

    TermId vector(std::span<const Expression> operands) {
        const auto is_number = [](const Expression& one) {
            return one.form == Form::literal && one.value.type != ValueType::flag;
        };
        const bool has_floor = operands.size() == 3 && operands[2].value.type == ValueType::integer;
        if ((operands.size() != 2 && !has_floor) || !std::ranges::all_of(operands, is_number))
            return apply("[ ]", operands);
        const FloorId floor{has_floor ? static_cast<std::uint32_t>(operands[2].value.integer()) : 0};
        return script_.add_constant(Position{operands[0].value.number(), operands[1].value.number(), floor}, scope_);
    }

    TermId choice(std::span<const Expression> operands) {
        const TermId condition = value(operands[0], ValueType::flag, "what comes before ?");
        const TermId a = value(operands[1]);
        const TermId b = value(operands[2]);
        const ValueType type = type_of(a) == ValueType::any || !fits(type_of(a), type_of(b)) ? type_of(a) : type_of(b);
        if (fits(type_of(a), type) && fits(type_of(b), type)) return add({Op::choose, type, 0, condition, a, b});
        return fail(fmt::format("one side of : is {} and the other {}; make them agree", with_article(type_of(a)),
                                with_article(type_of(b))));
    }

    /// `written` is the operator as the source has it, if that is not `name`; > and >= have their operands the other
    /// way round.
    TermId apply(std::string_view name, std::span<const Expression> operands, std::string_view written = {}) {
        std::vector<TermId> terms;
        for (const Expression& operand : operands) {
            if (!operand.parameter.empty())
                return fail(quote(name) + " has no named parameters; remove " + quote(operand.parameter + ':'));
            terms.push_back(value(operand));
        }
        return apply(name, std::move(terms), written);
    }

    TermId apply(std::string_view name, std::vector<TermId> terms, std::string_view written = {}) {
        std::vector<const Function*> fitting;
        std::vector<std::string> forms;
        const auto list = [](auto&& types) { return fmt::format("({})", fmt::join(types, ", ")); };
        for (const Function& function : functions()) {
            if (function.name != name) continue;
            const std::span takes = std::span{function.takes}.first(function.arity());
            if (std::ranges::equal(terms, takes,
                                   [&](TermId term, ValueType type) { return fits(type_of(term), type); }))
                fitting.push_back(&function);
            std::vector<std::string_view> names;
            for (const ValueType type : takes) names.push_back(to_string(type));
            if (takes.empty() || takes.front() != ValueType::integer) forms.push_back(list(names));
        }
        if (fitting.empty()) {
            std::vector<std::string_view> names;
            names.reserve(terms.size());
            for (const TermId term : terms) names.push_back(to_string(type_of(term)));
            return fail(fmt::format("{} is given {}; give it {}", written.empty() ? name : written, list(names),
                                    fmt::join(forms, " or ")));
        }

        // With an operand of unknown type, several may fit, and then only running it tells which.
        const Function& first = *fitting.front();
        const bool is_vague = std::ranges::any_of(terms, [&](TermId term) { return type_of(term) == ValueType::any; });
        const bool is_settled =
            !is_vague || std::ranges::all_of(fitting, [&](const Function* one) { return one->gives == first.gives; });
        for (std::size_t i = 0; i < terms.size() && fitting.size() == 1; ++i) settle(terms[i], first.takes[i]);
        if (written.starts_with('>')) std::swap(terms[0], terms[1]);
        terms.resize(3);
        return add({first.op, is_settled ? first.gives : ValueType::any, 0, terms[0], terms[1], terms[2]});
    }

    BrainKeyId key_to_write(const Expression& expression) {
        const bool is_word = expression.form == Form::word || expression.form == Form::outer_word;
        const Binding* const binding = is_word ? binding_of(expression) : nullptr;
        if (!binding) return {};
        return binding->key ? binding->key : writer_of(*binding).key_to_write(*binding->argument);
    }

    TermId assignment(const Expression& expression) {
        const Expression& left = expression.operands.front();
        const BrainKeyId key = key_to_write(left);
        if (!key) {
            const bool is_known = binding_of(left) || is_built_in(left) || script_.vocabulary.find(left.text);
            return is_known ? fail(quote(left.text) + " is not a key here, so it cannot be assigned to")
                            : no_such_key(left.text);
        }
        const Expression compound{.form = Form::binary, .text = expression.text, .operands = expression.operands};
        const TermId term = value(expression.text == "=" ? expression.operands.back() : compound,
                                  script_.keys[key.index].type, "the value for " + quote(left.text));
        return add({Op::assign, ValueType::none, key.index, term});
    }

    Script& script_;
    const Scope& scope_;
    std::size_t depth_;
};

}  // namespace

std::string text_of(const JsonValue& value) {
    return value.as<std::string>() ? *value.as<std::string>() : to_json(value);
}

std::optional<Expression> parse(Script& script, const JsonValue& value, Scope& scope) {
    scope.line = value.line;
    scope.text = value.as<std::string>() ? *value.as<std::string>() : script.store.keep_text(to_json(value));
    std::string problem = "this should be an expression in double quotes";
    std::optional<Expression> expression =
        value.as<source::JsonObject>() ? std::nullopt : source::parse_expression(scope.text, problem);
    if (!expression) script.error(scope, fmt::format("in {}: {}", quote(scope.text), problem));
    return expression;
}

TermId compile_value(Script& script, const Expression& expression, ValueType wanted, const Scope& scope) {
    return TermWriter{script, scope}.value(expression, wanted);
}

TermId compile_effect(Script& script, const Expression& expression, const Scope& scope) {
    return TermWriter{script, scope}.effect(expression);
}

TermId compile_call(Script& script, const Expression& call, bool is_control, const Scope& scope) {
    return TermWriter{script, scope}.call(call, is_control ? Use::control : Use::leaf);
}

bool is_built_in(const Expression& expression) {
    if (expression.form == Form::call) return expression.text == "port" || first_named(functions(), expression.text);
    return expression.form == Form::word && first_named(words(), expression.text);
}

TermId value_at(Script& script, const JsonValue* field, ValueType wanted, Scope scope) {
    if (!field) return {};
    const std::optional<Expression> expression = parse(script, *field, scope);
    return expression ? compile_value(script, *expression, wanted, scope) : script.add_constant({}, scope);
}

TermId effect_at(Script& script, const JsonValue* field, Scope scope) {
    if (!field) return {};
    if (const auto* const list = field->as<source::JsonList>()) {
        TermId all;
        for (const JsonValue& item : *list)
            all = join(script, Op::then, ValueType::none, all, effect_at(script, &item, scope), scope);
        return all;
    }
    const std::optional<Expression> expression = parse(script, *field, scope);
    return expression ? compile_effect(script, *expression, scope) : TermId{};
}

std::optional<Value> constant_of(Script& script, const Expression& expression, ValueType wanted, const Scope& scope) {
    std::optional<Value> constant;
    script.rehearse([&] {
        const baked::Term term = script.term(compile_value(script, expression, wanted, scope));
        if (term.op == Op::constant || term.op == Op::loose) constant = script.constants[term.index].as(wanted);
    });
    return constant;
}

TermId join(Script& script, Op op, ValueType type, TermId a, TermId b, const Scope& scope) {
    return a && b ? script.add_term({op, type, 0, a, b}, scope) : a ? a : b;
}

}  // namespace wend::bake::brain
