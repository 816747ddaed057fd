#pragma once

#include <wend/nav/mesh_queries.hpp>
#include <wend/nav/pathfinder.hpp>

#include "attention.hpp"

namespace wend {

/// Shares out the roles among those who are minding one thing. There is no group: it finds them afresh whenever one
/// comes or goes. A leader or an investigator keeps its role, unless it is left alone, or another comes within `window`
/// seconds of its own noticing.
class RoleDealer {
public:
    RoleDealer(Cast& cast, Attention& attention, double window, Memory memory);

    /// Before it deals to one of that body.
    void prepare_for(AgentId agent);
    void deal();

private:
    struct Holder {
        std::uint64_t cause = 0;
        double distance = 0;  ///< In a straight line, and then perhaps by path.
        std::uint32_t slot = 0;

        friend auto operator<=>(const Holder&, const Holder&) = default;
    };

    struct Ways {
        Pathfinder finder;
        MeshQueries mesh;
    };

    void deal_among(std::span<Holder> group);
    void choose_leader(std::span<const Holder> group);
    void choose_investigators(std::span<Holder> group, std::size_t count);
    double gap_to_a_link(const Position& at) const;
    double way_for(const Holder& holder);
    Interest& interest_of(const Holder& holder) {
        return *cast_.minds[holder.slot].held;
    }  // NOLINT(bugprone-unchecked-optional-access)
    bool is_free(const Holder& holder);
    void give(const Holder& holder, Role role);

    Cast& cast_;
    Attention& attention_;
    double window_;
    Memory memory_;
    std::pmr::vector<Holder> holders_;
    std::pmr::vector<Holder> nearest_;
    std::pmr::vector<std::optional<Ways>> ways_;  ///< For each of the level's agents.
    Path path_;
};

}  // namespace wend
