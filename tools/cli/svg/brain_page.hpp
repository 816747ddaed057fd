#pragma once

#include <string>

#include <wend/source/brain.hpp>

namespace wend::cli::svg {

/// Every page of the brain, one under another, as the editor lays them out.
/// Nothing, if it is an imported tree that is nested more deeply than JSON may be.
std::optional<std::string> draw_brain(const source::Brain& brain);

}  // namespace wend::cli::svg
