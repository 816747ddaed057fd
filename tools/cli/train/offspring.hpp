#pragma once

#include <wend/decide/brain.hpp>
#include <wend/source/brain.hpp>

namespace wend::cli {

/// The text of a NAME.brain.json at `path`: `source`, with the networks and keys of `names` as they are in `evolved`.
/// It stops the command if one of them has no place of its own in the source, as a part's key has not.
std::string write_offspring(source::Brain source, std::span<const std::string> names, const Brain& evolved,
                            const std::string& path);

}  // namespace wend::cli
