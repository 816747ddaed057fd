#pragma once

#include <string>

#include <wend/base/value.hpp>

namespace wend::decide {

inline std::string quoted(std::string_view name) {
    return '"' + std::string{name} + '"';
}

/// With the fewest digits that read back exactly.
std::string text_of(double number);
/// To four figures.
std::string rounded_text(double number);
/// As an expression would have it. A name is given by `spelling`, or for want of that, by its hash.
std::string text_of(const Value& value, std::string_view spelling = {});

}  // namespace wend::decide
