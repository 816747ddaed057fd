#include "crowd.hpp"

#include <wend/space/internal/side_blockers.hpp>

#include "internal/crowd_state.hpp"
#include "internal/sanity.hpp"

namespace wend {
namespace {

AgentId agent_that_fits(const Catalog& catalog, double radius) {
    const auto misfit = [&](const Agent& agent) {
        return std::tuple{agent.is_platformer, agent.radius < 0.999 * radius, std::abs(agent.radius - radius),
                          agent.keys.size()};
    };
    return catalog.agents.id_of(*std::ranges::min_element(catalog.agents, {}, misfit));
}

/// One that is wider than its mesh's agent cannot get as near to the mesh's corners.
double nearness_for(const Body& body, const Agent& agent) {
    return body.radius / 2 + 1.5 * std::max(body.radius - agent.radius, 0.0);
}

Activity activity_of(const Follower& follower) {
    if (follower.order == Order::drive) return Activity::driven;
    if (follower.is_on_link()) return Activity::on_link;
    if (follower.is_returning()) return follower.has_arrived ? Activity::arrived : Activity::idle;
    if (follower.stage == Stage::lost) return Activity::no_path;
    if (follower.stage == Stage::waiting) return Activity::waiting;
    return follower.is_stuck ? Activity::stuck : Activity::walking;
}

void draw_disc(Vec2 middle, double radius, Canvas& canvas) {
    std::array<Vec2, 16> rim;
    for (std::size_t i = 0; i < rim.size(); ++i)
        rim[i] = middle + direction_at(2 * pi * static_cast<double>(i) / rim.size()) * radius;
    canvas.polygon(rim, Ink::agent);
}

void draw_box(Vec2 middle, const Physique& physique, Canvas& canvas) {
    const Vec2 falling{physique.width / 2, physique.height / 2};
    const Vec2 rising{falling.x, -falling.y};
    canvas.polygon(std::array{middle - falling, middle + rising, middle + falling, middle - rising}, Ink::agent);
}

}  // namespace

Crowd::Crowd(const Scene& scene, Memory memory) : Crowd{scene, CrowdSettings{}, memory} {}
Crowd::Crowd(const Scene& scene, const CrowdSettings& settings, Memory memory)
    : state_{make_owned<State>(memory, scene, settings, memory)} {}
Crowd::Crowd(Crowd&&) noexcept = default;
Crowd& Crowd::operator=(Crowd&&) noexcept = default;
Crowd::~Crowd() = default;

AgentHandle Crowd::add(const CrowdAgent& agent) {
    const Level& level = state_->scene.level();
    const Catalog& catalog = level.catalog();
    if (agent.agent && !catalog.agents.has(agent.agent)) return {};
    const double spacing = std::min(catalog.spacing.x, catalog.spacing.y);
    const Agent& usual = level[agent.agent ? agent.agent : AgentId{0}];
    const Body body{
        agent.radius.value_or(usual.radius > 0 ? usual.radius : Body{}.radius * spacing),
        agent.max_speed.value_or(usual.is_platformer ? usual.physique.run_speed : Body{}.max_speed * spacing),
        agent.handling};
    const Vec2 facing = normalized(agent.facing);
    if (!is_sane(body) || !is_sane(agent.position, level) || !is_sane(agent.facing) || facing == Vec2{}) return {};

    Roster& roster = state_->roster;
    const std::uint32_t slot = roster.slots.next_slot();
    if (usual.is_platformer && slot >= roster.legs.size()) roster.legs.resize(slot + 1);
    roster.make_room_for(slot, state_->memory);
    const AgentHandle handle = roster.slots.acquire();
    Rng rng{std::uint64_t{handle.generation} << 32U | slot};
    roster.members[slot] = {
        .mover = {body, {agent.position, {}, facing, facing}},
        .manners = agent.manners,
        .is_platformer = usual.is_platformer,
        .temper = {.lot = static_cast<std::uint32_t>(rng.next()), .sight = static_cast<float>(4 * body.radius)}};
    roster.walls[slot] = {};
    Journey& journey = roster.journeys[slot];
    journey.is_agent_named = agent.agent || usual.is_platformer;
    journey.agent =
        journey.is_agent_named || !agent.radius ? catalog.agents.id_of(usual) : agent_that_fits(catalog, body.radius);
    if (usual.is_platformer)
        roster.legs[slot] = {{.position = agent.position, .agent = journey.agent, .facing = facing.x < 0 ? -1.0 : 1.0}};
    journey.user = agent.user;

    state_->dispatcher.give(slot, Order::stand).near = nearness_for(body, level[journey.agent]);
    return handle;
}

bool Crowd::remove(AgentHandle agent) {
    if (!contains(agent)) return false;
    state_->dispatcher.forget(agent.slot);
    state_->roster.members[agent.slot].is_steered = false;
    state_->roster.slots.release(agent.slot);
    return true;
}

bool Crowd::contains(AgentHandle agent) const {
    return state_->roster.slots.holds(agent);
}

std::size_t Crowd::size() const {
    return state_->roster.slots.in_use();
}

bool Crowd::go_to(AgentHandle agent, const Position& goal, const Trip& trip) {
    if (!contains(agent) || !is_sane(goal, state_->scene.level()) ||
        !(trip.within >= 0 && trip.within <= largest_in_a_crowd))
        return false;
    state_->dispatcher.go_to(agent.slot, goal, trip);
    return true;
}

bool Crowd::follow(AgentHandle agent, FieldHandle field, double within) {
    if (!contains(agent) || !state_->roster.field(field) || !(within >= 0 && within <= largest_in_a_crowd))
        return false;
    state_->dispatcher.follow(agent.slot, field, within);
    return true;
}

bool Crowd::drive(AgentHandle agent, Vec2 velocity) {
    if (!contains(agent) || !is_sane(velocity)) return false;
    Follower& follower = state_->roster.followers[agent.slot];
    if (follower.order != Order::drive) state_->dispatcher.give(agent.slot, Order::drive);
    follower.corner = velocity;
    if (platform_body(agent)) state_->roster.legs[agent.slot].controls = {.run = velocity.x, .climb = velocity.y};
    return true;
}

bool Crowd::press(AgentHandle agent, const PlatformControls& controls) {
    if (!platform_body(agent) || !drive(agent, {controls.run, controls.climb})) return false;
    state_->roster.legs[agent.slot].controls = controls;
    return true;
}

bool Crowd::stop(AgentHandle agent) {
    if (!contains(agent)) return false;
    if (state_->roster.followers[agent.slot].order != Order::stand) state_->dispatcher.give(agent.slot, Order::stand);
    return true;
}

bool Crowd::look(AgentHandle agent, Vec2 direction) {
    if (!contains(agent) || !is_sane(direction)) return false;
    state_->roster.members[agent.slot].look = direction;
    return true;
}

bool Crowd::steer(AgentHandle agent, const Steering& steering, const SteeringRoles& roles) {
    if (!contains(agent) || platform_body(agent)) return false;
    const Steering copy = steering;  // it may be another agent's, which making room would move
    std::pmr::vector<Steered>& all = state_->roster.steered;
    while (all.size() <= agent.slot) all.emplace_back(state_->memory);
    Steered& steered = all[agent.slot];
    if (copy.path.data() != steered.path.data()) steered.path.assign(copy.path.begin(), copy.path.end());
    steered.steering = copy;
    steered.steering.path = std::span{steered.path}.first(copy.path.size());
    steered.roles = roles;
    if (!state_->roster.members[agent.slot].is_steered) steered.least_gap = infinity;
    // Agents that are given copies of one steering should not all wander alike.
    if (copy.wander.rng.state == 0) steered.steering.wander.rng.state = state_->roster.members[agent.slot].temper.lot;
    state_->roster.members[agent.slot].has_steering = true;
    state_->roster.members[agent.slot].is_steered = copy.is_any_on();
    return true;
}

bool Crowd::set_behaviour(AgentHandle agent, Behaviour behaviour, double weight) {
    if (!steering(agent) && !steer(agent, {})) return false;
    state_->roster.members[agent.slot].is_steered =
        state_->roster.steered[agent.slot].steering.set(behaviour, weight).is_any_on();
    return true;
}

bool Crowd::set_figure(AgentHandle agent, SteeringRole role, const Figure& figure) {
    if (!is_sane(figure.point) || !is_sane(figure.velocity) || (!steering(agent) && !steer(agent, {}))) return false;
    Steered& steered = state_->roster.steered[agent.slot];
    steered.figure(role) = figure;
    steered.player(role) = {};
    return true;
}

bool Crowd::set_figure(AgentHandle agent, SteeringRole role, AgentHandle other) {
    if (!contains(other) || !set_figure(agent, role, figure_of(state_->roster.members[other.slot].mover))) return false;
    state_->roster.steered[agent.slot].player(role) = other;
    return true;
}

const Steering* Crowd::steering(AgentHandle agent) const {
    const Roster& roster = state_->roster;
    return contains(agent) && roster.members[agent.slot].has_steering ? &roster.steered[agent.slot].steering : nullptr;
}

bool Crowd::place(AgentHandle agent, const Position& position, Vec2 velocity) {
    if (!contains(agent) || !is_sane(position, state_->scene.level()) || !is_sane(velocity)) return false;
    state_->dispatcher.note_placed(agent.slot, position);
    auto& [body, motion] = state_->roster.members[agent.slot].mover;
    const bool is_near = is_within(position, motion.position, body.radius / 2);
    motion.position = position;
    motion.velocity = velocity;
    if (platform_body(agent)) {
        Legs& legs = state_->roster.legs[agent.slot];
        legs.body.position = position;
        legs.body.velocity = velocity;
        if (!is_near) legs.progress.is_flying = false;
        if (!is_near || (legs.body.stance == Stance::ground && velocity.y < 0 && legs.body.inner.slope == 0))
            launch(legs.body, velocity);
    }
    return true;
}

bool Crowd::set_motion(AgentHandle agent, const Motion& motion) {
    const auto is_direction = [](Vec2 vector) { return is_sane(vector) && normalized(vector) != Vec2{}; };
    if (!is_direction(motion.heading) || !is_direction(motion.facing) ||
        !place(agent, motion.position, motion.velocity))
        return false;
    Motion& own = state_->roster.members[agent.slot].mover.motion;
    own.heading = normalized(motion.heading);
    own.facing = normalized(motion.facing);
    return true;
}

bool Crowd::set_body(AgentHandle agent, const Body& body) {
    if (!contains(agent) || !is_sane(body)) return false;
    const Level& level = state_->scene.level();
    Roster& roster = state_->roster;
    Journey& journey = roster.journeys[agent.slot];
    AgentId& size = journey.agent;
    const bool has_outgrown = body.radius > std::max(level[size].radius, roster.members[agent.slot].mover.body.radius);
    if (const AgentId fit = agent_that_fits(level.catalog(), body.radius);
        has_outgrown && !journey.is_agent_named && fit != size) {
        size = fit;
        if (roster.followers[agent.slot].is_on_link()) {
            journey.is_outdated = true;
        } else {
            state_->dispatcher.replan(agent.slot);
        }
    }
    roster.members[agent.slot].mover.body = body;
    roster.followers[agent.slot].near = nearness_for(body, level[size]);
    return true;
}

bool Crowd::set_manners(AgentHandle agent, const Manners& manners) {
    if (!contains(agent)) return false;
    state_->roster.members[agent.slot].manners = manners;
    return true;
}

bool Crowd::finish_link(AgentHandle agent) {
    if (progress(agent).activity != Activity::on_link) return false;
    state_->roster.followers[agent.slot].link_left = 0;
    return true;
}

FieldHandle Crowd::add_field(AgentId agent) {
    if (!state_->scene.level().catalog().agents.has(agent)) return {};
    Roster& roster = state_->roster;
    FlowField field{state_->scene, agent, state_->memory};
    if (const std::uint32_t slot = roster.field_slots.next_slot(); slot < roster.fields.size()) {
        roster.fields[slot] = std::move(field);
    } else {
        roster.fields.push_back(std::move(field));
    }
    return roster.field_slots.acquire();
}

bool Crowd::remove_field(FieldHandle field) {
    Roster& roster = state_->roster;
    if (!roster.field(field)) return false;
    for (std::uint32_t slot = 0; slot < roster.followers.size(); ++slot) {
        if (roster.followers[slot].field == field) state_->dispatcher.give(slot, Order::stand);
    }
    const FlowField freed = std::move(roster.fields[field.slot]);
    roster.field_slots.release(field.slot);
    return true;
}

FlowField* Crowd::field(FieldHandle field) {
    return state_->roster.field(field) ? &state_->roster.fields[field.slot] : nullptr;
}

const FlowField* Crowd::field(FieldHandle field) const {
    return state_->roster.field(field);
}

std::span<const CrowdEvent> Crowd::step(double dt, ParallelFor parallel_for) {
    state_->step(dt, parallel_for);
    return state_->dispatcher.events();
}

Motion Crowd::motion(AgentHandle agent) const {
    return contains(agent) ? state_->roster.members[agent.slot].mover.motion : Motion{nowhere};
}

Body Crowd::body(AgentHandle agent) const {
    return contains(agent) ? state_->roster.members[agent.slot].mover.body : Body{};
}

Manners Crowd::manners(AgentHandle agent) const {
    return contains(agent) ? state_->roster.members[agent.slot].manners : Manners{};
}

AgentId Crowd::mesh_agent(AgentHandle agent) const {
    return contains(agent) ? state_->roster.journeys[agent.slot].agent : AgentId{};
}

Progress Crowd::progress(AgentHandle agent) const {
    if (!contains(agent)) return {};
    const Follower& follower = state_->roster.followers[agent.slot];
    const Activity activity = activity_of(follower);
    return {activity, follower.status, follower.is_returning() ? follower.short_by : follower.remaining, follower.leg,
            activity == Activity::on_link ? follower.link : LinkId{}};
}

Vec2 Crowd::desired_velocity(AgentHandle agent) const {
    return contains(agent) && state_->last_dt > 0 ? state_->roster.members[agent.slot].travelled / state_->last_dt
                                                  : Vec2{};
}

const Path* Crowd::path(AgentHandle agent) const {
    return contains(agent) && state_->roster.followers[agent.slot].is_on_path()
               ? &state_->roster.journeys[agent.slot].path
               : nullptr;
}

const PlatformBody* Crowd::platform_body(AgentHandle agent) const {
    const Roster& roster = state_->roster;
    return contains(agent) && roster.members[agent.slot].is_platformer ? &roster.legs[agent.slot].body : nullptr;
}

PlatformEvents Crowd::platform_events(AgentHandle agent) const {
    return platform_body(agent) ? state_->roster.legs[agent.slot].events : PlatformEvents{};
}

void Crowd::watch(AgentHandle agent) {
    if (std::exchange(state_->watched, agent) != agent) state_->pulls = {};
}

const Pulls& Crowd::pulls() const {
    return state_->pulls;
}

VectorCode Crowd::vector_code() const {
    return state_->kernels.code;
}

void Crowd::draw(FloorId floor, Canvas& canvas) const {
    const Roster& roster = state_->roster;
    for (std::uint32_t slot = 0; slot < roster.slots.size(); ++slot) {
        if (!roster.slots.is_in_use(slot)) continue;
        const auto& [body, motion] = roster.members[slot].mover;
        if (const Path* const way = path(roster.slots.handle(slot))) {
            Position from = motion.position;
            for (std::size_t leg = roster.followers[slot].leg; leg < way->legs.size(); from = way->points[++leg]) {
                if (from.floor != floor || way->legs[leg].link) continue;
                const auto draw_line = [&](const Segment& line) { canvas.line(line.from, line.to, Ink::route); };
                const Flight* const flight = way->flight(leg);
                flight ? platformer::for_each_chord(way->points[leg].point(), *flight, draw_line)
                       : draw_line({from.point(), way->points[leg + 1].point()});
            }
        }
        if (motion.position.floor != floor) continue;
        const Agent& own = state_->scene.level()[roster.journeys[slot].agent];
        const Vec2 middle = motion.position.point() - Vec2{0, own.physique.height / 2};
        own.is_platformer ? draw_box(middle, own.physique, canvas) : draw_disc(middle, body.radius, canvas);
        canvas.line(middle, middle + motion.facing * (1.5 * body.radius), Ink::agent);
    }
}

}  // namespace wend
