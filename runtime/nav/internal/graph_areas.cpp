#include "graph_areas.hpp"

#include <wend/space/internal/ground.hpp>

namespace wend {
namespace {

/// Takes the legs in order.
class AreaLister {
public:
    AreaLister(const Traveller& traveller, const Question& question, Path& path)
        : traveller_{traveller}, level_{traveller.level()}, question_{question}, path_{path} {}

    void add_leg_by_place() {
        const Position& from = path_.points[leg_];
        const Position& to = path_.points[leg_ + 1];
        if (path_.legs[leg_].link) {
            add(area_under(level_.space, from));
            add(area_under(level_.space, to));
        } else if (path_.legs[leg_].area) {
            const double span = distance(from.point(), to.point());
            for_each_stretch(level_.space, from.floor, {from.point(), to.point()}, [&](AreaId area, double share) {
                if (share * span > level_.space.grid.tolerance || area == path_.legs[leg_].area) add(area);
            });
        }
        ++leg_;
    }

    void add_legs_over(baked::TerrainId terrain, std::uint32_t count) {
        const std::size_t first = path_.areas.size();
        for (const baked::Stretch& stretch : traveller_.graph().terrains[terrain].stretches) add(stretch.area);
        for (std::size_t i = first, each = path_.areas.size() - first; i < first + each * (count - 1); ++i) {
            path_.areas.push_back(path_.areas[i]);
            ++path_.areas.back().leg;
        }
        leg_ += count;
    }

private:
    void add(AreaId area) {
        if (!area || std::ranges::count(question_.costs, level_.catalog.areas[area].kind, &KindCost::kind) > 0) return;
        for (auto listed = path_.areas.rbegin(); listed != path_.areas.rend() && listed->leg == leg_; ++listed) {
            if (listed->area == area) return;
        }
        path_.areas.push_back({leg_, area, traveller_.scene().cost(area)});
    }

    const Traveller& traveller_;
    const baked::Level& level_;
    const Question& question_;
    Path& path_;
    std::uint32_t leg_ = 0;
};

}  // namespace

void list_areas(const Trail& trail, const Traveller& traveller, const Question& question, Path& path) {
    path.areas.clear();
    if (traveller.level().catalog.areas.empty()) return;

    AreaLister lister{traveller, question, path};
    if (question.smoothing != Smoothing::none) {
        for (std::size_t i = 0; i < path.legs.size(); ++i) lister.add_leg_by_place();
        return;
    }
    if (!trail.first.is_empty) lister.add_leg_by_place();
    for (std::size_t i = 1; i < trail.hops.size(); ++i) {
        const baked::Way way = trail.hops[i].way;
        lister.add_legs_over(way.is_edge() ? traveller.graph().edges[way.edge()].terrain : way.terrain(),
                             trail.legs_to(i));
    }
    if (!trail.last.is_empty) lister.add_leg_by_place();
}

}  // namespace wend
