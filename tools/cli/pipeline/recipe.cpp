#include "recipe.hpp"

#include <fmt/core.h>

#include <wend/record/inputs.hpp>
#include <wend/source/paths.hpp>

namespace wend::cli {

std::string to_text(const Recipe& recipe) {
    const auto quoted = [](const std::string& word) {
        std::string text = "\"";
        for (const char letter : word) text.append(letter == '"' || letter == '\\' ? 1 : 0, '\\') += letter;
        return text + '"';
    };
    std::string text;
    for (const std::string& rule : recipe.reading.solid) text += " --solid " + quoted(rule);
    if (recipe.reading.view) text.append(" --view ").append(source::name_of(*recipe.reading.view));
    if (recipe.reading.level) text += " --level " + quoted(*recipe.reading.level);
    if (recipe.reading.registry)
        text += " --registry " + quoted(source::text_of(source::native(*recipe.reading.registry).filename()));
    if (recipe.radius) text += fmt::format(" --radius {}", *recipe.radius);
    if (recipe.spacing) text += fmt::format(" --spacing {},{}", recipe.spacing->x, recipe.spacing->y);
    if (recipe.quick) {
        text += " --quick";
    } else if (recipe.index_budget != Recipe{}.index_budget) {
        text += fmt::format(" --index-budget {}", static_cast<double>(recipe.index_budget) / 1e6);
    }
    return text.empty() ? text : text.substr(1);
}

void apply(const Recipe& recipe, source::Level& level) {
    if (recipe.spacing) {
        level.spacing = *recipe.spacing;
        level.spacing_line = 0;
    }
    if (recipe.radius) {
        if (level.agents.empty()) level.agents.push_back({.name = "default"});
        for (source::Agent& agent : level.agents) {
            agent.radius = recipe.radius;
            agent.physique.width.reset();
        }
    }
}

std::optional<std::string> why_stale(const record::Origin& origin, const std::string& source, const Recipe& recipe) {
    if (origin.tool != record::tool_version) return "it was baked by Wend " + origin.tool;
    if (origin.inputs.front().path != source) return "it was baked from another source";
    if (origin.settings != to_text(recipe)) {
        return "it was baked with " + (origin.settings.empty() ? "no options" : origin.settings);
    }
    const auto is_registry = [&](const record::Input& input) {
        return source::full_path(input.path) == source::full_path(*recipe.reading.registry);
    };
    const auto has_its_name = [&](const record::Input& input) {
        return source::native(input.path).filename() == source::native(*recipe.reading.registry).filename();
    };
    if (recipe.reading.registry && std::ranges::any_of(origin.inputs, has_its_name) &&
        std::ranges::none_of(origin.inputs, is_registry)) {
        return "it was baked with another registry";
    }
    return record::changed_input(origin);
}

}  // namespace wend::cli
