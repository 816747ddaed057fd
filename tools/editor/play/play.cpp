#include "play.hpp"

#include <chrono>

#include <wend/editor/picture/inks.hpp>
#include <wend/editor/study/study.hpp>
#include <wend/space/draw_level.hpp>

#include "dossier.hpp"

namespace wend::editor {
namespace {

/// In front of any interest that rides on it.
constexpr int body_depth = depth_of(Ink::interest) + 3;

/// The game's own picture, less the bodies, which are drawn here in their teams' colours.
class Disembodied final : public Canvas {
public:
    explicit Disembodied(Canvas& canvas) : canvas_{canvas} {}

    void line(Vec2 from, Vec2 to, Ink ink) override {
        if (ink != Ink::agent) canvas_.line(from, to, ink);
    }
    void polygon(std::span<const Vec2> corners, Ink ink) override {
        if (ink != Ink::agent) canvas_.polygon(corners, ink);
    }
    void dot(Vec2 at, Ink ink) override {
        if (ink != Ink::agent) canvas_.dot(at, ink);
    }
    void label(Vec2 at, std::string_view text, Ink ink) override { canvas_.label(at, text, ink); }

private:
    Canvas& canvas_;
};

/// Where someone is, and how large.
struct Silhouette {
    Silhouette(const World& world, const Inhabitant& who)
        : motion{world.motion({who.user})}, middle{motion.position.point()} {
        const Crowd& crowd = world.crowd();
        const double radius = crowd.contains(who.body) ? crowd.body(who.body).radius : 0.3 * unit_of(world.level());
        half = {radius, radius};
        if (const PlatformBody* const legs = crowd.platform_body(who.body)) {
            const Physique& physique = world.level()[legs->agent].physique;
            half = Vec2{physique.width, physique.height} / 2;
            middle.y -= half.y;
            is_box = true;
        }
    }

    void draw(const Pen& pen, Drawing& drawing) const {
        is_box ? drawing.box({middle - half, middle + half}, pen) : drawing.circle(middle, half.x, pen, 16);
    }

