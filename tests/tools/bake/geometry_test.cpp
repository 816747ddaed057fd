#include <set>

#include <boost/multiprecision/cpp_int.hpp>
#include <gtest/gtest.h>

#include <wend/bake/geometry/subdivision.hpp>

#include "support/random.hpp"

namespace wend::bake {
namespace {

using test::Random;

/// On a grid of a few steps nearly every crossing is rounded, and points fall on lines and circles all the time.
std::vector<Stroke> random_strokes(std::uint64_t seed) {
    Random random{seed};
    const std::size_t span = std::array<std::size_t, 4>{6, 20, 200, 2 * baked::grid_reach}[seed % 4];
    const auto coordinate = [&] {
        return static_cast<std::int32_t>(random.below(span)) - static_cast<std::int32_t>(span / 2);
    };
    std::vector<Stroke> strokes(5 + random.below(25));
    for (Stroke& stroke : strokes)
        stroke = {{coordinate(), coordinate()},
                  {coordinate(), coordinate()},
                  static_cast<std::uint32_t>(&stroke - strokes.data())};
    return strokes;
}

bool is_cut_by(const Stroke& a, const Stroke& b) {
    const auto sign = [](std::int64_t value) { return (value > 0) - (value < 0); };
    const auto holds = [&](GridPoint point) {
        return side(a.from, a.to, point) == 0 && dot(a.from - point, a.to - point) < 0;
    };
    return holds(b.from) || holds(b.to) ||
           (sign(side(a.from, a.to, b.from)) * sign(side(a.from, a.to, b.to)) < 0 &&
            sign(side(b.from, b.to, a.from)) * sign(side(b.from, b.to, a.to)) < 0);
}

TEST(Arrangement, LeavesNoCrossingsAndKeepsEachStrokeInOnePiece) {
    for (std::uint64_t seed = 0; seed < test::seeds(300); ++seed) {
        const std::vector<Stroke> pieces = arrange(random_strokes(seed), seed % 3 == 0 ? 1.5 : 0);
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            ASSERT_TRUE(i == 0 || pieces[i].tag != pieces[i - 1].tag || pieces[i].from == pieces[i - 1].to) << seed;
            ASSERT_TRUE(std::ranges::none_of(pieces, [&](const Stroke& other) { return is_cut_by(pieces[i], other); }))
                << seed;
        }
    }
}

bool is_strictly_in_circle(const Triangulation& mesh, std::uint32_t edge, GridPoint point) {
    using boost::multiprecision::int256_t;
    std::array<std::array<int256_t, 3>, 3> m;
    for (auto& row : m) {
        const GridPoint corner = mesh.start_of(edge) - point;
        row = {corner.x, corner.y, dot(corner, corner)};
        edge = baked::next_edge(edge);
    }
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
               m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]) >
           0;
}

TEST(Triangulation, TilesTheFrameHoldsEveryConstraintAndIsOtherwiseDelaunay) {
    for (std::uint64_t seed = 0; seed < test::seeds(300); ++seed) {
        std::vector<GridPoint> points;
        const auto number = [&](GridPoint point) {
            if (std::ranges::find(points, point) == points.end()) points.push_back(point);
            return static_cast<std::uint32_t>(std::ranges::find(points, point) - points.begin());
        };
        std::set<std::pair<std::uint32_t, std::uint32_t>> missing;
        std::vector<Constraint> constraints;
        for (const Stroke& piece : arrange(random_strokes(seed), 0)) {
            const Constraint ends{number(piece.from), number(piece.to)};
            if (missing.insert(std::minmax(ends.from, ends.to)).second) constraints.push_back(ends);
        }

        const Triangulation mesh = triangulate(points, constraints);
        ASSERT_EQ(mesh.edges.size() / 3, 2 * points.size() + 2) << seed;
        std::int64_t twice_area = 0;
        for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
            const auto [vertex, twin, constraint] = mesh.edges[edge];
            const std::int64_t area =
                side(mesh.start_of(edge), mesh.end_of(edge), mesh.start_of(baked::previous_edge(edge)));
            ASSERT_GT(area, 0) << seed;
            twice_area += edge % 3 == 0 ? area : 0;
            if (constraint) {
                missing.erase({vertex, mesh.end_vertex(edge)});
            } else if (twin != no_index) {
                ASSERT_FALSE(is_strictly_in_circle(mesh, edge, mesh.start_of(baked::previous_edge(twin)))) << seed;
            }
        }
        ASSERT_TRUE(missing.empty()) << seed;
        ASSERT_EQ(twice_area, std::int64_t{32} * baked::grid_reach * baked::grid_reach) << seed;
    }
}

}  // namespace
}  // namespace wend::bake
