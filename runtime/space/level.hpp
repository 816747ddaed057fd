#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

#include <wend/baked/catalog.hpp>
#include <wend/base/result.hpp>
#include <wend/core/memory.hpp>

namespace wend {

namespace baked {
struct Level;
}

/// A baked level. It never changes, so any number of threads and scenes may share it. A copy is cheap and shares the
/// data, which lives until the last copy goes.
class Level {
public:
    /// `path` is UTF-8. Every byte of the file is checked: damage gives an error, never a crash.
    static Result<Level> load(std::string_view path, Memory memory = default_memory());
    /// Keeps no reference to `bytes`.
    static Result<Level> load(std::span<const std::byte> bytes, Memory memory = default_memory());

    /// The first of that name, or an error that suggests the nearest. These search a list: look names up once.
    Result<AgentId> agent(std::string_view name) const;
    Result<AreaId> area(std::string_view name) const;
    Result<DoorId> door(std::string_view name) const;
    Result<FloorId> floor(std::string_view name) const;
    Result<InterestId> interest(std::string_view name) const;
    Result<KeyId> key(std::string_view name) const;
    Result<KindId> kind(std::string_view name) const;
    Result<LightId> light(std::string_view name) const;
    Result<LinkId> link(std::string_view name) const;
    Result<MarkerId> marker(std::string_view name) const;
    Result<MaterialId> material(std::string_view name) const;
    Result<ObserverId> observer(std::string_view name) const;
    Result<RouteId> route(std::string_view name) const;
    Result<SpawnId> spawn(std::string_view name) const;
    Result<SwitchId> switch_named(std::string_view name) const;
    Result<TagId> tag(std::string_view name) const;
    Result<TriggerId> trigger(std::string_view name) const;
    /// One that was baked into it, as bytes for `Brain::load`.
    Result<std::span<const std::byte>> brain(std::string_view name) const;

    /// The id must be one of this level's.
    const Agent& operator[](AgentId id) const { return catalog_->agents[id]; }
    const Area& operator[](AreaId id) const { return catalog_->areas[id]; }
    const Door& operator[](DoorId id) const { return catalog_->doors[id]; }
    const Floor& operator[](FloorId id) const { return catalog_->floors[id]; }
    const InterestKind& operator[](InterestId id) const { return catalog_->interests[id]; }
    const Key& operator[](KeyId id) const { return catalog_->keys[id]; }
    const Kind& operator[](KindId id) const { return catalog_->kinds[id]; }
    const Light& operator[](LightId id) const { return catalog_->lights[id]; }
    const Link& operator[](LinkId id) const { return catalog_->links[id]; }
    const Marker& operator[](MarkerId id) const { return catalog_->markers[id]; }
    const Material& operator[](MaterialId id) const { return catalog_->materials[id]; }
    const Observer& operator[](ObserverId id) const { return catalog_->observers[id]; }
    const Route& operator[](RouteId id) const { return catalog_->routes[id]; }
    const Spawn& operator[](SpawnId id) const { return catalog_->spawns[id]; }
    const Switch& operator[](SwitchId id) const { return catalog_->switches[id]; }
    const Tag& operator[](TagId id) const { return catalog_->tags[id]; }
    const Trigger& operator[](TriggerId id) const { return catalog_->triggers[id]; }

    /// Everything that the designer placed, as lists.
    const Catalog& catalog() const { return *catalog_; }

    /// For Wend's own modules and tools.
    const baked::Level& baked() const { return *data_; }

private:
    explicit Level(std::shared_ptr<const baked::Level> data);

    std::shared_ptr<const baked::Level> data_;
    const Catalog* catalog_;
};

}  // namespace wend
