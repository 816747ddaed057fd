#include "components.hpp"

#include "collections.hpp"

namespace wend::bake {

// Kosaraju's method: flood the reversed graph from each vertex, in the reverse of the order in which a depth-first
// search is done with them.
Components strong_components(std::size_t vertices, std::span<const std::pair<std::uint32_t, std::uint32_t>> arcs) {
    baked::Store scratch;
    const auto lists = [&](bool is_reversed) {
        return make_lists<std::uint32_t>(scratch, vertices, [&](auto add) {
            for (const auto& [from, to] : arcs) is_reversed ? add(to, from) : add(from, to);
        });
    };
    const baked::Lists<std::uint32_t> ahead = lists(false);
    const baked::Lists<std::uint32_t> behind = lists(true);

    std::vector<std::uint32_t> finished;
    std::vector<std::uint32_t> arcs_taken(vertices, no_index);
    std::vector<std::uint32_t> stack;
    const auto enter = [&](std::uint32_t vertex) {
        if (arcs_taken[vertex] != no_index) return;
        arcs_taken[vertex] = 0;
        stack.push_back(vertex);
    };
    for (std::uint32_t root = 0; root < vertices; ++root) {
        for (enter(root); !stack.empty();) {
            const std::uint32_t vertex = stack.back();
            if (arcs_taken[vertex] < ahead[vertex].size()) {
                enter(ahead[vertex][arcs_taken[vertex]++]);
            } else {
                finished.push_back(vertex);
                stack.pop_back();
            }
        }
    }

    Components components{std::vector(vertices, no_index)};
    for (; !finished.empty(); finished.pop_back()) {
        if (components.of_vertex[finished.back()] != no_index) continue;
        for (stack = {finished.back()}; !stack.empty();) {
            const std::uint32_t vertex = stack.back();
            stack.pop_back();
            if (components.of_vertex[vertex] != no_index) continue;
            components.of_vertex[vertex] = components.count;
            stack.insert(stack.end(), behind[vertex].begin(), behind[vertex].end());
        }
        ++components.count;
    }
    return components;
}

}  // namespace wend::bake
