#pragma once

#include <cstddef>

#include <wend/source/brain.hpp>

namespace wend::bake {

/// The bytes of the brain's .wend file, which the loader has accepted; or nothing, and errors in `diagnostics`.
std::optional<std::vector<std::byte>> bake(const source::Brain& source, source::Diagnostics& diagnostics);

/// What any brain may call: the basics of a `Registry`, and the standard actions and decisions.
source::Vocabulary standard_vocabulary();

}  // namespace wend::bake
