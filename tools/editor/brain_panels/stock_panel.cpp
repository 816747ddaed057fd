#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/fields.hpp>
#include <wend/source/text.hpp>

#include "brain_panels.hpp"

namespace wend::editor {
namespace {

/// Without a drag, a node goes into or after what is selected in a tree, and in a graph becomes a new card.
void add_at_selection(BrainPane& pane, const Stock& stock) {
    const bool has_target =
        !pane.page.is_graph() && !pane.selection.empty() && pane.selection.front().is_in(pane.page.address);
    pane.apply(drop_stock(pane.view, pane.page, stock,
                          has_target ? std::optional{Drop{pane.selection.front()}} : std::nullopt, std::nullopt));
    pane.later([&brain = pane.brain] {
        if (!brain.document().selection().empty()) brain.to_show = brain.document().selection().front();
    });
}

}  // namespace

void StockPanel::show(BrainPane& pane) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) carried_.reset();
    if (std::pair state{pane.brain.compiles(), pane.page.address}; stock_is_for_ != state) {
        stock_is_for_ = std::move(state);
        stock_ = stock_for(pane.page, pane.view, pane.compiled.vocabulary);
    }
    if (stock_.empty()) return;
    const bool is_entered = live_field("Search the palette", search_, "Search the palette", 0,
                                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const std::string wanted = source::lower_case(search_);
    std::vector<const Stock*> found;
    for (const bool is_by_name : {true, false}) {
        for (const Stock& stock : stock_) {
            const bool has_name = source::lower_case(stock.name).find(wanted) != std::string::npos;
            if (is_by_name ? has_name : !has_name && source::lower_case(stock.about).find(wanted) != std::string::npos)
                found.push_back(&stock);
        }
    }
    if (is_entered && !wanted.empty() && !found.empty()) add_at_selection(pane, *found.front());

    ImGui::BeginChild("stock");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    std::string_view group;
    for (const Stock* stock : found) {
        const Scope scope{static_cast<std::size_t>(stock - stock_.data())};
        if (std::exchange(group, stock->group) != stock->group) heading(group);
        row(stock->name, {.icon = Icon::block, .colour = {stock->colour}});
        if (ImGui::IsItemActivated()) carried_ = *stock;
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            add_at_selection(pane, *stock);
        tooltip(stock->name, {}, stock->about);
    }
    if (found.empty())
        paragraph("There is nothing like that. A game's own calls show once the brain names its registry.");
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace wend::editor
