#pragma once

#include "expression_field.hpp"

namespace wend::editor {

/// The selection; or with none, the page and the brain. It fills the current window.
void show_brain_inspector(BrainPane& pane, Scribe& scribe);

/// These are parts of it.
void show_scores(BrainPane& pane, const Element& choice);
void show_chances(BrainPane& pane, const Element& variable);
void show_sets(BrainPane& pane, const Element& variable);

}  // namespace wend::editor
