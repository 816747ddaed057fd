#include "numbers.hpp"

#include <charconv>

#include <fmt/core.h>

#include <wend/source/text.hpp>

namespace wend::editor {

double tidy(double number) {
    constexpr double dust = 1e-12;
    return std::abs(number) < dust ? 0 : parse_number(fmt::format("{:.12g}", number)).value_or(0);
}

std::string number_text(double number, int figures) {
    const bool is_large = std::abs(number) >= std::pow(10, figures - 1) && std::abs(number) < 1e15;
    return is_large ? fmt::format("{:.0f}", number) : fmt::format("{:.{}g}", number + 0.0, figures);
}

std::optional<double> parse_number(std::string_view text) {
    std::string plain{source::trim(text)};
    std::ranges::replace(plain, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    if (error != std::errc{} || end != plain.data() + plain.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<Vec2> point_in(const Json& json) {
    const std::optional<double> x = json[std::size_t{0}].number();
    const std::optional<double> y = json[1].number();
    return x && y ? std::optional{Vec2{*x, *y}} : std::nullopt;
}

std::optional<Vec2> size_in(const Json& json) {
    const std::optional<double> both = json.number();
    return both ? Vec2{*both, *both} : point_in(json);
}

Json json_of(Vec2 point) {
    return Json::list({tidy(point.x), tidy(point.y)});
}

Json with_point(const Json& place, Vec2 point) {
    const std::optional<Vec2> old = point_in(place);
    if (!old) return json_of(point);
    return place.with_each_item([&](std::size_t i, const Json& item) -> Json {
        if (i == 0 && point.x != old->x) return tidy(point.x);
        return i == 1 && point.y != old->y ? tidy(point.y) : item;
    });
}

std::string count_text(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : noun.ends_with("ch") ? "es" : "s");
}

std::string title_of(std::string_view key) {
    std::string title{key};
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

}  // namespace wend::editor
