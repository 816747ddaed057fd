#include "cutter.hpp"

#include <wend/base/internal/sort_unique.hpp>
#include <wend/core/internal/clip.hpp>
#include <wend/core/internal/round_corner.hpp>

#include "places.hpp"

namespace wend::mesh {

/// Within a step counts as on the line, so that no piece is too thin for its arithmetic.
double Cutter::Side::height_of(Vec2 point) const {
    const double height = dot(normal, point) - offset;
    return std::abs(height) > 1 ? height : 0;
}

void Cutter::begin(const Footing& footing) {
    const baked::Navmesh& mesh = footing.view.baked();
    footing_ = &footing;
    cuts_.edges.reset(mesh.edges);
    cuts_.polygons.reset(mesh.polygons);
    cuts_.points.clear();
    cuts_.origins.clear();
    cuts_.next_piece.reset(mesh.polygons.size());
    baked_rim_.clear();
    view_ = View{mesh, &cuts_};
}

void Cutter::cut(const PlacedBlocker& blocker) {
    list_sides(blocker);
    const Box bounds = blocker.bounds.grown(footing_->clearance + footing_->excess_of(blocker));
    bounds_ = {to_steps(footing_->grid(), bounds.min), to_steps(footing_->grid(), bounds.max)};
    touched_.clear();
    view_.for_each_origin_near(blocker.floor, bounds_, [&](PolygonId origin) { touched_.push_back(origin); });
    sort_unique(touched_);
    for (std::size_t i = 0, origins = touched_.size(); i < origins; ++i) {
        view_.for_each_piece(cuts_.next_piece.get(touched_[i].index),
                             [&](PolygonId piece) { touched_.push_back(piece); });
    }
    for (const PolygonId polygon : touched_) {
        if (view_[polygon].terrain != blocked_ground && overlaps(polygon)) carve(polygon);
    }
}

void Cutter::land_links(const Blockers& blockers, Landings& landings) const {
    landings.place(view_, footing_->level, [&](LandingId landing, Vec2 /*end*/) { return land(blockers, landing); });
}

Place Cutter::land(const Blockers& blockers, LandingId landing) const {
    const auto [at, origin] = footing_->landings[landing];
    const std::optional<double> excess =
        origin ? footing_->excess_at(blockers, position_of(footing_->level.catalog, landing)) : std::nullopt;
    if (!excess) return {};

    const View& bare = footing_->view;
    const double reach =
        footing_->landings.stub(landing) + (*excess + 2 * footing_->grid().tolerance) / footing_->grid().step;
    Place nearest = piece_near(view_, origin, at, reach);
    bare.for_each_edge(origin, [&](EdgeId id, const Segment&) {
        if (!bare[id].twin || bare[id].terrain != bare[origin].terrain) return;
        const double range = nearest ? distance(nearest.at, at) - 1 : reach;
        if (const Place beside = range > 0 ? piece_near(view_, bare[id].beyond, at, range) : Place{}) nearest = beside;
    });
    return nearest && distance(nearest.at, at) <= reach ? nearest : Place{};
}

void Cutter::list_rim(std::pmr::vector<EdgeId>& rim) const {
    rim.assign(baked_rim_.begin(), baked_rim_.end());
    for (EdgeId id{view_.baked().edges.size()}; id.index < view_.edge_count(); ++id.index) rim.push_back(id);
    std::erase_if(rim, [this](EdgeId id) { return view_[id].terrain != blocked_ground; });
}

void Cutter::list_sides(const PlacedBlocker& blocker) {
    const baked::Grid& grid = footing_->grid();
    const double growth = blocker.radius + footing_->clearance;
    const double excess = footing_->excess_of(blocker) / growth;
    const std::span<const Vec2> corners = blocker.corners;
    sides_.clear();
    const auto turn_round = [&](Vec2 corner, Vec2 from, Vec2 to) {
        for_each_tangent(from, to, excess, [&](Vec2 normal) {
            sides_.push_back({normal, dot(normal, to_steps(grid, corner)) + growth / grid.step});
        });
    };
    if (corners.size() == 1) {
        turn_round(corners[0], {1, 0}, {-1, 0});
        turn_round(corners[0], {-1, 0}, {1, 0});
        return;
    }
    // Turning the blocker may have brought two corners together, and then their side has no normal.
    Vec2 from;
    for (const bool is_listing : {false, true}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 to = normalized(perpendicular(corners[i] - corners[(i + 1) % corners.size()]));
            if (to == Vec2{}) continue;
            if (is_listing) turn_round(corners[i], from, to);
            from = to;
        }
    }
}

