#pragma once

#include <algorithm>

#include "level_file.hpp"

/// Everything that the runtime assumes of baked data without looking: once these pass, no query reads out of bounds or
/// fails to end. Each throws a `Flaw`, and takes it that its other argument has passed.
namespace wend::baked {

void validate(const Catalog& catalog);
void validate(const Space& space, const Catalog& catalog);
void validate(const Navgraph& graph, const Catalog& catalog);
void validate(const GraphIndex& index, const Navgraph& graph);
void validate(const Navmesh& mesh, const Catalog& catalog);
void validate(const MeshIndex& index, const Navmesh& mesh);
void validate(const SideGraph& graph, const Catalog& catalog);

[[noreturn]] void refuse(const char* flaw);

inline void require(bool holds, const char* flaw) {
    if (!holds) refuse(flaw);
}

/// Small enough that no sum or product in a query overflows. False for NaN.
inline bool is_sane(double value) {
    return value >= -1e30 && value <= 1e30;
}

inline bool is_sane(Vec2 point) {
    return is_sane(point.x) && is_sane(point.y);
}

inline bool is_within(GridPoint point, std::int32_t reach) {
    return point.x >= -reach && point.x <= reach && point.y >= -reach && point.y <= reach;
}

template <class T>
bool has_all(const Table<T>& table, std::span<const Id<T>> ids) {
    return std::ranges::all_of(ids, [&](Id<T> id) { return table.has(id); });
}

template <class T>
bool has_or_none(const Table<T>& table, Id<T> id) {
    return !id || table.has(id);
}

template <class T>
void validate(const Lists<T>& lists, std::size_t count) {
    require(lists.size() == count && std::ranges::is_sorted(lists.starts), "a table of lists is out of order");
    require(lists.items.size() == (lists.starts.empty() ? 0 : lists.starts.back()), "a list overruns its table");
}

void validate(const BoxTree& tree, std::size_t items);
void validate(const Physique& physique);
void validate(const CellIndex& index, std::size_t faces);
void validate(const Table<Terrain>& terrains, const Catalog& catalog);
void validate(const HubLabels& labels, std::size_t vertices);

}  // namespace wend::baked
