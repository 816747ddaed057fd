#include "brain.hpp"

#include "json_layout.hpp"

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

}  // namespace wend::source
