#pragma once

#include "job.hpp"

namespace wend::bake {

/// Bakes each brain that the level lists.
std::span<const baked::EnclosedBrain> enclose_brains(const Job& job);

}  // namespace wend::bake
