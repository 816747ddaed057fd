#include "hub_order.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/base/ids.hpp>
#include <wend/core/internal/min_heap.hpp>

namespace wend::bake {
namespace {

/// All the trees, laid out depth first so that each subtree is one run.
class Forest {
public:
    Forest(std::span<const PathTree> trees, std::size_t vertices) : scores_(vertices), holders_(vertices) {
        for (const PathTree& tree : trees) add(tree);
        places_ = make_lists<std::uint32_t>(store_, vertices, [&](auto add_place) {
            for (std::uint32_t i = 0; i < twigs_.size(); ++i) add_place(twigs_[i].vertex, i);
        });
    }

    /// The paths that a vertex would cover, for each label that it would be added to.
    double merit(std::uint32_t vertex) const {
        return static_cast<double>(scores_[vertex]) / (holders_[vertex] + wariness);
    }
    bool holds(std::uint32_t vertex) const { return !places_[vertex].empty(); }

    /// Removes every path that passes through `vertex`.
    void cover(std::uint32_t vertex) {
        for (const std::uint32_t place : places_[vertex]) {
            const std::uint32_t paths = twigs_[place].paths;
            if (paths == 0) continue;
            for (std::uint32_t above = twigs_[place].parent; above != no_index; above = twigs_[above].parent) {
                remove(twigs_[above], paths);
            }
            for (std::uint32_t below = place; below < twigs_[place].end;) {
                Twig& twig = twigs_[below];
                below = twig.paths == 0 ? twig.end : below + 1;
                holders_[twig.vertex] -= twig.paths == 0 ? 0 : 1;
                remove(twig, twig.paths);
            }
        }
    }

private:
    /// A vertex that few trees hold is judged on little evidence, and would look better than it is.
    static constexpr double wariness = 8;

    struct Twig {
        std::uint32_t vertex = 0;
        std::uint32_t parent = no_index;
        std::uint32_t end = 0;    ///< Of its subtree.
        std::uint32_t paths = 0;  ///< From the root through it, that are not yet covered.
    };

    void add(const PathTree& tree) {
        std::vector<std::uint32_t> sizes(tree.size(), 1);
        for (std::size_t i = tree.size(); i-- > 1;) sizes[tree[i].parent] += sizes[i];

        const std::uint32_t root = index32(twigs_.size());
        twigs_.resize(twigs_.size() + tree.size());
        std::vector<std::uint32_t> places(tree.size(), root);
        std::vector<std::uint32_t> next_child(tree.size());
        for (std::size_t i = 0; i < tree.size(); ++i) {
            if (i > 0) places[i] = std::exchange(next_child[tree[i].parent], next_child[tree[i].parent] + sizes[i]);
            next_child[i] = places[i] + 1;
            twigs_[places[i]] = {tree[i].vertex, i > 0 ? places[tree[i].parent] : no_index, places[i] + sizes[i],
                                 sizes[i]};
            if (i > 0) scores_[tree[i].vertex] += sizes[i];
            ++holders_[tree[i].vertex];
        }
    }

    /// A root lies on every path of its tree only because it was sampled, so that earns it nothing.
    void remove(Twig& twig, std::uint32_t paths) {
        twig.paths -= paths;
        if (twig.parent != no_index) scores_[twig.vertex] -= paths;
    }

    std::vector<Twig> twigs_;
    std::vector<std::uint64_t> scores_;
    std::vector<std::uint32_t> holders_;
    baked::Store store_;
    baked::Lists<std::uint32_t> places_;
};

}  // namespace

std::vector<std::uint32_t> choose_hubs(std::span<const PathTree> trees, std::size_t vertices, std::size_t count) {
    Forest forest{trees, vertices};
    MinHeap<std::pair<double, std::uint32_t>> candidates;
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        if (forest.holds(vertex)) candidates.push({-forest.merit(vertex), vertex});
    }

    std::vector<std::uint32_t> hubs;
    while (hubs.size() < count && !candidates.empty()) {
        const auto [listed, vertex] = candidates.pop();
        if (forest.merit(vertex) < -listed) {
            candidates.push({-forest.merit(vertex), vertex});
        } else {
            forest.cover(vertex);
            hubs.push_back(vertex);
        }
    }
    return hubs;
}

}  // namespace wend::bake
