#include "legs.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/side_blockers.hpp>

namespace wend::platformer {
namespace {

class LegWriter {
public:
    LegWriter(const Tolls& tolls, const Question& question, Path& path)
        : tolls_{tolls}, graph_{tolls.graph()}, question_{question}, path_{path}, touch_{tolls.hitbox().touch} {}

    void reach(const Position& to) {
        if (to == path_.points.back()) return;
        path_.length += distance(path_.points.back().point(), to.point());
        path_.legs.push_back({LegKind::reach});
        path_.points.push_back(to);
        last_ = nullptr;
    }

    void take(const Passage& passage) {
        const baked::SideEdge& edge = graph_.edges()[passage.edge];
        path_.cost += tolls_.cost(edge) * passage.share;
        const double span = distance(passage.from.point(), passage.to.point());
        if (edge.flight) {
            for_each_chord(passage.from.point(), graph_.flights[edge.flight],
                           [&](const Segment& chord) { path_.length += distance(chord.from, chord.to); });
        } else if (!edge.link) {
            path_.length += span;
            if (span <= touch_ && !path_.legs.empty()) path_.points.back() = passage.to;
            if (span == 0 || (span <= touch_ && !path_.legs.empty())) return;
        }
        if (goes_straight_on(edge, passage.to.point())) {
            path_.points.back() = passage.to;
        } else {
            add_leg(edge, passage.to);
        }
    }

private:
    bool goes_straight_on(const baked::SideEdge& edge, Vec2 to) const {
        if (!last_ || edge.flight || edge.link || last_->kind != edge.kind || last_->terrain != edge.terrain ||
            graph_.nodes[edge.from].rests_on || graph_.nodes[edge.to].rests_on || graph_.nodes[last_->from].rests_on)
            return false;
        const Vec2 start = path_.points[path_.points.size() - 2].point();
        return length(offset_to({start, to}, path_.points.back().point())) <= touch_;
    }

    void add_leg(const baked::SideEdge& edge, const Position& to) {
        const auto number = static_cast<std::uint32_t>(path_.legs.size());
        const Scene& scene = tolls_.scene();
        const baked::Terrain& terrain = graph_.terrains[edge.terrain];
        Leg leg{.kind = edge.kind, .link = edge.link};
        for (const DoorId door : terrain.doors) {
            leg.door = tolls_.rules().more_pressing(leg.door, door);
            path_.doors.push_back({number, door, 0, infinity, scene.is_open(door)});
        }
        double most = 0;
        for (const auto& [area, share] : terrain.stretches) {
            if (share > most) leg.area = area;
            most = std::max(most, share);
            if (std::ranges::count(question_.costs, scene.level()[area].kind, &KindCost::kind) == 0)
                path_.areas.push_back({number, area, scene.cost(area)});
        }
        const DoorId behind = graph_.nodes[edge.from].rests_on;
        const DoorId ahead = graph_.nodes[edge.to].rests_on;
        if (behind) path_.trapdoors.push_back({number, behind});
        if (ahead && ahead != behind) path_.trapdoors.push_back({number, ahead});
        if (edge.flight) path_.flights.push_back({number, graph_.flights[edge.flight]});
        path_.legs.push_back(leg);
        path_.points.push_back(to);
        last_ = &edge;
    }

    const Tolls& tolls_;
    const baked::SideGraph& graph_;
    const Question& question_;
    Path& path_;
    double touch_;
    const baked::SideEdge* last_ = nullptr;
};

}  // namespace

void write_legs(const Tolls& tolls, const Question& question, const Position& start, std::span<const Passage> passages,
                const Position& goal, Path& path) {
    path.points.push_back(start);
    LegWriter writer{tolls, question, path};
    if (start == goal) return;
    writer.reach(passages.front().from);
    for (const Passage& passage : passages) writer.take(passage);
    writer.reach(goal);
}

BlockerHandle blocker_on_leg(const Scene& scene, const Path& path, std::size_t leg, double covered) {
    if (!scene.level().catalog().agents.has(path.agent)) return {};
    const Hitbox box{scene.level()[path.agent].physique, scene.level().baked().space.grid};
    const LegKind kind = leg < path.legs.size() ? path.legs[leg].kind : LegKind::link;
    const Position& from = path.points[leg];
    const Position& to = path.points[std::min(leg + 1, path.legs.size())];
    if (kind == LegKind::reach) return {};
    if (const Flight* const flight = path.flight(leg)) return blocker_on(scene, from, *flight, box);
    const Beeline line{{from.point(), to.point()}};
    const Vec2 first = kind == LegKind::link ? to.point() : line.at(std::clamp(covered, 0.0, line.length));
    return blocker_on(scene, to.floor, {first, to.point()}, box);
}

}  // namespace wend::platformer
