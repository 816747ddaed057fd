#pragma once

#include <cstddef>

#include <wend/decide/brain.hpp>
#include <wend/source/brain.hpp>

namespace wend::bake {

/// The bytes of the brain's .wend file, which the loader has accepted; or nothing, and errors in `diagnostics`.
std::optional<std::vector<std::byte>> bake(const source::Brain& source, source::Diagnostics& diagnostics);

/// What any brain may call: the basics of a `Registry`, and the standard actions and decisions.
source::Vocabulary standard_vocabulary();

/// The type of each decision that the brain asks of the game.
std::map<std::string_view, ValueType> decisions_of(const Brain& brain);

}  // namespace wend::bake
