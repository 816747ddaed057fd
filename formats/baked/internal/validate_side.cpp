#include "validate.hpp"

namespace wend::baked {
namespace {

bool is_positive(double number) {
    return is_sane(number) && number > 1e-30;
}

void validate(const SideEdge& edge, const SideGraph& graph, const Catalog& catalog) {
    require(graph.nodes.has(edge.to) && graph.terrains.has(edge.terrain) && edge.kind < LegKind::reach &&
                is_sane(edge.seconds) && edge.seconds >= 0,
            "a bad edge");
    require(edge.kind == LegKind::link ? catalog.links.has(edge.link) : !edge.link, "an edge has the wrong link");
    require(is_airborne(edge.kind) ? graph.flights.has(edge.flight) : !edge.flight, "an edge has the wrong flight");
}

}  // namespace

void validate(const Physique& physique) {
    for (const double number : {physique.width, physique.height, physique.run_speed, physique.gravity})
        require(is_positive(number), "a bad platformer");
    for (const double number : {physique.jump_speed, physique.least_jump_speed, physique.steepest, physique.step_height,
                                physique.air_control, physique.climb_speed, physique.landing_time})
        require(is_sane(number) && number >= 0, "a bad platformer");
    require(physique.safe_fall >= 0 && physique.least_jump_speed <= physique.jump_speed &&
                physique.longest_step >= 1e-6 && physique.longest_step <= 1,
            "a bad platformer");
}

void validate(const SideGraph& graph, const Catalog& catalog) {
    validate(graph.ways, graph.nodes.size());
    validate(graph.gates, graph.gates.size());
    if (!graph.nodes.empty()) validate(graph.terrains, catalog);
    require(has_all(graph.edges(), graph.gates.items), "an unknown gate");
    require(graph.footholds.size() == (graph.nodes.empty() ? 0 : catalog.floors.size()), "a floor has no footholds");
    for (const BoxTree& tree : graph.footholds) validate(tree, graph.edges().size());
    for (const Flight& flight : graph.flights) {
        require(is_sane(flight.velocity) && is_positive(flight.gravity) && is_positive(flight.time) &&
                    flight.steer_at >= 0 && is_sane(flight.steer_to),
                "a bad flight");
    }
    for (const SideNode& node : graph.nodes) {
        require(is_sane(node.at.point()) && catalog.floors.has(node.at.floor) &&
                    has_or_none(catalog.doors, node.rests_on) && node.region.index < graph.gates.size(),
                "a bad node");
        for (const SideEdge& edge : graph.ways[graph.nodes.id_of(node).index]) {
            require(edge.from == graph.nodes.id_of(node), "an edge is out of place");
            validate(edge, graph, catalog);
        }
    }
}

}  // namespace wend::baked
