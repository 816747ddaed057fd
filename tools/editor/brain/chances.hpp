#pragma once

#include "node_commands.hpp"

/// The tables of a Bayesian network.
namespace wend::editor {

/// A variable's table, with a row for each mix of its parents' states and a number for each of its own.
using ChanceTable = std::vector<std::vector<double>>;
/// One that makes each of the variable's states as likely as any other.
Json even_table(const Json& variable);
/// The others in that row are scaled, so that it still sums to 1.
Edit set_chance(const BrainView& brain, const Element& variable, ChanceTable table, std::size_t row, std::size_t state,
                double chance);
/// Of each row, in order: its parents' states, with commas between.
std::vector<std::string> row_names(const Element& variable);

/// The variable with other parents. A new one makes no difference yet, and one that has gone is averaged over.
Json with_parents(const Element& variable, const Json& parents);

}  // namespace wend::editor
