#pragma once

#include <wend/editor/level/live_bake.hpp>
#include <wend/editor/picture/camera.hpp>
#include <wend/editor/picture/drawing.hpp>

#include "playback.hpp"

namespace wend::editor {

class Study;

/// A level being played in the editor: its clock, its camera and its picture.
class Play {
public:
    enum class Framing : std::uint8_t { free, follow, everyone };

    static constexpr std::array speeds{0.1, 0.25, 0.5, 1., 2., 4., 8.};

    static Result<Play> start(std::shared_ptr<const Bake> bake);

    const std::shared_ptr<const Bake>& bake() const { return bake_; }
    Playback& playback() { return playback_; }
    sandbox::Game& game() { return playback_.game(); }

    /// Runs the ticks that are due. A button that is down for less than a tick still counts. With no input the player
    /// does as it did the last time through, or follows its script. It pauses as soon as `should_pause` says so.
    void advance(double seconds, const std::optional<sandbox::Input>& input, FunctionRef<bool()> should_pause = {});
    /// These two pause it.
    void step_on();
    void step_back();

    Entity selected() const { return selected_; }
    void select(Entity who);
    /// The nearest whose body is within `reach`, or nobody.
    Entity someone_at(const Position& at, double reach);

    /// Frames things so, or if it already does, stops.
    void toggle(Framing which) { framing = framing == which ? Framing::free : which; }
    /// Eases the camera, and changes floor with whomever it follows.
    void aim(Camera& camera, FloorId& floor, double seconds);
    void add_layers(FloorId floor, const Study& study, Layers& layers);

    bool is_paused = false;
    double speed = 1;
    Framing framing = Framing::free;

private:
    Play(std::shared_ptr<const Bake> bake, Playback playback)
        : bake_{std::move(bake)}, playback_{std::move(playback)} {}
    void draw_bodies(FloorId floor, Drawing& drawing);
    void draw_selected(FloorId floor, Drawing& drawing);

    std::shared_ptr<const Bake> bake_;
    Playback playback_;
    double owed_ = 0;  ///< Ticks.
    sandbox::Input latched_;
    Entity selected_;

    std::pair<std::uint64_t, FloorId> stage_is_for_;  ///< The scene's revision, and the floor.
    std::shared_ptr<const Drawing> stage_;
    std::shared_ptr<const Drawing> light_;
};

}  // namespace wend::editor
