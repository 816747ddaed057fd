#include "path.hpp"

#include <array>

#include <wend/base/internal/name_in.hpp>
#include <wend/space/internal/side_blockers.hpp>

namespace wend {

std::string_view to_string(PathStatus status) {
    switch (status) {
        case PathStatus::none: break;
        case PathStatus::searching: return "searching";
        case PathStatus::found: return "found";
        case PathStatus::start_blocked: return "start_blocked";
        case PathStatus::goal_blocked: return "goal_blocked";
        case PathStatus::unreachable: return "unreachable";
        case PathStatus::partial: return "partial";
    }
    return "none";
}

std::string_view to_string(LegKind kind) {
    return name_in({"walk", "link", "jump", "fall", "drop", "ladder", "reach"}, kind);
}

const Flight* Path::flight(std::size_t leg) const {
    const auto found = std::ranges::lower_bound(flights, leg, {}, &FlightOnPath::leg);
    return found != flights.end() && found->leg == leg ? &found->flight : nullptr;
}

void Path::clear(PathStatus why) {
    status = why;
    points.clear();
    legs.clear();
    doors.clear();
    areas.clear();
    flights.clear();
    trapdoors.clear();
    length = cost = 0;
    target = {};
}

void draw_path(const Path& path, FloorId floor, Canvas& canvas) {
    const auto is_walk = [&](std::size_t leg) {
        return leg < path.legs.size() && path.legs[leg].kind == LegKind::walk;
    };
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const Position& at = path.points[i];
        if (at.floor != floor) continue;
        const auto draw = [&](const Segment& line) { canvas.line(line.from, line.to, Ink::path); };
        if (const Flight* const flight = path.flight(i)) {
            platformer::for_each_chord(at.point(), *flight, draw);
        } else if (i < path.legs.size() && !path.legs[i].link) {
            draw({at.point(), path.points[i + 1].point()});
        }
        if (i == 0 || !is_walk(i - 1) || !is_walk(i)) canvas.dot(at.point(), Ink::path);
    }
}

}  // namespace wend
