#pragma once

#include <wend/baked/internal/navgraph.hpp>
#include <wend/nav/path_options.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// What each door, link and area costs one agent at one moment. A sliced search keeps to the rules that it began with,
/// so a door that swings meanwhile cannot make it contradict itself. What cannot be used costs infinity.
class Rules {
public:
    explicit Rules(Memory memory) : doors_{memory}, links_{memory}, areas_{memory} {}

    void capture(const Scene& scene, const Filter& filter);
    bool is_stale(const Scene& scene) const { return revision_ != scene.revision(); }
    /// Whether everything costs the same under both.
    bool costs_as(const Rules& other) const {
        const auto is_barred = [](DoorState door) { return door == DoorState::barred; };
        return links_ == other.links_ && areas_ == other.areas_ &&
               std::ranges::equal(doors_, other.doors_, {}, is_barred, is_barred);
    }

    bool passes(DoorId door) const { return doors_[door.index] != DoorState::barred; }
    double cost(LinkId link) const { return links_[link.index]; }
    double rate(AreaId area) const { return area ? areas_[area.index] : 1; }
    /// The cost of a unit of length.
    double rate(const baked::Terrain& terrain) const;

    /// The least rate anywhere.
    double least_rate() const { return least_rate_; }
    /// The least ratio of a cost to its authored value: 1 unless the scene or the filter has lowered one.
    double least_ratio() const { return least_ratio_; }
    /// Whether all ground that can be used costs 1.
    bool is_uniform() const { return is_uniform_; }

    /// Of two doors on one leg, the one that the leg should name.
    DoorId more_pressing(DoorId first, DoorId second) const {
        return !first || (doors_[first.index] == DoorState::open && doors_[second.index] != DoorState::open) ? second
                                                                                                             : first;
    }

private:
    enum class DoorState : std::uint8_t { open, openable, barred };

    void apply(const Catalog& catalog, const Filter& filter);

    std::pmr::vector<DoorState> doors_;
    std::pmr::vector<double> links_;
    std::pmr::vector<double> areas_;
    double least_rate_ = 1;
    double least_ratio_ = 1;
    std::uint64_t revision_ = 0;
    bool is_uniform_ = true;
    bool is_unfiltered_ = false;
};

/// The cost of a unit of length over `terrain`, given that of each area.
double weighted_rate(const baked::Terrain& terrain, auto rate_of) {
    double bare = 1;
    double total = 0;
    for (const baked::Stretch& stretch : terrain.stretches) {
        const double rate = rate_of(stretch.area);
        if (rate == infinity) return infinity;
        total += stretch.share * rate;
        bare -= stretch.share;
    }
    return total + std::max(bare, 0.0);
}

inline double authored_rate(const baked::Terrain& terrain, const Catalog& catalog) {
    return weighted_rate(terrain, [&](AreaId area) { return catalog.areas[area].cost; });
}

inline double Rules::rate(const baked::Terrain& terrain) const {
    for (const DoorId door : terrain.doors) {
        if (!passes(door)) return infinity;
    }
    return weighted_rate(terrain, [this](AreaId area) { return areas_[area.index]; });
}

}  // namespace wend
