#include "open_brain.hpp"

#include <fmt/core.h>

#include <wend/import/read_brain.hpp>

#include "graph_commands.hpp"
#include "statements.hpp"

namespace wend::editor {
namespace {

Json logic_of(const Json& root) {
    return root.with("layout", {});
}

Json with_paths_moved(const Json& root, std::string_view from, std::string_view to) {
    const auto moved = [&](const Json& path) { return moved_path(path, from, to); };
    Json result = root.with("$schema", moved(root["$schema"])).with("registry", moved(root["registry"]));
    for (const std::string_view list : {"fuzzy", "bayes"})
        result = result.with(list, root[list].with_each_item([&](std::size_t, const Json& model) {
            return model.with("file", moved(model["file"]));
        }));
    return result;
}

/// For an import. It is not that of an earlier one, whose tab and autosave it would share.
std::string path_for(const std::string& folder, const std::string& name) {
    std::string path = folder + '/' + name + ".brain.json";
    for (int number = 2; stamp_of(path).exists; ++number)
        path = fmt::format("{}/{}-{}.brain.json", folder, name, number);
    return path;
}

}  // namespace

Result<OpenBrain> OpenBrain::open(std::string_view given) {
    const std::string path = absolute_path(given);
    if (has_ending(path, ".json")) {
        Result<Document> document = Document::open(path);
        if (!document) return document.error();
        if (!document->root().is_object() || document->root()["version"].number().value_or(1) > 1)
            return Error{ErrorCode::wrong_format, "it is not a brain that this release of Wend can read"};
        return OpenBrain{std::move(*document)};
    }
    source::Diagnostics said{path};
    const std::optional<source::Brain> brain = source::read_source(path, {}, said).brain;
    if (!brain) return first_error(said, "there is no tree in it");
    Result<JsonFile> json = read_json(source::write_brain_json(*brain));
    if (!json)
        return Error{ErrorCode::wrong_format, "it is nested too deeply for Wend's JSON; move some of it to a subtree"};
    OpenBrain made{Document{path_for(folder_of(path), brain->name), std::move(*json)}};
    made.imported_from_ = path;
    made.imported_calls_ = brain->vocabulary;
    if (const Element& whole = made.view().brain(); whole.children.back()->type >= Piece::fuzzy)
        made.page_ = whole.children.back()->address;
    return made;
}

Result<OpenBrain> OpenBrain::recover(const Rescue& rescue) {
    Result<OpenBrain> brain = rescue.is_untitled ? Error{} : open(rescue.source);
    if (!brain) brain = OpenBrain{rescue.source, BrainKind::tree};
    if (const Result<void> recovered = brain->document_.recover(rescue.text, rescue.fingerprint); !recovered)
        return recovered.error();
    return brain;
}

std::string OpenBrain::name() const {
    return source::name_of_brain(document_.path());
}

Result<void> OpenBrain::save_as(const std::string& path) {
    const std::string from = document_.path();
    Result<void> saved = document_.save_as(path, [&](const Json& root) { return with_paths_moved(root, from, path); });
    if (!saved) return saved;
    imported_from_.clear();
    logic_ = {};
    return saved;
}

Address OpenBrain::followed(const Address& old, const BrainView& now) const {
    const Element* const was = view_->find(old);
    const Element* const there = now.find(old);
    if (!was || (there && there->json.is(was->json))) return old;
    const Element* moved = nullptr;
    now.for_each([&](const Element& element) { moved = element.json.is(was->json) ? &element : moved; });
    if (moved) return moved->address;
    // It has been changed, or has gone. Its name says which; failing that, whether its list is as long as it was.
    const Element* const parent = was->parent ? now.find(followed(was->parent->address, now)) : nullptr;
    if (const Element* const named = parent ? parent->child(was->type, was->name()) : nullptr) return named->address;
    const auto siblings = [&](const BrainView& view) { return view.root().at(old.parent()).size(); };
    const bool is_in_place = there && there->type == was->type &&
                             (!was->parent || old.steps.back().index() == 0 || siblings(now) == siblings(*view_));
    return is_in_place ? old : Address{};
}

void OpenBrain::refresh() {
    if (std::exchange(revision_, document_.revision()) == document_.revision()) return;
    if (const Json logic = logic_of(document_.root()); logic != logic_) {
        logic_ = logic;
        compiled_ = compile(logic, document_.path(), imported_calls_);
        input_stamps_.clear();
        for (const std::string& input : compiled_.inputs) input_stamps_.push_back(stamp_of(input));
        if (compiled_.brain) last_good_ = compiled_.brain;
        ++compiles_;
        supposed_.reset();
    }
    BrainView now{document_.root(), compiled_.source ? &*compiled_.source : nullptr};
    if (view_) {
        for (std::set<Address>* marks : {&breakpoints, &folded_}) {
            std::set<Address> moved;
            for (const Address& address : *marks) moved.insert(followed(address, now));
            moved.erase(Address{});
            *marks = std::move(moved);
        }
        // A page that has been wrapped in something new should show that too.
        if (page_ != Address{} / "root") page_ = followed(page_, now);
    }
    view_ = std::move(now);
    diagram_.reset();
}

const BrainView& OpenBrain::view() {
    refresh();
    return *view_;
}

const Compiled& OpenBrain::compiled() {
    refresh();
    return compiled_;
}

const Element& OpenBrain::page() {
    const Element& owner = view().owner_of(page_);
    return owner.parent ? owner : view_->page_of(owner);
}

const Diagram& OpenBrain::diagram() {
    const Element& shown = page();
    if (!diagram_) diagram_ = diagram_of(*view_, shown, {&compiled_.vocabulary, folded_});
    return *diagram_;
}

const Insight& OpenBrain::supposed() {
    refresh();
    if (!supposed_ || supposed_->first != suppositions)
        supposed_ = {suppositions, suppose(suppositions, *view_, compiled_)};
    return supposed_->second;
}

std::string OpenBrain::objection_to(const Edit& edit) {
    const auto said = [](const Compiled::Problem& problem) -> const std::string& { return problem.said.message; };
    for (const Compiled::Problem& problem : compile(logic_of(edit.root), document_.path(), imported_calls_).problems) {
        if (std::ranges::count(compiled().problems, problem.said.message, said) == 0) return problem.said.message;
    }
    return {};
}

bool OpenBrain::has_unsaved_logic() {
    refresh();
    return document_.is_modified() && logic_of(document_.saved_root()) != logic_;
}

void OpenBrain::look_at_inputs() {
    if (std::ranges::equal(compiled().inputs, input_stamps_, {},
                           [](const std::string& path) { return stamp_of(path); }))
        return;
    logic_ = {};
    revision_ = 0;
}

void OpenBrain::show_page(const Address& address) {
    refresh();
    if (std::exchange(page_, address) == address) return;
    document_.select({});
    diagram_.reset();
    wants_framing = true;
}

void OpenBrain::reveal(const Address& address) {
    const Element& element = view().owner_of(address);
    if (element.parent) show_page(view_->page_of(element).address);
    document_.select({element.address});
    if (std::erase_if(folded_,
                      [&](const Address& fold) { return element.address.is_in(fold) && element.address != fold; }) > 0)
        diagram_.reset();
    to_show = element.address;
}

void OpenBrain::enter(const Address& address) {
    const Element* inner = view().find(address);
    if (!inner) return;
    // What holds just one machine, or one call of a part, is not worth a page of its own.
    const auto is_node = [](const Element* child) { return child->type == Piece::node; };
    if (inner->type != Piece::node && std::ranges::count_if(inner->children, is_node) == 1 &&
        inner->children.front()->is_graph())
        inner = inner->children.front();
    if (inner->kind == "statement") {
        const std::optional<CallForm> call = call_in(expression_text(inner->statement()), *view_, compiled_.vocabulary);
        const Element* const part = call ? view_->brain().child(Piece::part, call->name) : nullptr;
        inner = part ? part : &view_->page_of(*inner);
    }
    if (!inner->is_graph() && !takes_nodes(*inner) && inner->type != Piece::node) return;
    if (inner->type != Piece::method) show_page(inner->address);
}

void OpenBrain::remove_selection(Removal removal) {
    Selection cards = document_.selection();
    const Element& shown = page();
    if (shown.is_graph() && has(cards, shown.address)) {
        // The card that stands for the page itself is "From any state", or a layer of a network.
        for (const Element* child : shown.children) {
            if (child->type == Piece::transition)
                cards.insert(std::ranges::upper_bound(cards, child->address), child->address);
        }
    }
    std::erase_if(cards, [&](const Address& one) { return shown.is_graph() && shown.address.is_in(one); });
    document_.apply(remove_elements(view(), cards, removal));
}

bool OpenBrain::can_be_tidied() {
    return page().is_graph() && page().type != Piece::fuzzy;
}

void OpenBrain::tidy_page() {
    document_.apply(tidy_up(view(), page()));
    wants_framing = true;
}

void OpenBrain::toggle_fold(const Address& address) {
    if (folded_.erase(address) == 0) folded_.insert(address);
    diagram_.reset();
}

void OpenBrain::toggle_breakpoint(const Address& address) {
    if (breakpoints.erase(address) == 0) breakpoints.insert(address);
}

}  // namespace wend::editor
