#include <fmt/core.h>

#include <wend/base/box.hpp>
#include <wend/base/internal/sort_unique.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>

#include "conventions.hpp"
#include "conversion.hpp"
#include "patches.hpp"
#include "side_pieces.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace wend::source {
namespace {

/// Those of a tile's properties that bear on what a rule makes of its cell. Cells that agree in them are joined.
Properties telling_properties(const Tile& tile) {
    Properties telling = tile.tags.properties;
    std::erase_if(telling, [](const Property& property) {
        return !is_one_of(plain_name(property.name),
                          {"material", "blockssight", "soundloss", "cost", "locked", "islocked"}) &&
               key_property({property}).empty();
    });
    return telling;
}

/// Applies the rules to one layer.
class LayerRules {
public:
    LayerRules(const EditorMap& map, const MapLayer& layer, Conversion& conversion, Level& level, Leftovers& leftovers)
        : map_{map},
          layer_{layer},
          conversion_{conversion},
          level_{level},
          floor_id_{level.floors.size() - 1},
          floor_{level.floors.back()},
          leftovers_{leftovers} {}

    void take_cells() {
        struct Batch {
            Properties properties;
            std::vector<CellAt> cells;
        };
        std::map<std::pair<const Rule*, std::string>, Batch> batches;  // by rule, and the text of the properties
        const auto batch_for = [&](const Tile& tile, const Rule* rule) {
            const Properties telling = telling_properties(tile);
            std::string text;
            for (const Property& property : telling) text += quote(property.name) + quote(text_of(property));
            return &batches.try_emplace({rule, text}, Batch{laid_over(telling, layer_.tags.properties)}).first->second;
        };

        std::map<TileId, std::pair<Verdict, Batch*>> known;
        for (const MapCell& cell : layer_.cells) {
            const Tile& tile = map_[cell.tile];
            const auto [entry, is_new] = known.try_emplace(cell.tile);
            auto& [verdict, batch] = entry->second;
            if (is_new) {
                verdict = judge(conversion_.rules, layer_, tile.tags, &tile, tile.figures);
                if (verdict.whole) batch = batch_for(tile, verdict.whole);
                note_doubts(tile, verdict);
            }
            tally(verdict);
            if (batch) batch->cells.push_back(cell.at);
            for (const auto& [figure, rule] : verdict.parts) {
                add_shape(*rule, place_in_cell(layer_.grid, tile, cell, figure->shape), inherit(*figure, tile.tags), {},
                          layer_.line);
            }
        }
        for (auto& [sort, batch] : batches) {
            sort_unique(batch.cells);
            add_cells(*sort.first, batch.cells, batch.properties);
        }
    }

    void take_objects() {
        std::size_t taken = 0;
        std::vector<const MapObject*> left;
        for (const MapObject& object : layer_.objects) {
            const Verdict verdict = object.shape.points.empty()
                                        ? Verdict{}
                                        : judge(conversion_.rules, layer_, object.tags, nullptr, object.figures);
            std::optional<Role> role = role_of(object, layer_, conversion_.settings.classes);
            if (!role && verdict.matched.empty()) {
                note_unmapped(object);
                if (conversion_.referred_to.contains(object.id)) role = Role::marker;
                if (!object.references.empty()) role = Role::lever;
                if (!role && !object.shape.points.empty()) left.push_back(&object);
            }
            if (role && outranks(*role, object, verdict.taker())) {
                if (!verdict.parts.empty() && role != Role::ignore && role != Role::door)
                    conversion_.unmapped.insert("collision shapes of " + quote(object.tags.class_name));
                is_matched_ = is_matched_ || !verdict.matched.empty();
                if (role != Role::ignore) leftovers_.things.push_back({&object, *role, floor_id_});
                continue;
            }
            if (role && verdict.taker() && verdict.taker()->is_automatic && verdict.taker()->role == Rule::Role::wall &&
                !object.tags.class_name.empty()) {
                conversion_.doubts.push_back(
                    {Doubt::Code::conventions_disagree, object.tags.class_name,
                     fmt::format(
                         R"(an object of class {0} is taken as a wall by {1}; to keep it, put "classes": {{{0}: "{2}"}} in the settings)",
                         quote(object.tags.class_name), quote(verdict.taker()->text),
                         role_names[static_cast<std::size_t>(*role)]),
                     object.line});
            }
            tally(verdict);
            taken += verdict.taker() ? 1U : 0U;
            if (verdict.whole) {
                add_shape(*verdict.whole, object.shape, laid_over(object.tags.properties, layer_.tags.properties),
                          object.name, object.line, object.is_rectangle);
            }
            for (const auto& [figure, rule] : verdict.parts)
                add_shape(*rule, figure->shape, inherit(*figure, object.tags), object.name, object.line);
        }
        if (taken == 0 || left.empty()) return;
        conversion_.doubts.push_back(
            {Doubt::Code::shapes_left, layer_.name(),
             fmt::format(
                 "the rules take {0} of the {1} shapes of layer {2} and leave the rest, starting with this one; take "
                 "them all with --solid 'layer:{3}', or start your own rules with 'not layer:{3}' to leave them on "
                 "purpose",
                 taken, taken + left.size(), quote(layer_.name()), in_rule(layer_.name())),
             left.front()->line});
    }

