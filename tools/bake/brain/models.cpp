#include "models.hpp"

#include <fmt/core.h>

#include <wend/baked/internal/calls.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

namespace wend::bake::brain {
namespace {

using AddModel = void (*)(Script&, Fields&, ModelInfo&, const Scope&);

std::vector<std::string_view> input_names(const ModelInfo& info) {
    std::vector<std::string_view> names;
    names.reserve(info.inputs.size());
    for (const ModelInfo::Input& input : info.inputs) names.push_back(input.name);
    return names;
}

std::string no_such_input(const ModelInfo& info, std::string_view name) {
    return fmt::format("{} has no {} {}; {}", source::quote(info.name), info.takes_evidence ? "variable" : "input",
                       source::quote(name), suggest_name(name, input_names(info)));
}

void read_sources(Fields& model, ModelInfo& info) {
    const JsonValue* const from = model.find("from");
    if (!from) return;
    if (!from->as<source::JsonObject>())
        return model.reject(*from, R"("from")", R"(an object, such as {"distance": "target_distance"})");
    for (const source::JsonMember& member : *from->as<source::JsonObject>()) {
        const auto input = std::ranges::find(info.inputs, member.key, &ModelInfo::Input::name);
        if (input == info.inputs.end()) {
            model.error(member.line, no_such_input(info, member.key));
        } else {
            input->from = &member.value;
        }
    }
}

void declare_each(Script& script, Fields& top, std::string_view key, std::string_view noun, AddModel add,
                  const Scope& scope) {
    top.each(key, noun, [&](Fields& model) {
        const std::string_view name = read_name(script, model);
        if (std::ranges::count(script.models, name, &ModelInfo::name) > 0)
            model.error(model.line(), "another model has the same name; rename one");
        if (script.models.size() >= baked::most_models)
            script.past_limit(at_line(scope, model.line()),
                              fmt::format("the brain has over {} models; remove some", baked::most_models));
        ModelInfo& info = script.models.emplace_back(ModelInfo{.name = name, .scope = scope});
        script.add_name(name, scope);
        if (const auto imported = script.source.imports.find(model.text("file"));
            imported != script.source.imports.end()) {
            const Scope there{.file = imported->second.file, .line = 1};
            script.read(imported->second.document, fmt::format("{} {}", noun, source::quote(name)), there,
                        [&](Fields& fields) {
                            fields.find("name");
                            add(script, fields, info, there);
                        });
        } else {
            add(script, model, info, at_line(scope, model.line()));
        }
        read_sources(model, info);
        return true;
    });
}

class ModelCallWriter {
public:
    ModelCallWriter(Script& script, const ModelCall& called, const Scope& scope)
        : script_{script}, called_{called}, info_{*called.info}, scope_{scope} {}

    TermId write(const Expression& call) {
        for (std::size_t i = 0; i < call.operands.size(); ++i) take(call.operands[i], i);
        if (std::ranges::count(script_.models_in_hand, &info_) > 0)
            return fail(source::quote(info_.name) + " takes an input from itself; give it from elsewhere");
        script_.models_in_hand.push_back(&info_);
        for (std::uint32_t i = 0; i < info_.inputs.size(); ++i) {
            if (!is_given(i)) fill_in(i);
        }
        script_.models_in_hand.pop_back();
        if (arguments_.size() > baked::most_model_inputs)
            return fail(
                fmt::format("it is given more than {} pieces of evidence; give fewer", baked::most_model_inputs));

        script_.sites.push_back({script_.store.keep_text(call.text), script_.store.keep(arguments_), true,
                                 script_.line_of(scope_), called_.use});
        return script_.add_term({baked::Op::call, called_.gives, static_cast<std::uint32_t>(script_.sites.size() - 1)},
                                scope_);
    }

private:
    TermId fail(std::string_view problem, const Scope* where = nullptr) {
        const Scope& scope = where ? *where : scope_;
        script_.error(scope, fmt::format("in {}: {}", source::quote(scope.text), problem));
        return script_.add_constant({}, scope);
    }

    bool is_given(std::uint32_t input) const {
        return std::ranges::count(arguments_, input, &baked::Argument::input) > 0;
    }

