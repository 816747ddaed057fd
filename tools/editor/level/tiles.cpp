#include "tiles.hpp"

#include <wend/editor/json/json_file.hpp>
#include <wend/editor/json/numbers.hpp>

namespace wend::editor {
namespace {

/// A stray click far out in the void must not make a file of gigabytes.
constexpr double most_painted_tiles = 2048 * 2048;

/// One row to a line, so that the file shows the picture.
Json rows_json(std::span<const std::string> rows) {
    std::string text = "[";
    for (const std::string& row : rows) text += (&row == rows.data() ? "\n  " : ",\n  ") + to_text(Json{row});
    return read_json(text + "\n]")->root;
}

}  // namespace

TileGrid::TileGrid(Json json, Vec2 spacing)
    : json_{std::move(json)},
      origin_{point_in(json_["origin"]).value_or(Vec2{})},
      size_{size_in(json_["size"]).value_or(spacing)},
      cells_{0, static_cast<double>(json_["rows"].size())} {
    for (const JsonItem& row : json_["rows"].items())
        cells_.x = std::max(cells_.x, static_cast<double>(row.value.text().size()));
    if (!(size_.x > 0 && size_.y > 0)) size_ = spacing;
}

Box TileGrid::bounds() const {
    return {origin_, corner_of(cells_)};
}

Vec2 TileGrid::cell_at(Vec2 point) const {
    return {std::floor((point.x - origin_.x) / size_.x), std::floor((point.y - origin_.y) / size_.y)};
}

Box TileGrid::tile_at(Vec2 point) const {
    return {corner_of(cell_at(point)), corner_of(cell_at(point) + Vec2{1, 1})};
}

bool TileGrid::is_solid_at(Vec2 point) const {
    if (!bounds().contains(point)) return false;
    const Vec2 cell = cell_at(point);
    const std::string_view row = json_["rows"][static_cast<std::size_t>(cell.y)].text();
    return static_cast<std::size_t>(cell.x) < row.size() && row[static_cast<std::size_t>(cell.x)] == '#';
}

void TileGrid::for_each_run(FunctionRef<void(const Box&)> visit) const {
    double y = 0;
    for (const JsonItem& item : json_["rows"].items()) {
        const std::string_view row = item.value.text();
        for (std::size_t start = row.find('#'); start != std::string_view::npos;) {
            const std::size_t end = std::min(row.find_first_not_of('#', start), row.size());
            visit({corner_of({static_cast<double>(start), y}), corner_of({static_cast<double>(end), y + 1})});
            start = row.find('#', end);
        }
        ++y;
    }
}

Json TileGrid::painted(Vec2 from, Vec2 to, bool solid) const {
    const Vec2 first = cell_at(from);
    const Vec2 last = cell_at(to);
    const Box old{{}, cells_ - Vec2{1, 1}};
    Box reach = Box::around(first, last);
    if (!old.empty()) reach.add(old);
    if (!((reach.size().x + 1) * (reach.size().y + 1) <= std::max(most_painted_tiles, cells_.x * cells_.y)))
        return json_;
    const Box kept = solid ? reach : old;
    if (kept.empty()) return json_;

    const auto whole = [](double number) { return static_cast<std::size_t>(number); };
    const std::size_t width = whole(kept.size().x) + 1;
    std::vector<std::string> rows(whole(kept.size().y) + 1, std::string(width, '.'));
    for (std::size_t y = 0; !old.empty() && y < whole(cells_.y); ++y) {
        const std::string_view row = json_["rows"][y].text().substr(0, whole(cells_.x));
        rows[y + whole(-kept.min.y)].replace(whole(-kept.min.x), row.size(), row);
    }
    const double steps = std::max({std::abs(last.x - first.x), std::abs(last.y - first.y), 1.0});
    for (std::size_t step = 0; step <= whole(steps); ++step) {
        const Vec2 along = lerp(first, last, static_cast<double>(step) / steps);
        const Vec2 cell{std::round(along.x), std::round(along.y)};
        if (kept.contains(cell)) rows[whole(cell.y - kept.min.y)][whole(cell.x - kept.min.x)] = solid ? '#' : '.';
    }

    if (kept == old)
        return json_.with("rows", json_["rows"].with_each_item([&](std::size_t y, const Json& row) {
            return row.text() == rows[y] ? row : Json{rows[y]};
        }));
    return json_.with("origin", with_point(json_["origin"], corner_of(kept.min))).with("rows", rows_json(rows));
}

}  // namespace wend::editor
