#include "check.hpp"

#include <cmath>
#include <map>
#include <set>
#include <string_view>

#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>

#include "describe.hpp"
#include "limits.hpp"
#include "text.hpp"

namespace wend::source {
namespace {

using limits::Range;

/// What a message is about.
struct Subject {
    std::string description;
    int line = 0;
    std::string file;  ///< If it may not be the level's own.
};

/// The names given to one kind of thing, each with the line of its first use.
struct Names {
    std::string_view noun;
    std::string_view how_to_add;  ///< If not by adding to the list of the noun's plural in -s.
    std::size_t built_in = 0;
    std::map<std::string_view, int> lines;
};

std::string_view name_of(const auto& object) {
    if constexpr (requires { object.name; }) {
        return object.name;
    } else {
        return {};
    }
}

std::string file_of(const auto& object) {
    if constexpr (requires { object.file; }) {
        return object.file;
    } else {
        return {};
    }
}

class Checker {
public:
    Checker(const Level& level, Diagnostics& diagnostics) : level_{level}, diagnostics_{diagnostics} {}

    bool run() {
        const Subject whole{std::string{the_level}};
        check_lattice({whole.description, level_.spacing_line});
        check_properties(whole, level_.properties);
        if (level_.floors.empty()) fail(whole, "there is no floor; add one to \"floors\"");

        declare_each(whole, level_.agents, agents_);
        declare_each(whole, level_.materials, materials_);
        declare_each(whole, level_.floors, floors_);
        declare_each(whole, level_.links, links_);
        declare_each(whole, level_.interests, interests_);
        declare_each(whole, level_.observers, observers_);
        declare_the_rest();
        check_each(whole, level_.agents, "agent");
        check_each(whole, level_.materials, "material");
        check_each(whole, level_.floors, "floor");
        check_each(whole, level_.links, "link");
        check_each(whole, level_.interests, "interest");
        check_each(whole, level_.observers, "observer");
        check_tags(whole, level_.tags);
        for (std::size_t i = 0; i < level_.floors.size(); ++i) {  // only now are all the doors known
            check_each({describe("floor", level_.floors[i].name, i, the_level)}, level_.floors[i].switches, "switch");
        }
        check_each(whole, level_.checks, "check");
        check_each(whole, level_.spawns, "spawn");

        check_total(whole, "agents", level_.agents.size(), limits::agents, "let agents of like size share one");
        check_total(whole, "tags", tags_.size(), limits::tags, "use fewer");
        check_total(whole, "interests", level_.interests.size(), limits::interests, "use fewer");
        check_total(whole, "observers", level_.observers.size(), limits::observers, "use fewer");
        check_total(whole, "floors", level_.floors.size(), limits::floors, "split the level");
        check_total(whole, "shape points", shape_points_, limits::shape_points, "simplify them, or split the level");
        check_total(whole, "tiles", tiles_, limits::tiles, "use larger tiles, or split the level");
        check_total(whole, "agents to spawn", spawned_, wend::Spawn::most_in_a_level, "let the game spawn the rest");
        return fit_;
    }

private:
    /// The names that may be shared, and those that a level has without declaring them.
    void declare_the_rest() {
        const auto declare = [](Names& names, std::string_view name) {
            if (!name.empty()) names.lines.emplace(name, 0);
        };
        borne_.insert(level_.tags.begin(), level_.tags.end());
        for (const Observer& observer : level_.observers) borne_.insert(observer.tags.begin(), observer.tags.end());
        for (const Spawn& spawn : level_.spawns) borne_.insert(spawn.tags.begin(), spawn.tags.end());
        declare(materials_, low_material);
        for (const Interest& usual : usual_interests_) declare(interests_, usual.name);
        if (level_.agents.empty()) declare(agents_, "default");
        if (level_.observers.empty()) declare(observers_, "default");
        for (const Agent& agent : level_.agents) {
            for (const std::string& key : agent.keys) declare(keys_, key);
        }
        for (const Floor& floor : level_.floors) {
            for (const Door& door : floor.doors) declare(keys_, door.key);
            for (const Marker& marker : floor.markers) {
                declare(markers_, marker.name);
                ++namesakes_[marker.name];
            }
            for (const Light& light : floor.lights) declare(lights_, light.name);
            for (const Switch& lever : floor.switches) declare(switches_, lever.name);
        }
    }

