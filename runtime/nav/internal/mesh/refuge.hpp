#pragma once

#include "surroundings.hpp"

namespace wend::mesh {

/// Chooses where to run from a threat, among samples of the ground that is within `limit`.
class Refuge {
public:
    Refuge(const Visitor& visitor, Surroundings& surroundings, Memory memory)
        : visitor_{visitor}, surroundings_{surroundings}, samples_{memory}, races_{memory} {}

    Place far_from(const Position& threat, const Place& start, double limit);
    Place hidden_from(const Position& threat, const Place& start, double limit);

private:
    /// What it costs each to get to a sample.
    struct Race {
        double agent = infinity;
        double threat = infinity;
    };

    void take_samples(const Place& start, std::span<const Patch> patches, double limit);
    bool is_hidden(const Place& place, const Position& threat) const;

    const Visitor& visitor_;
    Surroundings& surroundings_;
    Sites samples_;  ///< The start is the first.
    std::pmr::vector<Race> races_;
};

}  // namespace wend::mesh
