#include <bit>

#include "derive.hpp"
#include "level_layout.hpp"
#include "validate.hpp"

namespace wend::baked {
namespace {

Result<Level> decode(const Container& container, Store& store) {
    if (container.content != level_content) return Error{ErrorCode::wrong_format, "this .wend file is not a level"};

    Level level;
    for (const Section& section : container.sections) {
        bool known = false;
        for_each_section(level, [&](const Section& heading, auto& part) {
            if (section.tag != heading.tag || section.version != heading.version) return;
            known = true;
            level.fingerprint = std::rotl(level.fingerprint, 7) ^ section.checksum;
            Reader reader{section.bytes, store};
            reader(part);
            require(reader.left() == 0, "a section is longer than its contents");
        });
        if (!known && section.required) return too_new(section);
    }

    baked::validate(level.catalog);
    validate(level.space, level.catalog);
    derive_tables(level.space, store);
    require(level.graphs.size() == level.catalog.agents.size(), "an agent has no navgraph");
    require(level.indexes.empty() || level.indexes.size() == level.graphs.size(), "an agent has no index");
    for (const Navgraph& graph : level.graphs) validate(graph, level.catalog);
    for (std::size_t i = 0; i < level.indexes.size(); ++i) validate(level.indexes[i], level.graphs[i]);
    require(level.meshes.size() == level.catalog.agents.size(), "an agent has no navmesh");
    require(level.mesh_indexes.empty() || level.mesh_indexes.size() == level.meshes.size(), "an agent has no index");
    for (const Navmesh& mesh : level.meshes) validate(mesh, level.catalog);
    for (std::size_t i = 0; i < level.mesh_indexes.size(); ++i) validate(level.mesh_indexes[i], level.meshes[i]);
    const std::size_t in_side_view = level.catalog.viewpoint == Viewpoint::side ? level.catalog.agents.size() : 0;
    require(level.side_graphs.size() == in_side_view, "an agent has no navgraph");
    for (const SideGraph& graph : level.side_graphs) validate(graph, level.catalog);
    return level;
}

}  // namespace

Result<Level> read_level(std::span<const std::byte> bytes, Store& store) noexcept {
    return guarded([&]() -> Result<Level> {
        const Result<Container> container = open_container(bytes, store);
        if (!container) return container.error();
        return decode(*container, store);
    });
}

}  // namespace wend::baked
