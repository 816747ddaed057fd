#pragma once

#include <wend/editor/diagram/diagram.hpp>
#include <wend/editor/document/document.hpp>

/// What can be done to a brain's nodes, wherever they are. As for a level, each is a function from a state to an
/// `Edit`.
namespace wend::editor {

enum class BrainKind : std::uint8_t { machine, tree, htn, goap };
JsonFile new_brain(BrainKind kind);

/// Where a node is to go.
struct Drop {
    enum class Place : std::uint8_t { before, within, after };

    Address target;
    Place place = Place::within;
};

/// Whether a node can be dropped `within` it.
bool takes_nodes(const Element& element);

/// It takes the place of a lone "idle", and makes a sequence of anything else that stood alone.
Edit insert_node(const BrainView& brain, const Drop& drop, const Json& node);
/// Nothing changes if it would be put inside itself.
Edit move_node(const BrainView& brain, const Address& address, const Drop& drop);
enum class Removal : std::uint8_t {
    for_good,  ///< Whatever led to a state, a task or a variable no longer does.
    cut,       ///< That is left to dangle, and is whole again after a paste.
};
/// Where a node is needed, "idle" is left.
Edit remove_elements(const BrainView& brain, const Selection& selection, Removal removal = Removal::for_good);
/// Moves it so many places down its list.
Edit reorder(const BrainView& brain, const Address& address, int by);
/// Or beside another of that list.
Edit reorder(const BrainView& brain, const Address& address, const Drop& beside);

/// A statement or a list becomes an object if it must, and goes back when it can. A new name is followed by whatever
/// referred to the old.
Edit set_key(const BrainView& brain, const Address& address, std::string_view key, const Json& value);
Edit set_statement(const BrainView& brain, const Address& address, const Json& statement);
/// From one kind that lists its children to another.
Edit set_kind(const BrainView& brain, const Address& address, std::string_view kind);

/// `name`, or that with a number, so that no item of `list` has it.
std::string unused_in(const Json& list, std::string_view name, char joint = ' ');

}  // namespace wend::editor
