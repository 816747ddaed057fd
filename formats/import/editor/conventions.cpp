#include "conventions.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "words.hpp"

namespace wend::source {
namespace {

/// All the names that some maps use for things that have a place.
struct MapWords {
    explicit MapWords(std::span<const EditorMap> maps) {
        for (const EditorMap& map : maps) {
            for (const MapFloor& floor : map.floors) {
                for (const MapLayer& layer : floor.layers) add(map, layer);
            }
        }
    }

    void add(const EditorMap& map, const MapLayer& layer) {
        std::set<TileId> used;
        for (const MapCell& cell : layer.cells) used.insert(cell.tile);
        bool has_shapes = !used.empty();
        for (const TileId id : used) {
            if (const std::optional<int> value = map[id].value) {
                int_grids[layer.name()][*value] = map[id].tags.class_name;
            } else {
                add(map[id].tags, map[id].figures);
            }
        }
        for (const MapObject& object : layer.objects) {
            if (object.shape.points.empty()) continue;
            add(object.tags, object.figures);
            has_shapes = true;
        }
        if (!has_shapes || layer.is_int_grid) return;
        layers.insert(layer.names.begin(), layer.names.end());
        if (layer.names.size() > 1) grouped_layers.insert(layer.name());
        add(layer.tags, {});
    }

    void add(const Tags& tags, std::span<const Figure> figures) {
        has_figures = has_figures || !figures.empty();
        for (const Figure& figure : figures) figure_classes.insert(figure.tags.class_name);
        if (!tags.class_name.empty()) classes.insert(tags.class_name);
        for (const Property& property : tags.properties) properties[property.name].insert(text_of(property));
    }

