#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <wend/baked/side_data.hpp>
#include <wend/source/limits.hpp>

/// The parts of a side-view level, as people edit them. docs/side-view.md gives the meaning of each key.
namespace wend::source {

inline constexpr std::array<std::string_view, 2> viewpoint_names{"top", "side"};
constexpr std::string_view name_of(Viewpoint view) {
    return viewpoint_names[static_cast<std::size_t>(view)];
}

struct Physique {
    std::optional<double> width;
    std::optional<double> height;
    std::optional<double> run_speed;
    std::optional<double> gravity;
    std::optional<double> jump_speed;
    std::optional<double> jump_height;  ///< Another way to give that.
    std::optional<double> least_jump_speed;
    std::optional<double> max_slope;  ///< In degrees.
    std::optional<double> step_height;
    std::optional<double> air_control;
    std::optional<double> safe_fall;
    std::optional<double> climb_speed;
    std::optional<double> landing_time;
    std::optional<double> tick_rate;
    std::optional<bool> climbs;
    std::optional<bool> flies;

    friend bool operator==(const Physique&, const Physique&) = default;
};

struct PhysiqueNumber {
    std::string_view key;
    std::optional<double> Physique::* member;
    limits::Range range;
    bool is_in_units;  ///< Whether its range is in multiples of the level's unit.
};
inline constexpr std::array<PhysiqueNumber, 14> physique_numbers{{
    {"width", &Physique::width, {1e-2, 1e6}, true},
    {"height", &Physique::height, {1e-2, 1e6}, true},
    {"run_speed", &Physique::run_speed, {1e-3, 1e6}, true},
    {"gravity", &Physique::gravity, {1e-3, 1e7}, true},
    {"jump_speed", &Physique::jump_speed, {0, 1e6}, true},
    {"jump_height", &Physique::jump_height, {0, 1e4}, true},
    {"least_jump_speed", &Physique::least_jump_speed, {0, 1e6}, true},
    {"max_slope", &Physique::max_slope, {0, 80}, false},
    {"step_height", &Physique::step_height, {0, 1e6}, true},
    {"air_control", &Physique::air_control, {0, 1}, false},
    {"safe_fall", &Physique::safe_fall, {0, 1e10}, true},
    {"climb_speed", &Physique::climb_speed, {1e-3, 1e6}, true},
    {"landing_time", &Physique::landing_time, {0, 60}, false},
    {"tick_rate", &Physique::tick_rate, {5, 1e4}, false},
}};

/// With every default, for an agent that may have a `radius`, in a level whose unit is `unit`.
wend::Physique filled_in(const Physique& given, std::optional<double> radius, double unit);

struct Platform {
    std::vector<Vec2> points;  ///< A polyline.
    bool drop = true;
    std::string name;
    int line = 0;
    std::string file;
};

struct Ladder {
    std::vector<Vec2> points;  ///< Its two ends.
    std::string name;
    int line = 0;
    std::string file;
};

}  // namespace wend::source
