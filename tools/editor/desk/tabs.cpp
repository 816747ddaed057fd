#include "editor.hpp"

/// What the editor has open.
namespace wend::editor {

std::vector<Tab> Editor::documents() const {
    std::vector<Tab> all{LevelTab{}};
    for (const auto& one : brains) all.emplace_back(one.get());
    for (const auto& one : trainings) all.emplace_back(one.get());
    return all;
}

Paper Editor::paper_of(const Tab& tab) {
    const auto of_own_file = [](Document& own) {
        return Paper{own, own.path(), file_name(own.path()), !own.has_file()};
    };
    if (const auto* const one = std::get_if<OpenBrain*>(&tab)) return of_own_file((*one)->document());
    if (const auto* const one = std::get_if<OpenTraining*>(&tab)) return of_own_file((*one)->document());
    return {document(), level.source(), level.is_untitled() ? "the new level" : file_name(document().path()),
            level.is_untitled()};
}

std::optional<Tab> Editor::tab_for(std::string_view path) {
    for (const Tab& one : documents()) {
        const auto* const imported = std::get_if<OpenBrain*>(&one);
        if (paper_of(one).source == path || (imported && (*imported)->source() == path)) return one;
    }
    return std::nullopt;
}

OpenBrain* Editor::brain_named(std::string_view name) {
    const auto found = std::ranges::find_if(
        brains, [&](const auto& one) { return one->name() == name && one->document().has_file(); });
    return found == brains.end() ? nullptr : found->get();
}

void Editor::show(const Tab& tab) {
    if (tab == tab_) return;
    hand.finish(view(), document());
    hand.cancel(document());
    paper_of(tab_).document.settle();
    tab_ = tab;
    pointer.reset();
}

void Editor::adopt(OpenLevel next) {
    stop_playing();
    hand.take(Tool::select, document());
    level = std::move(next);
    study.forget_questions();
    floor = FloorId{0};
    wants_framing_ = true;
    show(LevelTab{});
    keep_safe();
    if (!level.is_untitled()) preferences.add_recent(level.source());
}

void Editor::adopt(OpenBrain next) {
    if (stamp_of(next.source()).exists) preferences.add_recent(next.source());
    show(brains.emplace_back(std::make_unique<OpenBrain>(std::move(next))).get());
}

void Editor::adopt(OpenTraining next) {
    if (next.document().has_file()) preferences.add_recent(next.document().path());
    show(trainings.emplace_back(std::make_unique<OpenTraining>(std::move(next))).get());
}

void Editor::close(const Tab& tab) {
    const Tab doomed = tab;  // `tab` may be the one in view
    if (doomed == tab_) show(LevelTab{});
    std::erase_if(brains, [&](const auto& one) { return Tab{one.get()} == doomed; });
    std::erase_if(trainings, [&](const auto& one) { return Tab{one.get()} == doomed; });
    keep_safe();
}

}  // namespace wend::editor
