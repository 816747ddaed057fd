#include "whims.hpp"

namespace wend::test {
namespace {

class Inquirer : Whims {
public:
    Inquirer(const Level& level, const Pestering& pestering) : Whims{pestering, level.catalog()}, scene_{level} {}

    void call() {
        any_of([&] { change(scene_); }, [&] { find_paths(); }, [&] { ask_the_mesh(); }, [&] { look(); },
               [&] { listen(); }, [&] { move_about(); });
        if (one_in(100)) draw();
    }

private:
    void find_paths() {
        const std::array<Target, 2> targets{{{position()}, {position()}}};
        any_of([&] { finder_.find(position(), position(), path_, path_options()); },
               [&] { finder_.find(position(), position(), path_); },
               [&] { finder_.find_nearest(position(), targets, path_, {}, path_options()); },
               [&] { finder_.find_nearest(position(), id(catalog().kinds), path_, {}, path_options()); },
               [&] { finder_.begin(position(), position(), path_options()); },
               [&] { finder_.advance(below(200), path_); }, [&] { staleness(scene_, path_, below(4), length()); },
               [&] { field_.set_goals(targets, path_options().filter); }, [&] { field_.update(below(3000)); },
               [&] { expect_finite(field_.at(position()).direction, "a flow"); },
               [&] { find_footing(scene_, agent_, position(), range()); });
        for (const Position& point : path_.points) expect_finite(point.point(), "a path's point");
        expect(std::isfinite(path_.cost), "a path's cost is not finite");
    }

    void ask_the_mesh() {
        const Filter filter = path_options().filter;
        const std::array goals{position(), position()};
        const auto check = [&](const auto& answer) {
            if (answer) expect_finite(answer.at.point(), "a place on the mesh");
        };
        any_of([&] { check(mesh_.nearest_point(position(), range(), filter)); },
               [&] { mesh_.reachability(position(), position(), filter); },
               [&] { check(mesh_.walk_straight(position(), position().point(), filter).stop); },
               [&] { check(mesh_.move_along(position(), position().point(), filter)); },
               [&] { check(mesh_.distance_to_wall(position(), range(), filter)); },
               [&] { mesh_.distances(position(), goals, range(), filter); },
               [&] { check(mesh_.random_point(position(), rng_, range(), filter)); },
               [&] {
                   if (one_in(4)) check(mesh_.flee_point(position(), position(), range(), filter));
               },
               [&] {
                   if (one_in(4)) check(mesh_.hiding_point(position(), position(), range(), filter));
               },
               [&] { mesh_.walkable_area(filter); });
    }

    void look() {
        const auto check = [&](const std::optional<Hit>& hit) {
            if (hit) expect_finite(hit->normal, "a hit's normal");
        };
        const Circle circle{position(), range()};
        const Rect rect{{position().point(), position().point()}, id(catalog().floors)};
        any_of([&] { can_see(scene_, position(), position()); },
               [&] { check(cast_ray(scene_, position(), position().point(), static_cast<StoppedBy>(below(3)))); },
               [&] { check(cast_disc(scene_, position(), position().point(), length())); },
               [&] { check(nearest_wall(scene_, position(), range())); }, [&] { is_in_open_space(scene_, position()); },
               [&] { area_at(scene_.level(), position()); }, [&] { light_at(scene_, position()); },
               [&] { flag() ? find_within(scene_, circle, nearby_) : find_within(scene_, rect, nearby_); },
               [&] {
                   for (const Vec2 corner : vista_.look(position(), range())) expect_finite(corner, "a vista");
               },
               [&] { things_.push_back(grid_.add({position(), length()})); },
               [&] { flag() ? grid_.move(among(things_), position()) : grid_.remove(among(things_)); },
               [&] { flag() ? grid_.find_within(circle, found_) : grid_.find_within(rect, found_); });
    }

    void listen() {
        const std::array listeners{position(), position()};
        any_of([&] { expect_finite(hearing_.hear(position(), position(), range()).direction, "a sound's direction"); },
               [&] { hearing_.hear(position(), listeners, range(), answers_); },
               [&] { hearing_.spread(position(), range()); },
               [&] { expect(std::isfinite(hearing_.at(position()).loudness), "a loudness is not finite"); },
               [&] { hearing_.route(route_); });
    }

    void move_about() {
        any_of([&] { walker_.follow(path_); }, [&] { walker_.set_speed(range()); },
               [&] { walker_.update(scene_, dt()); }, [&] { move(mover_, {vector(), vector()}, dt()); },
               [&] { body_ = {.position = position(), .agent = agent_}; }, [&] { launch(body_, vector()); },
               [&] { move(body_, scene_, {range(), range(), range(), flag(), flag()}, dt()); },
               [&] { follower_.follow(path_); }, [&] { follower_.set_pace(number(1)); },
               [&] { follower_.update(scene_, body_, dt()); }, [&] { follower_.staleness(scene_, body_); });
        expect_finite(walker_.position().point(), "a walker's position");
        expect_finite(mover_.motion.heading, "a mover's heading");
    }

    void draw() {
        BlankCanvas canvas;
        const FloorId floor = id(catalog().floors);
        any_of([&] { draw_level(scene_, floor, canvas); }, [&] { draw_navmesh(scene_, agent_, floor, canvas); },
               [&] { draw_navgraph(scene_.level(), agent_, floor, canvas); },
               [&] { draw_sound_mesh(scene_.level(), floor, canvas); },
               [&] { draw_partitions(scene_.level(), floor, canvas); },
               [&] { draw_lit(scene_, floor, vista_, canvas); }, [&] { draw_path(path_, floor, canvas); },
               [&] { finder_.draw_explored(floor, canvas); }, [&] { hearing_.draw_reach(floor, canvas); },
               [&] { field_.draw(floor, canvas); });
    }

    const Catalog& catalog() const { return scene_.level().catalog(); }

    Scene scene_;
    AgentId agent_ = id(catalog().agents);
    Pathfinder finder_{scene_, agent_};
    MeshQueries mesh_{scene_, agent_};
    FlowField field_{scene_, agent_};
    Hearing hearing_{scene_};
    Vista vista_{scene_};
    MovingGrid grid_{length()};
    Walker walker_{{1, 1}, 3};
    Mover mover_;
    PlatformBody body_;
    PlatformFollower follower_;
    Path path_;
    Rng rng_;
    Nearby nearby_;
    std::vector<Handle<MovingGrid::Thing>> things_;
    std::pmr::vector<MovingGrid::Thing> found_;
    std::pmr::vector<Heard> answers_;
    std::pmr::vector<Position> route_;
};

}  // namespace

void pester_queries(const Level& level, const Pestering& pestering) {
    Inquirer inquirer{level, pestering};
    for (std::size_t i = 0; i < pestering.calls; ++i) inquirer.call();
}

}  // namespace wend::test
