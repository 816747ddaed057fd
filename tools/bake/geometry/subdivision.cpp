#include "subdivision.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/bake/support/interner.hpp>

namespace wend::bake {
namespace {

/// A figure's winding number somewhere, or the change in it across an edge.
struct Winding {
    std::uint32_t figure = 0;
    int turns = 0;
};

bool covers(Coverage coverage, int winding) {
    if (coverage == Coverage::unwound || coverage == Coverage::unwound_and_strokes) return winding <= 0;
    return (coverage == Coverage::outside) == (winding == 0);
}

bool covers_strokes(Coverage coverage) {
    return coverage == Coverage::strokes || coverage == Coverage::inside_and_strokes ||
           coverage == Coverage::unwound_and_strokes;
}

/// The distinct edges of an arrangement, and the figures that run along each.
struct Network {
    std::vector<GridPoint> points;
    std::vector<Constraint> edges;
    std::vector<std::uint32_t> first_uses;  ///< One more than there are edges.
    std::vector<Winding> uses;              ///< Each is how much greater the figure's winding is on the edge's left.

    std::span<const Winding> uses_of(std::size_t edge) const { return baked::Lists<Winding>{first_uses, uses}[edge]; }
};

Network merge_strokes(const std::vector<Stroke>& strokes) {
    Network network;
    for (const Stroke& stroke : strokes) network.points.insert(network.points.end(), {stroke.from, stroke.to});
    sort_unique(network.points);
    const auto number = [&](GridPoint point) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(network.points, point) - network.points.begin());
    };

    std::vector<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, int>> sorted;
    for (const Stroke& stroke : strokes) {
        const std::uint32_t from = number(stroke.from);
        const std::uint32_t to = number(stroke.to);
        sorted.emplace_back(std::min(from, to), std::max(from, to), stroke.tag, from < to ? 1 : -1);
    }
    std::ranges::sort(sorted);
    for (const auto& [from, to, figure, turns] : sorted) {
        if (network.edges.empty() || network.edges.back().from != from || network.edges.back().to != to) {
            network.edges.push_back({from, to});
            network.first_uses.push_back(index32(network.uses.size()));
        }
        network.uses.push_back({figure, turns});
    }
    network.first_uses.push_back(index32(network.uses.size()));
    return network;
}

/// Gives every triangle a value, starting with `outermost` at the frame. `across(value, edge)` gives the value beyond a
/// constrained edge, and is called once for each face.
std::vector<std::uint32_t> flood(const Triangulation& mesh, std::uint32_t outermost, auto across) {
    std::vector<std::uint32_t> values(mesh.edges.size() / 3, no_index);
    std::vector<std::uint32_t> borders;
    std::vector<std::uint32_t> pending;
    const auto fill_face = [&](std::uint32_t start, std::uint32_t value) {
        values[start] = value;
        for (pending = {start}; !pending.empty();) {
            const std::uint32_t first = 3 * pending.back();
            pending.pop_back();
            for (std::uint32_t edge = first; edge < first + 3; ++edge) {
                const std::uint32_t twin = mesh.edges[edge].twin;
                if (twin == no_index || values[baked::triangle_of(twin)] != no_index) continue;
                if (mesh.edges[edge].constraint) {
                    borders.push_back(edge);
                } else {
                    pending.push_back(baked::triangle_of(twin));
                    values[pending.back()] = value;
                }
            }
        }
    };

    const auto on_frame = std::ranges::find(mesh.edges, no_index, &Triangulation::Edge::twin) - mesh.edges.begin();
    fill_face(baked::triangle_of(static_cast<std::uint32_t>(on_frame)), outermost);
    while (!borders.empty()) {
        const std::uint32_t edge = borders.back();
        borders.pop_back();
        const std::uint32_t beyond = baked::triangle_of(mesh.edges[edge].twin);
        if (values[beyond] == no_index) fill_face(beyond, across(values[baked::triangle_of(edge)], edge));
    }
    return values;
}

/// A constraint, and the sets of labels on and beside it.
struct Border {
    Constraint ends;
    std::uint32_t left = 0;
    std::uint32_t on = 0;
    std::uint32_t right = 0;
};

/// Works out which labels lie on each side of each edge.
class Labeller {
public:
    Labeller(const Drawing& drawing, const Network& network, FunctionRef<bool(Label)> hides_others)
        : figures_{drawing.figures()}, network_{network}, hides_others_{hides_others} {
        for (std::uint32_t i = 0; i < figures_.size(); ++i) {
            if (covers(figures_[i].coverage, 0)) inverted_.push_back(i);
        }
        add_face({});
    }

    const std::vector<LabelSet>& sets() const { return sets_.values(); }
    std::uint32_t outermost_set() const { return faces_.front().set; }

    /// The edges at which something changes.
    std::vector<Border> find_borders(const Triangulation& mesh) {
        const std::vector<std::uint32_t> faces = flood(mesh, 0, [&](std::uint32_t face, std::uint32_t edge) {
            const std::uint32_t crossed = mesh.edges[edge].constraint.index;
            const bool from_left = mesh.edges[edge].vertex == network_.edges[crossed].from;
            return add_face(wound_across(faces_[face].windings, crossed, from_left ? -1 : 1));
        });

        std::vector<Border> borders;
        for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
            const auto& [vertex, twin, constraint] = mesh.edges[edge];
            if (!constraint || vertex != network_.edges[constraint.index].from) continue;
            Border border{.ends = network_.edges[constraint.index],
                          .left = faces_[faces[baked::triangle_of(edge)]].set,
                          .right = faces_[faces[baked::triangle_of(twin)]].set};
            border.on = set_on(border, constraint.index);
            if (border.on != border.left || border.on != border.right) borders.push_back(border);
        }
        return borders;
    }