    void check(const Subject& subject, const Agent& agent) {
        if (agent.name.empty()) fail(subject, "it has no name; give it a \"name\" for the game to ask for");
        check_number(subject, "radius", agent.radius, in_units(limits::radius));
        if (std::ranges::any_of(agent.keys, &std::string::empty))
            fail(subject, "one of its \"keys\" is empty; name it");
        check_properties(subject, agent.properties);
        check_physique(subject, agent);
    }

    void check_physique(const Subject& subject, const Agent& agent) {
        if (agent.physique != Physique{}) warn_unless_side_view(subject, "how it runs, jumps or flies counts");
        bool are_usable = true;
        for (const auto& [key, member, range, is_in_units] : physique_numbers)
            are_usable &= check_number(subject, key, agent.physique.*member, is_in_units ? in_units(range) : range);
        if (!are_usable || level_.view != Viewpoint::side || agent.physique.flies == true) return;
        const wend::Physique whole = filled_in(agent.physique, agent.radius, level_.unit());
        if (!agent.physique.width && whole.width < physique_numbers.front().range.least * level_.unit())
            fail(subject, R"(its "radius" is too small for a box; give it a "width")");
        if (agent.physique.jump_height && agent.physique.jump_speed)
            fail(subject, R"(it has both "jump_height" and "jump_speed"; keep one)");
        if (whole.step_height > whole.height)
            fail(subject, fmt::format(R"("step_height" is more than its height of {}; make it less)", whole.height));
        if (whole.least_jump_speed > whole.jump_speed)
            fail(subject, fmt::format(R"("least_jump_speed" is more than its "jump_speed" of {}; make it less)",
                                      whole.jump_speed));
    }

    void check(const Subject& subject, const Platform& platform) {
        warn_unless_side_view(subject, "a platform counts");
        check_points(subject, "line", platform.points, 2);
        if (platform.points.size() > 1 &&
            std::ranges::count(platform.points, platform.points[0].x, &Vec2::x) == std::ssize(platform.points))
            fail(subject, "it has no width to stand on; move its points apart along x");
    }

    void check(const Subject& subject, const Ladder& ladder) {
        warn_unless_side_view(subject, "a ladder counts");
        check_points(subject, "line", ladder.points, 2);
        const std::vector<Vec2>& ends = ladder.points;
        if (ends.size() > 2 ||
            (ends.size() == 2 && (std::abs(ends[0].x - ends[1].x) > unit_ / 64 || ends[0].y == ends[1].y)))
            fail(subject,
                 R"(its "line" must be two points, one straight above the other; for stairs, use a sloping platform)");
    }

    void warn_unless_side_view(const Subject& subject, std::string_view what) {
        if (level_.view == Viewpoint::side || std::exchange(has_doubted_view_, true)) return;
        warn(subject, fmt::format(R"({} only in a side view; give the level "view": "side")", what));
    }

    void check(const Subject& subject, const Material& material) {
        if (material.name.empty()) fail(subject, "it has no name; give it a \"name\" for walls and doors to use");
        check_number(subject, "sound_loss", material.sound_loss, limits::sound_loss);
        check_properties(subject, material.properties);
    }

    void check(const Subject& subject, const Floor& floor) {
        if (!floor.outline.empty()) check_points(subject, "outline", floor.outline, 3);
        check_properties(subject, floor.properties);

        waypoints_.lines.clear();
        declare_each(subject, floor.waypoints, waypoints_);
        declare_each(subject, floor.doors, doors_);
        declare_each(subject, floor.routes, routes_);
        check_each(subject, floor.walls, "wall");
        check_each(subject, floor.tiles, "tile grid");
        check_each(subject, floor.platforms, "platform");
        check_each(subject, floor.ladders, "ladder");
        check_each(subject, floor.doors, "door");
        check_each(subject, floor.areas, "area");
        check_each(subject, floor.markers, "marker");
        check_each(subject, floor.waypoints, "waypoint");
        check_each(subject, floor.routes, "route");
        check_each(subject, floor.lights, "light");
        check_each(subject, floor.triggers, "trigger");
        check_number(subject, "ambient", floor.ambient, limits::brightness);
    }

    void check(const Subject& subject, const Wall& wall) {
        check_shape(subject, wall.shape);
        check_substance(subject, wall.substance);
    }

