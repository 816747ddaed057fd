#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/brain_panels/node_canvas.hpp>
#include <wend/editor/desk/files.hpp>
#include <wend/editor/widgets/gui.hpp>

#include "menus.hpp"

namespace wend::editor {
namespace {

/// The one that is selected, if just one is.
const Element* lone_selection(OpenBrain& brain) {
    const Selection& selection = brain.document().selection();
    return selection.size() == 1 ? brain.view().find(selection.front()) : nullptr;
}

void apply_and_show(OpenBrain& brain, Edit edit) {
    brain.document().apply(std::move(edit));
    if (!brain.document().selection().empty()) brain.to_show = brain.document().selection().front();
}

bool copy_cards(Editor& editor, OpenBrain& brain) {
    const std::string text = copy_elements(brain.view(), brain.document().selection());
    text.empty() ? editor.tell("That cannot be copied") : ImGui::SetClipboardText(text.c_str());
    return !text.empty();
}

void paste_cards(Editor& editor, OpenBrain& brain, const char* text) {
    const Selection& selection = brain.document().selection();
    const bool has_target = !selection.empty() && selection.back().is_in(brain.page().address);
    std::optional<Edit> edit = paste_elements(brain.view(), text ? text : "", brain.page(),
                                              has_target ? selection.back() : brain.page().address);
    edit ? apply_and_show(brain, std::move(*edit)) : editor.tell("The clipboard holds nothing that can go there");
}

void duplicate_cards(Editor& editor, OpenBrain& brain) {
    const Element* const one = lone_selection(brain);
    if (one && one->type == Piece::node)
        return apply_and_show(brain, insert_node(brain.view(), {one->address, Drop::Place::after}, one->json));
    paste_cards(editor, brain, copy_elements(brain.view(), brain.document().selection()).c_str());
}

void leave_page(OpenBrain& brain) {
    const Element& page = brain.page();
    if (!page.parent || !page.parent->parent) return brain.show_page(Address{} / "root");
    const bool is_body = page.type == Piece::node && page.parent->type != Piece::node && page.parent->parent->parent;
    brain.reveal(Address{is_body ? page.parent->address : page.address});
}

std::vector<Command> clipboard_commands(Editor& editor, OpenBrain& brain) {
    const bool has_selection = !brain.document().selection().empty();
    const auto remove = [&] { brain.remove_selection(); };
    return {{"Cut", ctrl('X'),
             [&] {
                 if (copy_cards(editor, brain)) brain.remove_selection(Removal::cut);
             },
             has_selection},
            {"Copy", ctrl('C'), [&] { copy_cards(editor, brain); }, has_selection},
            {"Paste", ctrl('V'), [&] { paste_cards(editor, brain, ImGui::GetClipboardText()); }},
            {"Duplicate", ctrl('D'), [&] { duplicate_cards(editor, brain); }, has_selection},
            {"Delete", Key::del, remove, has_selection, false, Key::backspace}};
}

std::vector<Command> card_commands(OpenBrain& brain) {
    const Element* const one = lone_selection(brain);
    const Address address = one ? one->address : Address{};
    const bool is_state = one && one->type == Piece::state && !one->name().empty();
    const auto move = [&brain, address](int by) {
        return [&brain, address, by] { brain.document().apply(reorder(brain.view(), address, by)); };
    };
    const auto start_there = [&brain, address] {
        const Element& state = brain.view().owner_of(address);
        brain.document().apply(set_key(brain.view(), state.parent->address, "start", state.name()));
    };
    return {{"Open it", Key::enter, [&brain, address] { brain.enter(address); }, one != nullptr},
            {"Collapse or expand", 'C', [&brain, address] { brain.toggle_fold(address); },
             one && !one->children.empty() && !brain.page().is_graph()},
            {"Earlier in its list", ctrl(Key::up), move(-1), one != nullptr},
            {"Later in its list", ctrl(Key::down), move(1), one != nullptr},
            {"Start in this state", {}, start_there, is_state},
            {"Add a transition from any state",
             {},
             [&] { apply_and_show(brain, add_transition(brain.view(), brain.page().address)); },
             brain.page().kind == "machine"},
            {"Breakpoint", Key::f9, [&brain, address] { brain.toggle_breakpoint(address); }, one && can_start(*one),
             brain.breakpoints.contains(address)},
            {"Tidy up", ctrl('T'), [&] { brain.tidy_page(); }, brain.can_be_tidied()}};
}

void add_group(std::vector<Command>& commands, const std::vector<Command>& more) {
    commands.emplace_back();
    commands.insert(commands.end(), more.begin(), more.end());
}

}  // namespace

std::vector<Command> context_commands(Editor& editor, OpenBrain& brain) {
    std::vector<Command> commands = card_commands(brain);
    std::erase_if(commands, [](const Command& command) { return !command.is_enabled; });
    add_group(commands, clipboard_commands(editor, brain));
    return commands;
}

std::vector<Menu> brain_menus(Editor& editor, OpenBrain& brain) {
    const auto select_all = [&] {
        Selection all;
        for (const Card& card : brain.diagram().cards) {
            if (card.address != brain.page().address) all.push_back(card.address);
        }
        brain.document().select(std::move(all));
    };
    const auto back_out = [&] {
        brain.document().is_settled() ? brain.document().select({}) : brain.document().abandon();
    };
    Menu edit{"Edit", history_commands(editor)};
    add_group(edit.commands, clipboard_commands(editor, brain));
    add_group(edit.commands,
              {{"Select all", ctrl('A'), select_all}, {"Cancel, or select nothing", Key::escape, back_out}});

    const auto zoom = [&brain](double factor) {
        return [&brain, factor] { zoom_page(brain.camera, factor, brain.camera.screen.centre()); };
    };
    Menu view{"View",
              {{"Show the whole page", Key::home, [&] { frame_page(brain); }},
               {"The page above", Key::page_up, [&] { leave_page(brain); }},
               repeating({"Zoom in", '=', zoom(1.25)}, shift('=')),
               repeating({"Zoom out", '-', zoom(0.8)})}};
    add_group(view.commands, window_commands(editor));

    Menu own{"Brain", card_commands(brain)};
    add_group(own.commands, {{"Clear the breakpoints", shift(Key::f9), [&] { brain.breakpoints.clear(); },
                              !brain.breakpoints.empty()},
                             {"Train it in this level…", {}, [&] { files::make_training(editor, brain); }}});
    return {edit, view, own};
}

}  // namespace wend::editor
