#pragma once

#include <wend/bake/job.hpp>

namespace wend::bake {

/// A mesh's index with its soundings, and no labels. No sounding is over 65,535 of their unit.
baked::MeshIndex take_soundings(const Job& job, const baked::Navmesh& mesh);

}  // namespace wend::bake
