#include "words.hpp"

#include <charconv>

#include <fmt/core.h>

#include <wend/source/text.hpp>

namespace wend::source {

std::vector<std::string> words_of(std::string_view name) {
    enum class Sort : std::uint8_t { gap, lower, upper, digit };
    const auto sort_of = [](char letter) {
        if (letter >= 'A' && letter <= 'Z') return Sort::upper;
        if (letter >= '0' && letter <= '9') return Sort::digit;
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 0x7F ? Sort::lower : Sort::gap;
    };
    std::vector<std::string> words;
    Sort before = Sort::gap;
    for (const char letter : name) {
        const Sort sort = sort_of(letter);
        const bool goes_on = sort == before || (before == Sort::upper && sort == Sort::lower);
        before = sort;
        if (sort == Sort::gap) continue;
        if (!goes_on) words.emplace_back();
        words.back() += lower_case({&letter, 1});
    }
    return words;
}

std::string plain_name(std::string_view name) {
    std::string plain;
    for (const std::string& word : words_of(name)) plain += word;
    return plain;
}

bool is_one_of(std::string_view plain, Words words) {
    return std::ranges::find(words, plain) != words.end();
}

void set_property(Properties& properties, std::string name, const JsonValue& value) {
    std::erase_if(properties, [&](const Property& property) { return property.name == name; });
    auto& stored = properties.emplace_back(Property{std::move(name)}).value;
    if (const auto* flag = value.as<bool>()) {
        stored = *flag;
    } else if (const auto* number = value.as<double>()) {
        stored = *number;
    } else if (const auto* text = value.as<std::string>()) {
        stored = *text;
    } else {
        stored = Json{to_json(value)};
    }
}

Properties laid_over(Properties own, const Properties& inherited) {
    for (const Property& property : inherited) {
        if (std::ranges::count(own, property.name, &Property::name) == 0) own.push_back(property);
    }
    return own;
}

std::string text_of(const Property& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&property.value)) return fmt::format("{}", *number);
    if (const auto* json = std::get_if<Json>(&property.value)) return json->text == "null" ? "" : json->text;
    return std::get<std::string>(property.value);
}

std::string text_property(const Properties& properties, Words names) {
    for (const Property& property : properties) {
        if (is_one_of(plain_name(property.name), names) && !text_of(property).empty()) return text_of(property);
    }
    return {};
}

std::string key_property(const Properties& properties) {
    const std::string text = text_property(properties, {"key", "lockedwith", "requireditem", "requiredkey"});
    if (!text.starts_with('[') && !text.starts_with('{'))
        return is_one_of(lower_case(text), {"false", "0", "none"}) ? "" : text;

    Diagnostics ignored;
    const JsonValue whole = parse_json(text, ignored).value_or(JsonValue{text});
    const auto* list = whole.as<JsonList>();
    if (list && list->empty()) return {};
    const JsonValue* value = list ? &list->front() : &whole;
    if (const JsonValue* id = value->find("entityIid")) value = id;
    return value->as<std::string>() ? *value->as<std::string>() : text;
}

std::string key_of_door(const Properties& properties, const std::string& name, bool is_locked_by_default) {
    const std::string key = key_property(properties);
    if (!flag_property(properties, {"locked", "islocked"}).value_or(!key.empty() || is_locked_by_default)) return {};
    return key.empty() || key == "true" ? name : key;
}

std::optional<bool> flag_property(const Properties& properties, Words names) {
    const std::string text = lower_case(text_property(properties, names));
    if (is_one_of(text, {"true", "1", "yes"})) return true;
    return is_one_of(text, {"false", "0", "no"}) ? std::optional{false} : std::nullopt;
}

std::optional<double> number_property(const Properties& properties, Words names) {
    const std::string text = text_property(properties, names);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

}  // namespace wend::source
