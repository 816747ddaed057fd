#include "triangulation.hpp"

#include <bit>
#include <deque>
#include <stdexcept>

#include <wend/bake/support/collections.hpp>

#include "wide.hpp"

namespace wend::bake {
namespace {

using baked::next_edge;
using baked::previous_edge;

/// Whether `point` is strictly inside the circle through the corners of a triangle.
bool is_in_circle(GridPoint a, GridPoint b, GridPoint c, GridPoint point) {
    a = a - point;
    b = b - point;
    c = c - point;
    return Wide{dot(a, a)} * cross(b, c) + Wide{dot(b, b)} * cross(c, a) + Wide{dot(c, c)} * cross(a, b) > 0;
}

std::uint64_t z_order(GridPoint point) {
    const auto spread = [](std::int32_t coordinate) {
        auto bits = static_cast<std::uint64_t>(std::int64_t{coordinate} + baked::grid_reach);
        bits = (bits | bits << 16U) & 0x0000'FFFF'0000'FFFFU;
        bits = (bits | bits << 8U) & 0x00FF'00FF'00FF'00FFU;
        bits = (bits | bits << 4U) & 0x0F0F'0F0F'0F0F'0F0FU;
        bits = (bits | bits << 2U) & 0x3333'3333'3333'3333U;
        return (bits | bits << 1U) & 0x5555'5555'5555'5555U;
    };
    return spread(point.x) | spread(point.y) << 1U;
}

/// Random rounds that double in size keep the flips few, and a curve within each round keeps the walks short (Amenta,
/// Choi and Rote, "Incremental constructions con BRIO", 2003).
std::vector<std::uint32_t> insertion_order(std::span<const GridPoint> points) {
    std::vector<std::tuple<int, std::uint64_t, std::uint32_t>> keys;
    keys.reserve(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        keys.emplace_back(-std::countr_zero(scrambled(i)), z_order(points[i]), i);
    }
    std::ranges::sort(keys);
    std::vector<std::uint32_t> order(points.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<2>(key); });
    return order;
}

class Builder : public Triangulation {
public:
    explicit Builder(std::vector<GridPoint> points) : Triangulation{.vertices = std::move(points)} {
        constexpr std::int32_t reach = 2 * baked::grid_reach;
        const std::uint32_t frame = index32(vertices.size());
        vertices.insert(vertices.end(), {{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}});
        leaving_.resize(vertices.size());
        edges.reserve(6 * vertices.size());
        edges.resize(6);
        put(0, {frame}, {frame + 1}, {frame + 2, 3});
        put(3, {frame, 2}, {frame + 2}, {frame + 3});
    }

    /// Splits the triangle in three. A point on an edge leaves one of them flat, and the first flip removes that.
    void insert(std::uint32_t vertex) {
        const std::uint32_t first = locate(vertices[vertex]);
        const std::uint32_t second = index32(edges.size());
        const std::uint32_t third = second + 3;
        const Edge ab = edges[first];
        const Edge bc = edges[first + 1];
        const Edge ca = edges[first + 2];
        edges.resize(edges.size() + 6);
        put(first, ab, {bc.vertex, second + 2}, {vertex, third + 1});
        put(second, bc, {ca.vertex, third + 2}, {vertex, first + 1});
        put(third, ca, {ab.vertex, first + 2}, {vertex, second + 1});
        recent_ = first;

        for (suspects_ = {first, second, third}; !suspects_.empty();) {
            const std::uint32_t edge = suspects_.back();
            suspects_.pop_back();
            if (is_delaunay(edge)) continue;
            const auto [one, other] = flip(edge);
            suspects_.insert(suspects_.end(), {one + 1, other});
        }
    }

    void constrain(Constraint wanted, Id<Constraint> id) {
        std::vector<Constraint> made;
        if (find(wanted) == no_index) made = flip_out_of_the_way(wanted);
        const std::uint32_t edge = find(wanted);
        edges[edge].constraint = edges[edges[edge].twin].constraint = id;
        restore_delaunay(std::move(made));
    }

private:
    /// Writes the triangle whose first half-edge is `first`, and points its neighbours at it.
    void put(std::uint32_t first, Edge a, Edge b, Edge c) {
        for (const Edge& edge : {a, b, c}) {
            edges[first] = edge;
            leaving_[edge.vertex] = first;
            if (edge.twin != no_index) edges[edge.twin].twin = first;
            ++first;
        }
    }

    /// Turns the edge a-b, between triangles a-b-c and b-a-d, into c-d. Returns the first half-edges of the new
    /// triangles, c-a-d and d-b-c.
    std::pair<std::uint32_t, std::uint32_t> flip(std::uint32_t edge) {
        const std::uint32_t twin = edges[edge].twin;
        const Edge bc = edges[next_edge(edge)];
        const Edge ca = edges[previous_edge(edge)];
        const Edge ad = edges[next_edge(twin)];
        const Edge db = edges[previous_edge(twin)];
        const std::uint32_t one = edge - edge % 3;
        const std::uint32_t other = twin - twin % 3;
        put(one, ca, ad, {db.vertex, other + 2});
        put(other, db, bc, {ca.vertex, one + 2});
        return {one, other};
    }

