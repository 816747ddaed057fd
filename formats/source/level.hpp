#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <wend/baked/spawn.hpp>
#include <wend/base/vec2.hpp>
#include <wend/source/senses.hpp>
#include <wend/source/side.hpp>

/// A level as people edit it. Things refer to one another by name, and nothing here is known to be valid until `check`
/// has passed it. Each `line` is where the thing stands in its file, counted from 1, or 0 if it was made in code.
/// Its `file` may be a map's settings; if that is empty, it is the source itself.
namespace wend::source {

/// A property's value that is a list, an object or null, as compact JSON.
struct Json {
    std::string text;
    friend bool operator==(const Json&, const Json&) = default;
};

struct Property {
    std::string name;
    std::variant<bool, double, std::string, Json> value;
};
using Properties = std::vector<Property>;

struct Shape {
    std::vector<Vec2> points;
    bool filled = false;  ///< A polygon with non-zero fill, or else a polyline of no thickness.
};

struct Agent {
    std::string name;
    std::optional<double> radius;  ///< By default 0.4 of the level's unit.
    Properties properties;
    int line = 0;
    std::vector<std::string> keys;  ///< Those that it always holds.
    Physique physique;              ///< For a side view.
    std::string file;
};

struct Material {
    std::string name;
    bool blocks_sight = true;
    std::optional<double> sound_loss;  ///< Without one, no sound passes.
    Properties properties;
    int line = 0;
    std::string file;
};

/// A material that needs no declaring, for ponds and fences: it stops only movement. A level may declare its own.
inline constexpr std::string_view low_material = "low";

/// What a wall or a door is made of: a material, or plain wall if none is named, and any departures from it.
struct Substance {
    std::string material;
    std::optional<bool> blocks_sight;
    std::optional<double> sound_loss;
};

struct Wall {
    Shape shape;
    Substance substance;
    std::string name;
    int line = 0;
    std::string file;
};

/// Walls drawn as a grid. Cell (x, y) spans from `origin + (x, y) * size` to `origin + (x + 1, y + 1) * size`.
struct Tiles {
    Vec2 origin;
    Vec2 size{1, 1};
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<bool> solid;  ///< Row by row.
    Substance substance;
    int line = 0;
    std::string file;
};

struct Door {
    std::string name;
    Shape shape;
    bool open = true;
    Substance substance;
    std::string kind;
    Properties properties;
    int line = 0;
    std::string key;  ///< If there is one, whoever holds it can open the door.
    std::string file;
};

struct Area {
    std::string kind;
    std::vector<Vec2> polygon;
    double cost = 1;
    std::string name;
    Properties properties;
    int line = 0;
    std::string file;
};

struct Marker {
    std::string name;
    std::string kind;  ///< The flood starts from those of kind "seed".
    Vec2 at;
    Properties properties;
    int line = 0;
    std::string interest;
    std::string file;
};

struct Light {
    std::string name;
    Vec2 at;
    std::optional<double> range;  ///< By default 8 of the level's unit.
    double brightness = 1;
    bool on = true;
    Properties properties;
    int line = 0;
    std::string file;
};

/// A lever or a button. Pressing it reverses the doors, links and lights that it names. Lights may share a name.
struct Switch {
    std::string name;
    Vec2 at;
    std::vector<std::string> doors;
    std::vector<std::string> links;
    std::vector<std::string> lights;
    Properties properties;
    int line = 0;
    std::string file;
};

struct Trigger {
    std::string name;
    std::string kind;
    std::vector<Vec2> polygon;  ///< If empty, it is a disc.
    Vec2 at;
    std::optional<double> radius;  ///< By default half of the level's unit.
    std::vector<std::string> needs;
    bool pickup = false;
    std::optional<double> respawn;
    std::optional<double> lifetime;
    std::vector<std::string> press;  ///< Switches.
    bool hold = false;
    Properties properties;
    int line = 0;
    std::string file;
};

/// A node of the navgraph that is off the lattice. It joins every node within two spacings that it can walk to.
struct Waypoint {
    std::string name;
    Vec2 at;
    std::vector<std::string> to;  ///< Waypoints of the same floor to join as well, both ways, at any distance.
    int line = 0;
    std::string file;
};

/// A point on the named floor. With no name it is on the first floor, or for a route on the floor that lists the route.
struct Place {
    Vec2 at;
    std::string floor;
};

struct Route {
    std::string name;
    std::string kind;
    std::vector<Place> points;
    bool loop = false;
    Properties properties;
    int line = 0;
    std::string file;
};

struct Link {
    std::string name;
    Place from;
    Place to;
    std::optional<double> cost;  ///< By default the level's unit; in a side view, a second.
    bool one_way = false;
    bool on = true;
    std::string kind;
    std::optional<double> sound_loss;  ///< Without one, no sound passes.
    Properties properties;
    int line = 0;
    std::string file;
};

struct Floor {
    std::string name;
    std::vector<Vec2> outline;  ///< If empty, the bake draws a rectangle round everything on the floor.
    std::vector<Wall> walls;
    std::vector<Tiles> tiles;
    std::vector<Door> doors;
    std::vector<Area> areas;
    std::vector<Marker> markers;
    std::vector<Waypoint> waypoints;
    std::vector<Route> routes;
    Properties properties;
    int line = 0;
    std::vector<Light> lights;
    std::vector<Switch> switches;
    std::vector<Trigger> triggers;
    std::optional<double> ambient;  ///< By default 0 if the floor has lights, and 1 if not.
    std::vector<Platform> platforms;
    std::vector<Ladder> ladders;
};

/// Every marker of a name, or a place.
using Spot = std::variant<std::string, Place>;

/// Someone for a `World` to put in the level. docs/world.md gives the meaning and the default of each key.
struct Spawn {
    std::string name;
    std::string kind;
    Spot at;
    double facing = 0;  ///< In degrees, as is the turn rate.
    double count = 1;
    double spread = 0;
    std::string agent;
    SpawnBody body = SpawnBody::direct;
    std::optional<double> speed;
    std::optional<double> turn_rate;
    std::optional<double> acceleration;
    bool yields = true;
    std::string observer;
    std::vector<std::string> tags;
    double team = 0;
    std::string brain;
    Properties blackboard;
    std::string route;
    Properties properties;
    std::string file;
    int line = 0;
};

inline constexpr std::array<std::string_view, 3> spawn_body_names{"direct", "vehicle", "none"};

enum class Relation : std::uint8_t { reach, hear, see };

/// Something that the designer holds true of the level, and that the bake tests.
struct Check {
    std::string name;
    Spot from;
    Relation relation = Relation::reach;
    bool expected = true;
    Spot to;
    std::vector<std::string> press;  ///< Switches. They act on the level as it starts, and then `open` and `close` do.
    std::vector<std::string> open;
    std::vector<std::string> close;
    std::string agent;              ///< Who is to reach. By default the first.
    std::vector<std::string> keys;  ///< Held besides its own.
    std::optional<double> range;    ///< Of the sound. By default it has no limit.
    std::string file;
    int line = 0;
};

/// Silences the findings that have its code, and match whatever else it gives.
struct Acceptance {
    std::string code;
    std::string name;  ///< The object's name or kind.
    std::string agent;
    std::optional<Place> at;  ///< With no floor named, it is on any.
    bool optional = false;    ///< Whether it may match nothing without a warning, as in a whole project's settings.
    std::string file;
    int line = 0;
};

struct Brain;

/// A brain to bake into the level.
struct BrainUse {
    std::string path;  ///< From the folder of `file`.
    std::string file;
    int line = 0;
    std::shared_ptr<const Brain> brain;  ///< Null until `read_source` has read it.
};

struct Level {
    Vec2 spacing{1, 1};
    Vec2 origin;
    std::vector<Agent> agents;  ///< If empty, the bake adds one named "default".
    std::vector<Material> materials;
    std::vector<Floor> floors;
    std::vector<Link> links;
    Properties properties;
    int spacing_line = 0;
    std::vector<Check> checks;
    std::vector<Acceptance> accept;
    std::vector<Interest> interests;
    std::vector<Observer> observers;  ///< If empty, the bake adds one named "default".
    std::vector<std::string> tags;    ///< Any that only the game gives to actors.
    std::vector<BrainUse> brains;
    Viewpoint view = Viewpoint::top;
    std::vector<Spawn> spawns;

    /// The length that every default length is a multiple of.
    double unit() const { return std::min(spacing.x, spacing.y); }
};

}  // namespace wend::source
