#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// What a level can hold, as tables that the outline, the inspector and the commands all work from.
namespace wend::editor {

/// In the order in which the outline lists them.
enum class Sort : std::uint8_t {
    none,
    level,
    floor,
    outline,
    picture,
    wall,
    tiles,
    platform,
    ladder,
    door,
    area,
    link,
    waypoint,
    marker,
    light,
    lever,
    trigger,
    route,
    spawn,
    agent,
    observer,
    view,
    interest,
    material,
    check,
    acceptance,
};

enum class FieldType : std::uint8_t {
    text,
    number,
    flag,
    choice,  ///< One of its `words`.
    name,    ///< Of something that the level has.
    word,    ///< Likewise, or a new one.
    names,
    words,
    point,
    size,   ///< A number, or two.
    place,  ///< A point on some floor.
    spot,   ///< A place, or a marker's name.
    claim,  ///< A spot, under whichever of its `words` is the key.
    shape,  ///< A list of points.
    rows,   ///< Of tiles.
    file,
    files,
    properties,
    views,
};

/// Names that no one list of the level declares.
enum class Pool : std::uint8_t { none, alike, tags, keys, brains };

struct Field {
    std::string_view key;
    FieldType type = FieldType::text;
    std::string_view hint;
    std::string_view usual;  ///< What it is when it is not given, in words;
    double units = 0;        ///< or as a multiple of the level's unit.
    Sort refers = Sort::none;
    Pool pool = Pool::none;
    std::string_view words;  ///< Those that need no declaring, parted by "|".
    enum class View : std::uint8_t { any, top, side } view = View::any;

    bool is_list_of_words() const { return type == FieldType::names || type == FieldType::words; }
};

struct Schema {
    enum class Owner : std::uint8_t { none, level, floor, observer };

    Sort sort = Sort::none;
    std::string_view noun;
    std::string_view plural;
    Owner owner = Owner::none;
    std::string_view key;  ///< Of its owner.
    std::span<const Field> fields;
    bool needs_own_name = false;

    /// Otherwise its owner has at most one.
    bool is_listed() const { return owner != Owner::none && sort != Sort::outline && sort != Sort::picture; }
    /// Whether it is drawn on the canvas, and belongs to one floor.
    bool is_placed() const { return sort >= Sort::outline && sort <= Sort::spawn; }
    /// Whether all the levels of a map's project share it.
    bool is_for_all_levels() const { return sort >= Sort::agent && sort <= Sort::material; }
    /// Null if it has none.
    const Field* field(std::string_view name) const;
};

const Schema& schema_of(Sort sort);
/// All but that of `none`.
std::span<const Schema> schemas();

/// Calls `visit` for each of some words that are parted by "|".
void for_each_word(std::string_view words, auto visit) {
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find('|'));
        visit(word);
        words.remove_prefix(word.size() + (word.size() < words.size() ? 1 : 0));
    }
}

}  // namespace wend::editor
