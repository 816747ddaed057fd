#pragma once

#include <filesystem>
#include <span>

#include <wend/base/position.hpp>
#include <wend/source/level.hpp>

/// The Moving AI maps in ../shared/data, which a bare clone does not have.
namespace wend::test {

struct PublicMap {
    std::string folder;
    std::string name;

    std::filesystem::path file() const;
    bool is_present() const { return std::filesystem::exists(file()); }
    source::Level read() const;

    struct Row {
        Position from;  ///< At the centres of the cells.
        Position to;
        double length = 0;
    };
    /// The scenario's rows with their published lengths on the grid, less those with an end inside a wall.
    std::vector<Row> grid_rows() const;
    /// The same rows with their lengths at any angle. Empty if none are published for this map.
    std::vector<Row> any_angle_rows() const;
};

inline std::ostream& operator<<(std::ostream& out, const PublicMap& map) {
    return out << map.name;
}

/// At most `count` of the rows, evenly spread.
std::vector<PublicMap::Row> spread(std::span<const PublicMap::Row> rows, std::size_t count);

/// The six game maps of every speed target.
std::vector<PublicMap> game_maps();
/// A city, a maze, rooms and noise.
std::vector<PublicMap> awkward_maps();
std::vector<PublicMap> all_maps();

}  // namespace wend::test
