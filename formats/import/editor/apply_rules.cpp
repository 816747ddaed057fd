#include <fmt/core.h>

#include <wend/base/box.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>

#include "conversion.hpp"
#include "patches.hpp"
#include "words.hpp"

namespace wend::source {
namespace {

/// What the rules say of one tile or object in one layer.
struct Verdict {
    const Rule* rule = nullptr;      ///< The last that matches.
    std::vector<std::size_t> rules;  ///< All that do.
    /// The collision shapes that stand for it. With none, it is its whole cell or outline.
    std::vector<const Figure*> figures;
};

std::string key_of(const Tags& tags) {
    const std::string key = key_property(tags.properties);
    return key.empty() && flag_property(tags.properties, {"locked"}).value_or(false) ? "key" : key;
}

/// Applies the rules to one layer.
class LayerRules {
public:
    LayerRules(const EditorMap& map, const MapLayer& layer, Conversion& conversion, Level& level,
               std::vector<std::size_t>& rectangular_doors)
        : map_{map},
          layer_{layer},
          conversion_{conversion},
          level_{level},
          floor_{level.floors.back()},
          rectangular_doors_{rectangular_doors} {}

    void take_cells() {
        std::map<TileId, Verdict> verdicts;
        std::map<std::pair<const Rule*, std::string>, std::vector<CellAt>> whole;  // by rule, and a door's key
        for (const MapCell& cell : layer_.cells) {
            const Tile& tile = map_[cell.tile];
            const auto [entry, is_new] = verdicts.try_emplace(cell.tile);
            if (is_new) entry->second = judge(tile.tags, &tile, tile.figures);
            const Verdict& verdict = entry->second;
            if (is_new) note_doubts(tile, verdict);
            if (!tally(verdict)) continue;
            if (verdict.figures.empty())
                whole[{verdict.rule, verdict.rule->role == Rule::Role::door ? key_of(tile.tags) : ""}].push_back(
                    cell.at);
            for (const Figure* figure : verdict.figures) {
                add_shape(*verdict.rule, place_in_cell(layer_.grid, tile, cell, figure->shape), tile.tags, {},
                          layer_.line);
            }
        }
        for (auto& [sort, cells] : whole) {
            std::ranges::sort(cells);
            cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
            Tags tags = layer_.tags;
            if (!sort.second.empty()) set_property(tags.properties, "key", {sort.second});
            add_cells(*sort.first, cells, tags);
        }
    }

    void take_objects(std::vector<Thing>& things) {
        std::size_t taken = 0;
        std::vector<const MapObject*> left;
        for (const MapObject& object : layer_.objects) {
            std::optional<Role> role = role_of(object, layer_, conversion_.settings.classes);
            const Verdict verdict =
                object.shape.points.empty() ? Verdict{} : judge(object.tags, nullptr, object.figures);
            if (!role && !verdict.rule && (!object.references.empty() || conversion_.referred_to.contains(object.id))) {
                role = object.references.empty() ? Role::marker : Role::lever;
                if (!object.tags.class_name.empty())
                    conversion_.unmapped.insert("class " + quote(object.tags.class_name));
            }
            if (role && outranks(*role, verdict.rule)) {
                if (role != Role::ignore) things.push_back({&object, *role, level_.floors.size() - 1});
            } else if (tally(verdict)) {
                ++taken;
                if (verdict.figures.empty())
                    add_shape(*verdict.rule, object.shape, object.tags, object.name, object.line, object.is_rectangle);
                for (const Figure* figure : verdict.figures)
                    add_shape(*verdict.rule, figure->shape, object.tags, object.name, object.line);
            } else if (!verdict.rule) {
                if (!object.shape.points.empty()) left.push_back(&object);
                if (!object.tags.class_name.empty())
                    conversion_.unmapped.insert("class " + quote(object.tags.class_name));
            }
        }
        if (taken == 0 || left.empty()) return;
        conversion_.diagnostics.warning(
            left.front()->line,
            fmt::format(
                "the rules take {0} of the {1} shapes of layer {2} and leave the rest, starting with this one; take "
                "them all with --solid 'layer:{3}', or start your own rules with 'not layer:{3}' to leave them on "
                "purpose",
                taken, taken + left.size(), quote(layer_.name()), in_rule(layer_.name())));
    }

private:
    /// A door in a layer of walls is a door, and a coin with a collision shape is a coin. Otherwise the rule wins.
    static bool outranks(Role role, const Rule* rule) {
        if (!rule || rule->role == Rule::Role::nothing || rule->selector == Rule::Selector::shapes) return true;
        const bool names_class = rule->selector == Rule::Selector::class_name && !rule->is_automatic;
        return !names_class &&
               (role == Role::door || role == Role::ignore || role == Role::outline || role == Role::seed);
    }

