#include <gtest/gtest.h>

#include <wend/bake/index/hub_labels.hpp>
#include <wend/nav/internal/label_query.hpp>

#include "support/random.hpp"

namespace wend::bake {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Small weights, so that many routes tie.
Matrix random_weights(test::Random& random, bool is_symmetric) {
    const std::size_t size = 1 + random.below(70);
    Matrix weights(size, std::vector<double>(size, infinity));
    for (std::size_t i = 0; i < 2 * size; ++i) {
        const std::size_t from = random.below(size);
        const std::size_t to = random.below(size);
        if (from == to) continue;
        weights[from][to] = static_cast<double>(1 + random.below(4));
        if (is_symmetric) weights[to][from] = weights[from][to];
    }
    return weights;
}

Digraph digraph_of(const Matrix& weights) {
    Digraph graph(weights.size());
    for (std::uint32_t from = 0; from < weights.size(); ++from) {
        for (std::uint32_t to = 0; to < weights.size(); ++to) {
            if (weights[from][to] < infinity)
                graph[from].push_back({to, static_cast<std::uint32_t>(weights[from][to])});
        }
    }
    return graph;
}

Matrix floyd_warshall(Matrix distances) {
    for (std::size_t via = 0; via < distances.size(); ++via) {
        distances[via][via] = 0;
        for (std::vector<double>& row : distances) {
            for (std::size_t to = 0; to < row.size(); ++to) row[to] = std::min(row[to], row[via] + distances[via][to]);
        }
    }
    return distances;
}

TEST(HubLabels, GiveFloydWarshallsDistancesAndRoutesOfThatLength) {
    for (std::uint64_t seed = 0; seed < test::seeds(40); ++seed) {
        test::Random random{seed};
        const Matrix weights = random_weights(random, seed % 2 == 0);
        const Matrix distances = floyd_warshall(weights);
        baked::Store store;
        const baked::HubLabels labels =
            make_hub_labels(digraph_of(weights), 1'000'000, Workers{3}, store, [](double) {});
        LabelQuery query{default_memory()};
        std::pmr::vector<std::uint32_t> route;
        for (std::uint32_t to = 0; to < weights.size(); ++to) {
            query.reset(labels);
            query.add_goal({to, 0});
            for (std::uint32_t from = 0; from < weights.size(); ++from) {
                ASSERT_EQ(query.distance_from(from), distances[from][to]) << seed;
                if (distances[from][to] == infinity) continue;
                query.route_from(from, route);
                double length = 0;
                for (std::size_t i = 1; i < route.size(); ++i) length += weights[route[i - 1]][route[i]];
                ASSERT_EQ(std::tuple(route.front(), route.back(), length), std::tuple(from, to, distances[from][to]))
                    << seed;
            }
        }
    }
}

}  // namespace
}  // namespace wend::bake
