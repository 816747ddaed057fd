#include "rule.hpp"

#include <charconv>

#include <fmt/core.h>

#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "words.hpp"

namespace wend::source {
namespace {

/// `pattern` may end in a star.
bool is_same(std::string_view name, std::string_view pattern) {
    if (!pattern.ends_with('*')) return lower_case(name) == lower_case(pattern);
    return lower_case(name).starts_with(lower_case(pattern.substr(0, pattern.size() - 1)));
}

bool is_within(const MapLayer& layer, std::string_view name) {
    return name.empty() ||
           std::ranges::any_of(layer.names, [&](const std::string& each) { return is_same(each, name); });
}

std::string unquoted(std::string_view text) {
    std::string plain{trim(text)};
    std::erase(plain, '"');
    return plain;
}

/// Cuts `text` short at the last `word` that is outside double quotes, and gives what came after.
std::optional<std::string> take_after(std::string_view& text, std::string_view word) {
    for (std::size_t at = text.rfind(word); at != std::string_view::npos && at > 0; at = text.rfind(word, at - 1)) {
        if (std::ranges::count(text.substr(0, at), '"') % 2 != 0) continue;
        return unquoted(std::exchange(text, text.substr(0, at)).substr(at + word.size()));
    }
    return std::nullopt;
}

/// These two give what is wrong, if anything.
std::string read_role(std::string_view role, Rule& rule) {
    const std::string detail = take_after(role, ":").value_or("");
    if (role == "area" || role == "door") {
        rule.role = role == "area" ? Rule::Role::area : Rule::Role::door;
        rule.detail = detail;
    } else if (detail.empty() && (role == "platform" || role == "ladder")) {
        rule.role = role == "ladder" ? Rule::Role::ladder : Rule::Role::platform;
    } else if (role == "one-way") {
        rule.role = Rule::Role::one_way;
        rule.way = {(detail == "right") - (detail == "left"), (detail == "down") - (detail == "up")};
        if (rule.way == CellAt{})
            return "one-way needs a way: one-way:up, :down, :left or :right; in a side view, use platform";
    } else {
        rule.detail = role == "wall" ? detail : detail.empty() ? std::string{role} : fmt::format("{}:{}", role, detail);
    }
    return role.empty() ? R"(nothing follows "as"; give a material, area:KIND, door, platform, ladder or one-way:down)"
                        : "";
}

std::string read_selector(std::string_view text, Rule& rule) {
    const std::string kind = lower_case(trim(text.substr(0, text.find(':'))));
    std::string_view rest = text.substr(std::min(text.find(':'), text.size() - 1) + 1);
    if (kind == "shapes" && rest.empty()) {
        rule.selector = Rule::Selector::shapes;
        return {};
    }
    if (kind == "property") {
        rule.selector = Rule::Selector::property;
        rule.value = take_after(rest, "=");
    } else if (kind == "intgrid") {
        rule.selector = Rule::Selector::int_grid;
        const std::string list = take_after(rest, "=").value_or("");
        for (std::string_view left = list; !left.empty();) {
            const std::string_view field = left.substr(0, left.find(','));
            left.remove_prefix(std::min(field.size() + 1, left.size()));
            const std::string_view digits = trim(field);
            const auto [end, error] =
                std::from_chars(digits.data(), digits.data() + digits.size(), rule.values.emplace_back());
            if (error != std::errc{} || end != digits.data() + digits.size())
                return quote(field) + " is not a value's number";
        }
    } else if (kind == "layer" || kind == "class") {
        rule.selector = kind == "layer" ? Rule::Selector::layer : Rule::Selector::class_name;
    } else {
        return "start it with layer:NAME, property:KEY=VALUE, class:NAME, shapes or intgrid:LAYER=1,3";
    }
    rule.name = unquoted(rest);
    return rule.name.empty() ? fmt::format("a name must follow \"{}:\"", kind) : "";
}

}  // namespace

bool Rule::matches(const MapLayer& layer, const Tags& tags, const Tile* tile, std::span<const Figure> figures) const {
    if (!is_within(layer, within)) return false;
    switch (selector) {
        case Selector::layer: return is_within(layer, name);
        case Selector::class_name: return is_same(tags.class_name, name) || is_same(layer.tags.class_name, name);
        case Selector::shapes: return !figures.empty();
        case Selector::int_grid:
            return tile && tile->value && is_within(layer, name) &&
                   (values.empty() || std::ranges::count(values, *tile->value) > 0);
        case Selector::property: break;
    }
    // A thing's own word overrules its layer's.
    for (const Properties* properties : {&tags.properties, &layer.tags.properties}) {
        const auto found =
            std::ranges::find_if(*properties, [this](const Property& each) { return is_same(each.name, name); });
        if (found != properties->end())
            return value ? is_same(text_of(*found), *value)
                         : !is_one_of(lower_case(text_of(*found)), {"false", "0", "no"});
    }
    return false;
}

bool Rule::matches(const MapLayer& layer, const Figure& figure) const {
    return selector == Selector::class_name && is_within(layer, within) && is_same(figure.tags.class_name, name);
}

Result<Rule> parse_rule(std::string_view text) {
    Rule rule{.text = std::string{trim(text)}};
    std::string_view rest = rule.text;
    const std::optional<std::string> role = take_after(rest, " as ");
    rule.within = take_after(rest, " in ").value_or("");
    std::string problem = role ? read_role(*role, rule) : "";
    if (rest.starts_with("not ")) {
        rest.remove_prefix(4);
        rule.role = Rule::Role::nothing;
        if (role) problem = R"(it has both "not" and "as"; keep one)";
    }
    if (problem.empty()) problem = read_selector(rest.empty() ? " " : rest, rule);
    if (!problem.empty())
        return Error{ErrorCode::wrong_format, fmt::format("the rule {} cannot be read: {}", quote(text), problem)};
    return rule;
}

std::string in_rule(std::string_view name) {
    const bool is_plain = name.find(" in ") == std::string_view::npos && name.find(" as ") == std::string_view::npos &&
                          name.find('=') == std::string_view::npos;
    return is_plain ? std::string{name} : fmt::format("\"{}\"", name);
}

}  // namespace wend::source
