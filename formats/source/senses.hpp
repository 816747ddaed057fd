#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <wend/baked/sense_data.hpp>

/// The senses as people edit them. docs/senses.md gives the meaning and the default of each key.
namespace wend::source {

inline constexpr std::array<std::string_view, 3> sense_names{"none", "sight", "sound"};
inline constexpr std::array<std::string_view, 5> view_shape_names{"cone", "ray", "circle", "box", "trapezoid"};

/// One with the name of a usual one changes only what it gives.
struct Interest {
    std::string name;
    std::optional<Sense> sense;
    std::optional<double> range;
    std::optional<double> priority;
    std::optional<double> lifetime;
    std::optional<double> attention;
    std::vector<std::string> needs;
    std::optional<bool> needs_light;
    std::optional<bool> through_smoke;
    std::optional<bool> through_walls;
    std::optional<bool> rediscoverable;
    std::optional<double> repeat_range;
    std::optional<double> investigators;
    std::optional<double> bystander_priority;
    std::optional<bool> ignores_friends;
    std::string file;  ///< The one that `line` is in, which may be a map's settings.
    int line = 0;
};

struct View {
    ViewShape shape = ViewShape::cone;
    Vec2 offset;
    double turn = 0;  ///< In degrees, as is the angle.
    std::optional<double> range;
    std::optional<double> angle;
    std::optional<double> width;
    std::optional<double> far_width;
    bool night_vision = false;
    std::string file;
    int line = 0;
};

struct Observer {
    std::string name;
    std::string agent;
    std::vector<std::string> tags;
    std::optional<std::vector<View>> views;
    bool night_vision = false;
    std::optional<double> least_light;
    std::optional<double> hearing;
    std::optional<double> keeps;
    std::optional<double> rank;
    std::optional<double> target_range;
    std::optional<double> target_seconds;
    std::optional<double> memory;
    bool watches_friends = false;
    std::optional<std::string> glimpse;  ///< Empty for none.
    bool takes_roles = true;
    std::string file;
    int line = 0;
};

/// Those that every level has, for a level whose unit is `unit`.
std::vector<Interest> usual_interests(double unit);

}  // namespace wend::source