    void check(const Subject& subject, const Tiles& tiles) {
        const std::uint64_t count = std::uint64_t{tiles.width} * tiles.height;
        tiles_ += tiles.solid.size();
        if (tiles.solid.size() != count) {
            fail(subject, fmt::format("it is {} by {} but holds {} tiles; give it {}", tiles.width, tiles.height,
                                      tiles.solid.size(), count));
        }
        if (!is_finite(tiles.size) || tiles.size.x <= 0 || tiles.size.y <= 0) {
            fail(subject,
                 fmt::format("\"size\" is [{}, {}]; make both finite and more than 0", tiles.size.x, tiles.size.y));
        } else if (check_point(subject, "\"origin\"", tiles.origin)) {
            const Vec2 extent{tiles.size.x * tiles.width, tiles.size.y * tiles.height};
            check_point(subject, "its far corner", tiles.origin + extent);
        }
        check_substance(subject, tiles.substance);
    }

    void check(const Subject& subject, const Door& door) {
        check_shape(subject, door.shape);
        check_substance(subject, door.substance);
        check_properties(subject, door.properties);
    }

    void check(const Subject& subject, const Area& area) {
        check_points(subject, "polygon", area.polygon, 3);
        check_number(subject, "cost", area.cost, limits::area_cost);
        check_properties(subject, area.properties);
    }

    void check(const Subject& subject, const Marker& marker) {
        check_point(subject, "\"at\"", marker.at);
        if (!marker.interest.empty()) check_reference(subject, marker.interest, interests_);
        check_properties(subject, marker.properties);
    }

    void check(const Subject& subject, const Light& light) {
        check_point(subject, "\"at\"", light.at);
        check_number(subject, "range", light.range, limits::range);
        check_number(subject, "brightness", light.brightness, limits::brightness);
        check_properties(subject, light.properties);
    }

    void check(const Subject& subject, const Switch& lever) {
        check_point(subject, "\"at\"", lever.at);
        check_references(subject, lever.doors, doors_);
        check_references(subject, lever.links, links_);
        check_references(subject, lever.lights, lights_);
        check_properties(subject, lever.properties);
    }

    void check(const Subject& subject, const Trigger& trigger) {
        if (!trigger.polygon.empty()) check_points(subject, "polygon", trigger.polygon, 3);
        check_point(subject, "\"at\"", trigger.at);
        check_number(subject, "radius", trigger.radius, limits::range);
        check_number(subject, "respawn", trigger.respawn, limits::seconds);
        check_number(subject, "lifetime", trigger.lifetime, limits::seconds);
        check_needs(subject, trigger.needs);
        check_references(subject, trigger.press, switches_);
        check_properties(subject, trigger.properties);
        if (trigger.respawn && !trigger.pickup) fail(subject, R"(only a "pickup" can "respawn"; remove one of them)");
        if (trigger.hold && trigger.press.empty() && !trigger.pickup)
            warn(subject, R"(it has no switch to "hold"; name one in "press")");
        if (trigger.hold && trigger.pickup)
            fail(subject, R"(no one stays on a "pickup" to "hold" it; remove one of them)");
    }

    void check(const Subject& subject, const Interest& interest) {
        if (interest.name.empty()) fail(subject, "it has no name; give it a \"name\" for the game to ask for");
        check_number(subject, "range", interest.range, limits::range);
        check_number(subject, "repeat_range", interest.repeat_range, limits::range);
        check_number(subject, "priority", interest.priority, limits::priority);
        check_number(subject, "bystander_priority", interest.bystander_priority, limits::priority);
        check_number(subject, "lifetime", interest.lifetime, limits::seconds);
        check_number(subject, "attention", interest.attention, limits::seconds);
        check_count(subject, "investigators", interest.investigators);
        check_needs(subject, interest.needs);
        for (const Interest& usual : usual_interests_) {
            if (usual.name == interest.name || !std::ranges::is_permutation(usual.name, lower_case(interest.name)))
                continue;
            warn(subject,
                 fmt::format("this is a new kind, and changes no usual one; did you mean {}?", quote(usual.name)));
        }

        const auto usual = std::ranges::find(usual_interests_, interest.name, &Interest::name);
        const std::optional<Sense> sense =
            interest.sense || usual == usual_interests_.end() ? interest.sense : usual->sense;
        if (interest.through_walls == true && sense != Sense::sound)
            fail(subject, R"(only a sound goes "through_walls"; give it "sense": "sound", or remove that)");
    }

