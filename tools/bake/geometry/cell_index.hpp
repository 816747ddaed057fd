#pragma once

#include <wend/baked/internal/space.hpp>
#include <wend/baked/internal/store.hpp>

namespace wend::bake {

baked::CellIndex make_cell_index(const baked::SoundMesh& mesh, baked::Store& store);

}  // namespace wend::bake
