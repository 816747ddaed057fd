#pragma once

#include <wend/bake/catalog.hpp>
#include <wend/bake/geometry/subdivision.hpp>

namespace wend::bake {

/// How walls and doors are labelled in a subdivision: the materials by their own numbers, and the doors after them.
class ObstacleLabels {
public:
    explicit ObstacleLabels(const Catalog& catalog) : catalog_{catalog} {}

    static Label of(MaterialId material) { return material.index; }
    Label of(DoorId door) const { return static_cast<Label>(catalog_.materials.size() + door.index); }

    /// One of these two is none.
    MaterialId material(Label label) const {
        return label < catalog_.materials.size() ? MaterialId{label} : MaterialId{};
    }
    DoorId door(Label label) const { return material(label) ? DoorId{} : DoorId{label - catalog_.materials.size()}; }

    /// Whether nothing at all ever gets in.
    bool is_solid(Label label) const {
        const MaterialId id = material(label);
        return id && catalog_.materials[id].blocks_sight && catalog_.materials[id].sound_loss == infinity;
    }
    bool has_solid(const LabelSet& labels) const { return !labels.empty() && is_solid(labels.front()); }
    bool has_wall(const LabelSet& labels) const { return !labels.empty() && material(labels.front()); }

private:
    const Catalog& catalog_;
};

/// A floor's outline, walls, tiles and doors. The job must have its catalog and grid.
Subdivision subdivide_obstacles(const Job& job, const Materials& materials, FloorId floor);

/// The borders of open space, each with the open side on its left, and those of the doors.
std::vector<baked::Wall> list_walls(const Subdivision& obstacles, const Catalog& catalog, const baked::Grid& grid);

}  // namespace wend::bake
