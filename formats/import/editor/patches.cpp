#include "patches.hpp"

#include <algorithm>
#include <list>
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

/// The rings come from left to right, so each hole has a corner before it in its row, or else in a row above. Seams to
/// those are short, and seldom cross.
std::vector<Vec2> join_rings(Rim& rim) {
    std::list<Vec2> polygon;
    std::map<Key, std::list<Vec2>::iterator> by_row;
    while (!rim.empty()) {
        std::vector<Vec2> ring = take_ring(rim);
        auto place = polygon.end();
        if (!polygon.empty()) {
            auto joint = by_row.upper_bound({ring.front().y, ring.front().x});
            if (joint != by_row.begin()) --joint;
            ring.insert(ring.end(), {Vec2{ring.front()}, *joint->second});
            place = std::next(joint->second);
        }
        for (const Vec2 point : ring) by_row.emplace(Key{point.y, point.x}, polygon.insert(place, point));
    }
    return {polygon.begin(), polygon.end()};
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
    patches.reserve(rims.size());
    for (auto& [leader, rim] : rims) patches.push_back(join_rings(rim));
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