    Verdict judge(const Tags& tags, const Tile* tile, std::span<const Figure> figures) const {
        Verdict verdict;
        std::vector<bool> is_chosen(figures.size());
        for (std::size_t i = 0; i < conversion_.rules.size(); ++i) {
            const Rule& rule = conversion_.rules[i];
            const bool excludes = rule.role == Rule::Role::nothing;
            bool matches = rule.matches(layer_, tags, tile, figures);
            if (matches && rule.selector == Rule::Selector::shapes) is_chosen.assign(figures.size(), !excludes);
            bool names_a_figure = false;
            for (std::size_t k = 0; k < figures.size() && !matches; ++k) {
                if (!rule.matches(layer_, figures[k])) continue;
                is_chosen[k] = !excludes;
                names_a_figure = true;
            }
            if (matches || names_a_figure) verdict.rules.push_back(i);
            // Leaving out one of a tile's shapes leaves the others as they were.
            matches = matches || (names_a_figure && (!excludes || std::ranges::count(is_chosen, true) == 0));
            if (matches) verdict.rule = &rule;
        }
        for (std::size_t k = 0; k < figures.size(); ++k) {
            if (is_chosen[k]) verdict.figures.push_back(&figures[k]);
        }
        return verdict;
    }

    /// Returns whether anything is to be made of it.
    bool tally(const Verdict& verdict) {
        for (const std::size_t rule : verdict.rules) ++conversion_.counts[rule];
        return verdict.rule && verdict.rule->role != Rule::Role::nothing;
    }

    void note_doubts(const Tile& tile, const Verdict& verdict) {
        const auto takes_it_whole = [this](std::size_t i) {
            const Rule& rule = conversion_.rules[i];
            return rule.is_automatic && rule.role == Rule::Role::wall &&
                   (rule.selector == Rule::Selector::property || rule.selector == Rule::Selector::layer);
        };
        const auto whole = std::ranges::find_if(verdict.rules, takes_it_whole);
        if (whole != verdict.rules.end() && !verdict.figures.empty() &&
            !std::exchange(conversion_.has_doubted_shapes, true)) {
            conversion_.diagnostics.warning(
                layer_.line,
                fmt::format("a tile of layer {0} is marked solid and also has collision shapes, so only those are "
                            "walls; say so with --solid '{1}' --solid shapes, or take whole cells with the first alone",
                            quote(layer_.name()), conversion_.rules[*whole].text));
        }
        if (!verdict.rule && tile.value) {
            conversion_.unmapped.insert(
                fmt::format("value {} of IntGrid {}{}", *tile.value, quote(layer_.name()),
                            tile.tags.class_name.empty() ? "" : " (" + tile.tags.class_name + ')'));
        } else if (!verdict.rule && !tile.tags.class_name.empty()) {
            conversion_.unmapped.insert("tile class " + quote(tile.tags.class_name));
        }
        for (const Property& property : tile.tags.properties) {
            const auto names_it = [&](const Rule& rule) {
                return rule.selector == Rule::Selector::property && plain_name(rule.name) == plain_name(property.name);
            };
            if (text_of(property) != "false" && std::ranges::none_of(conversion_.rules, names_it)) {
                conversion_.unmapped.insert("tile property " + quote(property.name));
            }
        }
    }

    void add_shape(const Rule& rule, Shape shape, const Tags& tags, const std::string& name, int line,
                   bool is_rectangle = false) {
        if (conversion_.points += shape.points.size(); conversion_.points > limits::shape_points) {
            conversion_.diagnostics.error(
                line, fmt::format("the solid shapes have over {} points in all; split the map", limits::shape_points));
            throw Unreadable{};
        }
        if (rule.role == Rule::Role::wall) {
            floor_.walls.push_back({std::move(shape), substance_of(tags.properties, rule.detail), name, line});
        } else if (rule.role == Rule::Role::door) {
            Door& door = floor_.doors.emplace_back();
            door.shape = std::move(shape);
            door.name = fmt::format("{} #{}", layer_.name(), ++conversion_.doors);
            door.key = key_of(tags);
            door.open = door.key.empty();
            door.kind = rule.detail;
            door.properties = tags.properties;
            door.line = line;
            if (is_rectangle) rectangular_doors_.push_back(floor_.doors.size() - 1);
        } else if (rule.role == Rule::Role::area && shape.filled) {
            floor_.areas.push_back({rule.detail, std::move(shape.points),
                                    conversion_.cost_of(rule.detail, tags.properties), name, tags.properties, line});
        } else {
            conversion_.diagnostics.warning(
                line, fmt::format("the rule {} can make nothing of a shape in layer {}, and leaves it out",
                                  quote(rule.text), quote(layer_.name())));
        }
    }

