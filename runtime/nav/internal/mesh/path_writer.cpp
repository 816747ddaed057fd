#include "path_writer.hpp"

#include <wend/space/internal/mesh_walk.hpp>

namespace wend::mesh {
namespace {

bool is_on(const Segment& line, Vec2 point) {
    const Vec2 along = line.to - line.from;
    const bool is_well_off =
        std::abs(cross(along, point - line.from)) > 2 * rounding_reach * (std::abs(along.x) + std::abs(along.y));
    return !is_well_off && length(offset_to(line, point)) <= rounding_reach;
}

/// Gathers legs of the route until it turns, and writes them as one leg of the path.
class PathWriter {
public:
    PathWriter(const Visitor& visitor, const Filter& filter, const Survey& survey, Path& path)
        : visitor_{visitor},
          grid_{visitor.grid()},
          filter_{filter},
          stretches_{survey.stretches()},
          passages_{survey.passages()},
          path_{path} {}

    void write(const Route& route, End from, const End& to) {
        path_.clear();
        path_.points.push_back(from.asked);
        std::size_t first = 0;
        for (std::size_t i = 1; i < route.size(); ++i) {
            const LandingId exit = route[i].landing;
            if (!exit) continue;
            write_walk(route, first, i - 1, from, end_at(other_end(exit)));
            from = end_at(exit);
            gather(i - 1, 0);
            write_link(link_of(exit), from.asked);
            first = i;
        }
        write_walk(route, first, route.size() - 1, from, to);
        while (!path_.doors.empty() && path_.doors.back().leg == path_.legs.size()) path_.doors.pop_back();
    }

private:
    End end_at(LandingId landing) const {
        return {position_of(visitor_.catalog(), landing), visitor_.landings()[landing]};
    }

    bool is_off_mesh(const End& end) const {
        return distance(end.asked.point(), to_level(grid_, end.place.at)) > 3 * grid_.tolerance;
    }

    void write_walk(const Route& route, std::size_t first, std::size_t last, const End& from, const End& to) {
        const auto position = [&](std::size_t i) { return on_floor(to_level(grid_, route[i].at), to.asked.floor); };
        const bool moves = from.asked != to.asked;
        if (moves && is_off_mesh(from)) write_stub(from.place.polygon, position(first));
        Vec2 anchor = route[first].at;
        for (std::size_t i = first + 1; i <= last; ++i) {
            gather(i - 1, distance(route[i - 1].at, route[i].at));
            if (i == last || is_on({anchor, route[i + 1].at}, route[i].at)) continue;
            write_leg(position(i));
            anchor = route[i].at;
        }
        if (moves && is_off_mesh(to)) {
            write_leg(position(last));
            write_stub(to.place.polygon, to.asked);
        } else {
            write_leg(to.asked);
        }
    }

    /// The short way between an end that a rounded corner has left off the mesh, and the polygon beside it.
    void write_stub(PolygonId polygon, const Position& to) {
        const baked::Terrain& terrain = visitor_.view().baked().terrains[visitor_.view()[polygon].terrain];
        const double steps = distance(path_.points.back().point(), to.point()) / grid_.step;
        for (const DoorId door : terrain.doors) add_door(door, 0, infinity);
        for (const baked::Stretch& stretch : terrain.stretches) add_area(stretch.area, steps, steps);
        gathered_ += steps;
        write_leg(to);
    }

    void gather(std::size_t leg, double steps) {
        for (; !passages_.empty() && passages_.front().leg == leg; passages_ = passages_.subspan(1)) {
            add_door(passages_.front().door, passages_.front().from, passages_.front().until);
        }
        for (; !stretches_.empty() && stretches_.front().leg == leg; stretches_ = stretches_.subspan(1)) {
            add_area(stretches_.front().area, stretches_.front().length, stretches_.front().until);
        }
        gathered_ += steps;
    }

    std::uint32_t leg_number() const { return static_cast<std::uint32_t>(path_.legs.size()); }

    /// The entry for `id` among those of the present leg, or null.
    template <class Entry, class Key>
    Entry* listed(std::pmr::vector<Entry>& entries, Key Entry::* key, Key id) const {
        for (auto entry = entries.rbegin(); entry != entries.rend() && entry->leg == leg_number(); ++entry) {
            if ((*entry).*key == id) return &*entry;
        }
        return nullptr;
    }

    double along_leg(double steps) const { return (gathered_ + steps) * grid_.step; }

    void add_door(DoorId door, double from, double until) {
        leg_.door = visitor_.rules().more_pressing(leg_.door, door);
        if (DoorOnPath* entry = listed(path_.doors, &DoorOnPath::door, door)) {
            entry->until = along_leg(until);
        } else {
            // A little short, so that an agent of no size that stops there is plainly on this side.
            const double stop = std::max(along_leg(from) - 4 * grid_.tolerance, 0.0);
            path_.doors.push_back({leg_number(), door, stop, along_leg(until), visitor_.scene().is_open(door)});
        }
    }

    void add_area(AreaId area, double steps, double until) {
        if (steps <= Tracer::slack) return;  // a graze
        in_areas_ += steps;
        weighted_ += steps * visitor_.rules().rate(area);
        if (steps > longest_) leg_.area = area;
        longest_ = std::max(longest_, steps);

        const KindId kind = visitor_.catalog().areas[area].kind;
        const bool is_filtered = kind && std::ranges::find(filter_.costs, kind, &KindCost::kind) != filter_.costs.end();
        if (is_filtered) return;
        if (AreaOnPath* entry = listed(path_.areas, &AreaOnPath::area, area)) {
            entry->until = along_leg(until);
        } else {
            path_.areas.push_back({leg_number(), area, visitor_.scene().cost(area), along_leg(until)});
        }
    }

    void write_leg(const Position& to) {
        if (to == path_.points.back()) return;
        const double length = distance(path_.points.back().point(), to.point());
        path_.length += length;
        path_.cost += in_areas_ > 0 ? length * (weighted_ + std::max(gathered_ - in_areas_, 0.0)) / gathered_ : length;
        end_leg(to);
    }

    void write_link(LinkId link, const Position& to) {
        leg_ = {LegKind::link, leg_.door, link};
        path_.cost += visitor_.rules().cost(link);
        end_leg(to);
    }

    void end_leg(const Position& to) {
        path_.legs.push_back(std::exchange(leg_, {}));
        path_.points.push_back(to);
        gathered_ = in_areas_ = weighted_ = longest_ = 0;
    }

    const Visitor& visitor_;
    const baked::Grid& grid_;
    const Filter& filter_;
    std::span<const Survey::Stretch> stretches_;  ///< Those not yet gathered, as are `passages_`.
    std::span<const Survey::Passage> passages_;
    Path& path_;

    // The leg being gathered. Lengths are in steps.
    Leg leg_;
    double gathered_ = 0;
    double in_areas_ = 0;
    double weighted_ = 0;
    double longest_ = 0;
};

}  // namespace

void write_path(const Visitor& visitor, const Filter& filter, const Route& route, const Survey& survey, const End& from,
                const End& to, Path& path) {
    PathWriter{visitor, filter, survey, path}.write(route, from, to);
}

}  // namespace wend::mesh
