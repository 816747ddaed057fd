#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wend/base/value.hpp>

/// The syntax of the one language of conditions, scores, effects and calls.
namespace wend::source {

inline constexpr std::size_t longest_expression = 16'384;
inline constexpr std::size_t deepest_expression = 100;

struct Expression {
    enum class Form : std::uint8_t {
        literal,     ///< `value` is a flag, an integer or a number.
        name,        ///< `text` was in quotes.
        word,        ///< A key, a parameter, or something called without brackets.
        outer_word,  ///< After @: a key of the whole brain, even within a part that has its own.
        call,        ///< Of `text`.
        vector,
        unary,       ///< `text` is "not" or "-".
        binary,      ///< `text` is the operator; && and || are given as "and" and "or".
        choice,      ///< a ? b : c
        assignment,  ///< `text` is "=", or the operator that came before one.
        series,      ///< a; b
    };

    Form form = Form::literal;
    std::string text;
    Value value;
    std::vector<Expression> operands;
    std::string parameter;  ///< If this is an argument that names its parameter.
    std::size_t depth = 1;
};

/// On failure, `problem` says what is wrong and where.
std::optional<Expression> parse_expression(std::string_view text, std::string& problem);
/// As it could be written, with brackets round any operand that has operators of its own as loose.
std::string to_string(const Expression& expression);

/// How an expression spells a key or a call of any name: in backticks, if it is no plain word.
std::string spell_word(std::string_view word);
/// In single quotes.
std::string spell_name(std::string_view name);

/// What imported text reads as, if not as a name: a flag, an integer, a number, or a vector written `x;y`.
std::optional<Value> read_loosely(std::string_view text);

/// As a person would type one of that type: a vector is X,Y, an entity is its id, and a name needs no quotes.
std::optional<Value> read_typed(std::string_view typed, ValueType type);

}  // namespace wend::source
