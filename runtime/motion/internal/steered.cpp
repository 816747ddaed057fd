#include "steered.hpp"

#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/box_search.hpp>

namespace wend {
namespace {

class NearestFigures {
public:
    explicit NearestFigures(Vec2 centre) : centre_{centre} {}

    void add(const Figure& figure) {
        if (count_ < figures_.size()) {
            figures_[count_++] = figure;
            return;
        }
        const auto gap_to = [&](const Figure& any) { return distance(centre_, any.point) - any.radius; };
        Figure& furthest = *std::ranges::max_element(figures_, {}, gap_to);
        if (gap_to(figure) < gap_to(furthest)) furthest = figure;
    }
    std::span<const Figure> all() const { return {figures_.data(), count_}; }

private:
    Vec2 centre_;
    std::array<Figure, Limits::most_neighbours> figures_;
    std::size_t count_ = 0;
};

Figure disc_around(const PlacedBlocker& blocker) {
    Figure disc{blocker.bounds.centre()};
    for (const Vec2 corner : blocker.corners)
        disc.radius = std::max(disc.radius, distance(disc.point, corner) + blocker.radius);
    return disc;
}

/// It has if it is among others, or close, and has got no nearer for a second. It tries again when the place moves, or
/// when it has been left alone for a while.
bool has_come_as_near_as_it_can(Vec2 place, const Mover& mover, bool is_touching, double dt, Steered& steered) {
    const double radius = mover.body.radius;
    const double gap = distance(place, mover.motion.position.point());
    steered.since_company = is_touching || gap < 3 * radius ? 0 : steered.since_company + dt;
    steered.since_progress += dt;
    const bool has_moved = distance(place, steered.place) > radius / 4;
    if (has_moved || gap < steered.least_gap - radius / 4 || steered.since_company > 3) {
        steered.place = has_moved ? place : steered.place;
        steered.least_gap = gap;
        steered.since_progress = 0;
    }
    return steered.since_progress > 1;
}

}  // namespace

void cast_roles(Roster& roster, std::uint32_t slot) {
    Steered& steered = roster.steered[slot];
    for (const SteeringRole role : {SteeringRole::target, SteeringRole::threat, SteeringRole::leader}) {
        if (const AgentHandle player = steered.player(role); roster.slots.holds(player)) {
            steered.figure(role) = figure_of(roster.members[player.slot].mover);
        } else if (player != AgentHandle{}) {
            steered.figure(role).velocity = {};
        }
    }
}

Vec2 steered_pull(const Moment& now, const Presence& me, bool is_touching, Member& member, Steered& steered) {
    Steering& steering = steered.steering;
    const Body& body = member.mover.body;
    NearestFigures neighbours{me.point};
    const bool flocks = steering.is_on(Behaviour::alignment) || steering.is_on(Behaviour::cohesion);
    const double radii = std::max(flocks ? steering.flock_radii : 0,
                                  steering.is_on(Behaviour::separation) ? steering.separation_radii : 0);
    if (radii > 0) {
        now.throng.for_each_near(
            me.point, me.floor, static_cast<float>((radii + 1) * body.radius), now.kernels, [&](const Presence& other) {
                if (&other != &me && other.floor == me.floor && (other.groups & me.groups) != 0)
                    neighbours.add(
                        {other.point, other.velocity.vector(), normalized(other.velocity.vector()), other.radius});
            });
    }

    NearestFigures obstacles{me.point};
    if (steering.is_on(Behaviour::hide) || steering.is_on(Behaviour::avoid_obstacles)) {
        const double range =
            steering.is_on(Behaviour::hide) ? infinity : 3 * body.radius + body.max_speed * steering.obstacle_seconds;
        now.scene.blockers().for_each_in(FloorId{me.floor}, overlapping(Box{me.point, me.point}.grown(range)),
                                         [&](const PlacedBlocker& blocker) { obstacles.add(disc_around(blocker)); });
    }
    Surroundings surroundings{&now.scene, neighbours.all(), obstacles.all(), member.errand};
    const std::optional<Vec2> place = steering.place_to_stop(member.mover, surroundings);
    member.is_content = place && has_come_as_near_as_it_can(*place, member.mover,
                                                            is_touching || !neighbours.all().empty(), now.dt, steered);
    member.is_nearly_there = member.is_nearly_there || (place && distance(*place, me.point) < 3 * body.radius);
    surroundings.is_content = place ? member.is_content : member.has_arrived;
    if (member.is_content) surroundings.errand = {};
    const Vec2 pull = steering.pull(member.mover, surroundings, now.dt, now.pulls_of(me.slot));
    return limited(pull, body.max_speed);
}

}  // namespace wend
