#pragma once

#include <map>

#include <wend/base/ids.hpp>
#include <wend/editor/json/json.hpp>

namespace wend::source {
struct Brain;
}

namespace wend::editor {

enum class Piece : std::uint8_t {
    brain,
    node,
    state,
    transition,
    task,
    method,
    action,  ///< Of GOAP, as is the next.
    want,
    part,
    order,
    fuzzy,
    fuzzy_variable,
    bayes,
    bayes_variable,
    neural,
};

/// Any piece of a brain that can be selected.
struct Element {
    Address address;
    Piece type = Piece::brain;
    Json json;
    /// A node's: the key that says what it is, or "statement". A bare list is a "sequence", and "do" wraps one object.
    std::string_view kind;
    const Element* parent = nullptr;
    std::vector<const Element*> children;
    bool is_locked = false;  ///< It is in a model that comes from a file of its own.

    std::string_view name() const { return json["name"].text(); }
    /// What it is under in its parent, such as "then" or "actions".
    std::string_view slot() const;
    /// Of a statement.
    const Json& statement() const;
    /// Where a node lists its children, if it takes any number.
    std::optional<Address> list() const;
    /// Whether it is drawn as cards that are placed freely, on a page of its own.
    bool is_graph() const;
    /// Null unless it has a child of that type and name.
    const Element* child(Piece of_type, std::string_view named) const;
    /// A few words that tell it from others.
    std::string caption() const;
};

/// One state of a brain's document, sorted into elements.
class BrainView {
public:
    /// `source` has the models that it names by "file".
    explicit BrainView(const Json& root, const source::Brain* source = nullptr);

    const Json& root() const { return elements_.begin()->second->json; }
    const Element& brain() const { return *elements_.begin()->second; }
    /// Null if there is none.
    const Element* find(const Address& address) const;
    /// The innermost that holds that value.
    const Element& owner_of(Address address) const;
    void for_each(FunctionRef<void(const Element&)> visit) const;

    /// The page that shows it as a card, or as a row of one.
    const Element& page_of(const Element& element) const;
    /// Those that show all of the brain between them.
    std::vector<const Element*> pages() const;
    /// The key in the brain's "layout" under which a graph's positions are. It is made of names, so that it outlasts
    /// edits.
    std::string layout_key(const Element& graph) const;

private:
    Element& add(Element* parent, const Address& address, Piece type, const Json& json);
    void add_one(Element& parent, std::string_view key, Piece type);
    void add_all(Element& parent, std::string_view key, Piece type);
    void add_within(Element& element);
    void add_within_node(Element& node);

    const source::Brain* source_;
    std::map<Address, std::unique_ptr<Element>> elements_;
};

/// An expression, or a list of them with `joint` between, on one line.
std::string expression_text(const Json& json, std::string_view joint = "; ");

/// Of a variable of a Bayesian network.
Json states_of(const Json& variable);

}  // namespace wend::editor
