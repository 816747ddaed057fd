#pragma once

#include <wend/editor/document/autosave.hpp>
#include <wend/editor/picture/camera.hpp>

#include "insight.hpp"
#include "node_commands.hpp"

namespace wend::editor {

/// A brain that is being edited, and how it is being looked at.
class OpenBrain {
public:
    /// A new one, with no file yet.
    OpenBrain(std::string path, BrainKind kind) : document_{std::move(path), new_brain(kind)} {}
    /// BehaviorTree.CPP's XML, FLL and BIF are turned into Wend's JSON, which has no file yet.
    static Result<OpenBrain> open(std::string_view given);
    static Result<OpenBrain> recover(const Rescue& rescue);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    /// What a spawn calls it.
    std::string name() const;
    /// What it was opened from.
    const std::string& source() const { return imported_from_.empty() ? document_.path() : imported_from_; }
    Result<void> save_as(const std::string& path);

    /// These are of the document as it is now, and last until the first call after it has changed.
    const BrainView& view();
    const Compiled& compiled();
    const Element& page();
    const Diagram& diagram();
    /// The plans and scores that `suppositions` give.
    const Insight& supposed();
    /// The first problem that an edit would bring, or nothing.
    std::string objection_to(const Edit& edit);

    /// How often it has been compiled.
    std::uint64_t compiles() const { return compiles_; }
    /// The last that compiled, if any has.
    const std::optional<Brain>& last_good() const { return last_good_; }
    /// Whether it differs from its file in more than its layout.
    bool has_unsaved_logic();
    /// Compiles again if the registry or a model has changed on disk.
    void look_at_inputs();

    void show_page(const Address& address);
    /// Selects it, on the page that shows it.
    void reveal(const Address& address);
    /// Goes into a card: to its own page, or to the part that it calls.
    void enter(const Address& address);
    /// Never the graph that is being shown.
    void remove_selection(Removal removal = Removal::for_good);
    bool can_be_tidied();
    void tidy_page();
    void toggle_fold(const Address& address);
    void toggle_breakpoint(const Address& address);

    /// These follow their elements through edits.
    std::set<Address> breakpoints;
    Camera camera{.scale = 1};
    bool wants_framing = true;
    std::optional<Address> to_show;  ///< A card to bring into view.
    Suppositions suppositions;

private:
    explicit OpenBrain(Document document) : document_{std::move(document)} {}
    void refresh();
    Address followed(const Address& old, const BrainView& now) const;

    Document document_;
    std::string imported_from_;
    source::Vocabulary imported_calls_;

    std::uint64_t revision_ = 0;
    Json logic_;  ///< What was compiled.
    Compiled compiled_;
    std::uint64_t compiles_ = 0;
    std::vector<Stamp> input_stamps_;
    std::optional<Brain> last_good_;
    std::optional<BrainView> view_;
    Address page_ = Address{} / "root";
    std::set<Address> folded_;
    std::optional<Diagram> diagram_;
    std::optional<std::pair<Suppositions, Insight>> supposed_;
};

}  // namespace wend::editor
