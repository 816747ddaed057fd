#include "roles.hpp"

#include <wend/base/internal/sort_unique.hpp>

namespace wend {
namespace {

/// Puts those with no path after all that have one, and still in order of distance.
constexpr double no_way = 1e12;

}  // namespace

RoleDealer::RoleDealer(Cast& cast, Attention& attention, double window, Memory memory)
    : cast_{cast},
      attention_{attention},
      window_{window},
      memory_{memory},
      holders_{memory},
      nearest_{memory},
      ways_{cast.scene.level().catalog().agents.size(), memory},
      path_{memory} {}

void RoleDealer::prepare_for(AgentId agent) {
    std::optional<Ways>& ways = ways_[agent.index];
    if (!ways) ways.emplace(Ways{Pathfinder{cast_.scene, agent, memory_}, MeshQueries{cast_.scene, agent, memory_}});
}

void RoleDealer::deal() {
    std::pmr::vector<std::uint64_t>& stirred = attention_.stirred();
    if (stirred.empty()) return;
    sort_unique(stirred);
    holders_.clear();
    for (std::uint32_t slot = 0; slot < cast_.minds.size(); ++slot) {
        const std::optional<Interest>& held = cast_.minds[slot].held;
        if (held && cast_.observer_of(slot).takes_roles && std::ranges::binary_search(stirred, held->cause))
            holders_.push_back(
                {held->cause, distance(held->at.point(), cast_.actors[slot].given.position.point()), slot});
    }
    stirred.clear();

    std::ranges::sort(holders_, std::less{});
    for (auto first = holders_.begin(); first != holders_.end();) {
        const auto end = std::ranges::upper_bound(first, holders_.end(), first->cause, {}, &Holder::cause);
        deal_among({std::exchange(first, end), end});
    }
}

void RoleDealer::deal_among(std::span<Holder> group) {
    if (group.size() == 1) return give(group.front(), Role::investigator);
    const bool has_newcomer =
        std::ranges::any_of(group, [&](const Holder& any) { return interest_of(any).role == Role::none; });
    for (const Holder& holder : group)
        cast_.minds[holder.slot].is_open_to_roles = has_newcomer && cast_.minds[holder.slot].held_for < window_;
    const auto count = [&](Role role) {
        return static_cast<std::size_t>(std::ranges::count_if(
            group, [&](const Holder& any) { return !is_free(any) && interest_of(any).role == role; }));
    };
    // A captain leads even if it is the nearest. Among equals, the nearest is wanted for investigating.
    const auto [lowest, highest] =
        std::ranges::minmax(group, {}, [&](const Holder& any) { return cast_.observer_of(any.slot).rank; });
    if (cast_.observer_of(lowest.slot).rank < cast_.observer_of(highest.slot).rank && count(Role::leader) == 0)
        choose_leader(group);

    const std::size_t wanted =
        std::min<std::size_t>(cast_.scene.level()[interest_of(group.front()).kind].investigators, group.size() - 1);
    if (const std::size_t have = count(Role::investigator); have < wanted) choose_investigators(group, wanted - have);
    if (count(Role::leader) == 0) choose_leader(group);
    for (const Holder& holder : group) {
        if (is_free(holder)) give(holder, Role::bystander);
    }
}

void RoleDealer::choose_leader(std::span<const Holder> group) {
    const Holder* best = nullptr;
    for (const Holder& holder : group) {
        if (is_free(holder) && (!best || cast_.observer_of(holder.slot).rank > cast_.observer_of(best->slot).rank))
            best = &holder;
    }
    if (best) give(*best, Role::leader);
}

void RoleDealer::choose_investigators(std::span<Holder> group, std::size_t count) {
    const double from_link = gap_to_a_link(interest_of(group.front()).at);
    nearest_.clear();
    for (const Holder& holder : group) {
        if (!is_free(holder)) continue;
        const double least =
            std::min(holder.distance, from_link + gap_to_a_link(cast_.actors[holder.slot].given.position));
        if (nearest_.size() == count && least >= nearest_.back().distance) continue;
        const Holder by_path{holder.cause, way_for(holder), holder.slot};
        nearest_.insert(std::ranges::upper_bound(nearest_, by_path, std::less{}), by_path);
        if (nearest_.size() > count) nearest_.pop_back();
    }
    for (const Holder& holder : nearest_) give(holder, Role::investigator);
}

double RoleDealer::gap_to_a_link(const Position& at) const {
    double least = infinity;
    for (const Link& link : cast_.scene.level().catalog().links) {
        for (const Position& end : {link.from, link.to}) {
            if (end.floor == at.floor) least = std::min(least, distance(at.point(), end.point()));
        }
    }
    return least;
}

/// The length of its path, and the costs of the links on it.
double RoleDealer::way_for(const Holder& holder) {
    const Level& level = cast_.scene.level();
    const AgentId agent = cast_.observer_of(holder.slot).agent;
    std::optional<Ways>& ways = ways_[agent.index];
    if (!ways) return no_way;

    // A lamp is on a wall, and a guard may be leaning on one.
    const double leeway = 2 * (level[agent].radius + level.catalog().spacing.x);
    const MeshPoint from = ways->mesh.nearest_point(cast_.actors[holder.slot].given.position, leeway);
    const MeshPoint to = ways->mesh.nearest_point(interest_of(holder).at, leeway);
    if (!from || !to || ways->finder.find(from.at, to.at, path_) != PathStatus::found) return no_way + holder.distance;
    double way = path_.length + distance(from.at.point(), cast_.actors[holder.slot].given.position.point()) +
                 distance(to.at.point(), interest_of(holder).at.point());
    for (const Leg& leg : path_.legs) way += leg.link ? level[leg.link].cost : 0;
    return way;
}

bool RoleDealer::is_free(const Holder& holder) {
    return cast_.minds[holder.slot].is_open_to_roles || interest_of(holder).role == Role::none ||
           interest_of(holder).role == Role::bystander;
}

void RoleDealer::give(const Holder& holder, Role role) {
    Interest& interest = interest_of(holder);
    cast_.minds[holder.slot].is_open_to_roles = false;
    if (std::exchange(interest.role, role) == role) return;
    const double lowered = std::min(interest.full_priority, cast_.scene.level()[interest.kind].bystander_priority);
    interest.priority = role == Role::bystander ? lowered : interest.full_priority;
    attention_.report(SenseEventKind::role_given, holder.slot);
}

}  // namespace wend