    void check(const Subject& subject, const Observer& observer) {
        if (observer.name.empty()) fail(subject, "it has no name; give it a \"name\" for the game to ask for");
        if (!observer.agent.empty()) check_reference(subject, observer.agent, agents_);
        if (observer.glimpse && !observer.glimpse->empty()) check_reference(subject, *observer.glimpse, interests_);
        if (observer.views) check_each(subject, *observer.views, "view");
        check_tags(subject, observer.tags);
        check_number(subject, "least_light", observer.least_light, limits::brightness);
        check_number(subject, "hearing", observer.hearing, limits::hearing);
        check_count(subject, "keeps", observer.keeps);
        check_number(subject, "rank", observer.rank, limits::priority);
        check_number(subject, "target_range", observer.target_range, limits::range);
        check_number(subject, "target_seconds", observer.target_seconds, limits::seconds);
        check_number(subject, "memory", observer.memory, limits::seconds);
    }

    void check(const Subject& subject, const View& view) {
        check_point(subject, "\"offset\"", view.offset);
        check_number(subject, "turn", view.turn, limits::turn);
        const auto check_if_it_has = [&](bool has, std::string_view key, std::optional<double> number, Range range) {
            if (has || !number) {
                check_number(subject, key, number, range);
            } else {
                fail(subject, fmt::format("a {} has no \"{}\"; remove it",
                                          view_shape_names[static_cast<std::size_t>(view.shape)], key));
            }
        };
        check_number(subject, "range", view.range, limits::range);
        check_if_it_has(view.shape == ViewShape::cone, "angle", view.angle, limits::angle);
        check_if_it_has(view.shape != ViewShape::cone && view.shape != ViewShape::circle, "width", view.width,
                        limits::range);
        check_if_it_has(view.shape == ViewShape::trapezoid, "far_width", view.far_width, limits::range);
    }

    void check(const Subject& subject, const Check& claim) {
        check_spot(subject, "\"from\"", claim.from);
        check_spot(subject, "its far end", claim.to);
        check_references(subject, claim.press, switches_);
        check_references(subject, claim.open, doors_);
        check_references(subject, claim.close, doors_);
        check_references(subject, claim.keys, keys_);
        if (!claim.agent.empty()) check_reference(subject, claim.agent, agents_);
        check_number(subject, "range", claim.range, limits::range);

        if (const auto both = std::ranges::find_first_of(claim.open, claim.close); both != claim.open.end()) {
            fail(subject, fmt::format(R"(door {} is in both "open" and "close"; choose one)", quote(*both)));
        }
        if (claim.range && claim.relation != Relation::hear) fail(subject, R"(only a sound has a "range"; remove it)");
        if ((!claim.agent.empty() || !claim.keys.empty()) && claim.relation != Relation::reach) {
            fail(subject, R"("agent" and "keys" have no bearing on sight or sound; remove them)");
        }
    }

    void check(const Subject& subject, const Spawn& spawn) {
        check_spot(subject, "\"at\"", spawn.at);
        check_number(subject, "facing", spawn.facing, limits::turn);
        check_count(subject, "count", spawn.count);
        check_count(subject, "team", spawn.team, limits::team);
        check_number(subject, "spread", spawn.spread, in_units(limits::radius));
        check_number(subject, "speed", spawn.speed, in_units(limits::speed));
        check_number(subject, "acceleration", spawn.acceleration, in_units(limits::speed));
        check_number(subject, "turn_rate", spawn.turn_rate, limits::turn_rate);
        if (!spawn.agent.empty()) check_reference(subject, spawn.agent, agents_);
        if (!spawn.observer.empty()) check_reference(subject, spawn.observer, observers_);
        if (!spawn.route.empty()) check_reference(subject, spawn.route, routes_);
        check_tags(subject, spawn.tags);
        check_properties(subject, spawn.blackboard);
        check_properties(subject, spawn.properties);
        if (spawn.turn_rate && spawn.body != SpawnBody::vehicle)
            fail(subject, R"(only a vehicle has a "turn_rate"; give it "body": "vehicle", or remove that)");
        if (!spawn.blackboard.empty() && spawn.brain.empty())
            fail(subject, R"(it has a "blackboard" and no "brain"; name one)");

        const auto* const marker = std::get_if<std::string>(&spawn.at);
        if (limits::count.contains(spawn.count))
            spawned_ += static_cast<std::size_t>(spawn.count) * (marker ? namesakes_[*marker] : 1);
    }

