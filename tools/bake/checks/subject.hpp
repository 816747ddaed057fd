#pragma once

#include <wend/base/ids.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/level.hpp>

namespace wend::bake {

/// What a finding is about. It points into the source.
struct Subject {
    std::string description;  ///< As a message names it.
    int line = 0;
    std::string_view name;
    std::string_view kind;
    std::string_view file;  ///< If it may not be the level's own.
};

/// `items[index]`, which is a `noun` of `owner`.
template <class T>
Subject subject_of(std::string_view noun, const std::vector<T>& items, std::size_t index,
                   std::string_view owner = source::the_level) {
    const T& item = items[index];
    Subject subject{source::describe(noun, item.name, index, owner), item.line, item.name};
    if constexpr (requires { item.kind; }) subject.kind = item.kind;
    if constexpr (requires { item.file; }) subject.file = item.file;
    return subject;
}

inline Subject subject_of(const source::Level& level, FloorId floor) {
    return subject_of("floor", level.floors, floor.index);
}

/// Calls `visit(item, subject, floor)` for each item in that list of each floor, which is the catalog's order.
template <class T>
void for_each_placed(const source::Level& level, std::string_view noun, std::vector<T> source::Floor::* list,
                     auto visit) {
    for (FloorId floor{0}; floor.index < level.floors.size(); ++floor.index) {
        const std::vector<T>& items = level.floors[floor.index].*list;
        const std::string owner = subject_of(level, floor).description;
        for (std::size_t i = 0; i < items.size(); ++i) visit(items[i], subject_of(noun, items, i, owner), floor);
    }
}

}  // namespace wend::bake