bool Cutter::overlaps(PolygonId polygon) {
    part_.clear();
    Box box;
    view_.for_each_edge(polygon, [&](EdgeId, const Segment& edge) {
        part_.push_back(edge.from);
        box.add(edge.from);
    });
    const auto leaves_some = [this](const Side& side) {
        return clip(part_, rest_, [&](Vec2 point) { return side.height_of(point); });
    };
    return box.overlaps(bounds_) && !sides_.empty() && std::ranges::all_of(sides_, leaves_some);
}

void Cutter::carve(PolygonId polygon) {
    // A path may now have to dip into a pocket and come out again.
    view_.for_each_edge(polygon, [&](EdgeId id, const Segment&) {
        const EdgeId twin = view_[id].twin;
        if (!twin) return;
        cuts_.edges.edit(id).pocket = Edge::no_pocket;
        cuts_.edges.edit(twin).pocket = Edge::no_pocket;
    });
    for (const Side& side : sides_) cut_off(polygon, side);
    close_up(polygon);
}

/// Makes a new polygon of whatever is outside `side`.
void Cutter::cut_off(PolygonId polygon, const Side& side) {
    const auto height_at = [&](EdgeId id) { return side.height_of(view_.start_of(id)); };
    EdgeId highest = view_[polygon].first;
    EdgeId lowest = highest;
    view_.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
        if (side.height_of(edge.from) > height_at(highest)) highest = id;
        if (side.height_of(edge.from) < height_at(lowest)) lowest = id;
    });
    if (height_at(highest) <= 0 || height_at(lowest) >= 0) return;

    // The last edge, from `id` on, before the line is met. It is made to end on the line.
    const auto edge_to_line = [&](EdgeId id) {
        while (height_at(id) * height_at(view_[id].next) > 0) id = view_[id].next;
        const double from = height_at(id);
        const double to = height_at(view_[id].next);
        const Segment edge = view_.segment(id);
        if (to != 0) split(id, lerp(edge.from, edge.to, from / (from - to)));
        return id;
    };
    const EdgeId outer_last = edge_to_line(highest);
    const EdgeId inner_last = edge_to_line(lowest);
    const EdgeId inner_first = view_[outer_last].next;
    const EdgeId outer_first = view_[inner_last].next;

    Polygon outer = view_[polygon];
    outer.first = outer_first;
    const PolygonId piece = cuts_.polygons.add(outer);
    cuts_.polygons.edit(polygon).first = inner_first;
    cuts_.origins.push_back(view_.origin_of(polygon));
    cuts_.next_piece.widen(cuts_.polygons.size());
    const PolygonId after = std::exchange(cuts_.next_piece[polygon.index], piece);
    cuts_.next_piece[piece.index] = after;

    const auto add_chord = [&](EdgeId last, EdgeId next, EdgeId twin, PolygonId beyond) {
        const Edge& start = view_[view_[last].next];
        const EdgeId chord =
            cuts_.edges.add({start.from, start.vertex, next, twin, beyond, Edge::no_pocket, outer.terrain});
        cuts_.edges.edit(last).next = chord;
    };
    const std::size_t chords = cuts_.edges.size();
    add_chord(outer_last, outer_first, EdgeId{chords + 1}, polygon);
    add_chord(inner_last, inner_first, EdgeId{chords}, piece);
    for (EdgeId id = outer_first; id != EdgeId{chords}; id = view_[id].next) {
        if (const EdgeId twin = view_[id].twin) cuts_.edges.edit(twin).beyond = piece;
    }
}

/// Puts a vertex on an edge and on its twin.
void Cutter::split(EdgeId id, Vec2 at) {
    const VertexId vertex{view_.vertex_count()};
    cuts_.points.push_back(at);
    const auto halve = [&](EdgeId whole) {
        Edge second = view_[whole];
        second.vertex = vertex;
        const EdgeId added = cuts_.edges.add(second);
        cuts_.edges.edit(whole).next = added;
        return added;
    };
    const EdgeId second = halve(id);
    if (const EdgeId twin = view_[id].twin) {
        const EdgeId twin_second = halve(twin);
        cuts_.edges.edit(id).twin = twin_second;
        cuts_.edges.edit(twin).twin = second;
    }
}

void Cutter::close_up(PolygonId polygon) {
    cuts_.polygons.edit(polygon).terrain = blocked_ground;
    view_.for_each_edge(polygon, [&](EdgeId id, const Segment&) {
        const auto close = [this](EdgeId half, baked::TerrainId beyond) {
            Edge& edge = cuts_.edges.edit(half);
            edge = {.from = edge.from, .vertex = edge.vertex, .next = edge.next, .terrain = beyond};
        };
        if (const EdgeId twin = view_[id].twin) {
            close(twin, blocked_ground);
            if (view_.baked().edges.has(twin)) baked_rim_.push_back(twin);
        }
        close(id, baked::bare_ground);
    });
}

}  // namespace wend::mesh
