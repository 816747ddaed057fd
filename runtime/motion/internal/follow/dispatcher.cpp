#include "dispatcher.hpp"

#include <wend/motion/internal/side/runner.hpp>
#include <wend/nav/footing.hpp>
#include <wend/space/casts.hpp>

#include "pilot.hpp"

namespace wend {
namespace {

std::size_t steps_in(double dt, double steps_a_second) {
    return static_cast<std::size_t>(std::clamp(std::ceil(dt * steps_a_second), 1.0, 1e9));
}

bool has_options(const Question& question, const PathOptions& options) {
    const auto are_same = [](KindCost a, KindCost b) { return a.kind == b.kind && a.cost == b.cost; };
    const Filter& filter = options.filter;
    return question.via == options.via && question.smoothing == options.smoothing &&
           question.allow_partial == options.allow_partial && question.method == options.method &&
           std::ranges::equal(question.costs, filter.costs, are_same) &&
           std::ranges::equal(question.forbidden, filter.forbidden) &&
           std::ranges::equal(question.can_open, filter.can_open) && std::ranges::equal(question.keys, filter.keys);
}

}  // namespace

Dispatcher::Dispatcher(const Scene& scene, Roster& roster, Memory memory)
    : scene_{scene},
      roster_{roster},
      memory_{memory},
      queue_{scene, memory},
      requests_{memory},
      at_exits_{memory},
      coming_out_(2 * scene.level().catalog().links.size(), no_index, memory),
      meshes_{scene.level().catalog().agents.size(), memory},
      events_{memory} {}

/// Giving such an order again is no mere repeat.
bool Dispatcher::has_lapsed(std::uint32_t slot) const {
    const Follower& follower = roster_.followers[slot];
    if (!follower.has_arrived) return false;
    const bool may_get_further = follower.status == PathStatus::partial && follower.revision != scene_.revision();
    return may_get_further ||
           !is_within(follower.home, follower.arrived_at, 2 * roster_.members[slot].mover.body.radius);
}

void Dispatcher::follow(std::uint32_t slot, FieldHandle field, double within) {
    Follower& follower = roster_.followers[slot];
    const bool is_repeat =
        follower.order == Order::flow && follower.field == field && follower.within == within && !has_lapsed(slot);
    if (is_repeat) return;
    give(slot, Order::flow).stage = Stage::waiting;
    follower.field = field;
    follower.within = within;
}

void Dispatcher::go_to(std::uint32_t slot, const Position& goal, const Trip& trip) {
    Follower& follower = roster_.followers[slot];
    Journey& journey = roster_.journeys[slot];
    const bool is_like_last =
        follower.order == Order::go && follower.within == trip.within && has_options(journey.question, trip.path);
    if (is_like_last && goal == follower.goal && !has_lapsed(slot)) return;

    // One that is keeping its distance from something does not arrive anew whenever that stirs.
    const Mover& mover = roster_.members[slot].mover;
    if (is_like_last && follower.has_arrived && goal != follower.goal &&
        is_within(goal, follower.goal, trip.within / 4) &&
        is_within(goal, mover.motion.position, trip.within + mover.body.radius / 4)) {
        follower.goal = goal;
        return;
    }

    // For a goal that has only shifted, the old path is the best guide until the new one comes.
    const bool has_shifted =
        is_like_last && !follower.has_arrived && is_within(goal, follower.goal, follower.remaining / 4);
    if (has_shifted || (follower.order == Order::go && !follower.has_arrived && follower.is_on_link())) {
        journey.is_outdated = journey.has_old_path = true;

    } else {
        give(slot, Order::go).stage = Stage::waiting;
        follower.remaining = distance(mover.motion.position.point(), goal.point());
    }
    follower.goal = goal;
    follower.within = trip.within;
    journey.question.ask(journey.agent, goal, goal, trip.path);
    journey.priority = trip.priority;
    roster_.news[slot].wants_path = !follower.is_asking && !follower.is_on_link();
}

Follower& Dispatcher::give(std::uint32_t slot, Order order) {
    Follower& follower = roster_.followers[slot];
    Journey& journey = roster_.journeys[slot];
    News& news = roster_.news[slot];
    news = {.has_passed_mark = !journey.at_doors.empty(), .has_left_link = news.has_left_link || follower.is_on_link()};
    queue_.cancel(journey.ticket);
    journey.is_outdated = journey.has_old_path = false;
    journey.path.clear();
    journey.passages.clear();
    if (order != Order::go) journey.question.ask(journey.agent, {}, Position{}, {});

    const Position& at = roster_.members[slot].mover.motion.position;
    follower = {.order = order, .near = follower.near, .goal = at, .home = at, .link = follower.link};
    return follower;
}

void Dispatcher::note_placed(std::uint32_t slot, const Position& to) {
    Follower& follower = roster_.followers[slot];
    const Mover& mover = roster_.members[slot].mover;
    if (follower.order == Order::stand && follower.stage == Stage::resting) follower.home = to;
    const double usual = 4 * mover.body.radius + mover.body.max_speed / 4;
    const bool is_animated = follower.is_on_link() && !roster_.members[slot].manners.takes_links;
    if (is_within(to, mover.motion.position, usual) || is_animated) return;
    follower.has_arrived = false;
    follower.home = to;
    replan(slot);
}

void Dispatcher::replan(std::uint32_t slot) {
    Follower& follower = roster_.followers[slot];
    News& news = roster_.news[slot];
    queue_.cancel(roster_.journeys[slot].ticket);
    roster_.journeys[slot].passages.clear();
    const bool has_goal = follower.order != Order::drive && !follower.is_returning();
    news.has_passed_mark = true;
    news.has_left_link = news.has_left_link || follower.is_on_link();
    news.wants_path = has_goal && follower.order == Order::go;
    follower.stage = has_goal ? Stage::waiting : Stage::resting;
    follower.is_clear = follower.is_asking = false;
    follower.door = {};
    follower.least_remaining = infinity;
}

void Dispatcher::forget(std::uint32_t slot) {
    give(slot, Order::stand);
    roster_.news[slot] = {};
    roster_.journeys[slot].at_doors.clear();
}

void Dispatcher::search(double dt, const CrowdSettings& settings) {
    for (const Request& request : requests_) place_request(request);
    requests_.clear();
    const double for_agents = settings.search_steps * std::max(static_cast<double>(roster_.slots.in_use()) / 1000, 1.0);
    found_ = queue_.update(steps_in(dt, for_agents));

    const auto is_due = [&](std::uint32_t slot) {
        return roster_.field_slots.is_in_use(slot) && !roster_.fields[slot].update(0);
    };
    std::size_t due = 0;
    for (std::uint32_t slot = 0; slot < roster_.fields.size(); ++slot) due += is_due(slot) ? 1U : 0U;
    for (std::uint32_t slot = 0; due > 0 && slot < roster_.fields.size(); ++slot) {
        if (is_due(slot)) roster_.fields[slot].update(steps_in(dt, settings.flood_steps / static_cast<double>(due)));
    }
}

void Dispatcher::deliver_paths() {
    for (const SearchEvent& found : std::exchange(found_, {})) deliver(found);
}

void Dispatcher::read_news() {
    for (std::uint32_t slot = 0; slot < roster_.news.size(); ++slot) {
        if (roster_.news[slot] != News{}) act_on(std::exchange(roster_.news[slot], {}), slot);
    }
    give_turns_at_exits();
}

/// One at a time clears a space for itself at each end, starting with whoever has waited longest.
void Dispatcher::give_turns_at_exits() {
    const auto end_of = [&](const Follower& follower) {
        return 2 * follower.link.index + (follower.exit == scene_.level()[follower.link].to ? 1 : 0);
    };
    std::ranges::sort(at_exits_, {},
                      [&](std::uint32_t slot) { return std::pair{-roster_.followers[slot].since_progress, slot}; });
    for (const std::uint32_t slot : at_exits_) {
        Follower& follower = roster_.followers[slot];
        std::uint32_t& last = coming_out_[end_of(follower)];
        if (last != no_index && roster_.followers[last].stage == Stage::emerging &&
            end_of(roster_.followers[last]) == end_of(follower))
            continue;
        last = slot;
        follower.stage = Stage::emerging;
    }
    at_exits_.clear();
}

void Dispatcher::act_on(News news, std::uint32_t slot) {
    Follower& follower = roster_.followers[slot];
    using enum CrowdEventKind;
    if (news.has_left_link) report(slot, {.kind = link_left, .link = follower.link});
    if (news.has_arrived) {
        roster_.journeys[slot].passages.clear();
        follower.door = {};
        if (follower.status != PathStatus::partial) follower.status = PathStatus::found;
    }
    if (news.has_passed_mark || news.has_arrived) update_doors(slot);
    if (news.has_reached_link) report(slot, {.kind = link_reached, .link = follower.link});
    if (news.wants_exit) at_exits_.push_back(slot);
    if (news.is_stuck) report(slot, {.kind = stuck});
    if (news.is_lost) report(slot, {.kind = no_path, .status = follower.status});
    if (news.has_arrived) report(slot, {.kind = arrived, .status = follower.status, .remaining = follower.short_by});
    if (news.wants_path) {
        const Member& member = roster_.members[slot];
        const bool is_flying = member.is_platformer && roster_.legs[slot].progress.is_flying;
        requests_.push_back({slot, is_flying ? roster_.legs[slot].progress.landing : member.mover.motion.position});
        roster_.journeys[slot].is_outdated = false;
        follower.is_asking = true;
        if (follower.status == PathStatus::none && !follower.is_returning()) follower.status = PathStatus::searching;
    }
}

void Dispatcher::place_request(const Request& request) {
    const auto& [slot, from] = request;
    const Follower& follower = roster_.followers[slot];
    Journey& journey = roster_.journeys[slot];
    const Question& question = journey.question;
    // It may be smaller than the agent that its mesh is for, or have been pushed where it would not choose to go.
    const double leeway = 2 * std::max(scene_.level()[journey.agent].radius, roster_.members[slot].mover.body.radius);
    queue_.cancel(journey.ticket);
    journey.ticket =
        queue_.request({.from = where_it_fits(from, journey, 4 * leeway),
                        .to = where_it_fits(follower.destination(), journey, leeway),
                        .agent = journey.agent,
                        .options = {roster_.members[slot].is_platformer ? Via::graph : question.via, question.filter(),
                                    question.smoothing, question.allow_partial, question.method},
                        .priority = follower.is_returning() ? Priority::low : journey.priority,
                        .user = slot});
}

Position Dispatcher::where_it_fits(const Position& at, const Journey& journey, double range) {
    if (scene_.level()[journey.agent].is_platformer) return find_footing(scene_, journey.agent, at).value_or(at);
    std::optional<MeshQueries>& mesh = meshes_[journey.agent.index];
    if (!mesh) mesh.emplace(scene_, journey.agent, memory_);
    const MeshPoint fit = mesh->nearest_point(at, range, journey.question.filter());
    return fit && (fit.at == at || !cast_ray(scene_, fit.at, lerp(fit.at.point(), at.point(), 0.99))) ? fit.at : at;
}

void Dispatcher::deliver(const SearchEvent& found) {
    if (found.user >= roster_.slots.size()) return;  // only a forged snapshot could do this
    const auto slot = static_cast<std::uint32_t>(found.user);
    Follower& follower = roster_.followers[slot];
    Journey& journey = roster_.journeys[slot];
    follower.is_asking = false;
    if (follower.is_on_link()) journey.is_outdated = true;  // the path is from the wrong end
    if (follower.stage == Stage::resting || follower.is_on_link()) return;

    journey.has_old_path = journey.is_outdated;
    if (!follower.is_returning() || follower.status != PathStatus::partial) follower.revision = found.path.revision;
    roster_.news[slot].wants_path = journey.is_outdated;
    journey.path = found.path;
    if (!follower.is_returning()) follower.status = found.path.status;
    if (!found.path.points.empty()) {
        if (follower.stage != Stage::walking) follower.least_remaining = infinity;
        roster_.members[slot].is_platformer ? Runner{scene_, roster_, slot}.take_path()
                                            : Pilot{scene_, roster_, slot}.take_path();
    } else if (follower.is_returning()) {
        follower.stage = Stage::resting;
        follower.home = roster_.members[slot].mover.motion.position;
    } else if (std::exchange(follower.stage, Stage::lost) != Stage::lost) {
        follower.is_stuck = false;
        follower.since_progress = 0;
        report(slot, {.kind = CrowdEventKind::no_path, .status = found.path.status});
    }
    list_passages(slot);
    update_doors(slot);
}

void Dispatcher::list_passages(std::uint32_t slot) {
    Journey& journey = roster_.journeys[slot];
    const Path& path = journey.path;
    const Body& body = roster_.members[slot].mover.body;
    journey.passages.clear();
    if (path.doors.empty()) return;

    // A door that the game opens at once should not even slow it.
    const double notice = body.radius + body.max_speed / 10;
    double remaining = roster_.followers[slot].beyond;
    auto needed = path.doors.begin();
    for (std::uint32_t leg = 0; leg < path.legs.size(); ++leg) {
        const double span = travelled_length(path, leg);
        if (leg > 0) remaining -= span;
        for (; needed != path.doors.end() && needed->leg == leg; ++needed) {
            journey.passages.push_back({.door = needed->door,
                                        .from = remaining + span - needed->from + notice,
                                        .until = remaining + span - std::min(needed->until, span) - body.radius / 2});
        }
    }
}

void Dispatcher::update_path_passages(std::uint32_t slot) {
    Follower& follower = roster_.followers[slot];
    std::pmr::vector<Passage>& passages = roster_.journeys[slot].passages;
    // One that it has been through within a single step is kept until the next, so that the game hears of it.
    std::erase_if(passages,
                  [&](const Passage& passage) { return passage.is_reached && follower.remaining <= passage.until; });
    follower.next_mark = -infinity;
    for (Passage& passage : passages) {
        passage.is_reached = passage.is_reached || follower.remaining <= passage.from;
        follower.next_mark = std::max(follower.next_mark, passage.is_reached ? passage.until : passage.from);
    }
}

void Dispatcher::update_field_passages(std::uint32_t slot) {
    Follower& follower = roster_.followers[slot];
    std::pmr::vector<Passage>& passages = roster_.journeys[slot].passages;
    const Mover& mover = roster_.members[slot].mover;
    const Vec2 here = mover.motion.position.point();
    const double margin = mover.body.radius + scene_.level().catalog().spacing.x;
    std::erase_if(passages, [&](const Passage& passage) {
        return passage.door == follower.door || distance(here, passage.last_named_at) > margin;
    });
    if (follower.door) passages.push_back({.door = follower.door, .is_reached = true, .last_named_at = here});
    follower.next_mark = passages.empty() ? -infinity : infinity;
}

void Dispatcher::update_doors(std::uint32_t slot) {
    Journey& journey = roster_.journeys[slot];
    if (roster_.followers[slot].order == Order::flow) {
        update_field_passages(slot);
    } else {
        update_path_passages(slot);
    }
    for (const Passage& passage : journey.passages) {
        if (!passage.is_reached || std::ranges::count(journey.at_doors, passage.door) > 0) continue;
        journey.at_doors.push_back(passage.door);
        report(slot, {.kind = CrowdEventKind::door_reached, .door = passage.door});
    }
    std::erase_if(journey.at_doors, [&](DoorId door) {
        const auto holds = [&](const Passage& passage) { return passage.door == door && passage.is_reached; };
        if (std::ranges::any_of(journey.passages, holds)) return false;
        report(slot, {.kind = CrowdEventKind::door_left, .door = door});
        return true;
    });
}

void Dispatcher::report(std::uint32_t slot, CrowdEvent event) {
    event.agent = roster_.slots.handle(slot);
    event.user = roster_.journeys[slot].user;
    events_.push_back(event);
}

}  // namespace wend
