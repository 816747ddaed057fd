#pragma once

#include <wend/motion/crowd.hpp>

#include "public_maps.hpp"

/// A thousand agents that cross a public map at once, for the test and the benchmark alike.
namespace wend::test {

struct Migration {
    double radius = 0.35;
    bool reverses_every_other = false;
    std::uint64_t seed = 1;
    std::size_t agents = 1000;

    static constexpr double speed = 3.5;
    static constexpr double dt = 1. / 30;

    /// Rows of the scenario, drawn at random, with distinct starts and distinct goals.
    std::vector<PublicMap::Row> routes_on(const PublicMap& map) const;
    /// The map, with one agent of this radius.
    source::Level level_of(const PublicMap& map) const;
};

struct MigrationReport {
    double seconds_until_all_have_paths = 0;
    /// Those who came within 0.5 of their goal within three times their free travel time, plus 30 seconds.
    std::size_t arrived_in_time = 0;
    double mean_delay = 0;       ///< Of those: their time as a multiple of their free travel time.
    double deepest_overlap = 0;  ///< As a share of a diameter.
    double deepest_in_wall = 0;  ///< As a share of a radius.
    double seconds = 0;          ///< Until the last had arrived, or was late.
};

MigrationReport run(const Migration& migration, const PublicMap& map,
                    FunctionRef<void(const Crowd&, std::span<const AgentHandle>)> after_step = {});

}  // namespace wend::test
