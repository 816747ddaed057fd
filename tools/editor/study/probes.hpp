#pragma once

#include <wend/editor/picture/camera.hpp>
#include <wend/editor/picture/drawing.hpp>
#include <wend/nav/flow_field.hpp>
#include <wend/sense/hearing.hpp>

/// The questions that a designer can put to a bake. Each answer draws itself on one floor.
namespace wend::editor {

struct PathQuestion {
    Position from;
    Position to;
    Via via = Via::automatic;
    Method method = Method::astar;  ///< The index would explore nothing.
    Smoothing smoothing = Smoothing::none;
    bool opens_doors = false;       ///< Those that have no lock.
    std::size_t steps_a_slice = 0;  ///< Or 0, to run it all at once.
    std::size_t slices = 0;

    friend bool operator==(const PathQuestion&, const PathQuestion&) = default;
};

struct PathAnswer {
    Path path;  ///< Its status is `searching` if the slices ran out.
    std::size_t expanded = 0;
    double microseconds = 0;
    std::vector<std::string> through;  ///< The doors and links on it.
    std::shared_ptr<const Drawing> drawing;
};

PathAnswer answer(const PathQuestion& question, const Scene& scene, AgentId agent, FloorId floor);

struct NoiseQuestion {
    Position at;
    double range = 0;

    friend bool operator==(const NoiseQuestion&, const NoiseQuestion&) = default;
};

struct NoiseAnswer {
    /// A spawn that has senses.
    struct Listener {
        std::string name;
        Position at;
        bool hears = false;
        double distance = infinity;  ///< By the best route, even if that is too long.
        double range = 0;            ///< Of the noise, to its ears.
        std::vector<Position> route;
    };

    bool is_in_open_space = true;
    std::vector<Listener> listeners;  ///< Those who hear first, and then the nearest.
    std::shared_ptr<const Drawing> drawing;
};

NoiseAnswer answer(const NoiseQuestion& question, const Scene& scene, FloorId floor);

/// A finished flow field, with the scene that it needs.
class FlowAnswer {
public:
    FlowAnswer(const Position& goal, Scene scene, AgentId agent);
    FlowAnswer(const FlowAnswer&) = delete;
    FlowAnswer& operator=(const FlowAnswer&) = delete;

    const FlowField& field() const { return field_; }
    /// Only what is in view, with arrows at least so many pixels apart.
    Drawing draw(const Camera& camera, FloorId floor, double pixels_apart) const;

private:
    Scene scene_;
    FlowField field_;
};

/// What a message would call it.
std::string caption_of(const Level& level, SpawnId spawn);

}  // namespace wend::editor
