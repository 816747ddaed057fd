#include "statements.hpp"

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/bake/brain/functions.hpp>
#include <wend/decide/internal/words.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/source/expression.hpp>
#include <wend/source/text.hpp>

namespace wend::editor {
namespace {

bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '.';
}

/// Just past the quote that closes the one at `start`.
std::size_t end_of_quote(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != text[start]) at += text[at] == '\\' ? 2U : 1U;
    return std::min(at + 1, text.size());
}

ValueType type_named(std::string_view name) {
    for (const ValueType type : {ValueType::flag, ValueType::integer, ValueType::number, ValueType::vector,
                                 ValueType::entity, ValueType::name}) {
        if (to_string(type) == name) return type;
    }
    return ValueType::any;
}

void add_model_calls(const Element& model, std::vector<Completion>& words) {
    const auto add = [&](std::string_view rest) {
        words.push_back({std::string{model.name()} + '.' + std::string{rest}, "model"});
    };
    for (const JsonItem& output : model.json["outputs"].items())
        add(output.value.is_text() ? output.value.text() : output.value["name"].text());
    for (const JsonItem& variable : model.json["variables"].items()) add(variable.value["name"].text());
    if (model.type == Piece::bayes) add("observe");
}

}  // namespace

std::string CallForm::text() const {
    std::string inside;
    bool is_by_place = true;
    for (const Argument& argument : arguments) {
        is_by_place = is_by_place && !argument.usual && !argument.text.empty();
        if (!argument.text.empty())
            inside += (inside.empty() ? "" : ", ") + (is_by_place ? "" : source::spell_word(argument.name) + ": ") +
                      argument.text;
    }
    return source::spell_word(name) + (inside.empty() && !needs_brackets ? "" : '(' + inside + ')');
}

std::optional<CallForm> blank_call(std::string_view name, const BrainView& brain,
                                   const source::Vocabulary& vocabulary) {
    CallForm form{.name = std::string{name}, .needs_brackets = false};
    if (const Element* const part = brain.brain().child(Piece::part, name)) {
        for (const JsonItem& item : part->json["parameters"].items()) {
            const Json& usual = item.value["default"];
            form.arguments.push_back({std::string{item.value["name"].text()}, type_named(item.value["type"].text()),
                                      usual ? std::optional{expression_text(usual)} : std::nullopt});
        }
        return form;
    }
    const Signature* const signature = vocabulary.find(name);
    if (!signature) return std::nullopt;
    form.about = signature->about;
    static const source::Vocabulary standard = bake::standard_vocabulary();
    form.needs_brackets = !standard.find(name) && !brain.root()["registry"];
    for (const Parameter& parameter : signature->parameters) {
        std::optional<std::string> usual;
        if (parameter.fallback)
            usual =
                parameter.fallback->is_set() && parameter.type != ValueType::name ? text_of(*parameter.fallback) : "";
        form.arguments.push_back({std::string{parameter.name}, parameter.type, usual});
    }
    return form;
}

std::optional<CallForm> call_in(std::string_view statement, const BrainView& brain,
                                const source::Vocabulary& vocabulary) {
    using enum source::Expression::Form;
    std::string problem;
    const std::optional<source::Expression> parsed = source::parse_expression(statement, problem);
    std::optional<CallForm> form = parsed && (parsed->form == call || parsed->form == word)
                                       ? blank_call(parsed->text, brain, vocabulary)
                                       : std::nullopt;
    for (std::size_t i = 0; form && i < parsed->operands.size(); ++i) {
        const source::Expression& given = parsed->operands[i];
        const auto named = std::ranges::find(form->arguments, given.parameter, &CallForm::Argument::name);
        const std::size_t place =
            given.parameter.empty() ? i : static_cast<std::size_t>(named - form->arguments.begin());
        if (place >= form->arguments.size() || !form->arguments[place].text.empty()) return std::nullopt;
        form->arguments[place].text = source::to_string(given);
    }
    return form;
}

