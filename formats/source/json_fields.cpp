#include "json_fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>

#include "describe.hpp"

namespace wend::source {
namespace {

/// `value` itself if it is short, or else what kind of thing it is.
std::string summary(const JsonValue& value) {
    constexpr std::size_t longest_shown = 40;
    if (const auto* text = value.as<std::string>()) return "the text " + quote(*text);
    std::string whole = to_json(value);
    if (whole.size() <= longest_shown) return whole;
    if (const auto* list = value.as<JsonList>()) return fmt::format("a list of {}", list->size());
    return "an object";
}

}  // namespace

const JsonValue* Fields::find(std::string_view key) {
    if (!is_known(key)) known_.push_back(key);
    const JsonValue* value = object_.find(key);
    return value && !value->as<std::nullptr_t>() ? value : nullptr;
}

const JsonValue* Fields::require(std::string_view key, std::string_view example) {
    const JsonValue* value = find(key);
    if (!value) error(line(), fmt::format(R"("{0}" is missing; add it, as in "{0}": {1})", key, example));
    return value;
}

template <class T>
const T* Fields::typed(std::string_view key, std::string_view expected) {
    const JsonValue* value = find(key);
    if (!value) return nullptr;
    if (!value->as<T>()) reject(*value, quote(key), expected);
    return value->as<T>();
}

std::optional<bool> Fields::flag(std::string_view key) {
    const auto* value = typed<bool>(key, "true or false, without quotes");
    return value ? std::optional{*value} : std::nullopt;
}

std::optional<double> Fields::number(std::string_view key) {
    const auto* value = typed<double>(key, "a number, without quotes");
    return value ? std::optional{*value} : std::nullopt;
}

std::string Fields::text(std::string_view key) {
    const auto* value = typed<std::string>(key, "text in double quotes");
    return value ? *value : std::string{};
}

std::span<const JsonValue> Fields::list(std::string_view key) {
    const auto* value = typed<JsonList>(key, "a list in [ ]");
    return value ? std::span{*value} : std::span<const JsonValue>{};
}

std::optional<std::size_t> Fields::choice(std::string_view key, std::span<const std::string_view> words) {
    const JsonValue* const field = find(key);
    if (!field) return std::nullopt;
    const auto* const given = field->as<std::string>();
    const auto named = given ? std::ranges::find(words, *given) : words.end();
    if (named != words.end()) return named - words.begin();
    reject(*field, quote(key), fmt::format("one of \"{}\"", fmt::join(words, "\", \"")));
    return std::nullopt;
}

std::vector<std::string> Fields::names(std::string_view key, std::string_view noun) {
    std::vector<std::string> found;
    for (const JsonValue& item : list(key)) {
        if (const auto* name = item.as<std::string>()) {
            found.push_back(*name);
        } else {
            reject(item, "an item of " + quote(key), fmt::format("a {}'s name in double quotes", noun));
        }
    }
    return found;
}

std::optional<Fields> Fields::enter(const JsonValue& item, std::string_view noun, std::size_t index) {
    if (!item.as<JsonObject>()) {
        reject(item, describe(noun, {}, index, the_level), "an object in { }");
        return std::nullopt;
    }
    const JsonValue* field = item.find("name");
    const std::string* name = field ? field->as<std::string>() : nullptr;
    return Fields{item, describe(noun, name ? *name : std::string{}, index, subject_), diagnostics_};
}

bool Fields::is_known(std::string_view key) const {
    return std::ranges::find(known_, key) != known_.end();
}

void Fields::error(int line, std::string_view problem) {
    diagnostics_.error(line, fmt::format("{}: {}", subject_, problem));
}

void Fields::reject(const JsonValue& value, std::string_view what, std::string_view expected) {
    error(value.line, fmt::format("{} is {}; make it {}", what, summary(value), expected));
}

void Fields::warn_of_unknown_keys() {
    const auto* members = object_.as<JsonObject>();
    if (!members) return;

    std::optional<std::vector<std::string_view>> unused;  // a key that is already there is not the one that was meant
    for (const JsonMember& member : *members) {
        if (is_known(member.key)) continue;
        if (!unused) std::erase_if(unused.emplace(known_), [this](std::string_view key) { return object_.find(key); });
        const std::string remedy = unused->empty() ? "remove it" : suggest_name(member.key, *unused);
        diagnostics_.warning(member.line,
                             fmt::format("{}: the unknown key {} is ignored; {}", subject_, quote(member.key), remedy));
    }
}

}  // namespace wend::source
