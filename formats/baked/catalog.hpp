#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <wend/baked/sense_data.hpp>
#include <wend/baked/side_data.hpp>
#include <wend/baked/spawn.hpp>
#include <wend/base/box.hpp>
#include <wend/base/position.hpp>

/// What the designer placed, with every default filled in. All of it points into its level, and lives as long.
namespace wend {

/// A size of walker. Each has a navgraph of its own.
struct Agent {
    std::string_view name;
    double radius = 0;
    Properties properties;
    std::span<const KeyId> keys;  ///< It holds these in every search.
    /// In a side view, all are but those that fly. Its `radius` is then that of the largest disc in its box.
    bool is_platformer = false;
    Physique physique;
};

/// Every material stops movement. The first is plain wall, which stops everything.
struct Material {
    std::string_view name;
    bool blocks_sight = true;
    double sound_loss = infinity;  ///< The distance added to a sound that passes through.
    Properties properties;
};

struct Floor {
    std::string_view name;
    Box bounds;
    Properties properties;
    double ambient = 1;  ///< The light that is everywhere on it.
};

struct Door {
    std::string_view name;
    KindId kind;
    FloorId floor;
    std::span<const Vec2> points;
    bool filled = false;  ///< Whether `points` is a polygon, not a polyline.
    bool starts_open = true;
    MaterialId material;  ///< What it is while closed.
    Properties properties;
    KeyId key;  ///< None, unless it has a lock.
};

/// Whoever holds one can open its doors.
struct Key {
    std::string_view name;
    std::span<const DoorId> doors;
};

struct Area {
    std::string_view name;
    KindId kind;
    FloorId floor;
    std::span<const Vec2> polygon;
    double cost = 1;  ///< Of each unit of length walked in it.
    Properties properties;
};

struct Marker {
    std::string_view name;
    KindId kind;
    Position at;
    Properties properties;
    InterestId interest;  ///< If it has one, it is a source of that from the start.
};

struct Route {
    std::string_view name;
    KindId kind;
    std::span<const Position> points;
    bool loop = false;
    Properties properties;
};

/// Stairs, a ladder or a teleporter. Taking it adds its cost to a path, and no length.
struct Link {
    std::string_view name;
    KindId kind;
    Position from;
    Position to;
    double cost = 0;
    bool one_way = false;
    bool starts_on = true;
    double sound_loss = infinity;  ///< The distance added to a sound that goes along it, either way, while it is on.
    Properties properties;
};

struct Light {
    std::string_view name;
    Position at;
    double range = 0;
    double brightness = 1;
    bool starts_on = true;
    Properties properties;
};

/// A lever or a button. Pressing it reverses each of its doors, links and lights.
struct Switch {
    std::string_view name;
    Position at;
    std::span<const DoorId> doors;
    std::span<const LinkId> links;
    std::span<const LightId> lights;
    Properties properties;
};

/// A region that notices who comes and goes.
struct Trigger {
    std::string_view name{};
    KindId kind{};
    Position at{};
    double radius = 0;
    std::span<const Vec2> polygon{};  ///< If there is one, it is the region, and not the disc about `at`.
    Tags needs{};
    bool is_pickup = false;     ///< The first to come takes it.
    double respawn = infinity;  ///< Seconds until a pickup is back.
    double lifetime = infinity;
    std::span<const SwitchId> presses{};  ///< When someone comes, and no one else is in it.
    bool holds = false;                   ///< It presses them again when the last one leaves, as a pressure plate does.
    Properties properties{};
};

/// A word that groups things, such as "water" or "health", and everything that bears it. A thing may have no kind.
struct Kind {
    std::string_view name;
    std::span<const AreaId> areas;
    std::span<const DoorId> doors;
    std::span<const LinkId> links;
    std::span<const MarkerId> markers;
    std::span<const RouteId> routes;
    std::span<const TriggerId> triggers;
};

/// Each list is in the order of the source, floor by floor.
struct Catalog {
    Table<Agent> agents;
    Table<Material> materials;
    Table<Floor> floors;
    Table<Kind> kinds;
    Table<Door> doors;
    Table<Area> areas;
    Table<Marker> markers;
    Table<Route> routes;
    Table<Link> links;
    Table<Key> keys;
    Table<Light> lights;
    Table<Switch> switches;
    Table<Trigger> triggers;
    Table<Tag> tags;
    Table<InterestKind> interests;
    Table<Observer> observers;
    Properties properties;
    Vec2 spacing{1, 1};
    Vec2 origin;
    Viewpoint viewpoint = Viewpoint::top;
    Table<Platform> platforms;
    Table<Ladder> ladders;
    Table<Spawn> spawns;
};

}  // namespace wend