    /// Rules of the user's own may have missed it by a slip.
    void doubt_if_passed_over() {
        const bool has_shapes =
            !layer_.cells.empty() ||
            std::ranges::any_of(layer_.objects, [](const MapObject& object) { return !object.shape.points.empty(); });
        if (is_matched_ || !has_shapes || !is_solid_layer(layer_.name())) return;
        conversion_.doubts.push_back({Doubt::Code::layer_not_taken, layer_.name(),
                                      fmt::format("no rule takes anything of layer {0}, though its name says that it "
                                                  "is solid; add --solid 'layer:{1}', or 'not layer:{1}'",
                                                  quote(layer_.name()), in_rule(layer_.name())),
                                      layer_.line});
    }

private:
    /// A door in a layer of walls is a door, a coin with a collision shape is a coin, and what the settings name is as
    /// they say. Otherwise the rule wins.
    bool outranks(Role role, const MapObject& object, const Rule* rule) const {
        if (!rule || rule->selector == Rule::Selector::shapes) return true;
        if (rule->selector == Rule::Selector::class_name && !rule->is_automatic) return false;
        return role == Role::door || role == Role::outline || role == Role::seed || role == Role::ignore ||
               role_in(conversion_.settings.classes, object);
    }

    void note_unmapped(const MapObject& object) {
        if (!object.tags.class_name.empty()) {
            conversion_.unmapped.insert("class " + quote(object.tags.class_name));
        } else if (!object.shape.points.empty()) {
            conversion_.unmapped.insert("shapes of layer " + quote(layer_.name()));
        }
    }

    Properties inherit(const Figure& figure, const Tags& owner) const {
        return laid_over(laid_over(figure.tags.properties, owner.properties), layer_.tags.properties);
    }

    void tally(const Verdict& verdict) {
        is_matched_ = is_matched_ || !verdict.matched.empty();
        for (const Rule* rule : verdict.matched)
            ++conversion_.counts[static_cast<std::size_t>(rule - conversion_.rules.data())];
    }

    void note_doubts(const Tile& tile, const Verdict& verdict) {
        const auto whole = std::ranges::find_if(verdict.matched, [](const Rule* rule) {
            return rule->is_automatic && rule->role == Rule::Role::wall &&
                   (rule->selector == Rule::Selector::property || rule->selector == Rule::Selector::layer);
        });
        if (whole != verdict.matched.end() && !verdict.parts.empty()) {
            conversion_.doubts.push_back(
                {Doubt::Code::shapes_in_solid_tile, layer_.name(),
                 fmt::format(
                     "a tile of layer {0} is marked solid and also has collision shapes, so only those are "
                     "walls; say so with --solid '{1}' --solid shapes, or take whole cells with the first alone",
                     quote(layer_.name()), (*whole)->text),
                 layer_.line});
        }
        if (whole != verdict.matched.end() && !verdict.taker() && verdict.matched.back()->is_automatic &&
            verdict.matched.back()->selector == Rule::Selector::property) {
            conversion_.doubts.push_back(
                {Doubt::Code::conventions_disagree, layer_.name(),
                 fmt::format("tiles of layer {} are left open by {}; if they are walls, say so with --solid '{}'",
                             quote(layer_.name()), quote(verdict.matched.back()->text), (*whole)->text),
                 layer_.line});
        }
        const auto is_of_shapes = [](const Rule* rule) { return rule->selector == Rule::Selector::shapes; };
        if (verdict.matched.empty() && tile.value) {
            conversion_.unmapped.insert(
                fmt::format("value {} of IntGrid {}{}", *tile.value, quote(layer_.name()),
                            tile.tags.class_name.empty() ? "" : " (" + tile.tags.class_name + ')'));
        } else if (std::ranges::all_of(verdict.matched, is_of_shapes) && !tile.tags.class_name.empty()) {
            conversion_.unmapped.insert("tile class " + quote(tile.tags.class_name));
        }
        const Properties used = verdict.taker() ? telling_properties(tile) : Properties{};
        for (const Property& property : tile.tags.properties) {
            const auto names_it = [&](const Rule& rule) {
                return rule.selector == Rule::Selector::property && plain_name(rule.name) == plain_name(property.name);
            };
            if (text_of(property) != "false" && std::ranges::count(used, property.name, &Property::name) == 0 &&
                std::ranges::none_of(conversion_.rules, names_it)) {
                conversion_.unmapped.insert("tile property " + quote(property.name));
            }
        }
    }

