#pragma once

#include <wend/source/limits.hpp>

namespace wend::source::limits {

/// Over all the layers of a Tiled map or an LDtk project, empty or not.
inline constexpr std::size_t map_cells = 32'000'000;
inline constexpr std::size_t rooms = 4096;  ///< The LDtk levels of one world.

}  // namespace wend::source::limits
