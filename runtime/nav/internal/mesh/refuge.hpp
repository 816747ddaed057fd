#pragma once

#include "surroundings.hpp"

namespace wend::mesh {

/// Chooses where to run from a threat, among samples of the ground that is within `limit`.
class Refuge {
public:
    Refuge(Visitor& visitor, Surroundings& surroundings, Memory memory)
        : visitor_{visitor}, surroundings_{surroundings}, samples_{memory}, own_costs_{memory}, threat_costs_{memory} {}

    Place far_from(const Position& threat, Place start, double limit);
    Place hidden_from(const Position& threat, Place start, double limit);

private:
    void take_samples(const Place& start, std::span<const Patch> patches, double limit);
    bool is_hidden(const Place& place, const Position& threat) const;

    Visitor& visitor_;
    Surroundings& surroundings_;
    Sites samples_;  ///< The start is the first.
    std::pmr::vector<double> own_costs_;
    std::pmr::vector<double> threat_costs_;
};

}  // namespace wend::mesh
