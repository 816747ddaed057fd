#include <wend/nav/internal/nav_fields.hpp>

#include "crowd_state.hpp"
#include "sanity.hpp"

/// The fields of bodies, followers and crowds, for snapshots.
namespace wend {

// clang-format off
static void fields(Archive& archive, Figure& x) { archive(x.point, x.velocity, x.heading, x.radius); }
static void fields(Archive& archive, PlatformControls& x) { archive(x.run, x.climb, x.jump, x.drop, x.hold); }
// clang-format on

static void fields(Archive& archive, Mover& x) {
    Handling& handling = x.body.handling;
    archive(x.body.radius, x.body.max_speed, handling.kind, handling.mass, handling.max_force, handling.turn_rate,
            handling.facing_rate);
    archive(x.motion.position, x.motion.velocity, x.motion.heading, x.motion.facing);
}

static void fields(Archive& archive, Member& x) {
    archive(x.mover, x.manners.avoidance, x.manners.priority, x.manners.yields, x.manners.takes_links, x.manners.groups,
            x.manners.avoids);
    archive(x.is_platformer, x.has_steering, x.is_steered, x.is_nearly_there, x.has_arrived, x.is_content, x.errand,
            x.look, x.travelled);
    Temper& temper = x.temper;
    archive(temper.wish, temper.lent_rank, temper.lot, temper.held_since, temper.sight, temper.held, temper.urge,
            temper.thwarted);
    archive(temper.out_of_queue, temper.veer, temper.is_slowed, temper.meets_traffic, temper.is_against_fellow,
            temper.has_room, temper.is_in_heap);
}

static void fields(Archive& archive, Follower& x) {
    archive(x.order, x.stage, x.has_arrived, x.is_stuck, x.is_last_leg, x.is_link_next, x.dodge, x.is_clear,
            x.is_asking, x.cuts_corners);
    archive(x.status, x.leg, x.corner, x.along, x.seen_from, x.beyond, x.run_out, x.near, x.within, x.remaining,
            x.least_remaining);
    archive(x.next_mark, x.since_progress, x.until_look, x.revision, x.goal, x.home, x.arrived_at, x.short_by, x.field,
            x.door, x.link);
    archive(x.exit, x.link_left);
}

static void fields(Archive& archive, KnownWalls& x) {
    archive(x.anchor, x.clear, x.count, x.lanes.x, x.lanes.y, x.lanes.along_x, x.lanes.along_y);
}

static void fields(Archive& archive, News& x) {
    std::array<bool, 8> all{x.wants_path, x.has_passed_mark, x.has_left_link, x.has_reached_link,
                            x.wants_exit, x.has_arrived,     x.is_stuck,      x.is_lost};
    archive(all);
    x = {all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]};
}

static void fields(Archive& archive, Journey& x) {
    archive(x.agent, x.is_agent_named, x.user, x.question, x.priority, x.ticket, x.is_outdated, x.has_old_path, x.path,
            x.at_doors);
    archive.list(x.passages,
                 [&](Passage& one) { archive(one.door, one.is_reached, one.from, one.until, one.last_named_at); });
}

static void fields(Archive& archive, Steered& x) {
    archive(x.steering, x.roles.target, x.roles.threat, x.roles.leader, x.path, x.place, x.least_gap, x.since_progress,
            x.since_company);
    auto length = static_cast<std::uint32_t>(x.steering.path.size());
    archive(length);
    x.steering.path = std::span{x.path}.first(std::min<std::size_t>(length, x.path.size()));
}

static void fields(Archive& archive, Legs& x) {
    archive(x.body, x.progress, x.controls);
    PlatformEvents& events = x.events;
    archive(events.jumped, events.fell, events.dropped, events.landed, events.grabbed, events.let_go, events.bumped,
            events.turned, events.fall);
}

void Steering::fields(Archive& archive) {
    archive(weights_, blend, force_budget, target, threat, leader, offset, threat_range, separation_radii, flock_radii,
            feeler_seconds);
    archive(obstacle_seconds, wander.rng, wander.turn_rate, wander.seconds, wander.turn, patrol.repeat, patrol.within,
            patrol.next, patrol.is_returning);
}

void PlatformBody::fields(Archive& archive) {
    archive(position, velocity, stance, agent, facing, inner.slope, inner.launch_speed, inner.peak, inner.has_footing);
    archive.require(stance <= Stance::ladder, "a bad stance");
}

void platformer::Progress::fields(Archive& archive) {
    archive(state, leg, pause, on_link, is_flying, is_on_path, flight, flown, landing);
    archive.require(state <= WalkState::strayed, "a bad follower");
}

void PlatformFollower::fields(Archive& archive) {
    archive(path_, progress_, pace_, takes_links_);
    archive.require(progress_.leg <= path_.legs.size(), "a bad follower");
}

void Walker::fields(Archive& archive) {
    auto leg = static_cast<std::uint32_t>(leg_);
    archive(position_, speed_, heading_, state_, path_, leg, covered_, blocker_);
    leg_ = leg;
    archive.require(state_ <= WalkState::strayed, "a bad walker");
}

