#include <wend/base/maths.hpp>

#include "nodes.hpp"

namespace wend::decide {
namespace {

using baked::Op;

bool is_vector(const Value& value) {
    return value.type == ValueType::vector;
}

bool are_whole(const Value& a, const Value& b) {
    return a.type <= ValueType::integer && b.type <= ValueType::integer;
}

bool are_numeric(ValueType a, ValueType b) {
    return a != ValueType::none && a <= ValueType::number && b <= ValueType::number;
}

Vec2 point_of(const Value& value) {
    return value.vector().point();
}

/// A direction is on the first floor, so a place plus a direction stays on the place's.
Value placed(Vec2 point, const Value& a, const Value& b = {}) {
    return on_floor(point, std::max(a.floor, b.floor));
}

bool is_less(const Value& a, const Value& b) {
    return are_whole(a, b) ? a.integer() < b.integer() : a.number() < b.number();
}

/// Integers wrap.
Value combine(const Value& a, const Value& b, auto operation) {
    if (are_whole(a, b)) return static_cast<std::int64_t>(operation(a.bits, b.bits));
    return operation(a.number(), b.number());
}

/// It has the sign of the divisor, so that counting down wraps as counting up does.
Value remainder_of(const Value& a, const Value& b) {
    const auto wrapped = [](auto rest, auto divisor) {
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    };
    if (!are_whole(a, b)) return wrapped(std::fmod(a.number(), b.number()), b.number());
    return b.integer() == 0 || b.integer() == -1 ? 0 : wrapped(a.integer() % b.integer(), b.integer());
}

Value apply(Op op, const Value& a, const Value& b, const Value& c) {
    switch (op) {
        case Op::then: return b;
        case Op::negate_flag: return !a.flag();
        case Op::equal: return a == b;
        case Op::less: return is_less(a, b);
        case Op::at_most: return !is_less(b, a);
        case Op::negate: return is_vector(a) ? placed(-point_of(a), a) : combine(0, a, std::minus{});
        case Op::add: return is_vector(a) ? placed(point_of(a) + point_of(b), a, b) : combine(a, b, std::plus{});
        case Op::subtract: return is_vector(a) ? placed(point_of(a) - point_of(b), a, b) : combine(a, b, std::minus{});
        case Op::multiply:
            if (is_vector(a)) return placed(point_of(a) * b.number(), a);
            return is_vector(b) ? placed(point_of(b) * a.number(), b) : combine(a, b, std::multiplies{});
        case Op::divide: return is_vector(a) ? placed(point_of(a) / b.number(), a) : Value{a.number() / b.number()};
        case Op::remainder: return remainder_of(a, b);
        case Op::min: return is_less(b, a) ? b : a;
        case Op::max: return is_less(a, b) ? b : a;
        case Op::clamp: return is_less(a, b) ? b : is_less(c, a) ? c : a;
        case Op::abs: return is_less(a, 0) ? combine(0, a, std::minus{}) : a;
        case Op::floor: return (are_whole(a, a) ? a : Value{std::floor(a.number())}).integer();
        case Op::round: return (are_whole(a, a) ? a : Value{std::round(a.number())}).integer();
        case Op::sqrt: return std::sqrt(a.number());
        case Op::lerp:
            if (is_vector(a)) return placed(lerp(point_of(a), point_of(b), c.number()), a, b);
            return a.number() + (b.number() - a.number()) * c.number();
        case Op::vector: return Position{a.number(), b.number(), FloorId{static_cast<std::uint32_t>(c.integer())}};
        case Op::x: return a.vector().x;
        case Op::y: return a.vector().y;
        case Op::length: return length(point_of(a));
        case Op::distance: return a.floor == b.floor ? distance(point_of(a), point_of(b)) : infinity;
        case Op::normalized: return normalized(point_of(a));
        case Op::turned: return rotated(point_of(a), direction_at(b.number() * (pi / 180)));
        case Op::dot: return dot(point_of(a), point_of(b));
        default: return {};
    }
}

}  // namespace

Value Run::evaluate(TermId term) {
    if (!term) return {};
    const auto& [op, type, index, a, b, c] = program_.tables.terms[term];
    switch (op) {
        case Op::constant:
        case Op::loose: return program_.tables.constants[index];
        case Op::key: return get(&program_.keys[index]);
        case Op::assign:
            // Only what is of unknown type, such as a message, can fail to fit.
            if (const Value value = evaluate(a);
                program_.keys[index].takes(value) || are_numeric(value.type, program_.keys[index].type))
                put(program_.keys[index], value);
            return {};
        case Op::call: return ask(program_.sites[index]);
        case Op::time_in_state: return now() - memory<MachineMemory>(program_.steps[index]).entered + rounding_of_time;
        case Op::succeeded: return outcome_of_state(*this, program_.steps[index]) == Status::success;
        case Op::failed: return outcome_of_state(*this, program_.steps[index]) == Status::failure;
        case Op::done: return outcome_of_state(*this, program_.steps[index]) != Status::running;
        case Op::time: return now();
        case Op::dt: return dt();
        case Op::self: return Entity{header().user};
        case Op::message: return message ? message->value : Value{};
        case Op::sender: return message ? message->sender : Entity{};
        case Op::choose: return evaluate(holds(a) ? b : c);
        case Op::both: return holds(a) && holds(b);
        case Op::either: return holds(a) || holds(b);
        case Op::chance: {
            const double likelihood = number(a);
            return header().rng.unit() < likelihood;
        }
        case Op::random: {
            const double least = number(a);
            const double most = b ? number(b) : 1;
            return Value{least + (most - least) * header().rng.unit()}.as(ValueType::number);
        }
        default: {
            const Value first = evaluate(a);
            const Value second = b ? evaluate(b) : Value{};
            const Value result = apply(op, first, second, c ? evaluate(c) : Value{});
            return result.type == ValueType::flag ? result : result.as(ValueType::any);
        }
    }
}

}  // namespace wend::decide
