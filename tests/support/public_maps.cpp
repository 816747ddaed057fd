#include "public_maps.hpp"

#include <fstream>

#include <wend/import/read_level.hpp>

namespace wend::test {
namespace {

std::filesystem::path data() {
    return std::filesystem::path{WEND_ROOT} / "../shared/data";
}

}  // namespace

std::filesystem::path PublicMap::file() const {
    return data() / "movingai" / folder / (name + ".map");
}

source::Level PublicMap::read() const {
    source::Diagnostics diagnostics;
    return source::read_level(file().string(), diagnostics).value();
}

std::vector<PublicMap::Row> PublicMap::grid_rows() const {
    const source::Tiles tiles = read().floors.front().tiles.front();
    std::ifstream in{file().string() + ".scen"};
    std::string skipped;
    std::getline(in, skipped);

    std::vector<Row> rows;
    std::array<std::uint32_t, 4> cells{};
    for (double length = 0;
         in >> skipped >> skipped >> skipped >> skipped >> cells[0] >> cells[1] >> cells[2] >> cells[3] >> length;) {
        if (tiles.solid[cells[1] * tiles.width + cells[0]] || tiles.solid[cells[3] * tiles.width + cells[2]]) continue;
        rows.push_back({{cells[0] + 0.5, cells[1] + 0.5}, {cells[2] + 0.5, cells[3] + 0.5}, length});
    }
    return rows;
}

std::vector<PublicMap::Row> PublicMap::any_angle_rows() const {
    std::ifstream in{data() / "anyangle/centres" / (name + ".tsv")};
    std::vector<Row> rows;
    for (Row row; in >> row.from.x >> row.from.y >> row.to.x >> row.to.y >> row.length;) rows.push_back(row);
    return rows;
}

std::vector<PublicMap::Row> spread(std::span<const PublicMap::Row> rows, std::size_t count) {
    std::vector<PublicMap::Row> chosen(std::min(count, rows.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = rows[(2 * i + 1) * rows.size() / (2 * chosen.size())];
    return chosen;
}

std::vector<PublicMap> game_maps() {
    return {{"dao", "ost003d"},    {"dao", "brc202d"},    {"dao", "orz900d"},
            {"bg512", "AR0011SR"}, {"sc1", "Aftershock"}, {"sc1", "TheFrozenSea"}};
}

std::vector<PublicMap> awkward_maps() {
    return {
        {"cities", "Berlin_0_1024"}, {"mazes", "maze512-8-0"}, {"rooms", "16room_000"}, {"random", "random512-10-0"}};
}

std::vector<PublicMap> all_maps() {
    std::vector<PublicMap> maps{{"dao", "arena"}, {"dao", "den312d"}, {"wc3maps512", "battleground"}};
    for (const std::vector<PublicMap>& more : {game_maps(), awkward_maps()})
        maps.insert(maps.end(), more.begin(), more.end());
    return maps;
}

}  // namespace wend::test
