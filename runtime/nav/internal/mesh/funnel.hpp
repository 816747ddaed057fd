#pragma once

#include "route.hpp"
#include "tracer.hpp"
#include "visitor.hpp"

namespace wend::mesh {

/// Improves a route over unequal costs within its corridor. In turn, each crossing slides along its border to where
/// Snell's law puts it, and the funnel algorithm (Lee and Preparata, 1984) pulls the string taut between them.
class Funnel {
public:
    explicit Funnel(Memory memory) : tracer_{memory}, runs_{memory}, portals_{memory}, taut_{memory} {}

    /// `cost` is that of the route as it is. Gives its cost afterwards.
    double improve(const Visitor& visitor, PolygonId start, PolygonId goal, Route& route, double cost);

private:
    /// A part of the route that has one cost, and no link.
    struct Run {
        Stop from;
        Vec2 to;
        PolygonId first;
        PolygonId last;
        double rate = 1;
        std::size_t first_portal = 0;
        std::size_t end_portal = 0;
        Vec2 first_turn;  ///< Where it heads from its start, and where it comes to its end from.
        Vec2 last_turn;
    };

    bool list_runs(const Visitor& visitor, PolygonId start, PolygonId goal, const Route& route);
    bool add_run(const View& view, std::span<const Stop> stops, Vec2 to, PolygonId first, PolygonId last);
    double pull_taut(const View& view);
    void pull_taut(const View& view, const Run& run);
    void slide_crossings(const View& view);

    Tracer tracer_;
    std::pmr::vector<Run> runs_;
    std::pmr::vector<EdgeId> portals_;
    Route taut_;
};

}  // namespace wend::mesh
