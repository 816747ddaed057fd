#include "expression.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "describe.hpp"
#include "text.hpp"

namespace wend::source {
namespace {

struct BadSyntax {
    std::string problem;
};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool starts_word(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// A word may have dots inside it, as `bias.flee` has.
std::size_t word_length(std::string_view text) {
    if (text.empty() || !starts_word(text.front())) return 0;
    std::size_t size = 1;
    const auto is_joining_dot = [&] {
        return text[size] == '.' && size + 1 < text.size() && starts_word(text[size + 1]);
    };
    while (size < text.size() && (starts_word(text[size]) || is_digit(text[size]) || is_joining_dot())) ++size;
    return size;
}

bool is_reserved(std::string_view word) {
    return word == "and" || word == "or" || word == "not" || word == "true" || word == "false";
}

/// The number that `text` starts with, which is then removed.
std::optional<Value> take_number(std::string_view& text) {
    const char* const end = text.data() + text.size();
    const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
    std::int64_t integer = 0;
    const auto whole =
        is_hex ? std::from_chars(text.data() + 2, end, integer, 16) : std::from_chars(text.data(), end, integer);
    double number = 0;
    const auto real = std::from_chars(text.data(), end, number);
    const bool is_whole = whole.ec == std::errc{} && whole.ptr >= real.ptr;
    if (!is_whole && (real.ec != std::errc{} || !std::isfinite(number))) return std::nullopt;
    text = {is_whole ? whole.ptr : real.ptr, end};
    return is_whole ? Value{integer} : Value{number};
}

std::string enclosed(std::string_view text, char mark) {
    std::string result(1, mark);
    for (const char letter : text) result.append(letter == mark || letter == '\\' ? 1 : 0, '\\') += letter;
    return result + mark;
}

class ExpressionParser {
    using Form = Expression::Form;

public:
    explicit ExpressionParser(std::string_view text) : rest_{text} {}

    Expression whole() {
        std::vector<Expression> statements;
        do {
            if (statements.empty() || !is_at_end()) statements.push_back(statement());
        } while (take(";"));
        if (!is_at_end()) fail("an operator or the end");
        return statements.size() == 1 ? std::move(statements.front()) : make(Form::series, {}, std::move(statements));
    }

private:
    bool is_at_end() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        return rest_.empty();
    }

    bool is_at(std::string_view token) {
        return !is_at_end() && rest_.starts_with(token) &&
               (!starts_word(token.front()) || word_length(rest_) == token.size());
    }

    bool take(std::string_view token) {
        if (!is_at(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    /// The first of `tokens` that is next, and is not the start of an assignment.
    std::string_view take_operator(std::initializer_list<std::string_view> tokens) {
        for (const std::string_view token : tokens) {
            if (!is_at(token) || (token.size() == 1 && rest_.substr(1).starts_with('='))) continue;
            rest_.remove_prefix(token.size());
            return token == "&&" ? "and" : token == "||" ? "or" : token == "!" ? "not" : token;
        }
        return {};
    }

    void expect(std::string_view token) {
        if (!take(token)) fail(quote(token));
    }

    [[noreturn]] void fail(std::string_view expected) {
        if (is_at_end()) throw BadSyntax{fmt::format("it ends where {} should be", expected)};
        if (is_at("..")) throw BadSyntax{"joining text with .. is not supported"};
        if (is_at("&") || is_at("|") || is_at("^") || is_at("~")) {
            throw BadSyntax{fmt::format("the bitwise operator {} is not supported; for conditions, use and, or and not",
                                        rest_.front())};
        }
        if (is_at("=")) throw BadSyntax{"an assignment cannot be part of an expression; to compare, use =="};
        throw BadSyntax{fmt::format("{} should be where {} is", expected, quote(rest_))};
    }

    static void limit_depth(std::size_t depth) {
        if (depth > deepest_expression)
            throw BadSyntax{fmt::format("it is nested more than {} deep; split it up", deepest_expression)};
    }

    static Expression make(Form form, std::string_view text, std::vector<Expression> operands) {
        Expression made{.form = form, .text = std::string{text}, .operands = std::move(operands)};
        for (const Expression& operand : made.operands) made.depth = std::max(made.depth, operand.depth + 1);
        limit_depth(made.depth);
        return made;
    }

    template <std::same_as<Expression>... Operands>
    static Expression make(Form form, std::string_view text, Operands... operands) {
        std::vector<Expression> list;
        (list.push_back(std::move(operands)), ...);
        return make(form, text, std::move(list));
    }

    Expression nested(Expression (ExpressionParser::*rule)()) {
        limit_depth(++nesting_);
        Expression inner = (this->*rule)();
        --nesting_;
        return inner;
    }

    Expression statement() {
        Expression left = choice();
        for (const std::string_view token : {":=", "=", "+=", "-=", "*=", "/="}) {
            if (!take(token)) continue;
            if (left.form != Form::word && left.form != Form::outer_word)
                throw BadSyntax{"only a key can be assigned to; to compare, use =="};
            return make(Form::assignment, token == ":=" ? "=" : token.substr(0, 1), std::move(left), choice());
        }
        return left;
    }

    Expression choice() {
        Expression condition = chain({"or", "||"}, &ExpressionParser::conjunction);
        if (!take("?")) return condition;
        Expression if_so = nested(&ExpressionParser::choice);
        expect(":");
        return make(Form::choice, {}, std::move(condition), std::move(if_so), nested(&ExpressionParser::choice));
    }

    Expression chain(std::initializer_list<std::string_view> tokens, Expression (ExpressionParser::*operand)()) {
        Expression left = (this->*operand)();
        for (std::string_view token = take_operator(tokens); !token.empty(); token = take_operator(tokens)) {
            Expression right = (this->*operand)();
            left = make(Form::binary, token, std::move(left), std::move(right));
        }
        return left;
    }

    Expression conjunction() { return chain({"and", "&&"}, &ExpressionParser::negation); }
    Expression negation() {
        return take("not") ? make(Form::unary, "not", nested(&ExpressionParser::negation)) : comparison();
    }

    Expression comparison() {
        const auto take_comparison = [&] { return take_operator({"==", "!=", "<=", ">=", "<", ">"}); };
        Expression left = sum();
        const std::string_view token = take_comparison();
        if (token.empty()) return left;
        Expression right = sum();
        if (!take_comparison().empty()) throw BadSyntax{"chained comparisons are not supported; join two with and"};
        return make(Form::binary, token, std::move(left), std::move(right));
    }

    Expression sum() { return chain({"+", "-"}, &ExpressionParser::product); }
    Expression product() { return chain({"*", "/", "%"}, &ExpressionParser::signed_term); }

    Expression signed_term() {
        const std::string_view token = take_operator({"-", "!"});
        if (token.empty()) return primary();
        Expression operand = nested(&ExpressionParser::signed_term);
        if (token == "not" || operand.form != Form::literal || operand.value.type == ValueType::flag)
            return make(Form::unary, token, std::move(operand));
        operand.value =
            operand.value.type == ValueType::integer ? Value{-operand.value.integer()} : Value{-operand.value.number()};
        return operand;
    }

    Expression primary() {
        if (take("true")) return {.value = true};
        if (take("false")) return {.value = false};
        if (is_at("'") || is_at("\"")) return {.form = Form::name, .text = quoted()};
        if (take("[")) return make(Form::vector, {}, list("]"));
        if (take("@")) return {.form = Form::outer_word, .text = word()};
        if (take("(")) {
            Expression inner = nested(&ExpressionParser::choice);
            expect(")");
            return inner;
        }
        if (!is_at_end() && (is_digit(rest_.front()) || rest_.front() == '.')) {
            const std::optional<Value> number = take_number(rest_);
            if (!number) fail("a number within range");
            return {.value = *number};
        }
        const std::string called = word();
        return take("(") ? make(Form::call, called, list(")")) : Expression{.form = Form::word, .text = called};
    }

    std::string word() {
        if (is_at("`")) return quoted();
        const std::string_view found = rest_.substr(0, word_length(rest_));
        if (found.empty() || is_reserved(found)) fail("a value");
        rest_.remove_prefix(found.size());
        return std::string{found};
    }

    std::string quoted() {
        const char mark = rest_.front();
        std::string text;
        for (std::size_t at = 1; at < rest_.size(); ++at) {
            if (rest_[at] == mark) {
                rest_.remove_prefix(at + 1);
                return text;
            }
            if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
            text += rest_[at];
        }
        throw BadSyntax{fmt::format("a {} is never closed", mark)};
    }

    std::vector<Expression> list(std::string_view closer) {
        std::vector<Expression> items;
        while (!take(closer)) {
            Expression item = nested(&ExpressionParser::choice);
            if (closer == ")" && item.form == Form::word && take(":")) {
                std::string parameter = std::move(item.text);
                item = nested(&ExpressionParser::choice);
                item.parameter = std::move(parameter);
            } else if (!items.empty() && !items.back().parameter.empty()) {
                throw BadSyntax{"an argument with no name follows one that has one; name it too"};
            } else if (closer == ")" && item.form == Form::word && is_at("=")) {
                throw BadSyntax{fmt::format("to name an argument, write {}: and not {}=", item.text, item.text)};
            }
            items.push_back(std::move(item));
            if (!take(",") && !is_at(closer)) fail("a comma or " + quote(closer));
        }
        return items;
    }

    std::string_view rest_;
    std::size_t nesting_ = 0;
};

}  // namespace

std::optional<Expression> parse_expression(std::string_view text, std::string& problem) try {
    if (text.size() > longest_expression)
        throw BadSyntax{fmt::format("it is over {} bytes long; split it up", longest_expression)};
    return ExpressionParser{text}.whole();
} catch (const BadSyntax& bad) {
    problem = bad.problem;
    return std::nullopt;
}

std::string to_string(const Expression& expression) {
    using enum Expression::Form;
    const auto tightness = [](const Expression& one) {
        if (one.form != binary && one.form != unary) return one.form >= choice ? 0 : 7;
        const std::string_view op = one.text;
        return op == "or"                            ? 1
               : op == "and"                         ? 2
               : op == "not"                         ? 3
               : one.form == unary                   ? 7
               : op == "+" || op == "-"              ? 5
               : op == "*" || op == "/" || op == "%" ? 6
                                                     : 4;
    };
    std::vector<std::string> parts;
    for (const Expression& operand : expression.operands) {
        const bool is_loose = expression.form >= unary && expression.form <= choice &&
                              tightness(operand) < tightness(expression) + (parts.empty() ? 0 : 1);
        parts.push_back(fmt::format("{}{}{}{}{}", operand.parameter, operand.parameter.empty() ? "" : ": ",
                                    is_loose ? "(" : "", to_string(operand), is_loose ? ")" : ""));
    }
    const Value& value = expression.value;
    switch (expression.form) {
        case literal:
            return value.type == ValueType::flag ? fmt::to_string(value.flag()) : fmt::to_string(value.number());
        case name: return spell_name(expression.text);
        case word: return spell_word(expression.text);
        case outer_word: return fmt::format("@{}", spell_word(expression.text));
        case call: return fmt::format("{}({})", spell_word(expression.text), fmt::join(parts, ", "));
        case vector: return fmt::format("[{}]", fmt::join(parts, ", "));
        case unary: return fmt::format("{}{}", expression.text == "not" ? "not " : "-", parts[0]);
        case binary: return fmt::format("{} {} {}", parts[0], expression.text, parts[1]);
        case choice: return fmt::format("{} ? {} : {}", parts[0], parts[1], parts[2]);
        case assignment:
            return fmt::format("{} {}= {}", parts[0], expression.text == "=" ? "" : expression.text, parts[1]);
        default: return fmt::format("{}", fmt::join(parts, "; "));
    }
}

std::string spell_word(std::string_view word) {
    return !word.empty() && word_length(word) == word.size() && !is_reserved(word) ? std::string{word}
                                                                                   : enclosed(word, '`');
}

std::string spell_name(std::string_view name) {
    return enclosed(name, '\'');
}

std::optional<Value> read_loosely(std::string_view text) {
    text = trim(text);
    if (text == "true" || text == "True" || text == "TRUE") return true;
    if (text == "false" || text == "False" || text == "FALSE") return false;
    const std::optional<Value> first = take_number(text);
    if (!first || text.empty()) return first;
    if (!text.starts_with(';')) return std::nullopt;
    text = trim(text.substr(1));
    const std::optional<Value> second = take_number(text);
    if (!second || !text.empty()) return std::nullopt;
    return Vec2{first->number(), second->number()};
}

std::optional<Value> read_typed(std::string_view typed, ValueType type) {
    std::string text{trim(typed)};
    std::erase_if(text, [&](char letter) { return letter == '[' || letter == ']' || letter == '\''; });
    if (type == ValueType::name) return Value{text};
    std::ranges::replace(text, ',', ';');
    Value value = text == "infinity" ? Value{infinity} : read_loosely(text).value_or(text);
    if (type == ValueType::entity && (value.type == ValueType::integer || text == "nobody"))
        value = text == "nobody" ? Entity{} : Entity{value.bits};
    return fits(value.type, type) ? std::optional{value} : std::nullopt;
}

}  // namespace wend::source
