#include <wend/editor/json/numbers.hpp>

#include "files.hpp"

namespace wend::editor::files {
namespace {

std::string age_text(double seconds) {
    if (seconds < 90) return "a moment ago";
    const double minutes = seconds / 60;
    const auto [count, noun] = minutes < 90        ? std::pair{minutes, "minute"}
                               : minutes < 36 * 60 ? std::pair{minutes / 60, "hour"}
                                                   : std::pair{minutes / 1440, "day"};
    return count_text(static_cast<std::size_t>(std::round(count)), noun) + " ago";
}

bool is_level(const Rescue& rescue) {
    return !has_ending(rescue.source, ".brain.json") && !has_ending(rescue.source, ".training.json");
}

/// `Open` is an `OpenLevel`, an `OpenBrain` or an `OpenTraining`.
template <class Open>
void recover(Editor& editor, const Rescue& rescue) {
    Result<Open> recovered = Open::recover(rescue);
    if (!recovered)
        return editor.dialogs.ask(
            {"The work was not recovered", recovered.error().message + "\nIt is still in " + rescue.file});
    editor.adopt(std::move(*recovered));
    // The old copy goes only when there is a new one.
    const Paper paper = editor.paper_of(editor.tab());
    if (editor.autosave.keep(paper.document, paper.source, paper.is_untitled)) Autosave::discard(rescue);
}

void offer(Editor& editor, std::vector<Rescue> rescues) {
    if (rescues.empty()) return;
    const Rescue rescue = std::move(rescues.front());
    rescues.erase(rescues.begin());
    const auto go_on = [&editor, rescues] { offer(editor, rescues); };
    const auto take = [&editor, rescue, go_on] {
        if (const std::optional<Tab> old = editor.tab_for(rescue.source)) editor.close(*old);
        (is_level(rescue)                           ? recover<OpenLevel>
         : has_ending(rescue.source, ".brain.json") ? recover<OpenBrain>
                                                    : recover<OpenTraining>)(editor, rescue);
        go_on();
    };
    const auto take_safely = [&editor, rescue, take] {
        const std::optional<Tab> old = is_level(rescue) ? LevelTab{} : editor.tab_for(rescue.source);
        old ? when_safe(editor, *old, take) : take();
    };
    editor.dialogs.ask({"Recover unsaved work on " +
                            (rescue.is_untitled && is_level(rescue) ? "a new level" : file_name(rescue.source)) + '?',
                        "The editor stopped before it was saved. It was last changed " + age_text(rescue.seconds_old) +
                            '.' + (rescue.is_untitled ? "" : '\n' + rescue.source),
                        {{"Recover", take_safely},
                         {"Discard", [rescue, go_on] { Autosave::discard(rescue), go_on(); }},
                         {"Not now", go_on}}});
}

}  // namespace

bool offer_recovery(Editor& editor) {
    const std::vector<Rescue> rescues = editor.autosave.orphans();
    offer(editor, rescues);
    return !rescues.empty();
}

}  // namespace wend::editor::files
