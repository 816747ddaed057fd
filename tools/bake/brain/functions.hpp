#pragma once

#include <array>

#include <wend/baked/internal/brain.hpp>

/// The operators, functions and words of the language, with their types. Of several that fit, the first is taken.
namespace wend::bake::brain {

struct Function {
    std::string_view name;
    baked::Op op = baked::Op::constant;
    ValueType gives = ValueType::none;
    std::array<ValueType, 3> takes{};

    constexpr std::size_t arity() const {
        return static_cast<std::size_t>(std::ranges::find(takes, ValueType::none) - takes.begin());
    }
};

inline std::span<const Function> functions() {
    using enum ValueType;
    using baked::Op;
    // clang-format off
    static constexpr Function all[]{
        {"and", Op::both, flag, {flag, flag}},
        {"or", Op::either, flag, {flag, flag}},
        {"not", Op::negate_flag, flag, {flag}},
        {"==", Op::equal, flag, {number, number}}, {"==", Op::equal, flag, {flag, flag}}, {"==", Op::equal, flag, {vector, vector}},
        {"==", Op::equal, flag, {entity, entity}}, {"==", Op::equal, flag, {name, name}},
        {"<", Op::less, flag, {number, number}},
        {"<=", Op::at_most, flag, {number, number}},
        {"-", Op::negate, integer, {integer}}, {"-", Op::negate, number, {number}}, {"-", Op::negate, vector, {vector}},
        {"+", Op::add, integer, {integer, integer}}, {"+", Op::add, number, {number, number}}, {"+", Op::add, vector, {vector, vector}},
        {"-", Op::subtract, integer, {integer, integer}}, {"-", Op::subtract, number, {number, number}}, {"-", Op::subtract, vector, {vector, vector}},
        {"*", Op::multiply, integer, {integer, integer}}, {"*", Op::multiply, number, {number, number}},
        {"*", Op::multiply, vector, {vector, number}}, {"*", Op::multiply, vector, {number, vector}},
        {"/", Op::divide, number, {number, number}}, {"/", Op::divide, vector, {vector, number}},
        {"%", Op::remainder, integer, {integer, integer}}, {"%", Op::remainder, number, {number, number}},
        {"[ ]", Op::vector, vector, {number, number}}, {"[ ]", Op::vector, vector, {number, number, integer}},
        {"min", Op::min, integer, {integer, integer}}, {"min", Op::min, number, {number, number}},
        {"max", Op::max, integer, {integer, integer}}, {"max", Op::max, number, {number, number}},
        {"clamp", Op::clamp, integer, {integer, integer, integer}}, {"clamp", Op::clamp, number, {number, number, number}},
        {"abs", Op::abs, integer, {integer}}, {"abs", Op::abs, number, {number}},
        {"floor", Op::floor, integer, {number}},
        {"round", Op::round, integer, {number}},
        {"sqrt", Op::sqrt, number, {number}},
        {"lerp", Op::lerp, number, {number, number, number}}, {"lerp", Op::lerp, vector, {vector, vector, number}},
        {"x", Op::x, number, {vector}},
        {"y", Op::y, number, {vector}},
        {"length", Op::length, number, {vector}},
        {"distance", Op::distance, number, {vector, vector}},
        {"normalized", Op::normalized, vector, {vector}},
        {"dot", Op::dot, number, {vector, vector}},
        {"turned", Op::turned, vector, {vector, number}},
        {"random", Op::random, number, {}}, {"random", Op::random, number, {number, number}},
        {"chance", Op::chance, flag, {number}},
    };
    // clang-format on
    return all;
}

/// Those that are written without brackets.
inline std::span<const Function> words() {
    using enum ValueType;
    using baked::Op;
    static constexpr Function all[]{{"time", Op::time, number},        {"dt", Op::dt, number},
                                    {"self", Op::self, entity},        {"message", Op::message, any},
                                    {"sender", Op::sender, entity},    {"time_in_state", Op::time_in_state, number},
                                    {"done", Op::done, flag},          {"succeeded", Op::succeeded, flag},
                                    {"failed", Op::failed, flag},      {"nobody", Op::constant, entity},
                                    {"infinity", Op::constant, number}};
    return all;
}

}  // namespace wend::bake::brain
