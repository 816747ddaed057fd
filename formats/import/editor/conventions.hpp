#pragma once

#include "rule.hpp"

/// What to take as solid when nobody has said.
namespace wend::source {

/// The rules that the common conventions give for these maps. Some may match nothing.
std::vector<Rule> conventional_rules(std::span<const EditorMap> maps);

/// By its name.
bool is_solid_layer(std::string_view name);

/// Of those that have a solid word in their names, but not first.
void doubt_layers(std::span<const EditorMap> maps, std::vector<Doubt>& doubts);

/// Every rule that would match something in them, the likeliest first.
std::vector<std::string> possible_rules(std::span<const EditorMap> maps);

/// Those for ladders and one-way platforms, which come after the others.
std::vector<Rule> side_view_rules(std::span<const EditorMap> maps);

}  // namespace wend::source
