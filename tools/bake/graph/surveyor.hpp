#pragma once

#include <wend/bake/job.hpp>
#include <wend/bake/support/interner.hpp>
#include <wend/base/internal/geometry.hpp>

namespace wend::bake {

/// Says where one agent can stand and walk with every door open, and over what. It numbers the terrains that it meets.
class Surveyor {
public:
    struct Terrain {
        std::vector<baked::Stretch> stretches;
        std::vector<DoorId> doors;

        /// It is added if it is not there.
        baked::Stretch& stretch_in(AreaId area);

        friend bool operator==(const Terrain&, const Terrain&) = default;
        friend bool operator<(const Terrain& a, const Terrain& b) {
            return std::tie(a.stretches, a.doors) < std::tie(b.stretches, b.doors);
        }
    };

    Surveyor(const baked::Level& level, AgentId agent);

    double clearance() const { return clearance_; }

    /// Whether `at` is inside the outline, and in no wall.
    bool is_in_open_space(const Position& at) const;
    /// Whether no wall comes within `gap` of the walk.
    bool is_clear(FloorId floor, const Segment& walk, double gap) const;
    bool can_stand(const Position& at) const;

    /// The terrain of a walk, or of a point. It is the same either way round.
    baked::TerrainId terrain_of(FloorId floor, Segment walk);
    /// A link has no length, but whatever bars either end bars it.
    baked::TerrainId terrain_of_link(const Position& from, const Position& to);

    baked::TerrainId number(Terrain terrain);
    const Terrain& operator[](baked::TerrainId id) const { return terrains_.values()[id.index]; }
    Table<baked::Terrain> terrains(baked::Store& store) const;

private:
    const baked::Barrier* fill_at(const Position& at) const;
    void add_doors(FloorId floor, const Segment& walk, Terrain& terrain) const;
    void add_end(const Position& at, Terrain& terrain) const;

    const baked::Space& space_;
    double clearance_;
    Interner<Terrain> terrains_;
};

}  // namespace wend::bake
