#include "value.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <wend/base/internal/name_in.hpp>

namespace wend {
namespace {

double without_nan(double number) {
    return std::isnan(number) ? 0 : number;
}

bool is_numeric(const Value& value) {
    return value.type == ValueType::flag || value.type == ValueType::integer || value.type == ValueType::number;
}

}  // namespace

std::string_view to_string(ValueType type) {
    return name_in({"nothing", "bool", "integer", "number", "vector", "entity", "name", "any"}, type);
}

std::string_view to_string(Status status) {
    return name_in({"running", "success", "failure", "skipped"}, status);
}

std::int64_t Value::integer() const {
    if (type != ValueType::number) return is_numeric(*this) ? static_cast<std::int64_t>(bits) : 0;
    constexpr double largest = 0x1p63 - 1024;
    return static_cast<std::int64_t>(std::clamp(without_nan(number()), -largest, largest));
}

Value Value::as(ValueType wanted) const {
    switch (wanted == ValueType::any ? type : wanted) {
        case ValueType::flag: return flag();
        case ValueType::integer: return integer();
        case ValueType::number: return without_nan(number());
        case ValueType::vector: return Position{without_nan(vector().x), without_nan(vector().y), vector().floor};
        case ValueType::entity: return entity();
        case ValueType::name: return name();
        default: return {};
    }
}

bool operator==(const Value& a, const Value& b) {
    if (is_numeric(a) && is_numeric(b)) {
        return a.type == ValueType::number || b.type == ValueType::number ? a.number() == b.number() : a.bits == b.bits;
    }
    return a.type == b.type && (a.type == ValueType::vector ? a.vector() == b.vector() : a.bits == b.bits);
}

}  // namespace wend
