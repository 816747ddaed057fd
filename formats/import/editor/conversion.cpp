#include "conversion.hpp"

#include <fmt/format.h>

#include <wend/source/describe.hpp>

#include "conventions.hpp"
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

Level level_of(const EditorMap& map, Conversion& conversion, bool is_first) {
    Level level{.spacing = map.spacing, .properties = map.properties};
    conversion.settings.apply(level, is_first);
    conversion.referred_to.clear();
    for (const MapFloor& floor : map.floors) {
        for (const MapLayer& layer : floor.layers) {
            for (const MapObject& object : layer.objects)
                conversion.referred_to.insert(object.references.begin(), object.references.end());
        }
    }
    std::vector<Thing> things;
    for (const MapFloor& floor : map.floors) {
        level.floors.push_back({.name = floor.name, .outline = floor.outline});
        for (const Shape& shape : floor.voids) level.floors.back().walls.push_back({shape});
        apply_rules(map, floor, conversion, level, things);
    }
    add_things(things, conversion, level);
    return level;
}

}  // namespace

double Conversion::cost_of(std::string_view kind, const Properties& properties) const {
    const auto cost = settings.costs.find(plain_name(kind));
    return number_property(properties, {"cost"}).value_or(cost == settings.costs.end() ? 1 : cost->second);
}

Substance substance_of(const Properties& properties, std::string_view material) {
    return {material.empty() ? text_property(properties, {"material"}) : std::string{material},
            flag_property(properties, {"blockssight"}), number_property(properties, {"soundloss"})};
}

std::vector<NamedLevel> convert(std::span<const EditorMap> maps, const Settings& settings, const ReadOptions& options,
                                Reading& reading, Diagnostics& diagnostics) {
    // Rules that only add to the conventions, or take from them, leave them in force.
    std::vector<Rule> rules = given_rules(settings, options, diagnostics);
    const auto is_plain_wall = [](const Rule& rule) { return rule.role == Rule::Role::wall && rule.detail.empty(); };
    const bool is_automatic = std::ranges::none_of(rules, is_plain_wall);
    if (is_automatic) {
        const std::vector<Rule> usual = conventional_rules(maps);
        rules.insert(rules.begin(), usual.begin(), usual.end());
    }

    Conversion conversion{settings, rules, diagnostics, std::vector<std::size_t>(rules.size())};
    std::vector<NamedLevel> levels;
    for (const EditorMap& map : maps) levels.push_back({map.name, level_of(map, conversion, levels.empty())});

    bool has_walls = false;
    bool is_vouched_for = false;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const std::size_t count = conversion.counts[i];
        has_walls = has_walls || (count > 0 && rules[i].role == Rule::Role::wall);
        is_vouched_for = is_vouched_for || (count > 0 && !rules[i].is_automatic);
        if (count > 0 || !rules[i].is_automatic) reading.rules.push_back({rules[i].text, count, rules[i].is_automatic});
    }
    reading.unmapped.assign(conversion.unmapped.begin(), conversion.unmapped.end());
    if (!has_walls && is_vouched_for) diagnostics.warning(0, "the rules make no walls; " + offer_rules(maps));
    if (is_automatic && has_walls) warn_of_doubtful_layers(maps, diagnostics);
    if (!has_walls && !is_vouched_for) {
        const bool has_rules = !std::ranges::all_of(rules, &Rule::is_automatic);
        diagnostics.error(0, fmt::format("{}; {}",
                                         has_rules ? "no rule matches anything in this map"
                                                   : "nothing in this map says what is solid",
                                         offer_rules(maps)));
        throw Unreadable{};
    }
    for (const auto& [rule, count, is_usual] : reading.rules) {
        if (count == 0)
            diagnostics.warning(0, fmt::format("the rule {} matches nothing; {}", quote(rule), offer_rules(maps)));
    }
    return levels;
}

}  // namespace wend::source
