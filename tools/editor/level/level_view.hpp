#pragma once

#include <wend/baked/side_data.hpp>
#include <wend/base/box.hpp>
#include <wend/base/position.hpp>
#include <wend/editor/json/json.hpp>

#include "schema.hpp"

namespace wend::editor {

/// How a thing's vertices are joined.
enum class Form : std::uint8_t { point, line, loop, polygon };

/// Anything that can be selected.
struct Thing {
    Address address;
    Sort sort = Sort::none;
    Json json;
    FloorId floor;  ///< The one that lists it, or that it starts on. None, if it has no place.
    Form form = Form::point;
    std::vector<Position> vertices;
    Box bounds;
    bool is_locked = false;  ///< It is the map's, or of a project's settings, and is not edited here.

    std::string_view name() const { return json["name"].text(); }
    /// Its name, or else its kind, or else as in "wall 3".
    std::string caption() const;
    bool is_on(FloorId which) const;
    std::size_t edges() const;
    /// The end of the edge that starts at that vertex.
    const Position& after(std::size_t vertex) const { return vertices[(vertex + 1) % vertices.size()]; }
};

/// Where a thing keeps its vertices: as the items of one list, or else under a key each.
struct Geometry {
    std::optional<Address> list;
    std::vector<std::string_view> keys;
};
Geometry geometry_of(Sort sort, const Json& json);

/// The key under which `json` has the field. Only a claim's varies.
std::string_view key_in(const Json& json, const Field& field);

/// `name` with another number at its end: "door 3", for "door" or "door 2".
std::string renumbered(std::string_view name, std::size_t number);

/// For a document that is a map's settings, what they are laid over.
struct Underlay {
    Json level;        ///< As Wend's own JSON, less its walls and whatever the document added.
    std::string part;  ///< Which level, if the map has several.
};

struct FloorView {
    std::string name;
    Address address;  ///< Where the document has it, or would.

    std::string caption() const { return name.empty() ? "Floor" : name; }
};

/// One state of a level's document, sorted into things.
class LevelView {
public:
    explicit LevelView(Json root, const std::optional<Underlay>& underlay = {});
    LevelView(const LevelView& other) : LevelView{other.root_, other.underlay_} {}
    LevelView(LevelView&&) = default;
    LevelView& operator=(const LevelView& other) { return *this = LevelView{other}; }
    LevelView& operator=(LevelView&&) = default;
    ~LevelView() = default;
    /// Of another state of the same document.
    LevelView after(Json root) const { return LevelView{std::move(root), underlay_}; }

    const Json& root() const { return root_; }
    bool is_map() const { return underlay_.has_value(); }
    /// Which of a map's levels it is, if there are several.
    std::string_view part() const { return underlay_ ? underlay_->part : std::string_view{}; }
    Vec2 spacing() const { return spacing_; }
    Vec2 origin() const { return origin_; }
    double unit() const { return std::min(spacing_.x, spacing_.y); }
    bool is_side_view() const { return is_side_view_; }

    /// There is always one.
    std::span<const FloorView> floors() const { return floors_; }
    /// In the order of their addresses.
    std::span<const Thing> things() const { return things_; }
    /// Null if there is none.
    const Thing* find(const Address& address) const;
    /// In the order of their addresses.
    std::span<const Thing* const> named(Sort sort, std::string_view name) const;
    /// Those of a selection that can be changed.
    std::vector<const Thing*> unlocked(const Selection& selection) const;
    Box bounds(FloorId floor) const;

    /// Where the document lists things of a sort, or has its one.
    Address home_of(Sort sort, FloorId floor) const;
    /// A place that names no floor is on `usual`.
    std::optional<Position> position_in(const Json& place, FloorId usual) const;
    Json json_for(const Position& position, FloorId usual) const;
    /// The floor of a thing's places that name none.
    static FloorId usual_floor(Sort sort, FloorId own);

    /// What the field could be set to, for a thing on that floor.
    std::vector<std::string> choices(Sort sort, const Field& field, FloorId floor) const;
    /// `name`, or that with a number, so that no thing of the sort has it.
    std::string unused_name(Sort sort, std::string_view name) const;

private:
    Json imported() const { return underlay_ ? underlay_->level : Json{}; }
    void list_floors();
    void gather(Schema::Owner owner, const Json& json, const Address& address, FloorId floor, bool is_locked);
    void place(Thing& thing) const;
    std::optional<FloorId> floor_named(std::string_view name) const;

    Json root_;
    std::optional<Underlay> underlay_;
    Address home_;  ///< Of what is for this one level of several.
    bool is_side_view_ = false;
    Vec2 spacing_{1, 1};
    Vec2 origin_;
    std::vector<FloorView> floors_;
    std::vector<Thing> things_;
    std::vector<const Thing*> by_name_;
};

}  // namespace wend::editor
