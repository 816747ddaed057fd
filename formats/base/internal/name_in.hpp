#pragma once

#include <initializer_list>
#include <string_view>

namespace wend {

/// The name at an enum's place in a list, or nothing.
template <class Enum>
std::string_view name_in(std::initializer_list<std::string_view> names, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names.begin()[index] : "";
}

}  // namespace wend
