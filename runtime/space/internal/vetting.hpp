#pragma once

#include <wend/core/archive.hpp>
#include <wend/space/level.hpp>

/// What the modules need to check restored state against a level.
namespace wend {

inline void fields(Archive& archive, Tags& x) {
    archive(x.bits);
}

/// Returns whether the bytes are of this level.
bool is_of_level(Archive& archive, const Level& level);

/// False for NaN too.
inline bool is_moderate(double number) {
    return number >= -1e30 && number <= 1e30;
}
inline bool is_moderate(Vec2 vector) {
    return is_moderate(vector.x) && is_moderate(vector.y);
}
inline bool is_placed(const Position& at, const Catalog& catalog) {
    return is_finite(at.point()) && catalog.floors.has(at.floor);
}
template <class T>
bool is_none_or_in(Id<T> id, const Table<T>& table) {
    return !id || table.has(id);
}

}  // namespace wend
