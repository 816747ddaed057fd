#include "path.hpp"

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

void Path::clear(PathStatus why) {
    status = why;
    points.clear();
    legs.clear();
    doors.clear();
    areas.clear();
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
        if (is_walk(i)) canvas.line(at.point(), path.points[i + 1].point(), Ink::path);
        if (i == 0 || !is_walk(i - 1) || !is_walk(i)) canvas.dot(at.point(), Ink::path);
    }
}

}  // namespace wend
