#pragma once

#include <vector>

#include <wend/baked/internal/store.hpp>
#include <wend/base/result.hpp>
#include <wend/base/value.hpp>

#include "domain.hpp"

/// A baked brain: one table of nodes, whatever its kinds, and one of the terms of its expressions. Enumerators are
/// stored by number, so new ones go at the end.
namespace wend::baked {

inline constexpr std::size_t most_brain_nodes = 65'535;
inline constexpr std::size_t most_brain_keys = 4096;
inline constexpr std::size_t most_terms = 500'000;
inline constexpr std::size_t most_options = 256;
inline constexpr std::size_t most_models = 256;
inline constexpr std::size_t most_order_parameters = 8;
inline constexpr std::size_t deepest_node = 128;
inline constexpr std::size_t deepest_term = 256;

struct BrainKey {
    std::string_view name;
    ValueType type = ValueType::any;
    bool is_shared = false;
    Value start;
};

// clang-format off
enum class Op : std::uint8_t {
    constant,  ///< `index` is its place among the constants.
    loose,     ///< Imported text: that constant is how it reads, and the next is it as a name.
    key,       ///< `index` is the key's.
    assign,    ///< Likewise.
    call,      ///< `index` is the site's.
    time_in_state, succeeded, failed, done,  ///< `index` is a machine's.
    time, dt, self, message, sender,
    then, choose, both, either, negate_flag,
    equal, less, at_most,
    negate, add, subtract, multiply, divide, remainder,
    min, max, clamp, abs, floor, round, sqrt, lerp,
    vector, x, y, length, distance, normalized, dot,
    random, chance,
    turned,
};
// clang-format on
inline constexpr Op last_op = Op::turned;

/// Its operands come before it in the table, and no term is an operand twice, so evaluation is linear.
struct Term {
    Op op = Op::constant;
    ValueType type = ValueType::any;
    std::uint32_t index = 0;
    TermId a;
    TermId b;
    TermId c;
};

struct Argument {
    std::string_view name;  ///< Empty if it goes by its place.
    TermId value;
    std::uint32_t input = 0;  ///< For a model: the place of its input or its variable.
};

/// Where in the source something was written. The file is its name alone.
struct Line {
    std::uint32_t file = 0;
    std::uint32_t number = 0;
};

/// A call of one of the brain's models; or of something of the game's, which is looked up on binding.
struct CallSite {
    std::string_view name;
    std::span<const Argument> arguments;
    bool is_in_effect = false;
    Line line;
    ModelUse use;
};

/// What each does with `term`, `other` and `flag`. Those that wrap one child have an `outcome` where it says so.
enum class NodeKind : std::uint8_t {
    call,           ///< `term` is a call.
    check,          ///< It succeeds if `term` holds.
    effect,         ///< It evaluates `term`, and succeeds.
    sequence,       ///< With `flag`, it lets a think pass between children that end at once.
    selector,       ///< Likewise.
    parallel,       ///< It needs `term` successes, and ends at `other` failures. With `flag`, it waits for all.
    branch,         ///< Its children are a condition, a then and perhaps an else.
    random,         ///< Of options. `term` is how quickly it learns.
    best,           ///< Of options. `term` is its inertia. With `flag`, it never ends.
    option,         ///< `term` is its score or weight, and `other` how long it rests after a failure.
    machine,        ///< Of states. With `flag`, the last is the global one.
    state,          ///< With `flag`, its first child runs once. The rest run in every think.
    control,        ///< `term` is a call.
    invert,         ///< This and all as far as `scope` have one child.
    force,          ///< To `outcome`.
    repeat,         ///< `term` times.
    retry,          ///< Likewise.
    until_failure,  ///< It starts its child again in the think after a success.
    cooldown,       ///< For `term` seconds.
    timeout,        ///< Likewise.
    delay,          ///< Likewise.
    once,           ///< Later it is skipped; or with `flag`, gives the same result.
    when,           ///< It starts only if `term` holds, and otherwise gives `outcome`.
    as_long_as,     ///< Likewise, in every think.
    scope,          ///< It has hooks and handlers.
    planner,        ///< Of options, which are its operators. With `flag`, it ends when its plan does.
};
inline constexpr NodeKind last_node_kind = NodeKind::planner;

constexpr bool is_wrapper(NodeKind kind) {
    return kind >= NodeKind::invert && kind <= NodeKind::scope;
}

enum class Mode : std::uint8_t {
    plain,
    reactive,  ///< It decides afresh in every think.
    memory,    ///< It keeps its place when it is interrupted. For a machine, that is history.
};

struct Handler {
    Name message;
    TermId condition;
    TermId effect;
};

/// Effects, any of which may be missing. Of the three ends, one runs before `exit`.
struct Hooks {
    TermId enter;
    TermId exit;
    TermId on_success;
    TermId on_failure;
    TermId on_interrupt;
};

enum class Heading : std::uint8_t { remain, state, previous, restart, succeed, fail };

struct Destination {
    Heading heading = Heading::remain;
    BrainNodeId state;
};

struct Transition {
    Name message;  ///< If there is one, it is tried only when that comes.
    TermId condition;
    TermId effect;
    Destination if_true;
    Destination if_false;
    std::string_view text;  ///< Its condition, as written.
    std::string_view text_if_false;
};

struct BrainNode {
    NodeKind kind = NodeKind::check;
    Mode mode = Mode::plain;
    Status outcome = Status::failure;
    bool flag = false;
    std::uint32_t size = 1;  ///< It and its descendants, which follow it.
    TermId term;
    TermId other;
    Hooks hooks;
    std::span<const Handler> handlers;
    std::span<const Transition> transitions;  ///< A machine's are from any state.
    BrainNodeId start;                        ///< A machine's.
    std::uint32_t colour = 0;                 ///< A state's, as 0xRRGGBB.
    std::uint32_t domain = 0;                 ///< A planner's.
    std::string_view label;
    Line line;
};

/// Something that a thinker can be told to do. Its arguments are put in keys.
struct BrainOrder {
    std::string_view name;
    BrainNodeId root;
    std::span<const BrainKeyId> parameters;
    std::uint32_t required = 0;  ///< Those after so many may be left out, and take their keys' starts.
};

struct Brain {
    std::string_view name;
    Temperament temperament;
    Table<BrainKey> keys;
    Table<BrainNode> nodes;  ///< The root's tree, and then each order's.
    Table<Term> terms;
    std::span<const Value> constants;
    std::span<const CallSite> sites;
    std::span<const Handler> handlers;
    std::span<const BrainOrder> orders;
    std::span<const std::string_view> spellings;  ///< Of every name in it.
    std::span<const std::string_view> files;
    std::span<const Fuzzy> fuzzy;
    std::span<const Bayes> bayes;
    std::span<const Neural> neural;
    std::span<const Domain> domains;

    std::uint64_t fingerprint = 0;  ///< Of all the above, once it has been read.
};

/// Decodes and validates a file. The result points into `store`, not into `bytes`.
Result<Brain> read_brain(std::span<const std::byte> bytes, Store& store) noexcept;
std::vector<std::byte> write_brain(const Brain& brain);

/// Once this passes, no think reads out of bounds or fails to end. It throws a `Flaw`.
void validate(const Brain& brain, std::pmr::memory_resource* memory);

}  // namespace wend::baked