    void add_shape(const Rule& rule, Shape shape, const Properties& properties, const std::string& name, int line,
                   bool is_rectangle = false) {
        if (conversion_.points += shape.points.size(); conversion_.points > limits::shape_points) {
            conversion_.diagnostics.error(
                line, fmt::format("the solid shapes have over {} points in all; split the map", limits::shape_points));
            throw Unreadable{};
        }
        if (rule.role == Rule::Role::wall) {
            floor_.walls.push_back(
                {std::move(shape), conversion_.substance_of(level_, properties, line, rule.detail), name, line});
            ++conversion_.walls;
        } else if (rule.role == Rule::Role::door) {
            add_door(rule, std::move(shape), properties, line);
            if (is_rectangle) leftovers_.rectangular_doors.emplace_back(floor_id_, floor_.doors.size() - 1);
        } else if (rule.role == Rule::Role::area && shape.filled) {
            floor_.areas.push_back({rule.detail, std::move(shape.points),
                                    conversion_.cost_of(rule.detail, properties, line), name, properties, line});
        } else if (rule.role == Rule::Role::platform) {
            add_platform(shape, line, floor_);
        } else if (rule.role != Rule::Role::ladder || !add_ladder(shape, line, floor_)) {
            conversion_.doubts.push_back(
                {Doubt::Code::shape_unfit, layer_.name(),
                 fmt::format("the rule {} can make nothing of a shape in layer {}, and leaves it out", quote(rule.text),
                             quote(layer_.name())),
                 line});
        }
    }

    /// It is named for where it is, which other doors cannot change.
    void add_door(const Rule& rule, Shape shape, const Properties& properties, int line) {
        Box bounds;
        for (const Vec2 point : shape.points) bounds.add(point);
        const std::string name = fmt::format("{} @{:.8g},{:.8g}{}{}", layer_.name(), bounds.min.x, bounds.min.y,
                                             floor_id_.index == 0 ? "" : ",", floor_id_.index == 0 ? "" : floor_.name);
        const std::string key = key_of_door(properties, name);
        floor_.doors.push_back({name, std::move(shape), key.empty(), conversion_.substance_of(level_, properties, line),
                                rule.detail, properties, line, key});
    }

    void add_cells(const Rule& rule, std::span<const CellAt> cells, const Properties& properties) {
        const Grid& grid = layer_.grid;
        const bool is_square = grid.layout == Grid::Layout::orthogonal;
        if (rule.role == Rule::Role::wall && is_square && add_tiles(rule, cells, properties)) return;
        if (rule.role == Rule::Role::area || rule.role == Rule::Role::door) {
            for (std::vector<Vec2>& patch : trace_patches(grid, cells)) {
                const bool is_rectangle = patch.size() == 4;
                add_shape(rule, {std::move(patch), true}, properties, {}, layer_.line, is_rectangle);
            }
            return;
        }
        for (const CellAt cell : cells) {
            if (rule.role == Rule::Role::one_way && grid.layout < Grid::Layout::staggered) {
                add_ledge(rule, cell);
            } else {
                add_shape(rule, {grid.outline_of(cell), true}, properties, {}, layer_.line);
            }
        }
    }

    /// Unless they are so scattered that a polygon each is less.
    bool add_tiles(const Rule& rule, std::span<const CellAt> cells, const Properties& properties) {
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &CellAt::y);
        const CellAt first{cells.front().x, top.y};
        const auto width = static_cast<std::uint32_t>(cells.back().x - first.x + 1);
        const auto height = static_cast<std::uint32_t>(bottom.y - first.y + 1);
        if (std::uint64_t{width} * height > 1024 * cells.size()) return false;
        Tiles& tiles = floor_.tiles.emplace_back(
            Tiles{layer_.grid.outline_of(first).front(), layer_.grid.size, width, height,
                  std::vector<bool>(std::size_t{width} * height),
                  conversion_.substance_of(level_, properties, layer_.line, rule.detail), layer_.line});
        ++conversion_.walls;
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
    FloorId floor_id_;
    Floor& floor_;
    Leftovers& leftovers_;
    bool is_matched_ = false;
};

}  // namespace

void apply_rules(const EditorMap& map, const MapFloor& floor, Conversion& conversion, Level& level,
                 Leftovers& leftovers) {
    for (const MapLayer& layer : floor.layers) {
        LayerRules rules{map, layer, conversion, level, leftovers};
        rules.take_cells();
        rules.take_objects();
        rules.doubt_if_passed_over();
    }
}

}  // namespace wend::source
