#pragma once

#include <wend/decide/internal/program.hpp>

namespace wend::decide {

/// A call of one of the brain's own models, as though the game had registered it.
Site bind_model_call(Program& program, const baked::CallSite& site);

/// Gives the program its scratch memory, and each model its place in a row, from `end`. Returns the new end.
std::uint32_t lay_out_models(Program& program, std::uint32_t end);

/// What the thinker has learnt, for each Bayesian network whose name and tables still fit.
void carry_counts(const Program& old, const std::byte* old_row, const Program& fresh, std::byte* row);

}  // namespace wend::decide
