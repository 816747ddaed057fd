#pragma once

#include <span>
#include <vector>

#include <wend/base/ids.hpp>

namespace wend::bake {

struct Components {
    std::vector<std::uint32_t> of_vertex;
    std::uint32_t count = 0;
};

/// The strongly connected components of a directed graph, whose arcs are given as pairs of vertices.
Components strong_components(std::size_t vertices, std::span<const std::pair<std::uint32_t, std::uint32_t>> arcs);

}  // namespace wend::bake