    void take(const Expression& argument, std::size_t place) {
        if (!argument.parameter.empty()) {
            place = static_cast<std::size_t>(
                std::ranges::find(info_.inputs, argument.parameter, &ModelInfo::Input::name) - info_.inputs.begin());
            if (place == info_.inputs.size()) return void(fail(no_such_input(info_, argument.parameter)));
        } else if (info_.takes_evidence) {
            return void(fail("evidence must name its variable, as in locked: true"));
        } else if (place >= info_.inputs.size()) {
            return void(fail(fmt::format("{} is given too many inputs; it takes {}", source::quote(info_.name),
                                         info_.inputs.size())));
        }
        if (is_given(static_cast<std::uint32_t>(place)))
            return void(fail(source::quote(info_.inputs[place].name) + " is given twice; remove one"));
        add(static_cast<std::uint32_t>(place), argument, scope_);
    }

    void fill_in(std::uint32_t place) {
        const ModelInfo::Input& input = info_.inputs[place];
        const bool is_asked =
            info_.takes_evidence && called_.use.query != baked::Query::observe && called_.use.index == place;
        if (input.from && !is_asked) {
            Scope written = info_.scope;
            if (const std::optional<Expression> expression = parse(script_, *input.from, written))
                add(place, *expression, written);
        } else if (info_.takes_evidence) {
            return;
        } else if (script_.find(input.name, scope_)) {
            add(place, {.form = Expression::Form::word, .text = std::string{input.name}}, scope_);
        } else {
            fail(fmt::format(R"(the input {} of {} is missing; give it here, in its "from", or as a key)",
                             source::quote(input.name), source::quote(info_.name)));
        }
    }

    void add(std::uint32_t place, const Expression& expression, const Scope& scope) {
        const ModelInfo::Input& input = info_.inputs[place];
        const TermId term = compile_value(script_, expression, ValueType::any, scope);
        const ValueType type = script_.term(term).type;
        const bool is_fit = info_.takes_evidence ? type == ValueType::name || type == ValueType::integer ||
                                                       (type == ValueType::flag && input.takes_flag)
                                                 : type == ValueType::flag || fits(type, ValueType::number);
        if (!is_fit && type != ValueType::any) {
            fail(fmt::format("{} is given {}; make it {}", source::quote(input.name), baked::with_article(type),
                             info_.takes_evidence ? "the name of one of its states" : "a number"),
                 &scope);
        } else if (expression.form == Expression::Form::name && !expression.text.empty() &&
                   std::ranges::count(input.states, expression.text) == 0) {
            fail(fmt::format("{} has no state {}; {}", source::quote(input.name), source::quote(expression.text),
                             suggest_name(expression.text, input.states)),
                 &scope);
        }
        arguments_.push_back({input.name, term, place});
    }

    Script& script_;
    const ModelCall& called_;
    const ModelInfo& info_;
    const Scope& scope_;
    std::vector<baked::Argument> arguments_;
};

}  // namespace

void declare_models(Script& script, Fields& top, const Scope& scope) {
    declare_each(script, top, "fuzzy", "fuzzy engine", add_fuzzy, scope);
    declare_each(script, top, "bayes", "Bayesian network", add_bayes, scope);
    declare_each(script, top, "neural", "neural network", add_neural, scope);
    // Each source is checked even if nothing asks its model.
    for (const ModelInfo& info : script.models) {
        for (const ModelInfo::Input& input : info.inputs)
            script.rehearse([&] { value_at(script, input.from, ValueType::any, info.scope); });
    }
}

void offer_call(Script& script, const ModelInfo& info, std::string_view what, const baked::ModelUse& use,
                ValueType gives) {
    script.model_calls.try_emplace(fmt::format("{}.{}", info.name, what), ModelCall{&info, use, gives});
}

TermId compile_model_call(Script& script, const Expression& call, const ModelCall& called, const Scope& scope) {
    return ModelCallWriter{script, called, scope}.write(call);
}

std::vector<std::string_view> read_distinct(Script& script, Fields& owner, std::string_view key,
                                            std::string_view noun) {
    std::vector<std::string_view> names;
    std::set<std::string_view> seen;
    for (const std::string& name : owner.names(key, noun)) {
        names.push_back(script.store.keep_text(name));
        if (!seen.insert(names.back()).second)
            owner.error(owner.find(key)->line,
                        fmt::format("the {} {} is listed twice; remove one", noun, source::quote(name)));
    }
    return names;
}

std::uint32_t read_count(Fields& owner, std::string_view key, std::uint32_t otherwise, std::size_t least,
                         std::size_t most) {
    const double count = owner.number(key).value_or(otherwise);
    if (count >= static_cast<double>(least) && count <= static_cast<double>(most) && count == std::floor(count))
        return static_cast<std::uint32_t>(count);
    owner.reject(*owner.find(key), source::quote(key), fmt::format("a whole number from {} to {}", least, most));
    return otherwise;
}

}  // namespace wend::bake::brain