    std::set<std::string> layers;
    std::set<std::string> grouped_layers;
    std::set<std::string> figure_classes;
    std::set<std::string> classes;
    std::map<std::string, std::set<std::string>> properties;
    std::map<std::string, std::map<int, std::string>> int_grids;
    bool has_figures = false;
};

bool is_solid_word(std::string_view word) {
    return is_one_of(
        word, {"collision", "collisions", "collider", "colliders", "collide", "collides", "collidable", "wall", "walls",
               "solid", "solids", "obstacle", "obstacles", "blocked", "blocking", "impassable"});
}

std::optional<bool> solidity_by(std::string_view property, std::string_view value) {
    if (plain_name(property) == "bodytype" && value == "static") return true;
    const std::string plain = plain_name(property);
    const std::string word = plain.starts_with("is") ? plain.substr(2) : plain;
    const std::optional<bool> flag = flag_property({{"flag", std::string{value}}}, {"flag"});
    if (is_one_of(word, {"walkable", "passable"}) && flag == false) return true;
    return is_solid_word(word) ? flag : std::nullopt;
}

bool is_for_show(std::string_view name) {
    return std::ranges::any_of(words_of(name), [](const std::string& word) {
        return word.starts_with("deco") ||
               is_one_of(word, {"shadow", "shadows", "top", "tops", "art", "bg", "background", "text"});
    });
}

bool is_passable(std::string_view value) {
    return plain_name(value).starts_with("oneway") || std::ranges::any_of(words_of(value), [](const std::string& word) {
               return is_one_of(word, {"water", "ladder", "ladders", "stairs", "platform", "lava", "spike", "spikes",
                                       "floor", "grass", "empty", "air", "door"});
           });
}

void add_int_grid_rules(const std::string& layer, const std::map<int, std::string>& values, bool is_only_one,
                        std::vector<std::string>& rules) {
    std::vector<int> walls;
    for (const auto& [value, name] : values) {
        const bool is_wall = is_solid_word(plain_name(name)) || (is_solid_layer(layer) && !is_passable(name)) ||
                             (is_only_one && values.size() == 1 && name.empty());
        if (is_wall) walls.push_back(value);
        if (!is_wall && std::ranges::count(words_of(name), "water") > 0)
            rules.push_back(fmt::format("intgrid:{}={} as area:water", in_rule(layer), value));
    }
    if (!walls.empty()) rules.push_back(fmt::format("intgrid:{}={}", in_rule(layer), fmt::join(walls, ",")));
}

/// The role that a name gives in a side view, if any.
std::string_view side_role_of(std::string_view name) {
    const std::string plain = plain_name(name);
    if (is_one_of(plain, {"ladder", "ladders", "climbable", "vine", "vines", "rope", "ropes"})) return "ladder";
    const bool is_one_way = std::ranges::any_of(Words{"oneway", "jumpthrough", "jumpthru", "semisolid", "passthrough"},
                                                [&](std::string_view word) { return plain.starts_with(word); });
    return is_one_way && !plain.ends_with("door") ? "platform" : "";
}

std::vector<Rule> automatic_rules(std::span<const std::string> texts) {
    std::vector<Rule> rules;
    for (const std::string& text : texts) {
        if (Result<Rule> rule = parse_rule(text)) rules.emplace_back(*rule).is_automatic = true;
    }
    return rules;
}

}  // namespace

/// "Walls level 2" is, and "Wall shadows" is not.
bool is_solid_layer(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    if (words.empty() || is_for_show(name)) return false;
    return is_solid_word(words.front()) || (words.size() == 1 && words.front() == "platforms");
}

std::vector<Rule> conventional_rules(std::span<const EditorMap> maps) {
    const MapWords used{maps};
    std::vector<std::string> texts;
    for (const std::string& layer : used.layers) {
        if (is_solid_layer(layer)) texts.push_back("layer:" + in_rule(layer));
    }
    const bool takes_layers = !texts.empty();
    for (const std::string& layer : used.grouped_layers) {
        if (takes_layers && is_for_show(layer)) texts.push_back("not layer:" + in_rule(layer));
    }
    for (const std::string& name : used.classes) {
        if (is_solid_word(plain_name(name))) texts.push_back("class:" + in_rule(name));
    }
    if (used.has_figures) texts.emplace_back("shapes");
    for (const auto& [layer, values] : used.int_grids)
        add_int_grid_rules(layer, values, used.int_grids.size() == 1, texts);
    // What a property says goes before any name or shape, and one that says solid before one that denies it.
    for (const bool is_solid : {false, true}) {
        for (const auto& [name, values] : used.properties) {
            for (const std::string& value : values) {
                if (solidity_by(name, value) != is_solid) continue;
                texts.push_back(fmt::format("{}property:{}={}", is_solid ? "" : "not ", in_rule(name), value));
            }
        }
    }
    std::set<std::string> classes = used.classes;
    classes.insert(used.figure_classes.begin(), used.figure_classes.end());
    for (const std::string& name : classes) {
        if (is_one_of(plain_name(name), {"trigger", "sensor"})) texts.push_back("not class:" + in_rule(name));
    }

    return automatic_rules(texts);
}

std::vector<Rule> side_view_rules(std::span<const EditorMap> maps) {
    const MapWords used{maps};
    std::vector<std::string> texts;
    const auto offer = [&](const std::string& selector, std::string_view role) {
        if (!role.empty()) texts.push_back(fmt::format("{} as {}", selector, role));
    };
    for (const std::string& layer : used.layers)
        offer("layer:" + in_rule(layer), is_for_show(layer) ? "" : side_role_of(layer));
    std::set<std::string> classes = used.classes;
    classes.insert(used.figure_classes.begin(), used.figure_classes.end());
    for (const std::string& name : classes) offer("class:" + in_rule(name), side_role_of(name));
    for (const auto& [layer, values] : used.int_grids) {
        for (const auto& [value, name] : values) {
            const bool is_platform = is_one_of(plain_name(name), {"platform", "platforms"}) && values.size() > 1;
            offer(fmt::format("intgrid:{}={}", in_rule(layer), value),
                  is_platform ? "platform" : side_role_of(name.empty() ? layer : name));
        }
    }
    for (const auto& [name, values] : used.properties) {
        const std::string plain = plain_name(name);
        if (values.contains("true"))
            offer(fmt::format("property:{}=true", in_rule(name)),
                  side_role_of(plain.starts_with("is") ? plain.substr(2) : plain));
    }
    return automatic_rules(texts);
}

void doubt_layers(std::span<const EditorMap> maps, std::vector<Doubt>& doubts) {
    const MapWords used{maps};
    for (const std::string& layer : used.layers) {
        if (is_solid_layer(layer) || is_for_show(layer) || std::ranges::none_of(words_of(layer), is_solid_word))
            continue;
        doubts.push_back(
            {Doubt::Code::layer_not_taken, layer,
             fmt::format("layer {} was not taken as solid for its name; to settle it, give your own --solid rules",
                         quote(layer))});
    }
}

std::vector<std::string> possible_rules(std::span<const EditorMap> maps) {
    const MapWords used{maps};
    std::vector<std::string> texts;
    if (used.has_figures) texts.emplace_back("shapes");
    for (const auto& [layer, values] : used.int_grids) {
        for (const auto& [value, name] : values) texts.push_back(fmt::format("intgrid:{}={}", in_rule(layer), value));
    }
    for (const std::string& layer : used.layers) {
        if (!layer.empty()) texts.push_back("layer:" + in_rule(layer));
    }
    for (const std::string& name : used.classes) texts.push_back("class:" + in_rule(name));
    for (const auto& [name, values] : used.properties) {
        const std::string& value = *values.rbegin();
        const bool is_short = !value.empty() && value.size() <= 20 && value != "false";
        texts.push_back("property:" + in_rule(name) + (is_short ? '=' + in_rule(value) : ""));
    }
    return texts;
}

}  // namespace wend::source
