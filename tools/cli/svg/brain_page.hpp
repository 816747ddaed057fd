#pragma once

#include <string>

#include <wend/source/brain.hpp>

namespace wend::cli::svg {

/// Every page of the brain, one under another, as the editor lays them out.
std::string draw_brain(const source::Brain& brain);

}  // namespace wend::cli::svg
