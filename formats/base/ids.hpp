#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wend {

/// The index that refers to nothing.
inline constexpr std::uint32_t no_index = 0xFFFF'FFFF;

/// The `user` of whatever the game has given no id of its own.
inline constexpr std::uint64_t no_user = ~std::uint64_t{0};

/// The place of a `T` in its level's list. By default it refers to nothing, and tests false.
template <class T>
struct Id {
    std::uint32_t index = no_index;

    constexpr Id() = default;
    constexpr explicit Id(std::size_t at) : index{static_cast<std::uint32_t>(at)} {}
    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// A read-only list that is indexed by its elements' ids.
template <class T>
struct Table : std::span<const T> {
    constexpr Table() = default;
    constexpr Table(std::span<const T> items) : std::span<const T>{items} {}

    constexpr const T& operator[](Id<T> id) const { return this->data()[id.index]; }
    constexpr bool has(Id<T> id) const { return id.index < this->size(); }
    /// `item` must be an element of this table, not a copy of one.
    constexpr Id<T> id_of(const T& item) const { return Id<T>{static_cast<std::size_t>(&item - this->data())}; }
};

using AgentId = Id<struct Agent>;
using AreaId = Id<struct Area>;
using DoorId = Id<struct Door>;
using FloorId = Id<struct Floor>;
using InterestId = Id<struct InterestKind>;
using KeyId = Id<struct Key>;
using KindId = Id<struct Kind>;
using LightId = Id<struct Light>;
using LinkId = Id<struct Link>;
using MarkerId = Id<struct Marker>;
using MaterialId = Id<struct Material>;
using ObserverId = Id<struct Observer>;
using RouteId = Id<struct Route>;
using SwitchId = Id<struct Switch>;
using TagId = Id<struct Tag>;
using TriggerId = Id<struct Trigger>;

}  // namespace wend
