#include "editor.hpp"

/// The editor's autosaves, and its watch on the disk.
namespace wend::editor {

void Editor::keep_safe() {
    since_autosave_ = 0;
    std::vector<std::string> unsaved;
    Result<void> kept;
    for (const Tab& one : documents()) {
        const Paper paper = paper_of(one);
        if (!paper.document.is_modified()) continue;
        unsaved.push_back(paper.document.path());
        if (kept && paper.document.is_settled()) kept = autosave.keep(paper.document, paper.source, paper.is_untitled);
    }
    if (kept) autosave.drop_all_but(unsaved);
    if (!std::exchange(has_autosave_failed_, !kept) && !kept)
        tell("Autosave is not working: " + kept.error().message, source::Severity::error);
}

void Editor::watch_disk() {
    since_disk_ = 0;
    if (const auto changed = level.look_at_inputs(); changed && stamp_of(*changed).exists)
        tell(file_name(*changed) + " changed on disk");
    for (const auto& one : brains) one->look_at_inputs();
    for (const Tab& one : documents()) {
        const Paper paper = paper_of(one);
        if (paper.is_untitled || paper.document.look_at_disk() != Document::Disk::changed || paper.document.has_edits())
            continue;
        const bool is_read = static_cast<bool>(paper.document.reload());
        tell(paper.name + (is_read ? " changed on disk, and was reloaded. Undo brings back what was here."
                                   : " changed on disk, and cannot be read now."),
             source::Severity::warning);
        if (const auto* const changed = std::get_if<OpenBrain*>(&one); changed && is_read) send_to_play(**changed);
    }
}

}  // namespace wend::editor
