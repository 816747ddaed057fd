#include "level.hpp"

#include <vector>

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/core/internal/load_shared.hpp>

namespace wend {
namespace {

template <class T>
Result<Id<T>> find_named(const Table<T>& things, std::string_view noun, std::string_view name) {
    const auto found = std::ranges::find(things, name, &T::name);
    if (found != things.end()) return things.id_of(*found);

    std::vector<std::string_view> known;
    known.reserve(things.size());
    for (const T& thing : things) known.push_back(thing.name);
    return Error{ErrorCode::unknown_name,
                 "no " + std::string{noun} + " is named \"" + std::string{name} + "\"; " + suggest_name(name, known)};
}

}  // namespace

Level::Level(std::shared_ptr<const baked::Level> data) : data_{std::move(data)}, catalog_{&data_->catalog} {}

Result<Level> Level::load(std::string_view path, Memory memory) {
    return load_file<Level>(path, memory);
}

Result<Level> Level::load(std::span<const std::byte> bytes, Memory memory) {
    auto data = load_shared(bytes, memory, baked::read_level);
    if (!data) return data.error();
    return Level{std::move(*data)};
}

Result<std::span<const std::byte>> Level::brain(std::string_view name) const {
    const auto found = find_named(data_->brains, "brain", name);
    if (!found) return found.error();
    return data_->brains[*found].bytes;
}

// clang-format off
Result<AgentId> Level::agent(std::string_view name) const { return find_named(catalog_->agents, "agent", name); }
Result<AreaId> Level::area(std::string_view name) const { return find_named(catalog_->areas, "area", name); }
Result<DoorId> Level::door(std::string_view name) const { return find_named(catalog_->doors, "door", name); }
Result<FloorId> Level::floor(std::string_view name) const { return find_named(catalog_->floors, "floor", name); }
Result<KeyId> Level::key(std::string_view name) const { return find_named(catalog_->keys, "key", name); }
Result<KindId> Level::kind(std::string_view name) const { return find_named(catalog_->kinds, "kind", name); }
Result<LightId> Level::light(std::string_view name) const { return find_named(catalog_->lights, "light", name); }
Result<LinkId> Level::link(std::string_view name) const { return find_named(catalog_->links, "link", name); }
Result<MarkerId> Level::marker(std::string_view name) const { return find_named(catalog_->markers, "marker", name); }
Result<MaterialId> Level::material(std::string_view name) const { return find_named(catalog_->materials, "material", name); }
Result<RouteId> Level::route(std::string_view name) const { return find_named(catalog_->routes, "route", name); }
Result<SpawnId> Level::spawn(std::string_view name) const { return find_named(catalog_->spawns, "spawn", name); }
Result<SwitchId> Level::switch_named(std::string_view name) const { return find_named(catalog_->switches, "switch", name); }
Result<InterestId> Level::interest(std::string_view name) const { return find_named(catalog_->interests, "interest", name); }
Result<ObserverId> Level::observer(std::string_view name) const { return find_named(catalog_->observers, "observer", name); }
Result<TagId> Level::tag(std::string_view name) const { return find_named(catalog_->tags, "tag", name); }
Result<TriggerId> Level::trigger(std::string_view name) const { return find_named(catalog_->triggers, "trigger", name); }
// clang-format on

}  // namespace wend