    Motion motion;
    Vec2 middle;
    Vec2 half;
    bool is_box = false;
};

}  // namespace

Result<Play> Play::start(std::shared_ptr<const Bake> bake) {
    Result<Playback> playback = Playback::start(bake->level);
    if (!playback) return playback.error();
    return Play{std::move(bake), std::move(*playback)};
}

void Play::advance(double seconds, const std::optional<sandbox::Input>& input, FunctionRef<bool()> should_pause) {
    if (is_paused) return;
    sandbox::Input held = input.value_or(sandbox::Input{});
    for (std::size_t i = 0; i < held.buttons.size(); ++i) held.buttons[i] = held.buttons[i] || latched_.buttons[i];
    latched_ = held;

    // A game that cannot keep up slows down, and the window does not.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{25};
    for (owed_ += std::min(seconds, 0.25) * speed * sandbox::ticks_a_second; owed_ >= 1; --owed_) {
        playback_.step(input ? std::optional{held} : std::nullopt);
        latched_ = {};
        is_paused = should_pause && should_pause();
        if (is_paused || std::chrono::steady_clock::now() > deadline) owed_ = 1;
    }
}

void Play::step_on() {
    is_paused = true;
    playback_.step();
}

void Play::step_back() {
    is_paused = true;
    playback_.seek(std::max<std::uint64_t>(playback_.tick(), 1) - 1);
}

void Play::select(Entity who) {
    selected_ = who;
    playback_.watch(who);
}

Entity Play::someone_at(const Position& at, double reach) {
    Entity nearest;
    for (const Inhabitant& one : game().world().inhabitants()) {
        const Silhouette shape{game().world(), one};
        const double gap = distance(shape.middle, at.point()) - std::max(shape.half.x, shape.half.y);
        if (shape.motion.position.floor != at.floor || gap > reach) continue;
        reach = gap;
        nearest = {one.user};
    }
    return nearest;
}

void Play::aim(Camera& camera, FloorId& floor, double seconds) {
    const World& world = game().world();
    const double unit = unit_of(bake_->level);
    Camera wanted = camera;
    if (const Entity star = selected_ ? selected_ : game().player(); framing == Framing::follow && world.find(star)) {
        floor = world.motion(star).position.floor;
        wanted.centre = world.motion(star).position.point();
    } else if (framing == Framing::everyone) {
        Box all;
        for (const Inhabitant& one : world.inhabitants()) {
            if (const Position at = world.motion({one.user}).position; at.floor == floor) all.add(at.point());
        }
        wanted.frame(all.grown(4 * unit), 24, 48 / unit);
    }
    const double share = 1 - std::exp(-6 * seconds);
    camera.centre = lerp(camera.centre, wanted.centre, share);
    camera.scale *= std::pow(wanted.scale / camera.scale, share);
}

void Play::add_layers(FloorId floor, const Study& study, Layers& layers) {
    const Scene& scene = game().world().scene();
    const double unit = unit_of(bake_->level);
    if (const std::pair wanted{scene.revision(), floor}; std::exchange(stage_is_for_, wanted) != wanted) {
        Drawing stage;
        draw_level(scene, floor, InkCanvas{stage, unit}.without({Ink::route, Ink::trigger}).without_labels());
        stage_ = shared(std::move(stage));
        light_ = shared(draw_overlay(Overlay::light, *bake_, scene, AgentId{0}, floor));
    }
    layers.push_back({stage_});
    if (study.shows(Overlay::light)) layers.push_back({light_});

    constexpr std::size_t most_with_labels = 100;
    Drawing moment;
    InkCanvas canvas{moment, unit};
    if (!study.shows(Overlay::views)) canvas.without({Ink::view});
    if (game().world().inhabitants().size() > most_with_labels) canvas.without_labels();
    draw_selected(floor, moment);
    Disembodied filtered{canvas};
    game().draw(floor, filtered);
    draw_bodies(floor, moment);
    layers.push_back({shared(std::move(moment))});
}

void Play::draw_bodies(FloorId floor, Drawing& drawing) {
    for (const Inhabitant& one : game().world().inhabitants()) {
        const Silhouette shape{game().world(), one};
        if (shape.motion.position.floor != floor) continue;
        const Colour colour = colour_of_team(one.team);
        shape.draw({colour, 0, body_depth}, drawing);
        shape.draw({Entity{one.user} == game().player() ? colours::text : colour, 1.5F, body_depth + 1}, drawing);
        drawing.line(shape.middle, shape.middle + shape.motion.facing * (1.5 * shape.half.x),
                     {colours::text, 1.5F, body_depth + 2});
        if (const double health = game().lives()[one.user].health; health < 1) {
            const Vec2 start = shape.middle - Vec2{1.3 * shape.half.x, 1.6 * shape.half.y};
            const Vec2 bar{2.6 * shape.half.x, 0};
            drawing.line(start, start + bar, {colours::abyss, 4, front_depth});
            drawing.line(start, start + bar * health,
                         {health < 0.35 ? colours::error : colours::good, 2, front_depth + 1});
        }
    }
}

void Play::draw_selected(FloorId floor, Drawing& drawing) {
    World& world = game().world();
    const Inhabitant* const one = world.find(selected_);
    if (!one) return;
    const Silhouette shape{world, *one};
    InkCanvas canvas{drawing, unit_of(bake_->level)};
    if (const Path* const path = world.crowd().path(one->body)) draw_path(*path, floor, canvas);
    for (const Recollection& memory : world.senses().memories(one->actor)) {
        if (memory.at.floor == floor && !memory.is_in_view && world.find({memory.user}) &&
            world.find({memory.user})->team != one->team)
            drawing.pins.push_back({memory.at.point(), Icon::interest, colours::warning});
    }
    if (shape.motion.position.floor != floor) return;
    drawing.labels.push_back({shape.middle, name_of(game(), selected_), colours::accent});
    drawing.circle(shape.middle, 1.7 * std::max(shape.half.x, shape.half.y), {colours::accent, 2, front_depth});
    for (const Pull& pull : pulls_in(world.crowd())) {
        const Vec2 reach = pull.velocity * 0.75;
        drawing.arrow(shape.middle, shape.middle + reach, std::min(length(reach) / 2, shape.half.x),
                      {pull.colour, 2.5F, front_depth});
    }
    world.senses().draw_view(one->actor, canvas.raised());
}

}  // namespace wend::editor
