#pragma once

#include "node_commands.hpp"

/// What can be done to the *members* of a graph: states, tasks, actions, goals and variables. `page` is the graph.
namespace wend::editor {

/// It gets a name of its own. `corner` is where its card is to be.
Edit add_member(const BrainView& brain, const Element& page, Piece type, const Json& member,
                std::optional<Vec2> corner);
/// Adds a part, an order or a model to the brain.
Edit add_definition(const BrainView& brain, Piece type);

/// A wire from a state, a machine, a task, a method or a variable to a member; or the new end of a transition's.
Edit connect(const BrainView& brain, const Address& from, const Address& to);
/// A transition that leads nowhere yet, from a state or from any of a machine's.
Edit add_transition(const BrainView& brain, const Address& owner);

/// `diagram` is the page as it is shown. From then on, the others stay where they are too.
Edit move_cards(const BrainView& brain, const Element& page, const Diagram& diagram, const std::set<std::string>& keys,
                Vec2 by);
/// Forgets the positions.
Edit tidy_up(const BrainView& brain, const Element& page);

/// `root` is `brain` after the member has been renamed, or if `to` is empty removed. The rest of its graph follows.
Json with_member_renamed(const BrainView& brain, const Json& root, const Element& member, std::string_view to);

/// As JSON, such as `{"nodes": [...]}` or `{"machine": [...]}`. Empty if there is nothing to copy.
std::string copy_elements(const BrainView& brain, const Selection& selection);
/// Members go on `page`, and nodes in or after `target`. Nothing, if the text holds nothing that can go there.
std::optional<Edit> paste_elements(const BrainView& brain, std::string_view text, const Element& page,
                                   const Address& target);

}  // namespace wend::editor
