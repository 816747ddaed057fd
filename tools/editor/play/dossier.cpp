#include "dossier.hpp"

#include <fmt/core.h>

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/study/probes.hpp>

namespace wend::editor {
namespace {

std::string spaced(std::string_view word) {
    std::string text{word};
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string brief(double number) {
    return number_text(std::round(number * 100) / 100, 3);
}

class Clerk {
public:
    Clerk(sandbox::Game& game, const Inhabitant& self)
        : game_{game}, world_{game.world()}, level_{world_.level()}, self_{self} {}

    Chapter body() const {
        const Motion motion = world_.motion({self_.user});
        Chapter chapter{
            "Body", {{"At", place(motion.position)}, {"Health", brief(100 * game_.lives()[self_.user].health) + "%"}}};
        if (!world_.crowd().contains(self_.body)) return chapter;
        const Progress progress = world_.crowd().progress(self_.body);
        const bool is_thwarted = progress.activity == Activity::stuck || progress.activity == Activity::no_path;
        chapter.facts.push_back(
            {"Speed", brief(length(motion.velocity)) + " of " + brief(world_.crowd().body(self_.body).max_speed)});
        std::string activity = spaced(to_string(progress.activity));
        if (progress.activity == Activity::no_path) activity += ": " + spaced(to_string(progress.status));
        chapter.facts.push_back({"Activity", activity, is_thwarted ? colours::warning : colours::text});
        if (const Path* const path = world_.crowd().path(self_.body); path && !path->points.empty())
            chapter.facts.push_back(
                {"Path", fmt::format("{} to go, to {}", brief(progress.remaining), place(path->points.back())),
                 colours::path});
        return chapter;
    }

    Chapter steering() const {
        Chapter chapter{"Steering"};
        for (const Pull& pull : pulls_in(world_.crowd()))
            chapter.facts.push_back({title_of(pull.name), brief(length(pull.velocity)), pull.colour});
        return chapter;
    }

    Chapter interest() const {
        Chapter chapter{"Interest"};
        const Interest* const held = world_.senses().interest(self_.actor);
        if (!held) return chapter;
        const InterestKind& kind = level_[held->kind];
        chapter.facts = {
            {"Minding", spaced(kind.name) + " at " + place(held->at), colours::error},
            {"Because", kind.sense == Sense::sound
                            ? "it heard that, from " + brief(held->distance) + " away by the sound's route"
                        : kind.sense == Sense::sight ? "it saw that, from " + brief(held->distance) + " away"
                                                     : "that was put in its mind"},
            {"Priority", brief(held->priority) +
                             (held->priority < held->full_priority ? ", down from " + brief(held->full_priority) : "")},
            {"Time left", brief(held->seconds_left) + " s"},
            {"Role", std::string{to_string(held->role)}},
            {"Because", reason_for_role(*held)}};
        for (const Interest& waiting : world_.senses().displaced(self_.actor))
            chapter.facts.push_back({"Put aside", spaced(level_[waiting.kind].name)});
        return chapter;
    }

    Chapter senses() const {
        constexpr std::size_t most_listed = 6;
        Chapter chapter{"Senses"};
        const Actor* const actor = world_.senses().actor(self_.actor);
        if (!actor || !actor->observer) return chapter;
        const Recollection* const target = world_.senses().target(self_.actor);
        chapter.facts.push_back({"Target",
                                 target ? name_of(game_, {target->user}) + ", " + recollection(*target) : "none",
                                 target ? colours::error : colours::text});
        std::vector<std::pair<double, const Inhabitant*>> others;
        for (const Inhabitant& other : world_.inhabitants()) {
            if (other.team != self_.team)
                others.emplace_back(distance(world_.motion({other.user}).position.point(), actor->position.point()),
                                    &other);
        }
        std::ranges::sort(others);
        for (const auto& [gap, other] : std::span{others}.first(std::min(others.size(), most_listed))) {
            const Verdict verdict = world_.senses().why(self_.actor, other->actor);
            const bool is_elsewhere = world_.motion({other->user}).position.floor != actor->position.floor;
            chapter.facts.push_back({name_of(game_, {other->user}),
                                     is_elsewhere ? "unseen: on another floor" : sighting(verdict, gap),
                                     verdict.reason == Reason::noticed ? colours::error : colours::quiet});
        }
        return chapter;
    }

    Chapter brain() const {
        Chapter chapter{"Brain"};
        if (!world_.brains().contains(self_.thinker)) return chapter;
        const Doing doing = world_.brains().doing(self_.thinker);
        chapter.facts.push_back({"Brain", std::string{game_.spawn_of({self_.user}).brain}});
        for (const auto& [what, name] : {std::pair{"Order", doing.order},
                                         {"State", doing.state},
                                         {"Goal", doing.goal},
                                         {"Action", doing.action}}) {
            if (!name.empty()) chapter.facts.push_back({what, std::string{name}});
        }
        return chapter;
    }

private:
    std::string place(const Position& at) const {
        const std::string_view floor = level_.catalog().floors.size() > 1 ? level_[at.floor].name : "";
        return fmt::format("{}, {}{}{}", brief(at.x), brief(at.y), floor.empty() ? "" : ", ", floor);
    }

    static std::string recollection(const Recollection& memory) {
        if (memory.is_in_view) return "in view for " + brief(memory.in_view_for) + " s";
        return memory.since_seen <= memory.since_heard ? "seen " + brief(memory.since_seen) + " s ago"
                                                       : "heard " + brief(memory.since_heard) + " s ago";
    }

    std::string sighting(const Verdict& verdict, double gap) const {
        switch (verdict.reason) {
            case Reason::noticed: return "seen, " + brief(gap) + " away";
            case Reason::out_of_range: return "unseen: too far, at " + brief(gap);
            case Reason::outside_view: return "unseen: not in its view";
            case Reason::dark: return "unseen: too dark, in a light of " + brief(verdict.light);
            case Reason::no_sense: return "unseen: it is blind";
            case Reason::blocked:
                if (verdict.hit && verdict.hit->door)
                    return "unseen: behind " + std::string{level_[verdict.hit->door].name};
                return verdict.hit && verdict.hit->smoke != SmokeHandle{} ? "unseen: behind smoke"
                                                                          : "unseen: behind a wall";
            default: return "unseen: " + spaced(to_string(verdict.reason));
        }
    }

    std::string reason_for_role(const Interest& held) const {
        std::size_t minding = 0;
        std::string investigators;
        for (const Inhabitant& other : world_.inhabitants()) {
            const Interest* const theirs = world_.senses().interest(other.actor);
            if (!theirs || theirs->cause != held.cause || theirs->role == Role::none) continue;
            ++minding;
            if (theirs->role == Role::investigator)
                investigators += (investigators.empty() ? "" : " and ") + name_of(game_, {other.user});
        }
        switch (held.role) {
            case Role::none: break;
            case Role::investigator:
                return minding == 1
                           ? "no one else is minding it"
                           : fmt::format("{} mind it, and it was the nearest by path when the role was free", minding);
            case Role::leader:
                return fmt::format("{} mind it; it was the highest in rank, or else the nearest that {} left", minding,
                                   investigators);
            case Role::bystander:
                return fmt::format("{} mind it; {} investigates, and another leads", minding, investigators);
        }
        if (level_[held.kind].investigators == 0) return "this interest has no roles";
        return level_[world_.senses().actor(self_.actor)->observer].takes_roles ? "they are yet to be dealt"
                                                                                : "its observer takes no roles";
    }

    sandbox::Game& game_;
    World& world_;
    const Level& level_;
    const Inhabitant& self_;
};

}  // namespace

std::vector<Chapter> dossier_of(sandbox::Game& game, Entity who) {
    if (who.user >= game.lives().size()) return {};
    const Inhabitant* const self = game.world().find(who);
    if (!self) {
        const double wait = game.lives()[who.user].returns_in;
        return {
            {"Body", {{"Dead", wait == infinity ? "for good" : "and back in " + brief(wait) + " s", colours::error}}}};
    }
    const Clerk clerk{game, *self};
    std::vector chapters{clerk.body(), clerk.brain(), clerk.interest(), clerk.senses(), clerk.steering()};
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.facts.empty(); });
    return chapters;
}

std::vector<Pull> pulls_in(const Crowd& crowd) {
    const Pulls& all = crowd.pulls();
    std::vector<Pull> pulls{{"errand", all.errand, colours::good},
                            {"making way", all.courtesy, colours::light},
                            {"avoidance", all.avoidance, colours::sound},
                            {"inertia", all.inertia, colours::quiet}};
    for (std::size_t i = 0; i < all.behaviours.size(); ++i)
        pulls.push_back({to_string(static_cast<Behaviour>(i)), all.behaviours[i], nth_colour(i * 3 + i / 3)});
    std::erase_if(pulls, [](const Pull& pull) { return length(pull.velocity) < 0.005; });
    return pulls;
}

std::string name_of(const sandbox::Game& game, Entity who) {
    const SpawnId spawn = game.lives()[who.user].spawn;
    std::string caption = caption_of(game.world().level(), spawn);
    if (game.spawn_of(who).count == 1) return caption;
    const auto first = std::ranges::find(game.lives(), spawn, &sandbox::Life::spawn) - game.lives().begin();
    return caption + ' ' + std::to_string(who.user + 1 - static_cast<std::uint64_t>(first));
}

}  // namespace wend::editor
