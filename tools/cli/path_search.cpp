#include "path_search.hpp"

#include <fmt/core.h>

#include <wend/source/describe.hpp>

#include "words.hpp"

namespace wend::cli {
namespace {

PathArguments::NamedCost read_cost(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) throw BadUsage{source::quote(text) + " has no cost; write it as water=3"};
    return {std::string{text.substr(0, equals)}, read_positive(text.substr(equals + 1))};
}

}  // namespace

void PathArguments::add_to(Options& options) {
    const std::vector<std::string_view> methods{"fastest", "astar", "dijkstra"};
    options.value({"--nearest", "KIND", "In place of --to: the marker of this kind that is cheapest to reach"}, nearest,
                  read_text);
    options.value({"--agent", "NAME", "Who walks; by default, the level's first agent"}, agent, read_text);
    options.choice("--via", {"auto", "mesh", "graph"},
                   "What to search; by default the graph for a platformer, and otherwise the mesh", via);
    options.choice("--method", methods,
                   fmt::format("All give the same cost; by default, {}", methods[static_cast<std::size_t>(method)]),
                   method);
    options.choice("--smooth", {"none", "quick", "precise"}, "How to straighten a path on the graph; by default, none",
                   smoothing);
    options.value({"--slice", "N", "Run the search N steps at a time"}, slice, read_count);
    options.values({"--cost", "KIND=C", "Give areas of this kind this cost; may be repeated"}, costs, read_cost);
    options.values({"--forbid", "KIND", "Use no area, door or link of this kind; may be repeated"}, forbidden,
                   read_text);
    options.values({"--can-open", "DOOR", "Pass this door even if it is closed; may be repeated"}, can_open, read_text);
    options.values({"--key", "NAME", "Hold this key, besides the agent's own; may be repeated"}, keys, read_text);
    options.flag("--partial", "If the goal is out of reach, go as near to it as can be", partial);
}

PathSearch::PathSearch(const LevelFile& file, const Scene& scene, const PathArguments& arguments)
    : agent_{arguments.agent ? file.require(file.level.agent(*arguments.agent)) : AgentId{0}},
      nearest_{arguments.nearest ? file.require(file.level.kind(*arguments.nearest)) : KindId{}},
      slice_{arguments.slice},
      finder_{scene, agent_} {
    if (nearest_ && file.level[nearest_].markers.empty()) {
        fail(file.path, "no marker is of kind " + source::quote(*arguments.nearest) + "; --nearest seeks markers only");
    }
    for (const auto& [kind, cost] : arguments.costs) costs_.push_back({file.require(file.level.kind(kind)), cost});
    for (const std::string& kind : arguments.forbidden) forbidden_.push_back(file.require(file.level.kind(kind)));
    for (const std::string& door : arguments.can_open) can_open_.push_back(file.require(file.level.door(door)));
    for (const std::string& key : arguments.keys) keys_.push_back(file.require(file.level.key(key)));
    options_ = {.via = arguments.via,
                .filter = {.costs = costs_, .forbidden = forbidden_, .can_open = can_open_, .keys = keys_},
                .smoothing = arguments.smoothing,
                .allow_partial = arguments.partial,
                .method = arguments.method};
}

void PathSearch::run(const Query& query) {
    if (nearest_) {
        finder_.begin_nearest(query.from, nearest_, options_);
    } else {
        finder_.begin(query.from, query.to, options_);
    }
    const std::size_t steps = slice_.value_or(std::numeric_limits<std::size_t>::max());
    while (finder_.advance(steps, path_) == PathStatus::searching) {
    }
}

std::string path_text(const Level& level, const Path& path) {
    std::string text{to_string(path.status)};
    if (path.points.empty()) return text;
    text += fmt::format(": length {}, cost {}{}, {}", number_text(path.length), number_text(path.cost),
                        path.is_for_platformer ? " s" : "", count_text(path.points.size(), "point"));
    if (path.target.marker) text += fmt::format(", to marker \"{}\"", printable(level[path.target.marker].name));
    return text;
}

}  // namespace wend::cli
