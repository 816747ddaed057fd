#pragma once

#include <set>

#include <wend/editor/desk/editor.hpp>

namespace wend::editor {

/// Everything in the level, as a list: the floors, what is on the one in view, and what has no place.
class OutlinePanel {
public:
    void show(Editor& editor);

private:
    struct Line {
        enum class Kind : std::uint8_t { caption, group, thing } kind = Kind::thing;
        Sort sort = Sort::none;
        const Thing* thing = nullptr;
        std::string text;
        std::size_t count = 0;
    };

    void list(const LevelView& level, FloorId floor);
    void list_group(const LevelView& level, FloorId floor, Sort sort);
    void follow_selection(Editor& editor);
    /// These return what is to be done once the list has been shown.
    std::function<void()> show_group(Editor& editor, const Line& line);
    std::function<void()> show_thing(Editor& editor, const Line& line);

    std::string search_;
    std::set<Sort> folded_{Sort::wall, Sort::light, Sort::acceptance};
    std::vector<Line> lines_;
    std::tuple<std::uint64_t, FloorId, std::string, std::set<Sort>> lines_are_for_;
    Selection followed_;
    std::optional<Address> to_reveal_;
};

}  // namespace wend::editor
