#pragma once

#include <bitset>

#include "overlays.hpp"
#include "probes.hpp"
#include "trial.hpp"

namespace wend::editor {

/// What the designer has asked to see of a bake. Everything is worked out on other threads, and only when what it
/// depends on has changed.
class Study {
public:
    Study();
    Study(Study&&) noexcept;
    Study& operator=(Study&&) noexcept;
    ~Study();

    bool shows(Overlay overlay) const { return overlays_[static_cast<std::size_t>(overlay)]; }
    void show(Overlay overlay, bool is_shown);
    /// The one that is named, or else the first.
    AgentId agent_in(const Level& level) const { return level.agent(agent).value_or(AgentId{0}); }

    /// Call these in every frame. In play, the game shows its own ground, light and views, and there are no probes.
    void add_layers(const std::shared_ptr<const Bake>& bake, FloorId floor, const Camera& camera, Layers& layers);
    void add_layers_for_play(const std::shared_ptr<const Bake>& bake, FloorId floor, Layers& layers);
    bool is_busy() const;
    /// Whether any of the ground or the overlays is still of that bake.
    bool is_showing(const Bake& bake) const;

    /// The probes, and the trial.
    void forget_questions();
    /// Null if there is no question, or no answer yet.
    const PathAnswer* path_answer() const;
    const NoiseAnswer* noise_answer() const;
    const FlowAnswer* flow_answer() const;

    std::string agent;
    Trial trial;
    double flooded = 0;  ///< The share of the flood that is shown.
    bool has_path = false;
    PathQuestion path;
    std::optional<NoiseQuestion> noise;
    std::optional<Position> flow_goal;

private:
    struct Work;
    struct Setup;
    void add_overlays(const Setup& whole, bool is_in_play, Layers& layers);

    std::bitset<overlay_count> overlays_;
    std::unique_ptr<Work> work_;
};

}  // namespace wend::editor
