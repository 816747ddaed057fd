#include "patches.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace wend::source {
namespace {

using Key = std::pair<double, double>;

Key key_of(Vec2 point) {
    return {point.x, point.y};
}

/// The sides of a patch that no other cell shares, by their starts.
using Rim = std::multimap<Key, Vec2>;

std::vector<Vec2> take_ring(Rim& rim) {
    std::vector<Vec2> ring;
    for (auto side = rim.begin(); side != rim.end();) {
        const Vec2 from{side->first.first, side->first.second};
        const Vec2 to = side->second;
        const bool goes_straight_on = !ring.empty() && cross(from - ring.back(), to - from) == 0;
        if (!goes_straight_on) ring.push_back(from);
        rim.erase(side);
        side = rim.find(key_of(to));
    }
    return ring;
}

}  // namespace

std::vector<std::vector<Vec2>> trace_patches(const Grid& grid, std::span<const CellAt> cells) {
    std::vector<std::size_t> leaders(cells.size());
    std::iota(leaders.begin(), leaders.end(), std::size_t{0});
    const auto leader_of = [&](std::size_t cell) {
        while (leaders[cell] != cell) cell = leaders[cell] = leaders[leaders[cell]];
        return cell;
    };

    std::map<std::pair<Key, Key>, std::size_t> unshared;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::vector<Vec2> corners = grid.outline_of(cells[i]);
        Key from = key_of(corners.back());
        for (const Vec2 corner : corners) {
            if (const auto twin = unshared.find({key_of(corner), from}); twin != unshared.end()) {
                leaders[leader_of(i)] = leader_of(twin->second);
                unshared.erase(twin);
            } else {
                unshared[{from, key_of(corner)}] = i;
            }
            from = key_of(corner);
        }
    }

    std::map<std::size_t, Rim> rims;
    for (const auto& [side, cell] : unshared)
        rims[leader_of(cell)].emplace(side.first, Vec2{side.second.first, side.second.second});
    std::vector<std::vector<Vec2>> patches;
    for (auto& [leader, rim] : rims) {
        std::vector<Vec2>& polygon = patches.emplace_back(take_ring(rim));
        while (!rim.empty()) {
            std::vector<Vec2> hole = take_ring(rim);
            const auto nearest =
                std::ranges::min_element(polygon, {}, [&](Vec2 point) { return length_squared(point - hole.front()); });
            hole.insert(hole.end(), {Vec2{hole.front()}, Vec2{*nearest}});
            polygon.insert(nearest + 1, hole.begin(), hole.end());
        }
    }
    return patches;
}

bool is_inside(Vec2 point, std::span<const Vec2> polygon) {
    int winding = 0;
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        const double side = cross(to - from, point - from);
        if (from.y <= point.y && to.y > point.y && side > 0) ++winding;
        if (from.y > point.y && to.y <= point.y && side < 0) --winding;
        from = to;
    }
    return winding != 0;
}

}  // namespace wend::source
