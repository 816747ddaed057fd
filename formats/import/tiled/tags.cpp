#include "tags.hpp"

#include "../editor/words.hpp"

namespace wend::source {
namespace {

/// As JSON has it, whichever syntax it came in.
JsonValue value_of(const Node& property, std::vector<std::string>* references) {
    const std::string type = property["type"].text();
    const Node value = property["value"];
    if (type == "object" && references && value.number() != 0) references->push_back(value.text());
    if (type == "bool") return {value.flag()};
    if (type == "int" || type == "float" || type == "object") return {value.number()};
    if (type != "class" || value) return value ? value.value() : JsonValue{std::string{}};

    JsonObject members;
    for (const Node& member : property["properties"].items())
        members.push_back({member["name"].text(), value_of(member, nullptr)});
    return {std::move(members)};
}

}  // namespace

void read_tiled_tags(const Node& owner, Tags& tags, std::vector<std::string>* references) {
    // A layer's or a map's "type" says what it is in the file. Only objects and tiles ever had it for their class.
    const bool type_is_class = !owner["layers"] && !owner["objects"] && !owner["data"] && !owner["chunks"];
    for (const Node& name : {type_is_class ? owner["type"] : owner["class"], owner["class"]}) {
        if (!name.text().empty()) tags.class_name = name.text();
    }

    const Node properties = owner["properties"];
    if (properties && properties.value().as<JsonObject>()) {  // before Tiled 1.2
        for (const auto& [name, value] : properties.members()) {
            if (value) set_property(tags.properties, std::string{name}, value.value());
        }
        return;
    }
    for (const Node& property : properties.items()) {
        set_property(tags.properties, property["name"].text(), value_of(property, references));
    }
}

}  // namespace wend::source
