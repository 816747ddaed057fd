#include "arrangement.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <wend/bake/support/collections.hpp>
#include <wend/base/internal/geometry.hpp>
#include <wend/space/internal/box_search.hpp>

#include "box_tree.hpp"
#include "wide.hpp"

namespace wend::bake {
namespace {

/// Finds which of a list of points or strokes are near a segment. A tree, since crossings can crowd into a speck.
class Finder {
public:
    template <class T>
    explicit Finder(const std::vector<T>& things) {
        std::vector<BoxedItem> items;
        items.reserve(things.size());
        for (const T& thing : things) items.push_back({box_of(thing), index32(items.size())});
        tree_ = make_box_tree(items, store_);
    }

    /// Calls `visit(number)` for each that is within `steps`, and for some that are not.
    void for_each_near(GridPoint from, GridPoint to, double steps, auto visit) const {
        const Sweep sweep{{in_steps(from), in_steps(to)}, steps + 1};
        for_each_in(tree_, [&](const Box& box) { return sweep.may_touch(box); }, visit);
    }

private:
    static Box box_of(GridPoint point) { return {in_steps(point), in_steps(point)}; }
    static Box box_of(const Stroke& stroke) { return Box::around(in_steps(stroke.from), in_steps(stroke.to)); }

    baked::Store store_;
    baked::BoxTree tree_;
};

std::vector<GridPoint> ends_of(std::span<const Stroke> strokes) {
    std::vector<GridPoint> ends;
    for (const Stroke& stroke : strokes) {
        if (ends.empty() || ends.back() != stroke.from) ends.push_back(stroke.from);
        ends.push_back(stroke.to);
    }
    sort_unique(ends);
    return ends;
}

/// For each of the sorted points, the one that it is to be moved onto: the least of its cluster. A finely divided curve
/// is one long cluster, and must not shrink to a point, so there each point moves only a little.
std::vector<std::size_t> choose_leaders(const std::vector<GridPoint>& points, double tolerance) {
    const Finder finder{points};
    const auto for_each_within = [&](std::size_t i, double reach, auto visit) {
        finder.for_each_near(points[i], points[i], reach, [&](std::size_t other) {
            if (length(in_steps(points[other] - points[i])) <= reach) visit(other);
        });
    };

    boost::disjoint_sets_with_storage<> clusters{points.size()};
    for (std::size_t i = 0; i < points.size(); ++i) {
        for_each_within(i, tolerance, [&](std::size_t other) { clusters.union_set(i, other); });
    }
    std::vector<Box> bounds(points.size());
    std::vector<std::size_t> least(points.size());
    for (std::size_t i = points.size(); i-- > 0;) {
        bounds[clusters.find_set(i)].add(in_steps(points[i]));
        least[clusters.find_set(i)] = i;
    }

    std::vector<std::size_t> leaders(points.size(), points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (length(bounds[clusters.find_set(i)].size()) <= 8 * tolerance) {
            leaders[i] = least[clusters.find_set(i)];
        } else if (leaders[i] == points.size()) {
            for_each_within(i, tolerance / 3, [&](std::size_t other) { leaders[other] = std::min(leaders[other], i); });
        }
    }
    return leaders;
}

void weld(std::vector<Stroke>& strokes, double tolerance) {
    const std::vector<GridPoint> ends = ends_of(strokes);
    const std::vector<std::size_t> leaders = choose_leaders(ends, tolerance);
    for (Stroke& stroke : strokes) {
        for (GridPoint* end : {&stroke.from, &stroke.to}) {
            *end = ends[leaders[static_cast<std::size_t>(std::ranges::lower_bound(ends, *end) - ends.begin())]];
        }
    }
}

/// Bends each stroke through those of `points` for which `attracts(stroke, point)`, all within `reach` steps of it.
std::vector<Stroke> bend_through(std::span<const GridPoint> points, const Finder& finder,
                                 std::span<const Stroke> strokes, double reach, auto attracts) {
    std::vector<Stroke> pieces;
    std::vector<GridPoint> stops;
    for (const Stroke& stroke : strokes) {
        if (stroke.from == stroke.to) continue;
        stops.clear();
        finder.for_each_near(stroke.from, stroke.to, reach, [&](std::uint32_t i) {
            const GridPoint point = points[i];
            if (point != stroke.from && point != stroke.to && attracts(stroke, point)) stops.push_back(point);
        });
        std::ranges::sort(stops, {},
                          [&](GridPoint stop) { return std::pair{dot(stop, stroke.to - stroke.from), stop}; });
        stops.push_back(stroke.to);
        GridPoint from = stroke.from;
        for (const GridPoint stop : stops) pieces.push_back({std::exchange(from, stop), stop, stroke.tag});
    }
    return pieces;
}

/// `numerator / denominator` to the nearest whole number, halves going up. `denominator` is positive.
std::int32_t divide_rounding(Wide numerator, Wide denominator) {
    const Wide doubled = 2 * numerator + denominator;
    const Wide quotient = doubled / (2 * denominator);
    return static_cast<std::int32_t>(doubled % (2 * denominator) < 0 ? quotient - 1 : quotient);
}

/// Adds the grid point nearest to where two strokes cross, if they do.
void add_crossing(const Stroke& a, const Stroke& b, std::vector<GridPoint>& points) {
    const auto are_opposite = [](std::int64_t x, std::int64_t y) { return (x < 0 && y > 0) || (x > 0 && y < 0); };
    const std::int64_t before = side(b.from, b.to, a.from);
    const std::int64_t after = side(b.from, b.to, a.to);
    if (!are_opposite(before, after) || !are_opposite(side(a.from, a.to, b.from), side(a.from, a.to, b.to))) return;

    const Wide part = std::abs(before);
    const Wide whole = part + std::abs(after);
    const GridPoint along = a.to - a.from;
    points.push_back(a.from +
                     GridPoint{divide_rounding(part * along.x, whole), divide_rounding(part * along.y, whole)});
}

void add_crossings(std::vector<Stroke> strokes, std::vector<GridPoint>& points) {
    // Many figures may share a stroke, and its crossings are needed once.
    for (Stroke& stroke : strokes) stroke = {std::min(stroke.from, stroke.to), std::max(stroke.from, stroke.to)};
    sort_unique(strokes);
    const Finder finder{strokes};
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        finder.for_each_near(strokes[i].from, strokes[i].to, 0, [&](std::size_t other) {
            if (other < i) add_crossing(strokes[i], strokes[other], points);
        });
    }
    sort_unique(points);
}

/// Whether the stroke passes through the unit square about `centre`. The square holds its low sides and not its high
/// ones, to agree with `divide_rounding`.
bool passes_pixel(const Stroke& stroke, GridPoint centre) {
    const GridPoint from = stroke.from - centre;
    const GridPoint to = stroke.to - centre;
    if (std::int64_t{from.x} * to.x > 0 || std::int64_t{from.y} * to.y > 0) return false;
    const GridPoint along = to - from;
    const std::int64_t twice_aside = 2 * cross(along, -from);
    const std::int64_t width = std::int64_t{std::abs(along.x)} + std::abs(along.y);
    if (std::abs(twice_aside) != width) return std::abs(twice_aside) < width;
    return twice_aside == cross(along, GridPoint{1, 1});  // it touches one corner: is that the low one?
}

}  // namespace

std::vector<Stroke> arrange(std::vector<Stroke> strokes, double tolerance) {
    weld(strokes, tolerance);
    std::vector<GridPoint> points = ends_of(strokes);
    strokes = bend_through(points, Finder{points}, strokes, tolerance, [&](const Stroke& stroke, GridPoint point) {
        const Segment relative{in_steps(stroke.from - point), in_steps(stroke.to - point)};
        return length_squared(offset_to(relative, {})) <= tolerance * tolerance;
    });

    add_crossings(strokes, points);
    const Finder finder{points};
    strokes = bend_through(points, finder, strokes, 1, passes_pixel);

    // A piece that has been bent may now run exactly over a point that its stroke missed.
    return bend_through(points, finder, strokes, 0, [](const Stroke& stroke, GridPoint point) {
        return side(stroke.from, stroke.to, point) == 0 && dot(stroke.from - point, stroke.to - point) < 0;
    });
}

}  // namespace wend::bake
