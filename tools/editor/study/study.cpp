#include "study.hpp"

#include <array>

#include "deferred.hpp"

namespace wend::editor {

struct Study::Setup {
    std::shared_ptr<const Bake> bake;
    FloorId floor;
    AgentId agent;
    Trial trial;

    Scene scene() const { return trial.scene_of(bake->level); }
    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Study::Work {
    using Picture = std::shared_ptr<const Drawing>;
    using Flowing = std::shared_ptr<const FlowAnswer>;

    /// On most levels all is done in this time, and then nothing lags a frame behind.
    void begin_frame() { deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{6}; }

    Deadline deadline;
    Deferred<Setup, Picture> ground;
    std::array<Deferred<Setup, Picture>, overlay_count> overlays;
    Deferred<std::pair<Setup, PathQuestion>, PathAnswer> path;
    Deferred<std::pair<Setup, NoiseQuestion>, NoiseAnswer> noise;
    Deferred<std::pair<Setup, Position>, Flowing> flow;

    std::tuple<Flowing, Camera, FloorId> arrows_are_for;
    Picture arrows;
};

Study::Study() : work_{std::make_unique<Work>()} {
    for (const Overlay overlay : {Overlay::light, Overlay::views, Overlay::findings}) show(overlay, true);
}

Study::Study(Study&&) noexcept = default;
Study& Study::operator=(Study&&) noexcept = default;
Study::~Study() = default;

void Study::show(Overlay overlay, bool is_shown) {
    overlays_[static_cast<std::size_t>(overlay)] = is_shown;
    if (overlay == Overlay::flood) flooded = 0;
}

void Study::add_overlays(const Setup& whole, bool is_in_play, Layers& layers) {
    for (const OverlaySpec& spec : overlay_specs()) {
        auto& work = work_->overlays[static_cast<std::size_t>(spec.overlay)];
        const bool is_for_editing = spec.follows_doors || spec.overlay == Overlay::findings;
        if (!whole.bake || !shows(spec.overlay) || !applies_to(spec.overlay, whole.bake->level, whole.agent) ||
            (is_in_play && is_for_editing)) {
            work.rest();
            continue;
        }
        const Setup setup{whole.bake, whole.floor, whole.agent, spec.follows_doors ? whole.trial : Trial{}};
        const auto* const picture = work.get(
            setup,
            [setup, overlay = spec.overlay] {
                return shared(draw_overlay(overlay, *setup.bake, setup.scene(), setup.agent, setup.floor));
            },
            work_->deadline);
        // Washes of light and sight would muddy that of a noise.
        const float opacity = spec.follows_doors && noise ? 0.35F : 1;
        if (picture) layers.push_back({*picture, opacity, spec.overlay == Overlay::flood ? flooded : 1});
    }
}

void Study::add_layers_for_play(const std::shared_ptr<const Bake>& bake, FloorId floor, Layers& layers) {
    work_->begin_frame();
    add_overlays({bake, floor, agent_in(bake->level)}, true, layers);
    work_->ground.rest();
    work_->path.rest();
    work_->noise.rest();
    work_->flow.rest();
}

void Study::add_layers(const std::shared_ptr<const Bake>& bake, FloorId floor, const Camera& camera, Layers& layers) {
    work_->begin_frame();
    const bool is_baked = bake && bake->level.catalog().floors.has(floor);
    const Setup setup = is_baked ? Setup{bake, floor, agent_in(bake->level), trial} : Setup{};
    const auto add = [&](auto& work, bool is_asked, const auto& key, auto make, auto picture_of) {
        if (!is_baked || !is_asked) return work.rest();
        if (const auto* const made = work.get(key, std::move(make), work_->deadline))
            layers.push_back({picture_of(*made)});
    };
    const auto own_drawing = [](const auto& made) { return made.drawing; };

    add(
        work_->ground, true, setup, [setup] { return shared(draw_ground(setup.scene(), setup.floor)); },
        std::identity{});
    add_overlays(setup, false, layers);
    add(
        work_->path, has_path, std::pair{setup, path},
        [setup, asked = path] { return answer(asked, setup.scene(), setup.agent, setup.floor); }, own_drawing);
    const NoiseQuestion sound = noise.value_or(NoiseQuestion{});
    add(
        work_->noise, noise.has_value(), std::pair{setup, sound},
        [setup, sound] { return answer(sound, setup.scene(), setup.floor); }, own_drawing);
    const Position goal = flow_goal.value_or(Position{});
    add(
        work_->flow, flow_goal.has_value(), std::pair{setup, goal},
        [setup, goal] { return std::make_shared<const FlowAnswer>(goal, setup.scene(), setup.agent); },
        [&](const Work::Flowing& field) {
            const std::tuple wanted{field, camera, floor};
            if (std::exchange(work_->arrows_are_for, wanted) != wanted)
                work_->arrows = shared(field->draw(camera, floor, 16));
            return work_->arrows;
        });
}

void Study::forget_questions() {
    trial.clear();
    has_path = false;
    noise.reset();
    flow_goal.reset();
}

bool Study::is_busy() const {
    return work_->ground.is_busy() || work_->path.is_busy() || work_->noise.is_busy() || work_->flow.is_busy() ||
           std::ranges::any_of(work_->overlays, [](const auto& work) { return work.is_busy(); });
}

bool Study::is_showing(const Bake& bake) const {
    const auto is_of_it = [&](const auto& work) { return work.key() && work.key()->bake.get() == &bake; };
    return is_of_it(work_->ground) || std::ranges::any_of(work_->overlays, is_of_it);
}

const PathAnswer* Study::path_answer() const {
    return work_->path.value();
}

const NoiseAnswer* Study::noise_answer() const {
    return work_->noise.value();
}

const FlowAnswer* Study::flow_answer() const {
    return work_->flow.value() ? work_->flow.value()->get() : nullptr;
}

}  // namespace wend::editor
