#pragma once

#include <initializer_list>
#include <string_view>

#include <wend/base/position.hpp>

/// What the designer has said of the senses, with every default filled in. Times are in seconds.
namespace wend {

/// A word that actors bear, and that interests and triggers ask for.
struct Tag {
    std::string_view name;
};

/// A set of a level's tags, of which there are at most 64.
struct Tags {
    constexpr Tags() = default;
    constexpr Tags(std::initializer_list<TagId> tags) {
        for (const TagId tag : tags) add(tag);
    }

    constexpr void add(TagId tag) { bits |= bit_of(tag); }
    constexpr void remove(TagId tag) { bits &= ~bit_of(tag); }
    constexpr bool has(TagId tag) const { return (bits & bit_of(tag)) != 0; }
    constexpr bool has_all(Tags other) const { return (other.bits & ~bits) == 0; }
    friend constexpr bool operator==(Tags, Tags) = default;

    std::uint64_t bits = 0;

private:
    static constexpr std::uint64_t bit_of(TagId tag) { return tag.index < 64 ? std::uint64_t{1} << tag.index : 0; }
};

enum class Sense : std::uint8_t {
    none,  ///< It is only ever put straight into a mind.
    sight,
    sound,
};

/// A kind of thing that draws attention.
struct InterestKind {
    std::string_view name;
    Sense sense = Sense::sight;
    double range = 0;
    double priority = 0;
    double lifetime = infinity;  ///< Of a source. One of 0 is sensed once.
    double attention = 0;        ///< How long it is held.
    Tags needs;
    bool needs_light = true;
    bool through_smoke = false;
    bool through_walls = false;  ///< A sound goes in a straight line, whatever is between.
    bool rediscoverable = false;
    double repeat_range = 0;          ///< Another from the same origin, this near to the one held, only refreshes it.
    std::uint32_t investigators = 1;  ///< With 0, there are no roles.
    double bystander_priority = 0;
    bool ignores_friends = false;  ///< It is not noticed by those of its origin's team.
};

enum class ViewShape : std::uint8_t { cone, ray, circle, box, trapezoid };

/// Somewhere that an observer can see, relative to its eye, with +x the way that it faces.
struct ViewArea {
    ViewShape shape = ViewShape::cone;
    Vec2 offset;       ///< Of the shape's start; or a circle's centre.
    Vec2 axis{1, 0};   ///< The unit vector along which it reaches.
    double range = 0;  ///< Or a circle's radius.
    Vec2 edge{1, 0};   ///< A cone's: the cosine and sine of half its angle.
    double width = 0;  ///< At its start.
    double far_width = 0;
    bool night_vision = false;
};

/// A kind of actor that has senses.
struct Observer {
    std::string_view name;
    AgentId agent;  ///< Whose paths say which is nearest.
    Tags tags;
    std::span<const ViewArea> views;
    double least_light = 0;     ///< What is no brighter than this is dark.
    double hearing = 1;         ///< Multiplies the range of each sound.
    std::uint32_t keeps = 0;    ///< How many displaced interests it can return to.
    double rank = 0;            ///< The highest leads.
    double target_range = 0;    ///< One that it sees this near is a target at once,
    double target_seconds = 0;  ///< and one that is further off, after this long.
    double memory = 0;          ///< How long it remembers one that it no longer senses.
    bool watches_friends = false;
    InterestId glimpse;  ///< What one that is not yet a target raises, if anything.
    bool takes_roles = true;
};

}  // namespace wend
