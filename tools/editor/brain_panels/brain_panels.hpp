#pragma once

#include <wend/editor/brain/stock.hpp>

#include "brain_pane.hpp"

/// The panels of the tabs for brains, interests and trainings. Each fills the current window.
namespace wend::editor {

void show_brain_toolbar(BrainPane& pane);
/// The way from the brain to the page in view.
void show_breadcrumbs(BrainPane& pane);
void show_pages(BrainPane& pane);
void show_brain_problems(BrainPane& pane);
/// What the planners have in mind, or would.
void show_plans(const Insight& insight);
/// Each switch of the one that is watched, and its reason.
void show_switches(BrainPane& pane);
/// In place of the canvas, for a fuzzy engine.
void show_fuzzy(BrainPane& pane);

/// What can be dragged on to the page.
class StockPanel {
public:
    void show(BrainPane& pane);
    /// From when the button goes down on one, until the frame after it comes up.
    const Stock* carried() const { return carried_ ? &*carried_ : nullptr; }

private:
    std::string search_;
    std::pair<std::uint64_t, Address> stock_is_for_;
    std::vector<Stock> stock_;
    std::optional<Stock> carried_;
};

/// The brain's keys, and their values: those of whoever is watched, or else some to try.
class BlackboardPanel {
public:
    void show(BrainPane& pane);

private:
    bool shows_keys_ = false;
};

void show_interests(Editor& editor);
void show_training_settings(Editor& editor, OpenTraining& training);
void show_training_run(Editor& editor, OpenTraining& training);

}  // namespace wend::editor
