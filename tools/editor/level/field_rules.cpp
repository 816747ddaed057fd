#include "field_rules.hpp"

#include <wend/editor/json/numbers.hpp>

namespace wend::editor {

bool is_offered(const LevelView& level, Things things, const Field& field) {
    const Thing& first = *things.front();
    const bool is_each_ones_own = (field.type >= FieldType::point && field.type != FieldType::size) ||
                                  (field.key == "name" && schema_of(first.sort).needs_own_name);
    if (things.size() > 1 && is_each_ones_own) return false;
    if (first.json[field.key]) return true;
    if (first.sort == Sort::trigger && first.json["polygon"] && (field.key == "at" || field.key == "radius"))
        return false;
    if (first.sort == Sort::view) {
        const std::string_view shape = first.json["shape"] ? first.json["shape"].text() : "cone";
        if (field.key == "angle") return shape == "cone";
        if (field.key == "width") return shape != "cone" && shape != "circle";
        if (field.key == "far_width") return shape == "trapezoid";
    }
    return field.type != FieldType::shape && (field.view != Field::View::side || level.is_side_view());
}

std::string usual_value(const LevelView& level, const Thing& thing, const Field& field) {
    const Json& json = thing.json;
    if (thing.sort == Sort::door && field.key == "open") return json["key"] ? "false" : "true";
    if (thing.sort == Sort::trigger && field.key == "pickup") return json["respawn"] ? "true" : "false";
    if (thing.sort == Sort::level && field.key == "spacing") return number_text(level.unit());
    if (thing.sort == Sort::level && field.key == "view") return level.is_side_view() ? "side" : "top";
    if (thing.sort == Sort::link && field.key == "cost" && level.is_side_view()) return "1";
    if (json["material"] && (field.key == "blocks_sight" || field.key == "sound_loss")) return "as its material";
    if (thing.sort == Sort::interest && field.key != "name") {
        bool is_usual = false;
        for_each_word(schema_of(Sort::interest).field("name")->words,
                      [&](std::string_view name) { is_usual = is_usual || name == thing.name(); });
        if (is_usual) return "as usual";
    }
    return field.units > 0 ? number_text(field.units * level.unit()) : std::string{field.usual};
}

std::optional<Json> common_value(Things things, const Field& field) {
    const auto value_of = [&](const Thing* thing) -> const Json& { return thing->json[key_in(thing->json, field)]; };
    Json value = value_of(things.front());
    for (const Thing* other : things) {
        if (!field.is_list_of_words() && value_of(other) != value) return std::nullopt;
        for (const JsonItem& word : field.is_list_of_words() ? value_of(other).items() : std::span<const JsonItem>{}) {
            if (!value.holds(word.value)) value = value.appended(word.value);
        }
    }
    return value;
}

std::string objection_to_name(const LevelView& level, const Thing& thing, std::string_view name) {
    const Schema& schema = schema_of(thing.sort);
    if (thing.sort == Sort::floor && level.is_map()) return "The map names its floors";
    if (thing.sort == Sort::floor && name.empty() && level.floors().size() > 1)
        return "Among several floors, each needs a name";
    const bool is_taken =
        schema.needs_own_name && thing.sort != Sort::waypoint && !level.named(thing.sort, name).empty();
    return is_taken ? "Another " + std::string{schema.noun} + " already has that name" : "";
}

}  // namespace wend::editor
