#include "brain.hpp"

#include <array>

#include "json_layout.hpp"
#include "paths.hpp"
#include "text.hpp"

namespace wend::source {
namespace {

JsonText text_for_people(const JsonValue& value) {
    if (const auto* const items = value.as<JsonList>()) {
        JsonText list = JsonText::list(JsonText::Flow::stacked);
        for (const JsonValue& item : *items) list.add(text_for_people(item));
        return list;
    }
    if (const auto* const members = value.as<JsonObject>()) {
        JsonText object = JsonText::object();
        for (const JsonMember& member : *members) object.add(member.key, text_for_people(member.value));
        return object;
    }
    return value.as<double>() ? JsonText::number(*value.as<double>()) : JsonText::raw(to_json(value));
}

}  // namespace

bool is_known_version(Fields& document) {
    if (document.number("version").value_or(1) == 1) return true;
    document.reject(*document.find("version"), "\"version\"", "1, or update Wend");
    return false;
}

std::string write_brain_json(const Brain& brain) {
    return text_for_people(brain.document).laid_out();
}

std::uint32_t usual_colour_of_state(std::size_t state) {
    constexpr std::array<std::uint32_t, 8> colours{0x4C9F70, 0xE0A030, 0xD04848, 0x4878D0,
                                                   0x9868C0, 0x40B0B8, 0xC87098, 0x808080};
    return colours[state % colours.size()];
}

std::string name_of_brain(std::string_view path) {
    std::string name = text_of(native(path).stem());
    constexpr std::string_view suffix = ".brain";
    if (lower_case(name).ends_with(suffix)) name.resize(name.size() - suffix.size());
    return name;
}

}  // namespace wend::source
