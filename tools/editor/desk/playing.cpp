#include <wend/editor/json/numbers.hpp>
#include <wend/editor/play/dossier.hpp>

#include "editor.hpp"

/// How the editor starts a game, and how the brains that are open meet it.
namespace wend::editor {

void Editor::start_playing() {
    hand.finish(view(), document());
    level.look_at_inputs();
    wants_to_play_ = true;
}

void Editor::try_playing() {
    wants_to_play_ = false;
    if (level.was_cancelled()) {
        wants_to_play_ = true;
        return level.rebake();
    }
    if (!level.report().bake)
        return dialogs.ask(
            {"The level cannot be played yet", "It does not bake. Mend the errors in its list of problems."});
    const auto begin = [this] {
        Result<Play> started = Play::start(level.bake());
        if (!started) return dialogs.ask({"The level cannot be played yet", started.error().message});
        hand.cancel(document());
        play = std::move(*started);
        drives_player = false;
        if (play->game().lives().empty())
            tell("No one is in this level. Stop, and place a player or a guard.", source::Severity::warning);
    };
    constexpr std::size_t most_without_asking = 2000;
    std::size_t everyone = 0;
    for (const Spawn& spawn : level.bake()->level.catalog().spawns) everyone += spawn.count;
    if (everyone <= most_without_asking) return begin();
    dialogs.ask({"Play with " + count_text(everyone, "inhabitant") + '?',
                 "If many stand close together a tick can take minutes, and the window waits for it.",
                 {{"Play", begin}, {"Cancel"}}});
}

void Editor::stop_playing() {
    wants_to_play_ = false;
    play.reset();
}

std::vector<Entity> Editor::thinkers_of(const OpenBrain& open) {
    std::vector<Entity> found;
    if (!play) return found;
    const std::string name = open.name();
    for (const Inhabitant& one : play->game().world().inhabitants()) {
        if (play->game().spawn_of({one.user}).brain == name) found.push_back({one.user});
    }
    return found;
}

bool Editor::is_in_play(OpenBrain& open) {
    const Brain* const running = play ? play->playback().journal().brain(open.name()) : nullptr;
    return running && is_bake_of(*running, open.compiled());
}

std::optional<ThinkerHandle> Editor::watched_in(OpenBrain& open) {
    const Inhabitant* const one = play ? play->game().world().find(play->selected()) : nullptr;
    if (!one || play->game().spawn_of(play->selected()).brain != open.name()) return std::nullopt;
    return one->thinker;
}

Insight Editor::insight_for(OpenBrain& open) {
    const std::optional<ThinkerHandle> thinker = watched_in(open);
    if (!thinker) return open.supposed();
    return is_in_play(open) ? insight_into(play->game().world().brains(), *thinker, open.view(), open.compiled())
                            : Insight{};
}

void Editor::send_to_play(OpenBrain& open) {
    const auto is_it = [&](const JsonItem& listed) {
        return absolute_path(path_named_by(document().path(), listed.value.text())) == open.document().path();
    };
    const std::span<const JsonItem> listed = document().root()["brains"].items();
    if (!play || !play->playback().journal().brain(open.name()) ||
        (!level.is_map() && std::ranges::none_of(listed, is_it)))
        return;
    const Result<void> done = open.compiled().brain ? play->playback().reload(*open.compiled().brain, open.name())
                                                    : Error{ErrorCode::wrong_format, "it has errors"};
    if (done) return tell("Reloaded into " + count_text(thinkers_of(open).size(), "agent"));
    tell("The agents keep the brain that they had: " + done.error().message, source::Severity::warning);
}

bool Editor::stop_at_breakpoint() {
    for (const auto& open : brains) {
        if (open->breakpoints.empty() || !is_in_play(*open)) continue;
        std::map<std::uint32_t, Entity> by_slot;
        for (const Entity who : thinkers_of(*open)) by_slot[play->game().world().find(who)->thinker.slot] = who;
        for (const TraceEntry& entry : play->game().world().brains().trace()) {
            const auto who = by_slot.find(entry.thinker.slot);
            const Element* const hit = who == by_slot.end()
                                           ? nullptr
                                           : breakpoint_at(entry, open->breakpoints, open->view(), open->compiled());
            if (!hit) continue;
            tell(name_of(play->game(), who->second) + " has stopped at " + hit->caption(), source::Severity::warning);
            open->reveal(hit->address);
            show(open.get());
            play->select(who->second);
            return true;
        }
    }
    return false;
}

}  // namespace wend::editor
