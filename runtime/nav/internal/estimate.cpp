#include "estimate.hpp"

namespace wend {

Estimate::Estimate(const Traveller& traveller, Vec2 goal, std::span<const Join> goal_joins)
    : goal_{goal}, rate_{traveller.rules().least_rate()} {
    const Catalog& catalog = traveller.level().catalog;
    const GraphView& graph = traveller.graph();
    cells_per_unit_ = {1 / catalog.spacing.x, 1 / catalog.spacing.y};
    diagonal_saving_ = catalog.spacing.x + catalog.spacing.y - length(catalog.spacing);
    keeps_to_lattice_ = graph.free_points.empty() && std::ranges::all_of(graph.edges, [](const baked::Edge& edge) {
                            return static_cast<bool>(edge.link);
                        });

    for (const Join& join : goal_joins) {
        slack_ = std::max(slack_, between(graph.position_of(join.node).point(), goal) - join.cost);
    }
    for (const Link& link : catalog.links) {
        const double cost = traveller.rules().cost(catalog.links.id_of(link));
        if (cost >= between(link.from.point(), link.to.point())) continue;
        const auto add_shortcut = [&](const Position& from, const Position& to) {
            shortcut_starts_.add(from.point());
            after_shortcut_ = std::min(after_shortcut_, cost + between(to.point(), goal));
        };
        add_shortcut(link.from, link.to);
        if (!link.one_way) add_shortcut(link.to, link.from);
    }
}

}  // namespace wend
