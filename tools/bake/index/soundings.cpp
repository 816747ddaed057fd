#include "soundings.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <wend/core/internal/min_heap.hpp>
#include <wend/nav/internal/mesh/beams.hpp>
#include <wend/nav/internal/mesh/landings.hpp>
#include <wend/nav/internal/mesh/places.hpp>

namespace wend::bake {
namespace {

using namespace mesh;

constexpr std::size_t landmarks = baked::Soundings::landmarks;

/// The length of the shortest route from some places to every vertex, by Dijkstra's search over the bends.
class Sounder : public Watcher {
public:
    Sounder(const Job& job, const View& view, const Landings& landings)
        : job_{job},
          view_{view},
          landings_{landings},
          distances_(view.vertex_count(), infinity),
          at_landing_(landings.size(), infinity) {}

    std::vector<double> sound(std::span<const Place> sources) && {
        for (const Place& source : sources) add({source});
        while (!open_.empty()) {
            root_ = roots_[open_.pop().second];
            Lamp lamp{view_, root_.place.at, *this, beams_};
            if (!root_.corner) {
                lamp.shine_from(root_.place.polygon);
            } else if (root_.distance <= distances_[view_[root_.corner].vertex.index]) {
                lamp.shine_round({root_.corner, root_.place.polygon}, root_.ahead, root_.turn);
            }
        }
        return std::move(distances_);
    }

    void lights(PolygonId polygon, const mesh::Light& light) {
        landings_.for_each_in(polygon, [&](std::uint32_t number, Vec2 at) {
            if (!light.reaches(at - root_.place.at)) return;
            const LandingId exit = other_end(LandingId{number});
            const double far = root_.distance + distance(root_.place.at, at) + landings_.span_of(exit, job_.level);
            if (far >= at_landing_[exit.index]) return;
            at_landing_[exit.index] = far;
            add({landings_[exit], far});
        });
    }

    bool is_wary() const { return true; }

    void touches(const Corner& corner, Vec2 offset) {
        const VertexId vertex = view_[corner.edge].vertex;
        const double far = root_.distance + length(offset);
        if (far >= distances_[vertex.index]) return;
        distances_[vertex.index] = far;
        if (vertex.index >= view_.baked().bends) return;

        const Sector sector = sector_of_bend(view_, corner);
        for (const Turn turn : {Turn::left, Turn::right}) {
            const auto [edge, polygon] = sector.end(turn);
            if (sector.lets_turn(offset, turn)) add({{view_.start_of(edge), polygon}, far, edge, offset, turn});
        }
    }

private:
    struct Root {
        Place place;
        double distance = 0;
        EdgeId corner;
        Vec2 ahead;
        Turn turn = Turn::left;
    };

    void add(const Root& root) {
        open_.push({root.distance, roots_.size()});
        roots_.push_back(root);
    }

    const Job& job_;
    const View& view_;
    const Landings& landings_;
    std::vector<double> distances_;

    std::vector<double> at_landing_;
    std::vector<Root> roots_;
    MinHeap<std::pair<double, std::size_t>> open_;
    std::pmr::vector<Beam> beams_;
    Root root_;
};

/// The point that is `number` sixteenths of the way round a box.
Vec2 on_rim(const Box& box, std::size_t number) {
    const std::array<Vec2, 5> corners{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    constexpr std::size_t each = landmarks / 4;
    return lerp(corners[number / each], corners[number / each + 1], static_cast<double>(number % each) / each);
}

/// Soundings are only ever compared within an island, so each island has all the landmarks to itself. They are spread
/// round its rim.
std::array<std::vector<Place>, landmarks> choose_landmarks(const View& view) {
    const baked::MeshRegions& regions = view.baked().regions;
    boost::disjoint_sets_with_storage<> islands{regions.gates.size()};
    for (std::size_t region = 0; region < regions.gates.size(); ++region) {
        for (const baked::Gate& gate : regions.gates[region]) islands.union_set(region, std::size_t{gate.to.index});
    }
    const auto for_each_polygon = [&](auto visit) {
        for (PolygonId id{0}; id.index < view.polygon_count(); ++id.index) {
            visit(islands.find_set(std::size_t{regions.of_polygon[id.index].index}),
                  Place{view.start_of(view[id].first), id});
        }
    };
    std::vector<Box> bounds(regions.gates.size());
    for_each_polygon([&](std::size_t island, const Place& place) { bounds[island].add(place.at); });

    std::array<std::vector<Place>, landmarks> chosen;
    for (std::size_t number = 0; number < landmarks; ++number) {
        std::vector<Place>& nearest = chosen[number];
        nearest.resize(bounds.size());
        for_each_polygon([&](std::size_t island, const Place& place) {
            const Vec2 aim = on_rim(bounds[island], number);
            Place& best = nearest[island];
            if (!best || length_squared(place.at - aim) < length_squared(best.at - aim)) best = place;
        });
        std::erase_if(nearest, [](const Place& place) { return !place; });
        for (Place& place : nearest) place = place_in(view, place.polygon, place.at, 4);
    }
    return chosen;
}

}  // namespace

baked::MeshIndex take_soundings(const Job& job, const baked::Navmesh& mesh) {
    const View view{mesh};
    Landings landings{default_memory()};
    landings.place(view, job.level);
    const std::array sources = choose_landmarks(view);
    std::array<std::vector<double>, landmarks> distances;
    job.workers.for_each(landmarks, [&](std::size_t number, std::size_t) {
        distances[number] = Sounder{job, view, landings}.sound(sources[number]);
    });

    double farthest = 1;
    for (const std::vector<double>& each : distances) {
        for (const double far : each) farthest = std::max(farthest, far);
    }
    if (farthest == infinity) return {};  // rounding hid a vertex from every beam; paths are still found with no index
    const double unit = farthest / 0xFFFF;
    const std::span<baked::Soundings> soundings = job.store.make<baked::Soundings>(mesh.vertices.size());
    for (std::size_t vertex = 0; vertex < soundings.size(); ++vertex) {
        for (std::size_t number = 0; number < landmarks; ++number) {
            soundings[vertex].distances[number] = static_cast<std::uint16_t>(distances[number][vertex] / unit);
        }
    }
    return {.soundings = soundings, .sounding_unit = unit};
}

}  // namespace wend::bake