    void add_cells(const Rule& rule, std::span<const CellAt> cells, const Tags& tags) {
        const Grid& grid = layer_.grid;
        const bool is_square = grid.layout == Grid::Layout::orthogonal;
        if (rule.role == Rule::Role::wall && is_square && add_tiles(rule, cells)) return;
        if (rule.role == Rule::Role::area || rule.role == Rule::Role::door) {
            for (std::vector<Vec2>& patch : trace_patches(grid, cells)) {
                const bool is_rectangle = patch.size() == 4;
                add_shape(rule, {std::move(patch), true}, tags, {}, layer_.line, is_rectangle);
            }
            return;
        }
        for (const CellAt cell : cells) {
            if (rule.role == Rule::Role::one_way && grid.layout < Grid::Layout::staggered) {
                add_ledge(rule, cell);
            } else {
                add_shape(rule, {grid.outline_of(cell), true}, layer_.tags, {}, layer_.line);
            }
        }
    }

    /// Unless they are so scattered that a polygon each is less.
    bool add_tiles(const Rule& rule, std::span<const CellAt> cells) {
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &CellAt::y);
        const CellAt first{cells.front().x, top.y};
        const auto width = static_cast<std::uint32_t>(cells.back().x - first.x + 1);
        const auto height = static_cast<std::uint32_t>(bottom.y - first.y + 1);
        if (std::uint64_t{width} * height > 1024 * cells.size()) return false;
        Tiles& tiles = floor_.tiles.emplace_back(Tiles{layer_.grid.outline_of(first).front(), layer_.grid.size, width,
                                                       height, std::vector<bool>(std::size_t{width} * height),
                                                       substance_of(layer_.tags.properties, rule.detail), layer_.line});
        for (const CellAt cell : cells) {
            tiles.solid[static_cast<std::size_t>(cell.y - first.y) * width +
                        static_cast<std::size_t>(cell.x - first.x)] = true;
        }
        return true;
    }

    /// A low wall on the side that the cell is left by, and a link over it.
    void add_ledge(const Rule& rule, CellAt cell) {
        const auto middle_of = [this](CellAt at) {
            return lerp(layer_.grid.outline_of(at)[0], layer_.grid.outline_of(at)[2], 0.5);
        };
        const std::vector<Vec2> corners = layer_.grid.outline_of(cell);
        const std::size_t side = rule.way.y < 0 ? 0 : rule.way.x > 0 ? 1 : rule.way.y > 0 ? 2 : 3;
        floor_.walls.push_back({{{corners[side], corners[(side + 1) % 4]}}, {"low"}, {}, layer_.line});
        const Vec2 from = middle_of(cell);
        const Vec2 to = middle_of({cell.x + rule.way.x, cell.y + rule.way.y});
        level_.links.push_back({.from = {from, floor_.name},
                                .to = {to, floor_.name},
                                .cost = distance(from, to),
                                .one_way = true,
                                .kind = "one-way",
                                .line = layer_.line});
    }

    const EditorMap& map_;
    const MapLayer& layer_;
    Conversion& conversion_;
    Level& level_;
    Floor& floor_;
    std::vector<std::size_t>& rectangular_doors_;  ///< They become lines once all the walls are known.
};

}  // namespace

void apply_rules(const EditorMap& map, const MapFloor& floor, Conversion& conversion, Level& level,
                 std::vector<Thing>& things) {
    std::vector<std::size_t> rectangular_doors;
    for (const MapLayer& layer : floor.layers) {
        LayerRules rules{map, layer, conversion, level, rectangular_doors};
        rules.take_cells();
        rules.take_objects(things);
    }
    for (const std::size_t door : rectangular_doors) {
        Shape& shape = level.floors.back().doors[door].shape;
        shape = door_line(level.floors.back(), shape.points, level.unit());
    }
}

}  // namespace wend::source
