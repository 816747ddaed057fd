#include "values.hpp"

#include <algorithm>
#include <charconv>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "verb.hpp"

namespace wend::cli {
namespace {

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    text = source::trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

[[noreturn]] void refuse(std::string_view text, const char* wanted) {
    throw BadUsage{source::quote(text) + " is not " + wanted};
}

}  // namespace

std::optional<double> to_number(std::string_view text) {
    const std::optional<double> number = parse_all<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string read_text(std::string_view text) {
    if (text.empty()) throw BadUsage{"the value is empty"};
    return std::string{text};
}

double read_number(std::string_view text) {
    const std::optional<double> number = to_number(text);
    if (!number) refuse(text, "a number");
    return number.value_or(0);
}

double read_positive(std::string_view text) {
    const double number = to_number(text).value_or(0);
    if (number <= 0) refuse(text, "a number above 0");
    return number;
}

double read_non_negative(std::string_view text) {
    const double number = to_number(text).value_or(-1);
    if (number < 0) refuse(text, "a number from 0 up");
    return number;
}

std::size_t read_count(std::string_view text) {
    const std::size_t count = parse_all<std::size_t>(text).value_or(0);
    if (count == 0) refuse(text, "a whole number from 1 up");
    return count;
}

std::uint64_t read_whole(std::string_view text) {
    const std::optional<std::uint64_t> whole = parse_all<std::uint64_t>(text);
    if (!whole) refuse(text, "a whole number from 0 up");
    return whole.value_or(0);
}

std::size_t read_threads(std::string_view text) {
    const std::size_t count = read_count(text);
    if (count > 1024) refuse(text, "a number of threads from 1 to 1024");
    return count;
}

std::size_t read_choice(std::string_view text, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, text);
    if (found == words.end()) throw BadUsage{source::quote(text) + " is not a choice; " + suggest_name(text, words)};
    return static_cast<std::size_t>(found - words.begin());
}

Place read_place(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t first = text.find(',');
    const std::size_t second = first == none ? none : text.find(',', first + 1);
    const std::optional<double> x = to_number(text.substr(0, first));
    const std::optional<double> y = to_number(text.substr(0, second).substr(first + 1));
    if (first == none || !x || !y) refuse(text, "a point; write X,Y or X,Y,FLOOR, as in 2.5,-4");
    if (second == none) return {{*x, *y}};
    return {{*x, *y}, std::string{text.substr(second + 1)}};
}

}  // namespace wend::cli