    void check(const Subject& subject, const Waypoint& waypoint) {
        check_point(subject, "\"at\"", waypoint.at);
        check_references(subject, waypoint.to, waypoints_);
    }

    void check(const Subject& subject, const Route& route) {
        if (route.points.empty()) fail(subject, "it has no points; give it at least 1");
        for (std::size_t i = 0; i < route.points.size() && !diagnostics_.full(); ++i) {
            check_place(subject, fmt::format("point {}", i + 1), route.points[i]);
        }
        check_properties(subject, route.properties);
    }

    void check(const Subject& subject, const Link& link) {
        check_place(subject, "\"from\"", link.from);
        check_place(subject, "\"to\"", link.to);
        check_number(subject, "cost", link.cost, limits::link_cost);
        check_number(subject, "sound_loss", link.sound_loss, limits::sound_loss);
        check_properties(subject, link.properties);
    }

    template <class T>
    void check_each(const Subject& owner, const std::vector<T>& objects, std::string_view noun) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            check({describe(noun, name_of(objects[i]), i, owner.description), objects[i].line, file_of(objects[i])},
                  objects[i]);
        }
    }

    template <class T>
    void declare_each(const Subject& owner, const std::vector<T>& objects, Names& names) {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            const T& object = objects[i];
            if (object.name.empty()) continue;
            const auto [first, is_new] = names.lines.emplace(object.name, object.line);
            if (is_new) continue;
            const std::string where = first->second > 0 ? fmt::format(", on line {},", first->second) : "";
            fail({describe(names.noun, object.name, i, owner.description), object.line, file_of(object)},
                 fmt::format("another {}{} has the same name; rename one of them", names.noun, where));
        }
    }

    void check_lattice(const Subject& subject) {
        const bool usable = check_number(subject, "spacing", level_.spacing.x, limits::spacing) &&
                            check_number(subject, "spacing", level_.spacing.y, limits::spacing);
        if (usable) unit_ = level_.unit();
        check_point(subject, "\"origin\"", level_.origin);
    }

    void check_shape(const Subject& subject, const Shape& shape) {
        check_points(subject, shape.filled ? "polygon" : "line", shape.points, shape.filled ? 3 : 2);
    }

    void check_points(const Subject& subject, std::string_view key, const std::vector<Vec2>& points,
                      std::size_t fewest) {
        shape_points_ += points.size();
        if (points.size() < fewest) {
            fail(subject, fmt::format("\"{}\" has {} point{}; give it at least {}", key, points.size(),
                                      points.size() == 1 ? "" : "s", fewest));
        }
        const auto stray = std::ranges::find_if(points, [this](Vec2 point) { return !in_bounds(point); });
        if (stray != points.end()) {
            check_point(subject, fmt::format("point {} of \"{}\"", stray - points.begin() + 1, key), *stray);
        }
    }

    void check_place(const Subject& subject, std::string_view what, const Place& place) {
        check_point(subject, what, place.at);
        if (!place.floor.empty()) check_reference(subject, place.floor, floors_);
    }

    void check_spot(const Subject& subject, std::string_view what, const Spot& spot) {
        if (const auto* place = std::get_if<Place>(&spot)) return check_place(subject, what, *place);
        check_reference(subject, std::get<std::string>(spot), markers_);
    }

    bool check_point(const Subject& subject, std::string_view what, Vec2 point) {
        if (in_bounds(point)) return true;
        fail(subject, fmt::format("{} is [{}, {}]; keep both within {:g} of zero", what, point.x, point.y,
                                  in_units(limits::coordinate).most));
        return false;
    }

    void check_substance(const Subject& subject, const Substance& substance) {
        if (!substance.material.empty()) check_reference(subject, substance.material, materials_);
        check_number(subject, "sound_loss", substance.sound_loss, limits::sound_loss);
    }

    void check_properties(const Subject& subject, const Properties& properties) {
        for (const Property& property : properties) {
            const double* number = std::get_if<double>(&property.value);
            if (number && !std::isfinite(*number)) {
                fail(subject, fmt::format("property {} is {}; give a finite number", quote(property.name), *number));
            }
        }
    }

    bool check_number(const Subject& subject, std::string_view key, std::optional<double> number, Range range) {
        if (!number || range.contains(*number)) return true;
        fail(subject,
             fmt::format("\"{}\" is {}; give a number from {:g} to {:g}", key, *number, range.least, range.most));
        return false;
    }

    void check_count(const Subject& subject, std::string_view key, std::optional<double> number,
                     Range range = limits::count) {
        if (number && check_number(subject, key, number, range) && *number != std::floor(*number))
            fail(subject, fmt::format("\"{}\" is {}; give a whole number", key, *number));
    }

    void check_tags(const Subject& subject, const std::vector<std::string>& tags) {
        if (std::ranges::any_of(tags, &std::string::empty)) fail(subject, "one of its tags is empty; name it");
        tags_.insert(tags.begin(), tags.end());
    }

    void check_needs(const Subject& subject, const std::vector<std::string>& needs) {
        check_tags(subject, needs);
        for (const std::string& tag : needs) {
            if (tags_.size() > limits::tags || borne_.contains(tag)) continue;
            const std::vector<std::string_view> known{borne_.begin(), borne_.end()};
            if (const std::string_view near = nearest_name(tag, known); !near.empty()) {
                warn(subject,
                     fmt::format(R"(no one has the tag {}; did you mean {}? If not, list it in the level's "tags")",
                                 quote(tag), quote(near)));
            }
        }
    }

    void check_references(const Subject& subject, const std::vector<std::string>& list, const Names& names) {
        for (const std::string& name : list) check_reference(subject, name, names);
    }

    void check_reference(const Subject& subject, std::string_view name, const Names& names) {
        if (names.lines.contains(name)) return;
        fit_ = false;
        if (diagnostics_.full()) return;  // a suggestion compares with every name

        std::vector<std::string_view> known;
        known.reserve(names.lines.size());
        for (const auto& entry : names.lines) known.push_back(entry.first);
        std::string remedy = suggest_name(name, known);
        if (known.size() == names.built_in && nearest_name(name, known).empty()) {
            remedy = names.how_to_add.empty() ? fmt::format("add one to \"{}s\"", names.noun)
                                              : std::string{names.how_to_add};
        }
        fail(subject, fmt::format("there is no {} named {}; {}", names.noun, quote(name), remedy));
    }

    void check_total(const Subject& subject, std::string_view things, std::size_t count, std::size_t limit,
                     std::string_view remedy) {
        if (count <= limit) return;
        fail(subject, fmt::format("it has {} {}, and the limit is {}; {}", count, things, limit, remedy));
    }

    Range in_units(Range range) const { return {range.least * unit_, range.most * unit_}; }

    bool in_bounds(Vec2 point) const {
        const Range range = in_units(limits::coordinate);
        return range.contains(point.x) && range.contains(point.y);
    }

    void fail(const Subject& subject, std::string_view problem) {
        fit_ = false;
        diagnostics_.add(
            {Severity::error, subject.file, subject.line, fmt::format("{}: {}", subject.description, problem)});
    }

    void warn(const Subject& subject, std::string_view problem) {
        diagnostics_.add(
            {Severity::warning, subject.file, subject.line, fmt::format("{}: {}", subject.description, problem)});
    }

    const Level& level_;
    Diagnostics& diagnostics_;
    bool fit_ = true;
    bool has_doubted_view_ = false;
    double unit_ = limits::spacing.most;  ///< Lenient if the spacing is wrong, so that one mistake is one error.
    std::size_t shape_points_ = 0;
    std::size_t tiles_ = 0;
    std::size_t spawned_ = 0;
    std::map<std::string_view, std::size_t> namesakes_;  ///< How many markers have each name.
    std::set<std::string_view> tags_;
    std::set<std::string_view> borne_;  ///< The tags that an observer has, or that the level lists.
    std::vector<Interest> usual_interests_ = usual_interests(1);
    Names agents_{"agent"};
    Names materials_{.noun = "material", .built_in = 1};
    Names floors_{"floor"};
    Names links_{"link"};
    Names doors_{"door"};
    Names routes_{"route"};
    Names markers_{"marker"};
    Names lights_{"light"};
    Names interests_{"interest"};
    Names observers_{"observer"};
    Names switches_{"switch", R"(add one to "switches")"};
    Names keys_{"key", R"(give a door that "key")"};
    Names waypoints_{"waypoint"};  ///< Those of the floor in hand.
};

}  // namespace

bool check(const Level& level, Diagnostics& diagnostics) {
    return Checker{level, diagnostics}.run();
}

}  // namespace wend::source
