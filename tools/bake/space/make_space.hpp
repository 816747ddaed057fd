#pragma once

#include <wend/bake/catalog.hpp>

namespace wend::bake {

/// The finest grid that holds every floor.
baked::Grid choose_grid(const Catalog& catalog);

/// The meshes, walls, areas and partitions of every floor. The job must have its catalog and grid.
baked::Space make_space(const Job& job, const Materials& materials);

}  // namespace wend::bake
