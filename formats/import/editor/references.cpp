#include "references.hpp"

#include <map>

#include <fmt/core.h>

#include "words.hpp"

namespace wend::source {

std::set<std::string> resolve_references(EditorMap& map, std::vector<Doubt>& doubts) {
    std::vector<MapObject*> objects;
    std::set<std::string> ids;
    std::multimap<std::string, std::string> ids_by_name;
    for (MapFloor& floor : map.floors) {
        for (MapLayer& layer : floor.layers) {
            for (MapObject& object : layer.objects) {
                objects.push_back(&object);
                ids.insert(object.id);
                if (!object.name.empty() && !object.id.empty()) ids_by_name.emplace(object.name, object.id);
            }
        }
    }

    std::set<std::string> referred_to;
    for (MapObject* object : objects) {
        for (const std::string& id : object->references) {
            if (map.may_refer_outside || ids.contains(id)) continue;
            doubts.push_back(
                {Doubt::Code::reference_ignored, object->name.empty() ? object->tags.class_name : object->name,
                 fmt::format("object {} refers to object {}, which is gone; choose another", object->id, id),
                 object->line});
        }
        // A warp to another map may well name a place that this one has too.
        const Properties& properties = object->tags.properties;
        const auto names_a_map = [](const Property& property) {
            const std::vector<std::string> words = words_of(property.name);
            return property.name != "ldtk_level" && !words.empty() &&
                   is_one_of(words.back(), {"map", "level", "scene"});
        };
        if (object->references.empty() && std::ranges::none_of(properties, names_a_map)) {
            const auto [first, last] =
                ids_by_name.equal_range(text_property(properties, {"to", "target", "destination", "door", "switch"}));
            for (auto named = first; named != last; ++named) object->references.push_back(named->second);
        }
        referred_to.insert(object->references.begin(), object->references.end());
    }
    return referred_to;
}

}  // namespace wend::source
