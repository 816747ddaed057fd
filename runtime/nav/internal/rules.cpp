#include "rules.hpp"

#include <wend/space/internal/area_cost.hpp>

namespace wend {

void Rules::capture(const Scene& scene, const Filter& filter) {
    const bool is_unfiltered =
        filter.costs.empty() && filter.forbidden.empty() && filter.can_open.empty() && filter.keys.empty();
    if (is_unfiltered && is_unfiltered_ && !is_stale(scene)) return;
    is_unfiltered_ = is_unfiltered;
    revision_ = scene.revision();

    const Catalog& catalog = scene.level().catalog();
    doors_.resize(catalog.doors.size());
    links_.resize(catalog.links.size());
    areas_.resize(catalog.areas.size());
    for (std::size_t i = 0; i < doors_.size(); ++i) {
        doors_[i] = scene.is_open(DoorId{i}) ? DoorState::open : DoorState::barred;
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        links_[i] = scene.is_on(LinkId{i}) ? catalog.links[LinkId{i}].cost : infinity;
    }
    for (std::size_t i = 0; i < areas_.size(); ++i) areas_[i] = scene.cost(AreaId{i});
    apply(catalog, filter);

    is_uniform_ = std::ranges::all_of(areas_, [](double rate) { return rate == 1 || rate == infinity; });
    least_rate_ = least_ratio_ = 1;
    for (std::size_t i = 0; i < areas_.size(); ++i) {
        least_rate_ = std::min(least_rate_, areas_[i]);
        least_ratio_ = std::min(least_ratio_, areas_[i] / catalog.areas[AreaId{i}].cost);
    }
}

void Rules::apply(const Catalog& catalog, const Filter& filter) {
    const auto unlock = [&](std::span<const DoorId> doors) {
        for (const DoorId door : doors) {
            if (catalog.doors.has(door) && !passes(door)) doors_[door.index] = DoorState::openable;
        }
    };
    unlock(filter.can_open);
    for (const KeyId key : filter.keys) {
        if (catalog.keys.has(key)) unlock(catalog.keys[key].doors);
    }
    for (const auto& [kind, cost] : filter.costs) {
        if (!catalog.kinds.has(kind)) continue;
        for (const AreaId area : catalog.kinds[kind].areas) {
            areas_[area.index] = usable_cost(cost);
        }
    }
    for (const KindId kind : filter.forbidden) {
        if (!catalog.kinds.has(kind)) continue;
        for (const AreaId area : catalog.kinds[kind].areas) areas_[area.index] = infinity;
        for (const LinkId link : catalog.kinds[kind].links) links_[link.index] = infinity;
        for (const DoorId door : catalog.kinds[kind].doors) doors_[door.index] = DoorState::barred;
    }
}

}  // namespace wend
