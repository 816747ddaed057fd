#pragma once

#include <wend/act/troupe.hpp>

namespace wend::act {

struct Part;
struct Theatre;

/// Where to stand to press a switch.
struct Lever {
    SwitchId id;
    Position stand;
};

/// Works doors for the performers.
class Porter {
public:
    Porter(const Catalog& catalog, Memory memory);

    /// The doors that a performer's paths may count on opening by hand, besides those that it has keys for.
    Filter filter_for(const Part& part) const;
    /// And those that a switch works.
    Filter filter_with_levers(const Part& part) const;
    /// For a goal that cannot be reached as things stand: the next switch to press, if any would help.
    std::optional<Lever> lever_toward(Theatre& theatre, const Part& part, const Position& goal);

    void update(Theatre& theatre, std::span<const CrowdEvent> events);
    void fields(Archive& archive, const Catalog& catalog);

private:
    struct Passage {
        DoorId door;
        AgentHandle agent;
    };
    struct Ajar {
        DoorId door;
        std::uint64_t opener = 0;
    };

    bool is_in_use(Theatre& theatre, DoorId id) const;

    std::pmr::vector<DoorId> doors_;  ///< Those that open by hand, and then those that a lever works.
    std::size_t by_hand_ = 0;
    std::pmr::vector<SwitchId> levers_;  ///< The switches that no trigger presses.
    std::pmr::vector<Passage> passages_;
    std::pmr::vector<Ajar> ajar_;
};

}  // namespace wend::act
