#include "conversion.hpp"

#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "conventions.hpp"
#include "references.hpp"
#include "side_pieces.hpp"
#include "words.hpp"

namespace wend::source {
namespace {

std::vector<Rule> given_rules(const Settings& settings, const ReadOptions& options, Diagnostics& diagnostics) {
    if (options.solid.empty()) return settings.rules;
    std::vector<Rule> rules;
    for (const std::string& text : options.solid) {
        const Result<Rule> rule = parse_rule(text);
        if (!rule) diagnostics.error(0, rule.error().message);
        if (rule) rules.push_back(*rule);
    }
    if (diagnostics.failed()) throw Unreadable{};
    return rules;
}

std::string offer_rules(std::span<const EditorMap> maps) {
    constexpr std::size_t most = 24;
    std::vector<std::string> texts = possible_rules(maps);
    if (texts.empty()) return "it has no tiles or shapes that a --solid rule could take";
    const std::size_t rest = texts.size() - std::min(texts.size(), most);
    texts.resize(texts.size() - rest);
    for (std::string& text : texts)
        text = text.find_first_of(" \"") == std::string::npos ? text : fmt::format("'{}'", text);
    return fmt::format("give --solid with one or more of {}{}", fmt::join(texts, ", "),
                       rest > 0 ? fmt::format(" and {} more", rest) : "");
}

bool has_material(const Level& level, std::string_view name) {
    return name == low_material || std::ranges::count(level.materials, name, &Material::name) > 0;
}

void check_materials(const Level& level, Conversion& conversion) {
    for (const Rule& rule : conversion.rules) {
        if (rule.role != Rule::Role::wall || rule.detail.empty() || has_material(level, rule.detail)) continue;
        std::vector<std::string_view> known{low_material};
        for (const Material& material : level.materials) known.push_back(material.name);
        conversion.diagnostics.error(
            0, fmt::format(R"(the rule {} names a material that is not among the settings' "materials"; {})",
                           quote(rule.text), suggest_name(rule.detail, known)));
        throw Unreadable{};
    }
}

/// Puts a node at the middle of each cell of the finest grid of walls, unless the settings have laid the lattice.
void fit_lattice(const EditorMap& map, Level& level) {
    const Tiles* finest = nullptr;
    for (const Floor& floor : level.floors) {
        for (const Tiles& tiles : floor.tiles) {
            if (!finest || tiles.size.x < finest->size.x) finest = &tiles;
        }
    }
    const bool is_laid = level.spacing != Vec2{};
    if (!is_laid) level.spacing = finest ? finest->size : map.spacing;
    if (finest && level.spacing == finest->size && level.origin == Vec2{}) {
        level.origin = {std::fmod(finest->origin.x, finest->size.x) + 0.0,
                        std::fmod(finest->origin.y, finest->size.y) + 0.0};
    }
}

bool has_walls(const Floor& floor) {
    return !floor.walls.empty() || !floor.tiles.empty();
}

/// Layers of art that name no floor would make an open one, and the first, beside those that do.
void drop_idle_floor(Level& level) {
    const Floor& floor = level.floors.front();
    const auto is_on_it = [](const Link& link) { return link.from.floor.empty() || link.to.floor.empty(); };
    if (level.floors.size() > 1 && floor.name.empty() && !has_walls(floor) && floor.doors.empty() &&
        floor.areas.empty() && floor.markers.empty() && floor.waypoints.empty() && floor.routes.empty() &&
        floor.lights.empty() && floor.switches.empty() && floor.triggers.empty() && floor.platforms.empty() &&
        std::ranges::none_of(level.links, is_on_it)) {
        level.floors.erase(level.floors.begin());
    }
}

void doubt_open_floors(const Level& level, std::vector<Doubt>& doubts) {
    if (std::ranges::none_of(level.floors, has_walls)) return;
    for (const Floor& floor : level.floors) {
        if (has_walls(floor)) continue;
        doubts.push_back(
            {Doubt::Code::floor_without_walls, floor.name,
             floor.name.empty()
                 ? R"(the layers that name no floor make a first floor with no walls; give each the property "floor")"
                 : fmt::format("floor {} has no walls, though others do; check how its layers spell it",
                               quote(floor.name))});
    }
}

/// Keys match in any case, as other names do.
void respell_keys(Level& level) {
    std::map<std::string, std::string> spellings;
    const auto respell = [&](std::string& key) { key = spellings.try_emplace(lower_case(key), key).first->second; };
    for (Floor& floor : level.floors) {
        for (Door& door : floor.doors) respell(door.key);
    }
    for (Agent& agent : level.agents) std::ranges::for_each(agent.keys, respell);
}

Level level_of(EditorMap& map, Viewpoint view, Conversion& conversion, bool is_first) {
    Level level{.spacing = {}, .properties = map.properties};
    conversion.settings.apply(level, map.aliases, is_first);
    level.view = view;
    check_materials(level, conversion);
    conversion.referred_to = resolve_references(map, conversion.doubts);
    Leftovers leftovers;
    for (const MapFloor& floor : map.floors) {
        level.floors.push_back({.name = floor.name, .outline = floor.outline, .properties = floor.properties});
        for (const Shape& shape : floor.voids) level.floors.back().walls.push_back({shape});
        apply_rules(map, floor, conversion, level, leftovers);
    }
    fit_lattice(map, level);
    for (Floor& floor : level.floors) finish_side_pieces(level.unit(), floor);
    add_things(leftovers, conversion, level);
    respell_keys(level);
    drop_idle_floor(level);
    doubt_open_floors(level, conversion.doubts);
    conversion.settings.furnish(level, map.aliases, is_first);
    return level;
}

/// Any rule for plain walls replaces the conventions for walls. Returns whether those are in force.
bool add_conventions(std::span<const EditorMap> maps, Viewpoint view, std::vector<Rule>& rules) {
    const auto is_plain_wall = [](const Rule& rule) { return rule.role == Rule::Role::wall && rule.detail.empty(); };
    const bool is_automatic = std::ranges::none_of(rules, is_plain_wall);
    std::vector<Rule> usual = conventional_rules(maps);
    if (!is_automatic) std::erase_if(usual, [](const Rule& rule) { return rule.role != Rule::Role::area; });
    if (view == Viewpoint::side) std::ranges::move(side_view_rules(maps), std::back_inserter(usual));
    rules.insert(rules.begin(), usual.begin(), usual.end());
    return is_automatic;
}

/// Refuses maps in which nothing is solid, unless a rule of the user's own has made something of them.
void review_rules(const EditorFile& file, Conversion& conversion, Reading& reading) {
    bool is_vouched_for = false;
    for (std::size_t i = 0; i < conversion.rules.size(); ++i) {
        const Rule& rule = conversion.rules[i];
        const std::size_t count = conversion.counts[i];
        is_vouched_for = is_vouched_for || (count > 0 && !rule.is_automatic);
        if (count > 0 || !rule.is_automatic) reading.rules.push_back({rule.text, count, rule.is_automatic});
        if (count > 0 || rule.is_automatic || rule.is_shared) continue;
        conversion.doubts.push_back(
            {Doubt::Code::rule_unused, rule.text,
             fmt::format("the rule {} matches nothing; {}", quote(rule.text), offer_rules(file.maps))});
    }
    if (conversion.walls > 0) return;
    if (is_vouched_for) {
        conversion.doubts.push_back({Doubt::Code::no_walls, "", "the rules make no walls; " + offer_rules(file.maps)});
        return;
    }
    const bool has_rules = !std::ranges::all_of(conversion.rules, &Rule::is_automatic);
    conversion.diagnostics.error(
        0, fmt::format("{}; {}",
                       has_rules ? "no rule matches anything in this map" : "nothing in this map says what is solid",
                       offer_rules(file.maps)));
    throw Unreadable{};
}

/// `value`, having doubted the property if it is there and gave none.
template <class T>
std::optional<T> doubting(std::optional<T> value, std::string_view expected, const Properties& properties, Words names,
                          int line, std::vector<Doubt>& doubts) {
    for (const Property& property : properties) {
        if (value || !is_one_of(plain_name(property.name), names) || text_of(property).empty()) continue;
        doubts.push_back({Doubt::Code::property_unreadable, property.name,
                          fmt::format("the property {} is {}, and is ignored; make it {}", quote(property.name),
                                      quote(text_of(property)), expected),
                          line});
    }
    return value;
}

}  // namespace

std::optional<double> Conversion::number(const Properties& properties, Words names, int line) {
    return doubting(number_property(properties, names), "a number", properties, names, line, doubts);
}

std::optional<bool> Conversion::flag(const Properties& properties, Words names, int line) {
    return doubting(flag_property(properties, names), "true or false", properties, names, line, doubts);
}

double Conversion::cost_of(std::string_view kind, const Properties& properties, int line) {
    const auto cost = settings.costs.find(plain_name(kind));
    return number(properties, {"cost"}, line).value_or(cost == settings.costs.end() ? 1 : cost->second);
}

Substance Conversion::substance_of(const Level& level, const Properties& properties, int line,
                                   std::string_view material) {
    std::string name = material.empty() ? text_property(properties, {"material"}) : std::string{material};
    if (!name.empty() && !has_material(level, name)) {
        if (doubts.empty() || doubts.back().name != name)
            doubts.push_back(
                {Doubt::Code::material_unknown, name,
                 fmt::format(
                     R"(the material {} is taken as plain wall; to say what it is, add it to the settings' "materials")",
                     quote(name))});
        name.clear();
    }
    return {name, flag(properties, {"blockssight"}, line), number(properties, {"soundloss"}, line)};
}

std::vector<NamedLevel> convert(EditorFile file, const Settings& settings, const ReadOptions& options, Reading& reading,
                                Diagnostics& diagnostics) {
    for (EditorMap& map : file.maps) settings.fill_in_defaults(map);
    std::vector<Rule> rules = given_rules(settings, options, diagnostics);
    const Viewpoint view = options.view.value_or(settings.view);
    const bool is_automatic = add_conventions(file.maps, view, rules);

    Conversion conversion{settings, rules, diagnostics, std::vector<std::size_t>(rules.size()), file.doubts};
    std::vector<NamedLevel> levels;
    levels.reserve(file.maps.size());
    for (EditorMap& map : file.maps) levels.push_back({map.name, level_of(map, view, conversion, levels.empty())});
    reading.unmapped.assign(conversion.unmapped.begin(), conversion.unmapped.end());

    review_rules(file, conversion, reading);
    if (is_automatic) doubt_layers(file.maps, conversion.doubts);
    settings.doubt_idle_entries(file, levels, conversion.doubts);
    report_doubts(conversion.doubts, levels, diagnostics);
    return levels;
}

}  // namespace wend::source
