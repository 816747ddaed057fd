#pragma once

#include <optional>

#include "gauge.hpp"

namespace wend::bake {

struct Spot;
using SpotId = Id<Spot>;

/// A line that the feet can keep to. A *ledge* is ground, and goes from left to right. A *rail* goes down a ladder.
struct Track {
    FloorId floor;
    std::vector<Vec2> line;
    bool is_rail = false;
    DoorId rests_on;
    bool has_platform = false;
    /// The part on which the middle of the feet is over the ground, and not just one corner of the box.
    double first_footing = 0;
    double last_footing = 0;
    std::vector<SpotId> spots;  ///< In order.

    /// A place on it is given by one number: this.
    double place_of(Vec2 point) const { return is_rail ? point.y : point.x; }
    double first() const { return place_of(line.front()); }
    double last() const { return place_of(line.back()); }
    /// Or its nearer end.
    Vec2 at(double place) const;
    /// Round the part between two places.
    Box bounds(double from, double to) const;
    LegKind kind() const { return is_rail ? LegKind::ladder : LegKind::walk; }
};
using TrackId = Id<Track>;

/// A place that may become a node.
struct Spot {
    Vec2 at;
    TrackId track;
    bool is_fixed = false;  ///< An end or a bend.
    bool is_port = false;   ///< Flights may start and end at it.
    double brink = 0;       ///< If it is just off an end of its track, the way along x that it is off.
};

struct Way {
    SpotId from;
    SpotId to;
    LegKind kind = LegKind::walk;
    baked::TerrainId terrain = baked::bare_ground;
    double seconds = 0;
    bool is_along_track = false;
    LinkId link;
    Flight flight;
};

/// A platformer's navgraph while it is being made. It has a spot wherever a flight could be tried.
struct Sketch {
    std::vector<Track> tracks;
    std::vector<baked::BoxTree> track_trees;  ///< For each floor.
    std::vector<Spot> spots;
    std::vector<std::vector<Way>> ways;  ///< Out of each spot.

    const Spot& operator[](SpotId id) const { return spots[id.index]; }
    const Track& operator[](TrackId id) const { return tracks[id.index]; }
    const Track& track_of(SpotId id) const { return (*this)[(*this)[id].track]; }
    Position position_of(SpotId id) const { return on_floor((*this)[id].at, track_of(id).floor); }
    void add(const Way& way) { ways[way.from.index].push_back(way); }
};

struct TrackPlace {
    TrackId track;
    double place = 0;
};

/// Where a path would start for `at`, with the ground at most `depth` below it.
std::optional<TrackPlace> moor(const Sketch& sketch, const Gauge& gauge, const Position& at, double depth);
/// The track must have its spots.
SpotId nearest_spot(const Sketch& sketch, const TrackPlace& where);

}  // namespace wend::bake
