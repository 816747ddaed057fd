#pragma once

#include <wend/editor/desk/editor.hpp>

namespace wend::editor {

/// A brain as one panel sees it in one frame. Its elements would not outlast a change, so changes wait until this ends.
class BrainPane {
public:
    BrainPane(Editor& owner, OpenBrain& open, const Insight& known)
        : editor{owner},
          brain{open},
          view{open.view()},
          compiled{open.compiled()},
          page{open.page()},
          insight{known},
          selection{open.document().selection()} {}
    BrainPane(const BrainPane&) = delete;
    BrainPane& operator=(const BrainPane&) = delete;
    ~BrainPane() {
        for (const std::function<void()>& step : steps_) step();
    }

    void later(std::function<void()> step) { steps_.push_back(std::move(step)); }
    void apply(const Edit& edit) {
        has_edit_ = true;
        later([this, edit] { brain.document().apply(edit); });
    }
    /// A part of a drag. It is settled when the button comes up. It waits a frame for a field that its press has
    /// committed.
    void revise(const Edit& edit) {
        if (has_edit_) return;
        later([this, edit] { brain.document().revise(edit); });
    }
    void reveal(const Address& address) {
        later([this, address] { brain.reveal(address); });
    }
    void enter(const Address& address) {
        later([this, address] { brain.enter(address); });
    }

    Editor& editor;
    OpenBrain& brain;
    const BrainView& view;
    const Compiled& compiled;
    const Element& page;
    const Insight& insight;
    const Selection selection;

private:
    std::vector<std::function<void()>> steps_;
    bool has_edit_ = false;
};

}  // namespace wend::editor
