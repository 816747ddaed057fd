#include "properties.hpp"

#include <algorithm>

namespace wend {

const Property* Properties::find(std::string_view name) const {
    const auto found = std::ranges::find(all, name, &Property::name);
    return found == all.end() ? nullptr : &*found;
}

bool Properties::flag(std::string_view name, bool fallback) const {
    const Property* property = find(name);
    return property && property->type == PropertyType::flag ? property->number != 0 : fallback;
}

double Properties::number(std::string_view name, double fallback) const {
    const Property* property = find(name);
    return property && property->type == PropertyType::number ? property->number : fallback;
}

std::string_view Properties::text(std::string_view name, std::string_view fallback) const {
    const Property* property = find(name);
    return property && property->type == PropertyType::text ? property->text : fallback;
}

}  // namespace wend
