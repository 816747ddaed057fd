#include "random_blockers.hpp"

#include <stdexcept>

namespace wend::test {

double RandomBlockers::Placed::gap(const Side& walk) const {
    if (corners.size() > 2 && is_inside(walk.from, corners)) return -radius;
    double least = infinity;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        least = std::min(least, gap_between(walk, {corners[i], corners[(i + 1) % corners.size()]}));
    }
    return least - radius;
}

RandomBlockers::RandomBlockers(RandomLevels& make, Scene& scene, Shapes shapes)
    : make_{make}, scene_{scene}, shapes_{shapes} {}

std::vector<Vec2> RandomBlockers::shape() {
    for (;;) {
        const Vec2 a = (make_.point() - make_.point()) / 2;
        const Vec2 b = (make_.point() - make_.point()) / 2;
        if (std::abs(a.x * a.y) < 0.1 || std::abs(a.x * a.y) > 8 || std::abs(cross(a, b)) < 0.1) continue;
        switch (make_.random().below(shapes_ == Shapes::any ? 5 : 4)) {
            case 0: return {{0, 0}, {a.x, 0}, a, {0, a.y}};
            case 1: return {{0, 0}, a, b};
            case 2: return {-a, a};
            case 3: return {{-b.x, 0}, {std::copysign(1.0, b.x), 0}};
            default: return {{0, 0}};
        }
    }
}

void RandomBlockers::add(std::size_t count) {
    Random& random = make_.random();
    for (; count > 0; --count) {
        Placed blocker{.shape = shape(), .opaque = random.one_in(2), .user = ++added_ << 32U};
        if (shapes_ == Shapes::any && (blocker.shape.size() == 1 || random.one_in(3))) {
            blocker.radius = random.one_in(2) ? 0.5 : random.between(0.05, 1.2);
        }
        std::vector<Vec2> jumbled = blocker.shape;
        jumbled.push_back(jumbled.front());
        std::swap(jumbled[random.below(jumbled.size())], jumbled[1]);
        blocker.handle = scene_.add_blocker(
            {.points = jumbled, .radius = blocker.radius, .opaque = blocker.opaque, .user = blocker.user});
        move(placed_.emplace_back(std::move(blocker)));
    }
}

void RandomBlockers::move(Placed& blocker) {
    const Vec2 at = make_.point();
    const Vec2 askew = make_.point() - make_.point();
    const bool is_askew = !make_.random().one_in(2) && askew.x != std::round(2 * askew.x) / 2;
    const Vec2 facing = is_askew ? askew : std::array<Vec2, 3>{{{1, 0}, {0, 2}, {-1, 0}}}[make_.random().below(3)];
    blocker.floor = FloorId{make_.random().below(scene_.level().catalog().floors.size())};
    if (!scene_.move_blocker(blocker.handle, on_floor(at, blocker.floor), facing)) {
        throw std::logic_error{"the scene refused a blocker"};
    }

    const Vec2 x = facing / length(facing);
    blocker.corners.clear();
    for (const Vec2 point : blocker.shape) blocker.corners.push_back(at + x * point.x + Vec2{-x.y, x.x} * point.y);
}

void RandomBlockers::stir() {
    Random& random = make_.random();
    if (placed_.empty() || random.one_in(3)) return add(1);
    const auto chosen = placed_.begin() + static_cast<std::ptrdiff_t>(random.below(placed_.size()));
    if (random.one_in(2)) return move(*chosen);
    scene_.remove_blocker(chosen->handle);
    placed_.erase(chosen);
}

const RandomBlockers::Placed& RandomBlockers::operator[](BlockerHandle handle) const {
    return placed_.at(static_cast<std::size_t>(std::ranges::find(placed_, handle, &Placed::handle) - placed_.begin()));
}

double RandomBlockers::gap(const Position& from, Vec2 to) const {
    double least = infinity;
    for (const Placed& blocker : placed_) {
        if (blocker.floor == from.floor) least = std::min(least, blocker.gap({from.point(), to}));
    }
    return least;
}

}  // namespace wend::test
