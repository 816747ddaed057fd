#include "journal.hpp"

#include <wend/baked/internal/brain.hpp>
#include <wend/baked/internal/level_file.hpp>
#include <wend/editor/json/numbers.hpp>

namespace wend::editor {
namespace {

using baked::NodeKind;

/// Turns one thinker's trace of one step into switches.
class Chronicler {
public:
    Chronicler(const baked::Brain& brain, const Brains& brains, ThinkerHandle thinker)
        : brain_{brain}, brains_{brains}, thinker_{thinker} {}

    std::optional<Switchover> read(const TraceEntry& entry) {
        using enum Switchover::Kind;
        if (entry.node >= brain_.nodes.size()) return std::nullopt;
        const baked::BrainNode& node = brain_.nodes[baked::BrainNodeId{entry.node}];
        const std::string what{entry.what};
        const std::string why{entry.why};
        const NodeState state_now = brains_.node(thinker_, entry.node);
        switch (entry.kind) {
            case TraceKind::entered:
                ended_.clear();
                entered_ = what;
                return Switchover{0, state, what, why == "start" ? "it starts there" : why, entry.node, node.colour};
            case TraceKind::received: return Switchover{0, message, "got '" + why + '\'', "for " + what, entry.node};
            case TraceKind::abandoned:
                return Switchover{0, plan, "dropped its plan", why + " no longer holds", entry.node};
            case TraceKind::no_plan:
                return Switchover{0, plan, "has no plan", why.empty() ? "" : "nothing meets " + why, entry.node};
            case TraceKind::stopped:
                if (node.kind == NodeKind::call) ended_ = "interrupts " + what;
                return std::nullopt;
            case TraceKind::failed:
            case TraceKind::succeeded:
                if (node.kind == NodeKind::as_long_as && !ended_.empty() && !has_lapsed_)
                    ended_ = what.substr(what.find(' ') + 1) + " no longer holds";
                has_lapsed_ = has_lapsed_ || (node.kind == NodeKind::as_long_as && !ended_.empty());
                if (node.kind == NodeKind::call && ended_.empty())
                    ended_ = what + (entry.kind == TraceKind::failed ? " failed" : " is done") +
                             (why.empty() ? "" : ": " + why);
                return std::nullopt;
            case TraceKind::started: break;
            default: return std::nullopt;
        }
        if (!state_now.is_running) return std::nullopt;
        if (node.kind == NodeKind::when || node.kind == NodeKind::as_long_as)
            guards_ += (guards_.empty() ? "" : ", ") + what.substr(what.find(' ') + 1);
        if (node.kind == NodeKind::option) {
            entered_ = what;
            return Switchover{0, goal, what,
                              state_now.score ? "it scores " + number_text(*state_now.score, 3) : "it is next in line",
                              entry.node};
        }
        if (node.kind != NodeKind::call) return std::nullopt;
        std::string reason = std::exchange(guards_, {});
        if (!ended_.empty()) reason += (reason.empty() ? "" : "; ") + ended_;
        return Switchover{0, action, what,
                          !reason.empty()    ? reason
                          : entered_.empty() ? "it is first in line"
                                             : "for " + entered_,
                          entry.node};
    }

private:
    const baked::Brain& brain_;
    const Brains& brains_;
    ThinkerHandle thinker_;
    std::string ended_;    ///< What became of the last action.
    std::string guards_;   ///< The conditions that have let something start.
    std::string entered_;  ///< The last state or goal.
    bool has_lapsed_ = false;
};

}  // namespace

Journal::Journal(const Level& level) {
    for (const baked::EnclosedBrain& enclosed : level.baked().brains)
        brains_.emplace(enclosed.name, *Brain::load(enclosed.bytes));
}

const Brain* Journal::brain(std::string_view name) const {
    const auto found = brains_.find(name);
    return found == brains_.end() ? nullptr : &found->second;
}

Result<void> Journal::reload(sandbox::Game& game, const Brain& brain, std::string_view name) {
    Result<void> bound = game.world().bind(brain, name);
    if (bound) brains_.insert_or_assign(std::string{name}, brain);
    return bound;
}

void Journal::prepare(sandbox::Game& game, Entity watched) {
    constexpr std::size_t most_traced = 256;
    Brains& brains = game.world().brains();
    for (const Inhabitant& one : game.world().inhabitants())
        brains.set_traced(one.thinker, brains.size() <= most_traced || one.user == watched.user);
}

void Journal::record(sandbox::Game& game) {
    std::map<std::uint32_t, std::vector<const TraceEntry*>> by_slot;
    for (const TraceEntry& entry : game.world().brains().trace()) by_slot[entry.thinker.slot].push_back(&entry);
    for (const Inhabitant& one : game.world().inhabitants()) {
        const auto entries = by_slot.find(one.thinker.slot);
        if (entries != by_slot.end() && entries->second.front()->thinker == one.thinker)
            record(game, one, entries->second);
    }
}

void Journal::record(sandbox::Game& game, const Inhabitant& who, std::span<const TraceEntry* const> entries) {
    constexpr std::size_t most_kept = 4000;
    const Brain* const own = brain(game.spawn_of({who.user}).brain);
    if (!own) return;
    std::vector<Switchover>& all = switches_[who.user];
    Chronicler chronicler{own->baked(), game.world().brains(), who.thinker};
    for (const TraceEntry* entry : entries) {
        std::optional<Switchover> next = chronicler.read(*entry);
        if (!next || (next->kind == Switchover::Kind::action && !all.empty() && all.back().node == next->node))
            continue;
        next->tick = game.world().ticks();
        all.push_back(std::move(*next));
    }
    if (all.size() > most_kept) all.erase(all.begin(), all.begin() + most_kept / 4);
}

void Journal::forget_after(std::uint64_t tick) {
    for (auto& [user, all] : switches_) std::erase_if(all, [&](const Switchover& one) { return one.tick > tick; });
}

std::span<const Switchover> Journal::of(Entity who) const {
    const auto found = switches_.find(who.user);
    return found == switches_.end() ? std::span<const Switchover>{} : found->second;
}

}  // namespace wend::editor
