#pragma once

#include <wend/editor/brain/statements.hpp>

#include "brain_pane.hpp"

namespace wend::editor {

/// Fields for expressions, which complete words and say what is wrong as one types. One serves them all, since only
/// one is typed in at a time.
class Scribe {
public:
    /// What would come of some text.
    using Outcome = FunctionRef<Edit(const std::string&)>;

    /// The edit is applied on Enter, or on leaving the field, even if it is wrong: nothing that was typed is lost.
    void field(BrainPane& pane, const Element& element, std::string_view name, const std::string& value,
               std::string_view placeholder, Outcome outcome);

private:
    void show_advice() const;

    std::string typed_;
    std::size_t cursor_ = 0;
    std::vector<Completion> offers_;
    std::size_t chosen_ = 0;
    std::string objection_;
};

}  // namespace wend::editor
