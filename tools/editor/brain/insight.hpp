#pragma once

#include <set>

#include <wend/decide/brains.hpp>

#include "compiled.hpp"

namespace wend::editor {

/// What a thinker is doing, in terms of its brain's document.
struct Insight {
    std::set<Address> running;
    std::map<Address, double> scores;  ///< Of the options of choices.
    /// Of tasks and actions: which steps of a plan they are, as in "2, 5".
    std::map<Address, std::string> steps;
    std::vector<std::string> plans;  ///< A line for each planner.
};

/// The thinker must be running a bake of the document that `compiled` is of.
Insight insight_into(const Brains& brains, ThinkerHandle thinker, const BrainView& view, const Compiled& compiled);

/// The elements that a baked node stands for: its own, and the call that brought it in, if it starts a part.
std::vector<const Element*> elements_of(std::size_t node, const BrainView& view, const Compiled& compiled);

/// Whether its nodes are those that `compiled` has addresses for.
bool is_bake_of(const Brain& brain, const Compiled& compiled);

/// Whether a breakpoint can be put on it.
bool can_start(const Element& element);
/// The element that a trace says has started, if that has one of the breakpoints; or null.
const Element* breakpoint_at(const TraceEntry& entry, const std::set<Address>& breakpoints, const BrainView& view,
                             const Compiled& compiled);

/// Values for keys and decisions, as they were typed.
using Suppositions = std::map<std::string, std::string, std::less<>>;

/// The plans and scores that there would be, with no game. A decision that is not supposed gives 0 or false.
Insight suppose(const Suppositions& values, const BrainView& view, const Compiled& compiled);

}  // namespace wend::editor
