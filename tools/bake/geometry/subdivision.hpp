#pragma once

#include <wend/base/function_ref.hpp>

#include "drawing.hpp"
#include "triangulation.hpp"

namespace wend::bake {

/// A triangulation that has an edge wherever the labels change, and no other constraint.
struct Subdivision {
    Triangulation mesh;
    std::vector<LabelSet> sets;
    std::vector<std::uint32_t> triangle_sets;  ///< For each triangle, its number in `sets`.
    std::vector<std::uint32_t> border_sets;  ///< Likewise for each constraint: its own labels and those of both sides.

    const LabelSet& inside(std::uint32_t triangle) const { return sets[triangle_sets[triangle]]; }
    const LabelSet& along(std::uint32_t edge) const {
        const Id<Constraint> border = mesh.edges[edge].constraint;
        return border ? sets[border_sets[border.index]] : inside(baked::triangle_of(edge));
    }
};

/// Figures with one label merge. Where there are labels that pass `hides_others`, only the greatest of them is kept.
Subdivision subdivide(const Drawing& drawing, FunctionRef<bool(Label)> hides_others);

}  // namespace wend::bake
