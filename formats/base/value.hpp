#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

#include <wend/base/position.hpp>

/// What a brain keeps on its blackboard, and passes to the game.
namespace wend {

/// A word, as its 64-bit FNV-1a hash. That of a literal can be a constant. The empty word is the default, and tests
/// false.
struct Name {
    std::uint64_t hash = 0;

    constexpr Name() = default;
    template <std::convertible_to<std::string_view> Text>
    constexpr Name(const Text& text) {
        const std::string_view letters{text};
        if (!letters.empty()) hash = 0xCBF2'9CE4'8422'2325U;
        for (const char letter : letters) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01B3U;
    }

    constexpr explicit operator bool() const { return hash != 0; }
    friend constexpr auto operator<=>(Name, Name) = default;
};

/// The game's own id for something: the `user` of an agent, an actor or a thinker. The default is nobody, and tests
/// false.
struct Entity {
    constexpr Entity() = default;
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    constexpr Entity(Integer id) : user{static_cast<std::uint64_t>(id)} {}

    std::uint64_t user = no_user;

    constexpr explicit operator bool() const { return *this != Entity{}; }
    friend constexpr auto operator<=>(Entity, Entity) = default;
};

enum class ValueType : std::uint8_t {
    none,
    flag,
    integer,
    number,
    vector,  ///< A `Position`.
    entity,
    name,
    any,  ///< Of a key or a parameter that takes whatever it is given. No value has this type.
};

/// As it is spelt in a brain, where a flag is a "bool".
std::string_view to_string(ValueType type);

/// Whether one may stand where the other is wanted: an integer may for a number.
constexpr bool fits(ValueType given, ValueType wanted) {
    using enum ValueType;
    return given == wanted || given == any || (wanted == any && given != none) ||
           (given == integer && wanted == number);
}

struct Value {
    constexpr Value() = default;
    constexpr Value(std::same_as<bool> auto flag) : bits{flag ? 1U : 0U}, type{ValueType::flag} {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    constexpr Value(Integer integer) : bits{static_cast<std::uint64_t>(integer)}, type{ValueType::integer} {}
    constexpr Value(std::floating_point auto number)
        : bits{std::bit_cast<std::uint64_t>(static_cast<double>(number))}, type{ValueType::number} {}
    constexpr Value(const Position& at)
        : bits{std::bit_cast<std::uint64_t>(at.x)}, y{at.y}, floor{at.floor}, type{ValueType::vector} {}
    constexpr Value(Vec2 vector) : Value{Position{vector.x, vector.y}} {}
    constexpr Value(Entity entity) : bits{entity.user}, type{ValueType::entity} {}
    constexpr Value(Name name) : bits{name.hash}, type{ValueType::name} {}
    template <std::convertible_to<std::string_view> Text>
    constexpr Value(const Text& text) : Value{Name{text}} {}

    /// True unless it is false, zero, nobody, the empty name or nothing at all.
    constexpr bool flag() const {
        if (type == ValueType::entity) return entity() != Entity{};
        return type == ValueType::number ? number() != 0 : type == ValueType::vector || bits != 0;
    }
    /// Flags, integers and numbers convert to one another, toward zero. Any other mismatch gives a default.
    std::int64_t integer() const;
    constexpr double number() const {
        if (type == ValueType::number) return std::bit_cast<double>(bits);
        const bool is_whole = type == ValueType::integer || type == ValueType::flag;
        return is_whole ? static_cast<double>(static_cast<std::int64_t>(bits)) : 0;
    }
    constexpr Position vector() const {
        return type == ValueType::vector ? Position{std::bit_cast<double>(bits), y, floor} : Position{};
    }
    constexpr Entity entity() const { return type == ValueType::entity ? Entity{bits} : Entity{}; }
    constexpr Name name() const {
        Name word;
        if (type == ValueType::name) word.hash = bits;
        return word;
    }

    constexpr bool is_set() const { return type != ValueType::none; }
    /// By the accessors above, and with 0 for what is not a number.
    Value as(ValueType wanted) const;
    /// An integer equals the same number.
    friend bool operator==(const Value& a, const Value& b);

    std::uint64_t bits = 0;
    double y = 0;
    FloorId floor{0};
    ValueType type = ValueType::none;
};

/// What a node of a brain says of itself after a tick.
enum class Status : std::uint8_t {
    running,
    success,
    failure,
    skipped,  ///< It is as though it were not there.
};

/// As it is spelt in code.
std::string_view to_string(Status status);

/// What makes an opponent fun, and not unbeatable.
struct Temperament {
    double think_interval = 0;  ///< In seconds. With 0, it thinks in every update.
    double reaction_delay = 0;  ///< Seconds before it acts on a message, a first target or a first interest.
    double aim_error = 0;       ///< The most that an attack is off, to either side, in degrees.
};

}  // namespace wend
