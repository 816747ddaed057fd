#include "arrangement.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <wend/bake/support/collections.hpp>
#include <wend/core/internal/geometry.hpp>

#include "raster.hpp"
#include "wide.hpp"

namespace wend::bake {
namespace {

/// A coarse grid over the strokes, with about as many cells as there are strokes.
class Buckets {
public:
    explicit Buckets(std::span<const Stroke> strokes) {
        for (const Stroke& stroke : strokes) bounds_.add(Box::around(in_steps(stroke.from), in_steps(stroke.to)));
        const Vec2 size = bounds_.size() + Vec2{1, 1};
        const auto count = static_cast<double>(strokes.size());
        width_ = std::max({std::sqrt(size.x * size.y / count), size.x / count, size.y / count, 1.0});
        raster_ = {static_cast<std::int32_t>(size.x / width_) + 1, static_cast<std::int32_t>(size.y / width_) + 1};
    }

    std::size_t size() const { return raster_.size(); }

    std::size_t of(GridPoint point) const {
        const Vec2 cell = in_cells(point);
        return raster_.index(static_cast<std::int32_t>(cell.x), static_cast<std::int32_t>(cell.y));
    }

    void for_each_near(GridPoint from, GridPoint to, double steps, auto visit) const {
        raster_.for_each_near(std::array{in_cells(from), in_cells(to)}, Vec2{steps, steps} / width_,
                              [&](std::int32_t x, std::int32_t y) { visit(raster_.index(x, y)); });
    }

    /// The numbers of the points in each bucket.
    baked::Lists<std::uint32_t> sort(std::span<const GridPoint> points, baked::Store& store) const {
        return make_lists<std::uint32_t>(store, size(), [&](auto add) {
            for (std::uint32_t i = 0; i < points.size(); ++i) add(of(points[i]), i);
        });
    }

private:
    Vec2 in_cells(GridPoint point) const { return (in_steps(point) - bounds_.min) / width_; }

    Box bounds_;
    double width_ = 1;
    Raster raster_;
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

/// Moves each cluster of ends onto the least of them.
void weld(std::vector<Stroke>& strokes, const Buckets& buckets, double tolerance) {
    const std::vector<GridPoint> ends = ends_of(strokes);
    baked::Store store;
    const baked::Lists<std::uint32_t> sorted = buckets.sort(ends, store);
    boost::disjoint_sets_with_storage<> clusters{ends.size()};
    bool any_welded = false;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        buckets.for_each_near(ends[i], ends[i], tolerance + 1, [&](std::size_t bucket) {
            for (const std::size_t other : sorted[bucket]) {
                if (other >= i || length(in_steps(ends[other] - ends[i])) > tolerance) continue;
                clusters.union_set(i, other);
                any_welded = true;
            }
        });
    }
    if (!any_welded) return;

    std::vector<std::size_t> least(ends.size());
    for (std::size_t i = ends.size(); i-- > 0;) least[clusters.find_set(i)] = i;
    for (Stroke& stroke : strokes) {
        for (GridPoint* end : {&stroke.from, &stroke.to}) {
            const auto number = static_cast<std::size_t>(std::ranges::lower_bound(ends, *end) - ends.begin());
            *end = ends[least[clusters.find_set(number)]];
        }
    }
}

/// Bends each stroke through those of `points` for which `attracts(stroke, point)`, all within `reach` steps of it.
std::vector<Stroke> bend_through(std::span<const GridPoint> points, std::span<const Stroke> strokes,
                                 const Buckets& buckets, double reach, auto attracts) {
    baked::Store store;
    const baked::Lists<std::uint32_t> sorted = buckets.sort(points, store);
    std::vector<Stroke> pieces;
    std::vector<GridPoint> stops;
    for (const Stroke& stroke : strokes) {
        if (stroke.from == stroke.to) continue;
        stops.clear();
        buckets.for_each_near(stroke.from, stroke.to, reach + 1, [&](std::size_t bucket) {
            for (const std::uint32_t i : sorted[bucket]) {
                const GridPoint point = points[i];
                if (point != stroke.from && point != stroke.to && attracts(stroke, point)) stops.push_back(point);
            }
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

std::vector<GridPoint> crossings_of(std::span<const Stroke> strokes, const Buckets& buckets) {
    baked::Store store;
    const auto sorted = make_lists<std::uint32_t>(store, buckets.size(), [&](auto add) {
        for (std::uint32_t i = 0; i < strokes.size(); ++i) {
            buckets.for_each_near(strokes[i].from, strokes[i].to, 1, [&](std::size_t bucket) { add(bucket, i); });
        }
    });
    std::vector<GridPoint> crossings;
    for (std::size_t bucket = 0; bucket < sorted.size(); ++bucket) {
        const std::span<const std::uint32_t> here = sorted[bucket];
        for (std::size_t i = 0; i < here.size(); ++i) {
            for (const std::uint32_t other : here.first(i)) add_crossing(strokes[here[i]], strokes[other], crossings);
        }
    }
    return crossings;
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
    if (strokes.empty()) return strokes;
    const Buckets buckets{strokes};
    weld(strokes, buckets, tolerance);

    std::vector<GridPoint> points = ends_of(strokes);
    strokes = bend_through(points, strokes, buckets, tolerance, [&](const Stroke& stroke, GridPoint point) {
        const Segment relative{in_steps(stroke.from - point), in_steps(stroke.to - point)};
        return length_squared(offset_to(relative, {})) <= tolerance * tolerance;
    });

    const std::vector<GridPoint> crossings = crossings_of(strokes, buckets);
    points.insert(points.end(), crossings.begin(), crossings.end());
    sort_unique(points);
    strokes = bend_through(points, strokes, buckets, 1, passes_pixel);

    // A piece that has been bent may now run exactly over a point that its stroke missed.
    return bend_through(points, strokes, buckets, 0, [](const Stroke& stroke, GridPoint point) {
        return side(stroke.from, stroke.to, point) == 0 && dot(stroke.from - point, stroke.to - point) < 0;
    });
}

}  // namespace wend::bake