    bool is_delaunay(std::uint32_t edge) const {
        const std::uint32_t twin = edges[edge].twin;
        return twin == no_index || edges[edge].constraint ||
               !is_in_circle(start_of(twin), end_of(twin), start_of(previous_edge(twin)),
                             start_of(previous_edge(edge)));
    }

    /// The first half-edge of a triangle that holds `point`. In a Delaunay triangulation this walk cannot circle.
    std::uint32_t locate(GridPoint point) const {
        std::uint32_t edge = recent_;
        for (int passed = 0; passed < 3; ++passed, edge = next_edge(edge)) {
            if (side(start_of(edge), end_of(edge), point) < 0) {
                edge = edges[edge].twin;
                passed = 0;
            }
        }
        return edge - edge % 3;
    }

    /// The first half-edge out of `vertex` that passes `test`, if any. `vertex` must not be of the frame.
    std::uint32_t find_leaving(std::uint32_t vertex, auto test) const {
        std::uint32_t edge = leaving_[vertex];
        do {
            if (test(edge)) return edge;
            edge = edges[previous_edge(edge)].twin;
        } while (edge != leaving_[vertex]);
        return no_index;
    }

    /// A half-edge between the two vertices, either way round, if there is one. They are not both of the frame.
    std::uint32_t find(Constraint ends) const {
        const std::uint32_t to = std::max(ends.from, ends.to);
        return find_leaving(std::min(ends.from, ends.to), [&](std::uint32_t edge) { return end_vertex(edge) == to; });
    }

    std::int64_t side_of(Constraint line, std::uint32_t vertex) const {
        return side(vertices[line.from], vertices[line.to], vertices[vertex]);
    }

    bool straddles(Constraint line, Constraint other) const {
        const std::int64_t a = side_of(line, other.from);
        const std::int64_t b = side_of(line, other.to);
        return (a < 0 && b > 0) || (a > 0 && b < 0);
    }

    std::deque<Constraint> edges_across(Constraint wanted) const {
        const std::uint32_t corner = find_leaving(wanted.from, [&](std::uint32_t edge) {
            return side_of(wanted, end_vertex(edge)) < 0 && side_of(wanted, edges[previous_edge(edge)].vertex) > 0;
        });
        std::deque<Constraint> crossing;
        for (std::uint32_t edge = corner == no_index ? no_index : next_edge(corner);;) {
            if (edge == no_index || edges[edge].constraint) throw std::logic_error{"two constraints cross"};
            crossing.push_back({edges[edge].vertex, end_vertex(edge)});
            const std::uint32_t entry = edges[edge].twin;
            const std::uint32_t apex = edges[previous_edge(entry)].vertex;
            if (apex == wanted.to) return crossing;
            const std::int64_t apex_side = side_of(wanted, apex);
            edge = apex_side == 0 ? no_index : (apex_side > 0 ? next_edge(entry) : previous_edge(entry));
        }
    }

    /// After Sloan, "A fast algorithm for generating constrained Delaunay triangulations" (1993). Returns the edges
    /// that it made, by their ends, since flips renumber half-edges.
    std::vector<Constraint> flip_out_of_the_way(Constraint wanted) {
        std::vector<Constraint> made;
        for (std::deque<Constraint> crossing = edges_across(wanted); !crossing.empty(); crossing.pop_front()) {
            const std::uint32_t edge = find(crossing.front());
            const Constraint flipped{edges[previous_edge(edge)].vertex, edges[previous_edge(edges[edge].twin)].vertex};
            if (!straddles(flipped, crossing.front())) {
                crossing.push_back(crossing.front());  // its two triangles are not convex together, as yet
                continue;
            }
            flip(edge);
            if (straddles(wanted, flipped)) {
                crossing.push_back(flipped);
            } else {
                made.push_back(flipped);
            }
        }
        return made;
    }

    void restore_delaunay(std::vector<Constraint> suspects) {
        const std::size_t frame = vertices.size() - 4;
        while (!suspects.empty()) {
            const Constraint ends = suspects.back();
            suspects.pop_back();
            const std::uint32_t edge = std::min(ends.from, ends.to) < frame ? find(ends) : no_index;
            if (edge == no_index || is_delaunay(edge)) continue;
            const auto [one, other] = flip(edge);
            for (const std::uint32_t outer : {one, one + 1, other, other + 1}) {
                suspects.push_back({edges[outer].vertex, end_vertex(outer)});
            }
        }
    }

    std::vector<std::uint32_t> leaving_;  ///< A half-edge out of each vertex.
    std::vector<std::uint32_t> suspects_;
    std::uint32_t recent_ = 0;
};

}  // namespace

Triangulation triangulate(std::vector<GridPoint> points, std::span<const Constraint> constraints) {
    const std::vector<std::uint32_t> order = insertion_order(points);
    Builder builder{std::move(points)};
    for (const std::uint32_t vertex : order) builder.insert(vertex);
    for (std::size_t i = 0; i < constraints.size(); ++i) builder.constrain(constraints[i], Id<Constraint>{i});
    return {std::move(builder.vertices), std::move(builder.edges)};
}

}  // namespace wend::bake