namespace {

bool is_on_its_path(const Follower& follower, const Path& path) {
    const auto kind_of = [&](std::size_t leg) {
        return leg < path.legs.size() ? std::optional{path.legs[leg].kind} : std::nullopt;
    };
    const std::size_t leg = follower.leg;
    if (path.points.empty() || leg > path.legs.size()) return false;
    if (follower.is_on_link()) return kind_of(leg) == LegKind::link;
    if (!follower.is_last_leg) return kind_of(leg) == LegKind::walk && kind_of(leg + 1) == LegKind::walk;
    return !follower.is_link_next || kind_of(kind_of(leg) == LegKind::walk ? leg + 1 : leg) == LegKind::link;
}

bool is_sound(const Roster& roster, std::uint32_t slot, const Level& level) {
    const Catalog& catalog = level.catalog();
    const Member& member = roster.members[slot];
    const Follower& follower = roster.followers[slot];
    const Journey& journey = roster.journeys[slot];
    const Motion& motion = member.mover.motion;
    if (!roster.slots.is_in_use(slot))
        return follower.stage == Stage::resting && roster.news[slot] == News{} && !member.is_steered &&
               (!member.is_platformer || slot < roster.legs.size());

    const auto is_a_place = [&](const Position& at) { return is_sane(at, level); };
    const auto is_a_vector = [](Vec2 vector) { return is_sane(vector); };
    const bool has_its_parts =
        catalog.agents.has(journey.agent) && member.is_platformer == catalog.agents[journey.agent].is_platformer &&
        (!member.is_platformer ||
         (slot < roster.legs.size() && roster.legs[slot].body.agent == journey.agent &&
          roster.legs[slot].progress.leg <= journey.path.legs.size() + (follower.is_on_path() ? 0 : no_index))) &&
        (!(member.has_steering || member.is_steered) || slot < roster.steered.size());
    return has_its_parts && is_sane(member.mover.body) && member.manners.avoidance <= Avoidance::none &&
           std::ranges::all_of(std::array{motion.position, follower.goal, follower.home, follower.exit}, is_a_place) &&
           std::ranges::all_of(std::array{motion.velocity, motion.heading, motion.facing, member.look,
                                          member.temper.wish, follower.corner},
                               is_a_vector) &&
           member.temper.sight >= 0 && is_moderate(member.temper.sight) && roster.walls[slot].count <= widest_lanes &&
           follower.order <= Order::flow && follower.stage <= Stage::lost && follower.status <= PathStatus::partial &&
           is_none_or_in(follower.link, catalog.links) && is_none_or_in(follower.door, catalog.doors) &&
           (follower.link || !(follower.is_on_link() || roster.news[slot].wants_exit)) && fits(journey.path, catalog) &&
           std::ranges::all_of(journey.at_doors, [&](DoorId door) { return catalog.doors.has(door); }) &&
           std::ranges::all_of(journey.passages, [&](const Passage& one) { return catalog.doors.has(one.door); }) &&
           (!follower.is_on_path() ||
            (member.is_platformer ? follower.leg <= journey.path.legs.size() : is_on_its_path(follower, journey.path)));
}

void field_fields(Archive& archive, const Scene& scene, Roster& roster, Memory memory) {
    archive(roster.field_slots);
    if (archive.is_restoring()) roster.fields.clear();
    for (std::uint32_t slot = 0; slot < roster.field_slots.size() && archive; ++slot) {
        const bool is_in_use = roster.field_slots.is_in_use(slot);
        AgentId agent = is_in_use && !archive.is_restoring() ? roster.fields[slot].agent() : AgentId{0};
        archive(agent);
        if (archive.is_restoring()) roster.fields.emplace_back(scene, agent, memory);
        if (is_in_use) archive(roster.fields[slot]);
    }
}

}  // namespace

void Dispatcher::fields(Archive& archive) {
    const std::size_t ends = 2 * scene_.level().catalog().links.size();
    archive(queue_, coming_out_);
    archive.list(requests_, [&](Request& request) { archive(request.slot, request.from); });
    if (!archive.is_restoring()) return;
    events_.clear();
    const std::size_t slots = roster_.slots.size();
    archive.require(
        coming_out_.size() == ends &&
            std::ranges::all_of(coming_out_, [&](std::uint32_t slot) { return slot == no_index || slot < slots; }) &&
            std::ranges::all_of(requests_, [&](const Request& request) { return request.slot < slots; }),
        "a bad request");
}

void Crowd::fields(Archive& archive) {
    Roster& roster = state_->roster;
    if (!is_of_level(archive, state_->scene.level())) return;
    archive(state_->last_dt, state_->steps, roster.slots, roster.members, roster.followers, roster.walls, roster.news,
            roster.journeys);
    archive(roster.steered, roster.legs);
    field_fields(archive, state_->scene, roster, state_->memory);
    archive(state_->dispatcher);
    if (!archive.is_restoring()) return;

    const std::size_t slots = roster.slots.size();
    archive.require(roster.members.size() == slots && roster.followers.size() == slots &&
                        roster.walls.size() == slots && roster.news.size() == slots &&
                        roster.journeys.size() == slots && roster.steered.size() <= slots,
                    "its lists differ in length");
    for (std::uint32_t slot = 0; slot < slots && archive; ++slot)
        archive.require(is_sound(roster, slot, state_->scene.level()), "a bad agent");
}

}  // namespace wend
