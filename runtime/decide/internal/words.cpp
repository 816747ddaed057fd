#include "words.hpp"

#include <array>
#include <charconv>

#include <wend/base/internal/name_in.hpp>
#include <wend/decide/brain_types.hpp>

namespace wend {
namespace decide {

std::string text_of(double number) {
    std::array<char, 32> letters{};
    return {letters.data(), std::to_chars(letters.data(), letters.data() + letters.size(), number).ptr};
}

std::string rounded_text(double number) {
    std::array<char, 32> letters{};
    return {letters.data(),
            std::to_chars(letters.data(), letters.data() + letters.size(), number, std::chars_format::general, 4).ptr};
}

std::string text_of(const Value& value, std::string_view spelling) {
    switch (value.type) {
        case ValueType::flag: return value.flag() ? "true" : "false";
        case ValueType::integer: return std::to_string(value.integer());
        case ValueType::number: return text_of(value.number());
        case ValueType::vector: {
            const auto [x, y, floor] = value.vector();
            return '[' + text_of(x) + ", " + text_of(y) + (floor.index == 0 ? "" : ", " + std::to_string(floor.index)) +
                   ']';
        }
        case ValueType::entity: return value.entity() ? "entity " + std::to_string(value.bits) : "nobody";
        case ValueType::name:
            return value.name() && spelling.empty() ? "name " + std::to_string(value.bits)
                                                    : '\'' + std::string{spelling} + '\'';
        default: return "nothing";
    }
}

}  // namespace decide

std::string_view to_string(BrainEventKind kind) {
    return name_in({"signal", "order_succeeded", "order_failed", "order_dropped", "unheeded", "overran", "impossible"},
                   kind);
}

std::string to_string(const TraceEntry& entry) {
    constexpr std::array<std::string_view, 12> verbs{
        "started",     "succeeded",          "failed", "skipped", "stopped", "scored", "entered", "received", "planned",
        "has no plan", "abandoned its plan", "judged"};
    std::string line(2 * entry.depth, ' ');
    line.append(entry.what).append(": ").append(verbs[static_cast<std::size_t>(entry.kind)]);
    if (entry.kind == TraceKind::scored)
        line.append(" ").append(entry.number > 0 && entry.number < 1e-300 ? "as a fallback"
                                                                          : decide::rounded_text(entry.number));
    if (entry.kind == TraceKind::judged) line.append(" ").append(decide::rounded_text(entry.number));
    if (!entry.why.empty()) line.append(" (").append(entry.why).append(")");
    return line;
}

}  // namespace wend
