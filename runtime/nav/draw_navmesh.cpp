#include "draw_navmesh.hpp"

#include "internal/mesh/visitor.hpp"

namespace wend {

void draw_navmesh(const Scene& scene, AgentId agent, FloorId floor, Canvas& canvas) {
    if (!scene.level().catalog().agents.has(agent)) return;
    mesh::Visitor visitor{scene, default_memory()};
    visitor.become(agent, {});
    visitor.notice_all();
    visitor.cut_noticed();
    const mesh::View& view = visitor.view();
    const auto has_door = [&](baked::TerrainId terrain) { return !view.baked().terrains[terrain].doors.empty(); };

    std::pmr::vector<Vec2> corners;
    for (mesh::PolygonId id{0}; id.index < view.polygon_count(); ++id.index) {
        if (view[id].floor != floor || view[id].terrain == mesh::blocked_ground) continue;
        corners.clear();
        view.for_each_edge(id, [&](mesh::EdgeId edge, const Segment& line) {
            corners.push_back(mesh::to_level(visitor.grid(), line.from));
            const mesh::EdgeId twin = view[edge].twin;
            if (twin && twin < edge) return;
            const bool is_door = twin && has_door(view[edge].terrain) && has_door(view[twin].terrain);
            canvas.line(corners.back(), mesh::to_level(visitor.grid(), line.to),
                        is_door ? Ink::navmesh_door : Ink::navmesh_edge);
        });
        canvas.polygon(corners, has_door(view[id].terrain) ? Ink::navmesh_door : Ink::navmesh);
    }
}

}  // namespace wend
