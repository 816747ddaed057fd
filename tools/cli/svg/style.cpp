#include "style.hpp"

#include <wend/source/text.hpp>

namespace wend::cli::svg {
namespace {

struct Tint {
    std::string_view word;
    const char* colour;
};

constexpr std::array<Tint, 10> natural_areas{{{"water", "#9ccbe8"},
                                              {"ice", "#d3ecf2"},
                                              {"grass", "#cde0b0"},
                                              {"lawn", "#cde0b0"},
                                              {"gravel", "#dbd3c2"},
                                              {"sand", "#efdfae"},
                                              {"mud", "#c9b092"},
                                              {"swamp", "#b2c0a0"},
                                              {"carpet", "#ecccc6"},
                                              {"lava", "#f3a27e"}}};
constexpr std::array area_palette{"#e6d9b8", "#d9d0e8", "#c8e2d8", "#efd3dd", "#d0dbea", "#e2e4b6"};
constexpr std::array marker_palette{"#56627a", "#2155a3", "#1f9254", "#b5367f", "#b98600", "#0c8a96", "#8a5a2e"};
constexpr std::array trail_palette{"#dc2f3c", "#2155a3", "#1f9254", "#e08a00", "#8e44ad",
                                   "#0c9aa6", "#8a5a2e", "#e060a8", "#7a8a1e", "#56627a"};

const char* area_colour(std::string_view kind, std::size_t turn) {
    const std::string name = source::lower_case(kind);
    for (const Tint& tint : natural_areas) {
        if (name == tint.word) return tint.colour;
    }
    return area_palette[turn % area_palette.size()];
}

}  // namespace

Style style_of(Ink ink, std::string_view kind, std::size_t turn) {
    if (ink == Ink::route && !kind.empty())
        return {"trail", Layer::none, trail_palette[turn % trail_palette.size()], 1.3};
    // clang-format off
    switch (ink) {
        case Ink::ground: break;
        case Ink::area:            return {"area", Layer::areas, area_colour(kind, turn)};
        case Ink::sound_reach:     return {"heard", Layer::none, "#ff9f1c", 0, 0, 0.36};
        case Ink::partition_cell:  return {"triangle cell", Layer::partitions, "#b9a06a", 0.7, 0, 1, 0, true};
        case Ink::partition_box:   return {"tree box", Layer::partitions, "#c2569b", 0.8, 0, 1, 0, true};
        case Ink::sound_mesh:      return {"sound mesh", Layer::sound_mesh, "#2f9e8f", 0.8, 0, 1, 0, true};
        case Ink::graph_edge:      return {"navgraph", Layer::graph, "#9fb0c4", 0.5, 0, 1, 0, true};
        case Ink::graph_door_edge: return {"door edge", Layer::graph, "#d9731a", 0.9, 0, 1, 0, true};
        case Ink::explored:        return {"explored", Layer::explored, "#9a4fd0", 1.1, 0, 1, 0, true};
        case Ink::route:           return {"route", Layer::routes, "#8b84a8", 1.3, 2.2, 1, 4};
        case Ink::clear_wall:      return {"see-through wall", Layer::walls, "#5bb8d8", 3, 0, 0.2, 0, true};
        case Ink::muffling_wall:   return {"muffling wall", Layer::walls, "#66805c", 3, 0, 0.7, 0, true};
        case Ink::wall:            return {"wall", Layer::walls, colours::rock, 3.5, 0, 1, 0, true};
        case Ink::open_door:       return {"open door", Layer::walls, "#a8642a", 1.6, 0, 1, 3};
        case Ink::closed_door:     return {"closed door", Layer::walls, "#b5651d", 5};
        case Ink::subgoal:         return {"subgoal", Layer::graph, "#3b6fb6", 0, 1.7, 1, 0, true};
        case Ink::waypoint:        return {"waypoint", Layer::graph, "#0c8a96", 0, 3};
        case Ink::path:            return {"path", Layer::none, "#dc2f3c", 3, 5};
        case Ink::link_off:        return {"link, off", Layer::links, "#9a96a3", 1.6, 5, 1, 5};
        case Ink::link:            return {"link", Layer::links, "#7a45c9", 1.6, 5, 1, 5};
        case Ink::marker:          return {"marker", Layer::markers, marker_palette[turn % marker_palette.size()], 0, 5};
        case Ink::sound_source:    return {"sound", Layer::none, "#f07800", 0, 7};
        case Ink::navmesh:         return {"navmesh", Layer::mesh, "#4aa8d8", 0, 0, 0.25};
        case Ink::navmesh_door:    return {"navmesh at a door", Layer::mesh, "#d9731a", 0.9, 0, 0.4, 0, true};
        case Ink::navmesh_edge:    return {"navmesh edge", Layer::mesh, "#4a86ad", 0.7, 0, 1, 0, true};
        case Ink::blocker:         return {"blocker", Layer::none, "#8c3b5e", 3, 3, 0.85};
        case Ink::light_off:       return {"light, off", Layer::lights, "#aaa387", 0, 5};
        case Ink::light:           return {"light", Layer::lights, "#f2c200", 0, 5};
        case Ink::lever:           return {"switch", Layer::switches, "#0f9d76", 1, 4.5, 1, 2};
        case Ink::chokepoint:      return {"chokepoint", Layer::chokepoints, "#d34fc4", 0, 0, 0.4};
        case Ink::finding:         return {"finding", Layer::findings, "#e5142b", 2, 7};
        case Ink::flow:            return {"flow", Layer::none, "#3f7f9f", 0.9, 0, 1, 0, true};
        case Ink::agent:           return {"agent", Layer::none, "#2155a3", 1.5, 4, 0.8};
        case Ink::trigger:         return {"trigger", Layer::triggers, "#0f9d76", 1.3, 0, 1, 3};
        case Ink::smoke:           return {"smoke", Layer::none, "#8d939c", 0, 0, 0.7};
        case Ink::lit:             return {"lit", Layer::lit, "#ffe14d", 0, 0, 0.45};
        case Ink::view:            return {"in sight", Layer::none, "#3fa0ff", 0, 0, 0.3};
        case Ink::interest:        return {"interest", Layer::none, "#e5142b", 1, 3.5};
        case Ink::platform:        return {"one-way platform", Layer::walls, "#8a6d3b", 3.5, 0, 1, 0, true};
        case Ink::ladder:          return {"ladder", Layer::walls, "#b08a4a", 1.4, 0, 1, 0, true};
        case Ink::ledge:           return {"walk or climb", Layer::graph, "#22a86b", 2, 0, 1, 0, true};
        case Ink::jump:            return {"jump", Layer::graph, "#2f6fd0", 1, 1.9, 1, 0, true};
        case Ink::fall:            return {"fall or drop", Layer::graph, "#c2569b", 1, 1.9, 1, 0, true};
    }
    // clang-format on
    return {"open ground", Layer::none, colours::paper};
}

}  // namespace wend::cli::svg
