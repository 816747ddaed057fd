#include "crowd_types.hpp"

namespace wend {

std::string_view to_string(Activity activity) {
    switch (activity) {
        case Activity::idle: break;
        case Activity::driven: return "driven";
        case Activity::waiting: return "waiting";
        case Activity::walking: return "walking";
        case Activity::stuck: return "stuck";
        case Activity::on_link: return "on_link";
        case Activity::arrived: return "arrived";
        case Activity::no_path: return "no_path";
    }
    return "idle";
}

std::string_view to_string(CrowdEventKind kind) {
    switch (kind) {
        case CrowdEventKind::arrived: break;
        case CrowdEventKind::stuck: return "stuck";
        case CrowdEventKind::no_path: return "no_path";
        case CrowdEventKind::door_reached: return "door_reached";
        case CrowdEventKind::door_left: return "door_left";
        case CrowdEventKind::link_reached: return "link_reached";
        case CrowdEventKind::link_left: return "link_left";
    }
    return "arrived";
}

}  // namespace wend