std::string with_word_renamed(std::string_view expression, const Rewording& change) {
    const std::string plain = source::spell_word(change.from);
    std::string result;
    char before = ' ';
    for (std::size_t at = 0, end = 0; at < expression.size(); at = end) {
        end = at + 1;
        if (expression[at] == '\'' || expression[at] == '`') end = end_of_quote(expression, at);
        while (is_in_word(expression[at]) && end < expression.size() && is_in_word(expression[end])) ++end;
        const std::string_view token = expression.substr(at, end - at);
        const std::string_view rest = source::trim(expression.substr(end));
        const bool names_argument =
            (before == '(' || before == ',') && rest.starts_with(':') && !rest.starts_with(":=");
        const bool is_meant = token == plain && !names_argument && (change.is_called || !rest.starts_with('(')) &&
                              (!change.is_shadowed || before == '@');
        result += is_meant ? source::spell_word(change.to) : std::string{token};
        if (token != " ") before = token.back();
    }
    return result;
}

std::vector<Completion> words_for(const Element& element, const BrainView& brain, const Compiled& compiled) {
    std::vector<Completion> words;
    for (const Element* owner = &element; owner; owner = owner->parent) {
        if (owner->type != Piece::brain && owner->type != Piece::part && owner->type != Piece::order) continue;
        for (const std::string_view list : {"parameters", "keys"}) {
            for (const JsonItem& key : owner->json[list].items())
                words.push_back({source::spell_word(key.value["name"].text()), list == "keys" ? "key" : "parameter"});
        }
    }
    for (const bool are_decisions : {true, false}) {
        for (const auto& [name, signature] : compiled.vocabulary.all()) {
            if ((signature.kind == CallKind::decision) == are_decisions)
                words.push_back({source::spell_word(name),
                                 std::string{are_decisions ? to_string(signature.gives) : to_string(signature.kind)}});
        }
    }
    for (const Element* other : brain.brain().children) {
        if (other->type == Piece::part) words.push_back({source::spell_word(other->name()), "part"});
        if (other->type >= Piece::fuzzy) add_model_calls(*other, words);
    }
    for (const bake::brain::Function& word : bake::brain::words())
        words.push_back({std::string{word.name}, std::string{to_string(word.gives)}});
    for (const bake::brain::Function& function : bake::brain::functions()) {
        if (is_in_word(function.name.front()) && words.back().word != function.name)
            words.push_back({std::string{function.name}, "function"});
    }
    return words;
}

std::size_t start_of_word(std::string_view text, std::size_t cursor) {
    cursor = std::min(cursor, text.size());
    if (std::ranges::count(text.substr(0, cursor), '\'') % 2 == 1) return text.rfind('\'', cursor - 1);
    while (cursor > 0 && is_in_word(text[cursor - 1])) --cursor;
    return cursor;
}

std::vector<Completion> completions_of(std::string_view start, std::span<const Completion> words) {
    std::vector<Completion> found;
    if (start.empty() || std::ranges::count(words, start, &Completion::word) > 0) return found;
    for (const bool is_at_start : {true, false}) {
        for (const Completion& one : words) {
            const std::size_t at = one.word.find(start);
            if (at != std::string::npos && (at == 0) == is_at_start && (is_at_start || start.size() > 2))
                found.push_back(one);
        }
    }
    return found;
}

std::string text_of(const Value& value, FunctionRef<std::string_view(Name)> spelling) {
    if (value.type == ValueType::number)
        return std::isfinite(value.number()) ? number_text(value.number()) : "infinity";
    if (value.type == ValueType::entity && value.entity()) return std::to_string(value.bits);
    if (value.type != ValueType::vector) return decide::text_of(value, spelling ? spelling(value.name()) : "");
    const Position at = value.vector();
    return '[' + number_text(at.x, 4) + ", " + number_text(at.y, 4) +
           (at.floor.index == 0 ? "" : ", " + std::to_string(at.floor.index)) + ']';
}

}  // namespace wend::editor
