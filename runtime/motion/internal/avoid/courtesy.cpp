#include "courtesy.hpp"

#include "solver.hpp"

namespace wend {
namespace {

// These were found by a search for the quickest and smoothest passage of doors, corridors and a circle. None is
// delicate.

/// The shares of its errand below which an agent is slowed, and held.
constexpr double slowed_below = 0.8;
constexpr double held_below = 0.6;
constexpr float seconds_before_pressing = 0.1F;
constexpr float seconds_of_urge = 1.2F;
constexpr float seconds_before_giving_up_rank = 3;

/// The gap that it keeps from a better, in radii, and how soon it opens it.
constexpr double berth = 0.25;
constexpr double seconds_to_clear = 0.18;
/// Two go the same way if the cosine between their courses is above this.
constexpr double same_way = -0.8;

constexpr double widest_veer = 1.35;
constexpr double veering_rate = 5;

/// Whether the cosine between a vector and a unit vector is above one that is positive.
bool points_along(Vec2 vector, Vec2 unit, double cosine) {
    const double along = dot(vector, unit);
    return along * std::abs(along) > cosine * cosine * length_squared(vector);
}

Rank own_rank(const Member& member, bool has_errand) {
    const Manners& manners = member.manners;
    const Temper& temper = member.temper;
    if (!manners.yields) return Rank::highest();
    if (!has_errand) return Rank::of_idler(manners.priority);
    return temper.urge > 0 ? Rank::of_one_held(manners.priority, temper.held_since, temper.lot)
                           : Rank::of_walker(manners.priority);
}

}  // namespace

Presence presence_of(const Member& member, const Follower& follower, std::uint32_t slot) {
    if (follower.stage == Stage::crossing) return {};
    const auto& [body, motion] = member.mover;
    const Temper& temper = member.temper;
    const bool is_ghost = follower.stage == Stage::emerging;
    const Position& at = is_ghost ? follower.exit : motion.position;
    const bool is_idle = member.is_steered ? member.is_content : member.errand == Vec2{};
    const bool is_only_returning = follower.order != Order::drive && follower.is_returning() && !member.is_steered;
    const bool has_errand = !is_idle && !is_only_returning;
    return {.point = at.point(),
            .velocity = Presence::Floats::of(motion.velocity),
            .wish = Presence::Floats::of(temper.wish),
            .rank = std::max(own_rank(member, has_errand || !temper.has_room), temper.lent_rank),
            .radius = static_cast<float>(body.radius),
            .slot = slot,
            .groups = member.manners.groups,
            .avoids = member.manners.yields && !is_ghost ? member.manners.avoids : 0,
            .course = has_errand && temper.out_of_queue == 0
                          ? Presence::Course::of(normalized(member.is_steered ? temper.wish : member.errand))
                          : Presence::Course{},
            .floor = static_cast<std::uint16_t>(at.floor.index),
            .priority = member.manners.priority,
            .is_still = is_idle && temper.wish == Vec2{},
            .is_pressing = temper.urge > 0 || temper.lent_rank != Rank{} || !member.manners.yields,
            .is_ghost = is_ghost,
            .meets_traffic = temper.meets_traffic};
}

Vec2 Courtesy::wish_for(Vec2 errand) {
    Temper& temper = member_.temper;
    temper.lent_rank = {};
    Vec2 wish = veered(errand);
    const Vec2 apart = parting(errand != Vec2{});
    if (!temper.is_in_heap && (me_.is_pressing || company_.pressing != 0)) wish = clear_of(settle_right_of_way(), wish);
    if (apart != Vec2{}) wish = limited(apart + wish / 2, member_.mover.body.max_speed);
    return temper.wish = wish;
}

/// The velocity that would take it out of those that it overlaps.
Vec2 Courtesy::parting(bool has_errand) {
    Temper& temper = member_.temper;
    const double max_speed = member_.mover.body.max_speed;
    temper.is_against_fellow = temper.is_in_heap = false;
    temper.has_room = true;
    Vec2 sum;
    bool is_deep = false;
    for_each_bit(company_.touching, [&](std::uint32_t i) {
        const Presence& other = company_[i];
        if (!me_.is_still && other.is_still && is_fellow(me_, other)) temper.is_against_fellow = true;
        if (!company_.is_overlapping(i) || (other.is_ghost && (me_.is_ghost ? other.slot > me_.slot : has_errand)))
            return;
        const double overlap = -company_.met.gap[i];
        temper.has_room = false;
        sum = sum + company_.away_from(i) * std::min(overlap / now_.dt, max_speed);
        if (overlap <= company_.met.reach[i] / 2) return;
        is_deep = true;
        temper.is_in_heap = temper.is_in_heap || !other.is_ghost;
    });
    if (!is_deep) return sum;
    // Pushes from all sides cancel out, and one into a corner leads nowhere.
    Rng whim{std::uint64_t{temper.lot} + now_.number / 8};
    return limited(sum, max_speed / 2) + direction_at(2 * pi * whim.unit()) * (0.8 * max_speed);
}

Vec2 Courtesy::veered(Vec2 errand) {
    Temper& temper = member_.temper;
    temper.meets_traffic = false;
    if (!temper.is_slowed && temper.veer == 0) return errand;
    double side = temper.is_slowed ? side_to_veer(normalized(errand)) : 0;
    if (side != 0 && std::abs(temper.veer) > widest_veer / 3) side = std::copysign(1, temper.veer);
    const double turn = (side != 0 ? veering_rate : veering_rate / 2) * now_.dt;
    temper.veer = static_cast<float>(std::clamp(side * widest_veer, temper.veer - turn, temper.veer + turn));
    return temper.veer == 0 ? errand : rotated(errand, direction_at(temper.veer));
}

/// It goes round the nearest in its way that is standing or coming toward it. For those that are coming, all keep to
/// the same hand unless they are almost past already, and so lanes form.
double Courtesy::side_to_veer(Vec2 ahead) {
    if (member_.is_nearly_there) return 0;

    const Encounters& met = company_.met;
    Bits in_the_way = 0;
    for (std::uint32_t i = 0; i < met.count; ++i) {
        const Vec2 offset = company_.offset_to(i);
        in_the_way |= Bits{all_of(dot(ahead, offset) > 0, std::abs(cross(ahead, offset)) <= met.reach[i])} << i;
    }
    double nearest = infinity;
    double side = 0;
    for_each_bit(in_the_way, [&](std::uint32_t i) {
        const Presence& other = company_[i];
        // One that is ahead in its queue is not coming, even if it steps back; but it may be veering from one that is.
        const bool is_coming = dot(other.course.vector(), ahead) > 0 ? other.meets_traffic
                                                                     : points_along(other.wish.vector(), -ahead, 0.4);
        if (!is_coming && (!other.is_still || !goes_round(i))) return;
        if (met.gap[i] >= nearest) return;
        nearest = met.gap[i];
        member_.temper.meets_traffic = is_coming && other.course;
        side = cross(ahead, company_.offset_to(i)) > (is_coming ? 0.9 : 0.01) * met.reach[i] ? -1 : 1;
        if (is_walled(perpendicular(ahead) * side)) side = side > 0 && is_coming ? 0 : -side;
    });
    return side;
}

/// It skirts a group that has gathered at its goal for as long as that brings it nearer, which keeps the group round.
bool Courtesy::goes_round(std::uint32_t stander) const {
    if (is_fellow(me_, company_[stander])) return roster_.followers[me_.slot].since_progress < 0.6F;
    return !me_.is_pressing || has_bit(company_.firm, stander);
}

/// Of two that are making for one point, being ahead along the sum of their courses is being the nearer to it. So a
/// queue has an order with no rings in it, and needs no ranks.
Courtesy::Betters Courtesy::settle_right_of_way() {
    const Vec2 course = me_.course.vector();
    Bits ahead = 0;
    Bits behind = 0;
    Bits above = 0;
    for (std::uint32_t i = 0; i < company_.met.count; ++i) {
        const Presence& other = company_[i];
        const Vec2 its_course = other.course.vector();
        const bool goes_my_way =
            all_of(static_cast<bool>(other.course), other.priority == me_.priority, dot(course, its_course) > same_way);
        const double lead = dot(course + its_course, company_.offset_to(i));
        ahead |= Bits{all_of(goes_my_way, lead > 0)} << i;
        behind |= Bits{all_of(goes_my_way, lead < 0)} << i;
        above |= Bits{all_of(other.rank > me_.rank, other.rank.can_be_lent())} << i;
    }
    const Bits queueing = me_.course ? (ahead | behind) & ~company_.firm : 0;
    Betters betters{.leaders = ahead & queueing, .seniors = above & ~queueing};
    if (me_.is_pressing) {
        company_.avoided &= betters.leaders | betters.seniors | company_.firm;
    } else {
        betters.leaders &= company_.pressing;
    }
    betters.seniors &= company_.pressing;
    // One that has settled does not give up its place to a latecomer.
    for_each_bit(me_.is_still ? betters.seniors : 0, [&](std::uint32_t i) {
        if (company_[i].rank.is_own() && is_fellow(company_[i], me_)) betters.seniors &= ~(Bits{1} << i);
    });
    return betters;
}

Vec2 Courtesy::clear_of(const Betters& betters, Vec2 wish) {
    betters_ = betters;
    if ((betters.leaders | betters.seniors) == 0) return wish;
    const double max_speed = member_.mover.body.max_speed;
    Limits& berths = company_.berths;
    for_each_bit(company_.walls, [&](std::uint32_t i) {
        berths.set(i, company_.limits.normal(i), std::max(company_.limits.most[i], 0.0F));
    });

    Vec2 retreat;
    for_each_bit(betters.leaders | betters.seniors, [&](std::uint32_t i) {
        const Presence& other = company_[i];
        const Vec2 away = company_.away_from(i);
        const Vec2 push = other.wish.vector();
        const double nearing = std::max(dot(push, away), 0.0);
        const double receding = std::max(-dot(other.velocity.vector(), away), 0.0);
        const double shortfall = berth * me_.radius - company_.met.gap[i];
        double need = std::min(shortfall / seconds_to_clear + 0.6 * nearing - 0.8 * receding, 0.8 * max_speed);
        const bool is_in_its_way = all_of(need > 0, points_along(push, away, 0.4));
        if (me_.is_still && !is_in_its_way) need = 0;
        berths.set(Limits::first_soft + i, -away, -need);
        retreat = retreat + away * std::max(need, 0.0);
        if (!is_in_its_way) return;

        const bool is_senior = has_bit(betters.seniors, i);
        if (other.rank.can_be_lent() && (is_senior || !other.rank.is_own()))
            member_.temper.lent_rank = std::max(member_.temper.lent_rank, other.rank.lent());
        if (is_senior) wish = stepping_aside(wish, away, push, std::min(need - dot(wish, away), max_speed) / 2);
    });

    for (const Bits heeded : {betters.leaders | betters.seniors, betters.seniors}) {
        if (heeded == 0) break;
        const Bits among = company_.walls | heeded << Limits::first_soft;
        if (const auto best = nearest_within(berths, among, wish, max_speed, now_.kernels)) return *best;
    }
    return limited(retreat, max_speed);
}

/// Straight back, it would be in the way for ever.
Vec2 Courtesy::stepping_aside(Vec2 wish, Vec2 away, Vec2 push, double speed) const {
    if (speed <= 0) return wish;
    Vec2 aside = perpendicular(away) * (cross(push, away) < 0.15 * length(push) ? -1 : 1);
    if (is_walled(aside)) aside = -aside;
    return wish + aside * std::max(speed - dot(wish, aside), 0.0);
}

/// Whether `stander` is as good as at the goal of `walker`, and will not get out of its way.
bool Courtesy::is_fellow(const Presence& walker, const Presence& stander) const {
    const Follower& walking = roster_.followers[walker.slot];
    const Follower& standing = roster_.followers[stander.slot];
    if (walking.order == Order::drive) return false;
    const double reach = walker.radius + stander.radius;
    const auto is_at_goal = [&](const Position& at) { return is_within(at, walking.destination(), reach); };
    const Position place = on_floor(stander.point, FloorId{stander.floor});
    if (walking.is_returning()) return is_at_goal(place);
    if (standing.has_arrived && is_at_goal(standing.goal) && standing.within <= walking.within + reach) return true;
    const bool stands_firm = (stander.avoids & walker.groups) == 0 || stander.priority > walker.priority;
    return stands_firm && !stander.is_ghost && is_at_goal(place);
}

bool Courtesy::is_walled(Vec2 direction) const {
    bool is_so = false;
    for_each_bit(company_.walls,
                 [&](std::uint32_t i) { is_so = is_so || dot(company_.limits.normal(i), direction) > 0.6; });
    return is_so;
}

void Courtesy::learn(Vec2 errand, Vec2 velocity) {
    Temper& temper = member_.temper;
    const auto dt = static_cast<float>(now_.dt);
    const auto is_below = [&](double share) {
        return company_.met.count > 0 && dot(velocity, errand) < share * length_squared(errand);
    };
    temper.is_slowed = is_below(slowed_below);
    temper.held = is_below(held_below) || !temper.has_room ? std::min(temper.held + dt, 1.0F)
                                                           : std::max(temper.held - 2 * dt, 0.0F);
    // Those in its way may have nowhere to go unless it backs out, so it takes its turn at making way.
    temper.thwarted = temper.held > 0 && betters_.seniors == 0 ? temper.thwarted + dt : 0;
    temper.out_of_queue = std::max(temper.out_of_queue - dt, 0.0F);
    if (temper.thwarted > seconds_before_giving_up_rank) {
        temper.lot = static_cast<std::uint32_t>(Rng{temper.lot}.next());
        if (betters_.leaders == 0) temper.out_of_queue = seconds_before_giving_up_rank;
    }
    if (temper.thwarted > seconds_before_giving_up_rank || temper.urge <= 0) {
        temper.held_since = now_.number;
        temper.thwarted = 0;
    }
    temper.urge = temper.held > seconds_before_pressing ? seconds_of_urge : std::max(temper.urge - dt, 0.0F);
}

}  // namespace wend
