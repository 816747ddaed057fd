#include "level.hpp"

#include <new>
#include <vector>

#include <wend/baked/internal/container.hpp>
#include <wend/baked/internal/level_file.hpp>
#include <wend/base/files.hpp>
#include <wend/base/spelling.hpp>

namespace wend {
namespace {

struct Loaded {
    explicit Loaded(Memory memory) : store{memory} {}

    baked::Store store;
    baked::Level level;
};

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

Result<Level> Level::load(std::string_view path, Memory memory) try {
    const auto bytes = read_file(path, baked::largest_file, memory);
    if (!bytes) return bytes.error();
    Result<Level> level = load(*bytes, memory);
    if (level) return level;
    return Error{level.error().code, "cannot load \"" + std::string{path} + "\": " + level.error().message};
} catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_memory, "out of memory"};
}

Result<Level> Level::load(std::span<const std::byte> bytes, Memory memory) try {
    const auto loaded = std::allocate_shared<Loaded>(std::pmr::polymorphic_allocator<>{memory}, memory);
    const Result<baked::Level> level = baked::read_level(bytes, loaded->store);
    if (!level) return level.error();
    loaded->level = *level;
    return Level{{loaded, &loaded->level}};
} catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_memory, "out of memory"};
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
Result<SwitchId> Level::switch_named(std::string_view name) const { return find_named(catalog_->switches, "switch", name); }
Result<InterestId> Level::interest(std::string_view name) const { return find_named(catalog_->interests, "interest", name); }
Result<ObserverId> Level::observer(std::string_view name) const { return find_named(catalog_->observers, "observer", name); }
Result<TagId> Level::tag(std::string_view name) const { return find_named(catalog_->tags, "tag", name); }
Result<TriggerId> Level::trigger(std::string_view name) const { return find_named(catalog_->triggers, "trigger", name); }
// clang-format on

}  // namespace wend
