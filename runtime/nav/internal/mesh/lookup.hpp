#pragma once

#include <wend/nav/internal/label_query.hpp>

#include "beams.hpp"
#include "route.hpp"
#include "visitor.hpp"

namespace wend::mesh {

/// Reads the shortest route on the bare mesh from the labels. A lamp at each end finds the bends that a taut string
/// could turn round first, and the links in view, and their labels are merged.
class Lookup {
public:
    explicit Lookup(Memory memory)
        : beams_{memory}, entrances_{memory}, exits_{memory}, labels_{memory}, vertices_{memory} {}

    /// Gives its cost as the index counts it, if there is one. The visitor's index must have labels.
    std::optional<double> find(const Visitor& visitor, const Place& start, const Place& goal, Route& route);

private:
    class PortFinder;

    std::pmr::vector<Beam> beams_;
    std::pmr::vector<LabelQuery::End> entrances_;
    std::pmr::vector<LabelQuery::End> exits_;
    LabelQuery labels_;
    std::pmr::vector<std::uint32_t> vertices_;
};

}  // namespace wend::mesh
