#pragma once

#include "survey.hpp"

namespace wend::mesh {

/// An end of a path: as it was asked for, and where that is on the mesh.
struct End {
    Position asked;
    Place place;
};

/// Writes a surveyed route into `path`: its points, legs, doors, areas, length and cost.
void write_path(const Visitor& visitor, const Filter& filter, const Route& route, const Survey& survey, const End& from,
                const End& to, Path& path);

}  // namespace wend::mesh
