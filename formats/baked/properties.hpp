#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace wend {

enum class PropertyType : std::uint8_t { flag, number, text, json };

struct Property {
    std::string_view name;
    PropertyType type = PropertyType::flag;
    double number = 0;      ///< A number's value, or 0 or 1 for a flag.
    std::string_view text;  ///< A text's value, or a list, an object or null as compact JSON.
};

/// Free-form values. A getter gives its fallback if the name is missing or holds another type.
struct Properties {
    std::span<const Property> all;

    const Property* find(std::string_view name) const;
    bool flag(std::string_view name, bool fallback = false) const;
    double number(std::string_view name, double fallback = 0) const;
    std::string_view text(std::string_view name, std::string_view fallback = {}) const;
};

}  // namespace wend