private:
    struct Face {
        std::vector<Winding> windings;  ///< Those that are not zero.
        std::uint32_t set = 0;
    };

    std::vector<Winding> wound_across(std::vector<Winding> windings, std::uint32_t edge, int sign) const {
        for (const Winding& use : network_.uses_of(edge)) {
            if (figures_[use.figure].coverage == Coverage::strokes) continue;
            auto winding = std::ranges::lower_bound(windings, use.figure, {}, &Winding::figure);
            if (winding == windings.end() || winding->figure != use.figure)
                winding = windings.insert(winding, {use.figure});
            winding->turns += sign * use.turns;
        }
        std::erase_if(windings, [](const Winding& winding) { return winding.turns == 0; });
        return windings;
    }

    std::uint32_t add_face(std::vector<Winding> windings) {
        LabelSet labels;
        for (const Winding& winding : windings) {
            if (covers(figures_[winding.figure].coverage, winding.turns))
                labels.push_back(figures_[winding.figure].label);
        }
        for (const std::uint32_t figure : inverted_) {
            if (!std::ranges::binary_search(windings, figure, {}, &Winding::figure))
                labels.push_back(figures_[figure].label);
        }
        faces_.push_back({std::move(windings), intern(std::move(labels))});
        return index32(faces_.size() - 1);
    }

    std::uint32_t set_on(const Border& border, std::uint32_t edge) {
        LabelSet labels = sets()[border.left];
        labels.insert(labels.end(), sets()[border.right].begin(), sets()[border.right].end());
        for (const Winding& use : network_.uses_of(edge)) {
            const auto [label, coverage] = figures_[use.figure];
            if (covers_strokes(coverage)) labels.push_back(label);
        }
        return intern(std::move(labels));
    }

    std::uint32_t intern(LabelSet labels) {
        sort_unique(labels);
        const auto greatest = std::find_if(labels.rbegin(), labels.rend(), hides_others_);
        return sets_(greatest == labels.rend() ? labels : LabelSet{*greatest});
    }

    const std::vector<Drawing::Figure>& figures_;
    const Network& network_;
    FunctionRef<bool(Label)> hides_others_;
    std::vector<std::uint32_t> inverted_;
    std::vector<Face> faces_;
    Interner<LabelSet> sets_;
};

/// Joins borders that go straight on, with nothing else meeting them and nothing changing.
std::vector<Border> join_straight_runs(std::vector<Border> borders, std::span<const GridPoint> points) {
    // Points are sorted and each border runs from the lesser, so a straight run is a chain of ends to starts.
    std::ranges::sort(borders, {}, [](const Border& border) { return std::pair{border.ends.from, border.ends.to}; });
    std::vector<std::uint32_t> degrees(points.size());
    for (const Border& border : borders) {
        ++degrees[border.ends.from];
        ++degrees[border.ends.to];
    }

    std::vector<Border> joined;
    std::vector<std::uint32_t> ending_at(points.size(), no_index);
    for (const Border& border : borders) {
        const auto [from, to] = border.ends;
        std::uint32_t run = degrees[from] == 2 ? ending_at[from] : no_index;
        const auto continues = [&](const Border& before) {
            return before.left == border.left && before.on == border.on && before.right == border.right &&
                   side(points[before.ends.from], points[from], points[to]) == 0;
        };
        if (run == no_index || !continues(joined[run])) {
            run = index32(joined.size());
            joined.push_back(border);
        }
        joined[run].ends.to = to;
        ending_at[to] = run;
    }
    return joined;
}

/// Renumbers the ends of `borders`, and gives the points that they use.
std::vector<GridPoint> drop_unused(std::span<const GridPoint> points, std::span<Border> borders) {
    std::vector<GridPoint> used;
    std::vector<std::uint32_t> numbers(points.size(), no_index);
    for (Border& border : borders) {
        for (std::uint32_t* end : {&border.ends.from, &border.ends.to}) {
            if (numbers[*end] == no_index) {
                numbers[*end] = index32(used.size());
                used.push_back(points[*end]);
            }
            *end = numbers[*end];
        }
    }
    return used;
}

}  // namespace

Subdivision subdivide(const Drawing& drawing, FunctionRef<bool(Label)> hides_others) {
    // The first triangulation, of every stroke, only serves to find the faces. The second leaves out what they hide.
    const Network network = merge_strokes(arrange(drawing.strokes(), drawing.grid().tolerance / drawing.grid().step));
    Labeller labeller{drawing, network, hides_others};
    std::vector<Border> borders =
        join_straight_runs(labeller.find_borders(triangulate(network.points, network.edges)), network.points);

    Subdivision result{.sets = labeller.sets()};
    std::vector<GridPoint> points = drop_unused(network.points, borders);
    std::vector<Constraint> constraints;
    for (const Border& border : borders) {
        constraints.push_back(border.ends);
        result.border_sets.push_back(border.on);
    }
    result.mesh = triangulate(std::move(points), constraints);
    result.triangle_sets = flood(result.mesh, labeller.outermost_set(), [&](std::uint32_t, std::uint32_t edge) {
        const Border& border = borders[result.mesh.edges[edge].constraint.index];
        return result.mesh.edges[edge].vertex == border.ends.from ? border.right : border.left;
    });
    return result;
}

}  // namespace wend::bake
