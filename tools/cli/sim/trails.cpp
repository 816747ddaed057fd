#include "trails.hpp"

#include <wend/space/draw_level.hpp>

#include "svg/page.hpp"

namespace wend::cli {
namespace {

constexpr std::size_t trails_a_spawn = 8;

}  // namespace

Trails::Trails(const sandbox::Game& game) : game_{game} {
    std::vector<std::size_t> counts(game.world().level().catalog().spawns.size());
    for (Entity who{0}; who.user < game.lives().size(); ++who.user) {
        if (counts[game.lives()[who.user].spawn.index]++ < trails_a_spawn) trails_.push_back({who});
    }
    follow();
}

void Trails::follow() {
    const double stride = game_.world().level().catalog().spacing.x / 4;
    for (auto& [who, pen, strokes] : trails_) {
        // A platformer's feet would be lost in the line of the ground.
        const Inhabitant* const one = game_.world().find(who);
        const Position at = one ? game_.world().senses().actor(one->actor)->position : Position{};
        const double gap = pen && pen->floor == at.floor ? distance(pen->point(), at.point()) : infinity;
        if (!game_.is_alive(who)) {
            pen.reset();
        } else if (gap >= stride) {
            if (pen && gap < 8 * stride) strokes.emplace_back(*pen, at.point());  // any further is by a link
            pen = at;
        }
    }
}

std::string Trails::draw(const std::string& caption) const {
    const World& world = game_.world();
    svg::Layers layers = svg::Layers{}.set();
    layers.reset(static_cast<std::size_t>(svg::Layer::routes)).reset(static_cast<std::size_t>(svg::Layer::labels));
    svg::Page page{world.level(), layers};
    for (svg::Panel& panel : page.panels()) {
        draw_level(world.scene(), panel.floor(), panel);
        world.crowd().draw(panel.floor(), panel);
    }
    for (const Trail& trail : trails_) {
        for (const auto& [from, to] : trail.strokes)
            page.panels()[from.floor.index].trail(from.point(), to, game_.spawn_of(trail.who).name);
    }
    return page.write(std::array{caption});
}

}  // namespace wend::cli
