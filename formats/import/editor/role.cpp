#include "role.hpp"

#include "words.hpp"

namespace wend::source {
namespace {

std::optional<Role> role_of_word(std::string_view word) {
    const auto* const own = std::ranges::find(role_names, word);
    if (own != role_names.end()) return static_cast<Role>(own - role_names.begin());
    if (word == "gate") return Role::door;
    if (is_one_of(word, {"water", "mud", "swamp"})) return Role::area;
    if (is_one_of(word, {"teleport", "teleporter", "portal", "warp", "stairs", "ladder"})) return Role::link;
    if (is_one_of(word, {"patrol", "path"})) return Role::route;
    if (is_one_of(word, {"spotlight", "lamp", "torch"})) return Role::light;
    if (is_one_of(word, {"button", "lever"})) return Role::lever;
    const bool is_placed =
        is_one_of(word, {"player", "hero", "start", "spawn", "spawnpoint", "goal", "exit", "checkpoint", "item",
                         "pickup", "key", "coin", "chest", "enemy", "guard", "mob", "npc"});
    return is_placed ? std::optional{Role::marker} : std::nullopt;
}

/// As a layer is named: "doors", "torches", "enemies".
std::optional<Role> role_of_plural(std::string_view word) {
    if (word == "enemies") return role_of_word("enemy");
    if (const std::optional<Role> role = role_of_word(word); role || !word.ends_with('s')) return role;
    word.remove_suffix(word.ends_with("ches") ? 2 : 1);
    return role_of_word(word);
}

}  // namespace

std::optional<Role> role_in(const std::map<std::string, Role>& classes, const MapObject& object) {
    for (const std::string* name : {&object.name, &object.tags.class_name}) {
        if (const auto said = classes.find(plain_name(*name)); said != classes.end()) return said->second;
    }
    return std::nullopt;
}

std::optional<Role> role_of(const MapObject& object, const MapLayer& layer,
                            const std::map<std::string, Role>& classes) {
    if (const std::optional<Role> said = role_in(classes, object)) return said;
    const std::vector<std::string> words = words_of(object.tags.class_name);
    if (const std::optional<Role> role = role_of_word(plain_name(object.tags.class_name))) return role;
    // The last word says what a thing is: a "LockedDoor" is a door, and a "DoorKey" is not.
    if (const std::optional<Role> role = words.empty() ? std::nullopt : role_of_word(words.back())) {
        if (role != Role::area && role != Role::ignore && role != Role::outline) return role;
    }
    if (words.empty()) {
        const std::optional<Role> role = role_of_plural(plain_name(layer.name()));
        if (role && role != Role::ignore && !(role == Role::route && object.is_rectangle)) return role;
    }
    if (object.shape.points.empty())
        return object.name.empty() && words.empty() ? std::nullopt : std::optional{Role::marker};

    // With no class, a name is trusted only for what changes no geometry.
    const std::vector<std::string> name = words.empty() ? words_of(object.name) : std::vector<std::string>{};
    const std::optional<Role> named = name.empty() ? std::nullopt : role_of_word(name.front());
    return named == Role::marker || (named == Role::route && !object.is_rectangle) ? named : std::nullopt;
}

}  // namespace wend::source
