#include "hub_labels.hpp"

#include <cmath>

#include <wend/bake/support/collections.hpp>
#include <wend/core/internal/min_heap.hpp>

#include "hub_order.hpp"

namespace wend::bake {
namespace {

/// The vertices in one round's sample trees, for each vertex of the graph.
constexpr std::size_t sample_depth = 8;
constexpr std::uint64_t unreached = std::uint64_t{1} << 40U;

/// One direction's labels as they grow, and the arcs along which a hub's search adds to them.
struct Side {
    explicit Side(Digraph graph) : arcs{std::move(graph)}, entries(arcs.size()), steps(arcs.size()) {}

    baked::Labels keep(baked::Store& store) const {
        return {make_lists(store, entries), make_lists(store, steps).items};
    }

    Digraph arcs;
    std::vector<std::vector<baked::HubEntry>> entries;
    std::vector<std::vector<baked::HubStep>> steps;
};

Digraph reversed(const Digraph& graph) {
    Digraph result(graph.size());
    for (std::uint32_t from = 0; from < graph.size(); ++from) {
        for (const WeightedArc arc : graph[from]) result[arc.to].push_back({from, arc.weight});
    }
    return result;
}

/// One thread's means of growing trees.
class alignas(64) Grower {
public:
    explicit Grower(std::size_t vertices) : via_hub_(vertices, unreached), best_(vertices) {}

    /// The shortest paths from `root` that no hub covers yet.
    PathTree grow(std::uint32_t root, const Side& side, const Side& opposite) {
        spread(opposite.entries[root]);
        PathTree tree;
        for (reach(root, 0, 0); !open_.empty();) {
            const std::uint64_t key = open_.pop();
            const auto vertex = static_cast<std::uint32_t>(key);
            const Best best = best_[vertex];
            if (key >> 32U != best.distance || is_covered(side.entries[vertex], best.distance)) continue;
            tree.push_back({vertex, best.distance, best.parent});
            for (const WeightedArc arc : side.arcs[vertex]) {
                reach(arc.to, std::uint64_t{best.distance} + arc.weight, index32(tree.size() - 1));
            }
        }
        for (const std::uint32_t vertex : touched_) best_[vertex] = {};
        touched_.clear();
        gather(opposite.entries[root]);
        return tree;
    }

    /// Adds a tree's root to the labels of its vertices, as the hub `rank`. The tree was grown before the hubs from
    /// `first_unseen` on were added, so what they cover is left out now: the labels are as if each hub had waited.
    std::size_t commit(const PathTree& tree, std::uint32_t rank, std::uint32_t first_unseen, Side& side,
                       const Side& opposite) {
        const auto unseen = [&](std::span<const baked::HubEntry> label) {
            std::size_t count = 0;
            while (count < label.size() && label[label.size() - 1 - count].hub >= first_unseen) ++count;
            return label.last(count);
        };
        const std::uint32_t root = tree.front().vertex;
        spread(unseen(opposite.entries[root]));
        std::vector<bool> is_added(tree.size());
        for (std::size_t i = 0; i < tree.size(); ++i) {
            const auto [vertex, distance, parent] = tree[i];
            if (i > 0 && (!is_added[parent] || is_covered(unseen(side.entries[vertex]), distance))) continue;
            const std::uint32_t toward = tree[parent].vertex;
            side.steps[vertex].push_back(i == 0 ? baked::HubStep{}
                                                : baked::HubStep::make(toward, index32(side.steps[toward].size() - 1)));
            side.entries[vertex].push_back({rank, distance});
            is_added[i] = true;
        }
        gather(unseen(opposite.entries[root]));
        return static_cast<std::size_t>(std::count(is_added.begin(), is_added.end(), true));
    }

private:
    struct Best {
        std::uint32_t distance = no_index;
        std::uint32_t parent = 0;
    };

    void spread(std::span<const baked::HubEntry> label) {
        for (const baked::HubEntry entry : label) via_hub_[entry.hub] = entry.distance;
    }
    void gather(std::span<const baked::HubEntry> label) {
        for (const baked::HubEntry entry : label) via_hub_[entry.hub] = unreached;
    }

    /// The latest hubs are the nearest, and so the likeliest to cover it.
    bool is_covered(std::span<const baked::HubEntry> label, std::uint32_t distance) const {
        return std::any_of(label.rbegin(), label.rend(),
                           [&](baked::HubEntry entry) { return via_hub_[entry.hub] + entry.distance <= distance; });
    }

    void reach(std::uint32_t vertex, std::uint64_t distance, std::uint32_t parent) {
        if (distance >= best_[vertex].distance) return;
        if (best_[vertex].distance == no_index) touched_.push_back(vertex);
        best_[vertex] = {static_cast<std::uint32_t>(distance), parent};
        open_.push(distance << 32U | vertex);
    }

