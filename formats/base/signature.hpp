#pragma once

#include <optional>
#include <span>

#include <wend/base/value.hpp>

/// How something that a game offers to its brains is called.
namespace wend {

enum class CallKind : std::uint8_t {
    action,    ///< It may take time, and may be interrupted.
    instant,   ///< It does something, and is over.
    decision,  ///< It gives a value, and changes nothing.
    control,   ///< A node with children, which it ticks as it sees fit.
};

/// As it is spelt in code.
std::string_view to_string(CallKind kind);

inline constexpr std::size_t most_parameters = 32;

/// The fallback of a parameter that may be left out, and then has no value.
inline constexpr Value unset{};

struct Parameter {
    std::string_view name{};
    ValueType type = ValueType::number;
    std::optional<Value> fallback{};  ///< With none, a brain must give an argument.
    bool is_output = false;           ///< Its argument must be a key, which `Call::set` writes.
};

struct Signature {
    std::string_view name;
    CallKind kind = CallKind::action;
    ValueType gives = ValueType::none;  ///< A decision's; or a flag, for an instant that can fail.
    std::span<const Parameter> parameters;
    std::string_view about;  ///< A sentence for designers.
};

}  // namespace wend
