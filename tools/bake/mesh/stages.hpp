#pragma once

#include <wend/bake/geometry/subdivision.hpp>
#include <wend/bake/job.hpp>
#include <wend/bake/support/interner.hpp>

/// The stages that make one agent's navmesh, in order.
namespace wend::bake {

/// How a floor is labelled for one agent: the doors by their own numbers, then the areas, then where it cannot be.
class FootprintLabels {
public:
    explicit FootprintLabels(const Catalog& catalog) : doors_{catalog.doors.size()}, areas_{catalog.areas.size()} {}

    static Label of(DoorId door) { return door.index; }
    Label of(AreaId area) const { return static_cast<Label>(doors_ + area.index); }
    Label solid() const { return static_cast<Label>(doors_ + areas_); }

    bool is_solid(const LabelSet& labels) const { return !labels.empty() && labels.back() == solid(); }
    /// These two are not for solid ground. The last area listed wins.
    AreaId area(const LabelSet& labels) const {
        return labels.empty() || labels.back() < doors_ ? AreaId{} : AreaId{labels.back() - doors_};
    }
    std::vector<DoorId> doors(const LabelSet& labels) const {
        return std::vector<DoorId>(labels.begin(), std::ranges::lower_bound(labels, doors_));
    }

private:
    std::size_t doors_;
    std::size_t areas_;
};

/// A navmesh while it is being made. Its edges have no `pocket` or `beyond` yet, and their vertices are not numbered.
struct MeshDraft {
    std::vector<baked::MeshEdge> edges;
    std::vector<baked::Polygon> polygons;
    Interner<std::pair<AreaId, std::vector<DoorId>>> terrains;
};

/// A floor with its walls and doors grown by the agent's radius, and its areas.
Subdivision subdivide_footprints(const baked::Level& level, AgentId agent, FloorId floor);

/// Merges the open triangles of a floor into convex polygons, and adds them to the draft.
void add_polygons(const Subdivision& footprints, const FootprintLabels& labels, FloorId floor, MeshDraft& draft);

/// The draft's polygons in the order given, with their vertices, terrains and partitions. There are no landings,
/// pockets or regions.
baked::Navmesh assemble(const MeshDraft& draft, std::span<const baked::PolygonId> order, const Catalog& catalog,
                        baked::Store& store);

/// Where each end of each link is on the mesh.
std::vector<baked::Landing> land_links(const baked::Level& level, AgentId agent, const baked::Navmesh& mesh);

/// For each polygon, whether a flood from the seeds reaches it. With no seeds, all are kept.
std::vector<bool> flood_from_seeds(const Job& job, AgentId agent, const baked::Navmesh& mesh);

/// An order of polygons in which each pocket, a part with only one edge for a way in, is one run.
struct Pockets {
    std::vector<baked::PolygonId> order;
    std::vector<std::uint32_t> sizes;  ///< For each in that order: of the pocket that it is the first of, or else 0.
};
Pockets find_pockets(const baked::Navmesh& mesh, const std::vector<bool>& is_kept);

baked::Navmesh make_navmesh(const Job& job, AgentId agent);

}  // namespace wend::bake