    std::vector<std::uint64_t> via_hub_;
    std::vector<Best> best_;
    std::vector<std::uint32_t> touched_;
    MinHeap<std::uint64_t> open_;
};

class Labelling {
public:
    Labelling(const Digraph& graph, const Workers& workers)
        : workers_{workers},
          growers_(workers.size(), Grower{graph.size()}),
          is_hub_(graph.size()),
          roots_(graph.size()) {
        sides_.emplace_back(graph);
        if (Digraph back = reversed(graph); back != graph) sides_.emplace_back(std::move(back));
        std::iota(roots_.begin(), roots_.end(), 0U);
        std::ranges::sort(roots_, {}, scrambled);
    }

    std::size_t hubs() const { return hubs_; }

    std::size_t bytes() const {
        const std::size_t tables = sides_.size() * (is_hub_.size() + 1) * sizeof(std::uint32_t);
        return tables + entries_ * (sizeof(baked::HubEntry) + sizeof(baked::HubStep));
    }

    bool has_overlong_label() const {
        const auto is_overlong = [](const auto& label) { return label.size() > baked::HubStep::most_entries; };
        return std::ranges::any_of(sides_,
                                   [&](const Side& side) { return std::ranges::any_of(side.steps, is_overlong); });
    }

    /// Chooses and adds the next hubs: a fixed share more than there are, so that the rounds are few.
    void add_round() {
        const std::vector<std::uint32_t> chosen =
            choose_hubs(sample(), is_hub_.size(), std::max<std::size_t>(hubs_ / 2, 8));
        for (std::span rest{chosen}; !rest.empty();) {
            const std::size_t batch = std::min(rest.size(), std::max<std::size_t>(workers_.size(), hubs_ / 16));
            add_hubs(rest.first(batch));
            rest = rest.subspan(batch);
        }
    }

    baked::HubLabels keep(baked::Store& store) const {
        // A search along the arcs finds distances from the hub, and one against them finds distances to it.
        return {.to_hubs = sides_.back().keep(store),
                .from_hubs = sides_.size() == 2 ? sides_.front().keep(store) : baked::Labels{}};
    }

private:
    const Side& opposite(std::size_t side) const { return sides_[sides_.size() - 1 - side]; }

    std::vector<PathTree> sample() {
        std::erase_if(roots_, [&](std::uint32_t vertex) { return is_hub_[vertex]; });
        std::vector<PathTree> trees;
        for (std::size_t size = 0; size < sample_depth * is_hub_.size() && trees.size() < roots_.size();) {
            const std::size_t first = trees.size();
            trees.resize(std::min(first + std::max<std::size_t>(first / 4, 8), roots_.size()));
            workers_.for_each(trees.size() - first, [&](std::size_t i, std::size_t worker) {
                const std::size_t side = i % sides_.size();
                trees[first + i] = growers_[worker].grow(roots_[first + i], sides_[side], opposite(side));
            });
            for (const PathTree& tree : std::span{trees}.subspan(first)) size += tree.size();
        }
        std::ranges::rotate(roots_, roots_.begin() + std::ssize(trees));
        return trees;
    }

    void add_hubs(std::span<const std::uint32_t> vertices) {
        std::vector<PathTree> trees(vertices.size() * sides_.size());
        workers_.for_each(trees.size(), [&](std::size_t i, std::size_t worker) {
            const std::size_t side = i % sides_.size();
            trees[i] = growers_[worker].grow(vertices[i / sides_.size()], sides_[side], opposite(side));
        });
        for (std::size_t i = 0; i < trees.size(); ++i) {
            const std::size_t side = i % sides_.size();
            entries_ += growers_.front().commit(trees[i], index32(hubs_ + i / sides_.size()), index32(hubs_),
                                                sides_[side], opposite(side));
        }
        for (const std::uint32_t vertex : vertices) is_hub_[vertex] = true;
        hubs_ += vertices.size();
    }

    const Workers& workers_;
    std::vector<Side> sides_;  ///< Along the arcs, and against them unless that is the same.
    std::vector<Grower> growers_;
    std::vector<bool> is_hub_;
    std::vector<std::uint32_t> roots_;  ///< Those to sample from next come first.
    std::size_t hubs_ = 0;
    std::size_t entries_ = 0;
};

}  // namespace

baked::HubLabels make_hub_labels(const Digraph& graph, std::size_t budget, const Workers& workers, baked::Store& store,
                                 FunctionRef<void(double)> on_progress) {
    if (graph.size() > baked::HubStep::most_vertices) return {};
    Labelling labelling{graph, workers};
    while (labelling.hubs() < graph.size()) {
        labelling.add_round();
        if (labelling.bytes() > budget || labelling.has_overlong_label()) return {};
        // Each round takes about as long as the last.
        on_progress(std::log1p(static_cast<double>(labelling.hubs())) / std::log1p(static_cast<double>(graph.size())));
    }
    return labelling.keep(store);
}

}  // namespace wend::bake
