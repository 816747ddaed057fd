#pragma once

#include <optional>
#include <string>

#include <wend/base/value.hpp>
#include <wend/core/handle.hpp>

/// What `Brains` takes and gives. Times are in seconds of the game's time.
namespace wend {

using BrainId = Id<class Brain>;
using BoardId = Id<struct Board>;

/// An agent with a brain. What is left out of its temperament is as the brain says.
struct Thinker {
    BrainId brain{0};
    std::uint64_t user = 0;  ///< The game's own id, which each needs. It is `self`, and where messages are sent.
    BoardId board{0};        ///< Where its shared keys are. Those on one board are a squad.
    std::optional<double> think_interval{};
    std::optional<double> reaction_delay{};
    std::optional<double> aim_error{};
    bool is_traced = false;
};

using ThinkerHandle = Handle<Thinker>;

struct Message {
    Name name{};
    Value value{};
    Entity sender{};
    double delay = 0;  ///< Besides the receiver's reaction delay.
};

/// Tells one order from another. The default, which a refusal gives, tests false.
struct OrderId {
    std::uint64_t serial = 0;

    constexpr explicit operator bool() const { return serial != 0; }
    friend constexpr bool operator==(OrderId, OrderId) = default;
};

/// Where an order joins those that a thinker already has.
enum class Queue : std::uint8_t {
    back,
    front,    ///< The one in hand is stopped, and is resumed afterwards.
    instead,  ///< All the others are dropped.
};

enum class BrainEventKind : std::uint8_t {
    signal,  ///< The brain called `signal`.
    order_succeeded,
    order_failed,
    order_dropped,  ///< Each order ends in one of these three, unless its thinker is removed.
    unheeded,       ///< Nothing in the brain took a message.
    overran,        ///< A think, a message or an order was cut short by a limit of `BrainSettings`, which `name` names.
    impossible,     ///< The Bayesian network that `name` names was given evidence that has a probability of 0.
};

/// As it is spelt in code.
std::string_view to_string(BrainEventKind kind);

struct BrainEvent {
    BrainEventKind kind = BrainEventKind::signal;
    ThinkerHandle thinker;
    std::uint64_t user = 0;
    Name name;  ///< Of the signal, the order or the message.
    Value value;
    OrderId order;
};

/// Of each kind, the innermost that is running, or else nothing. The texts last until its brain is reloaded.
struct Doing {
    std::string_view order;
    std::string_view state;
    std::uint32_t colour = 0;  ///< That state's, as 0xRRGGBB.
    double time_in_state = 0;
    std::string_view goal;  ///< Or any option of a choice.
    std::string_view action;
    Status status = Status::running;  ///< What its last think gave.
};

/// One node of a thinker's brain, for a debugger.
struct NodeState {
    bool is_running = false;
    std::optional<double> score;  ///< Of an option that has a score or a weight: what that last came to.
};

enum class TraceKind : std::uint8_t {
    started,
    succeeded,
    failed,
    skipped,
    stopped,    ///< `why` is what took over.
    scored,     ///< `number` is its score or its weight.
    entered,    ///< A state. `why` is the transition.
    received,   ///< `why` is the message.
    planned,    ///< A step of a new plan.
    no_plan,    ///< `why` is the condition that nothing could meet.
    abandoned,  ///< A plan. `why` is the condition that no longer holds.
    judged,     ///< By a model: `number` is the strength of the rule, or the probability of the state, that `why` is.
};

/// The texts last until the thinker's brain is reloaded.
struct TraceEntry {
    TraceKind kind = TraceKind::started;
    ThinkerHandle thinker;
    double time = 0;
    std::uint32_t node = 0;  ///< Its place in the brain.
    std::uint32_t depth = 0;
    std::string_view what;  ///< The node's name, or else as it is written.
    std::string_view why;
    double number = 0;
    std::string_view file;
    std::uint32_t line = 0;
};

/// One line, indented by its depth.
std::string to_string(const TraceEntry& entry);

struct BrainSettings {
    std::uint64_t seed = 0;
    /// The most, in one think, of reads of arguments and ticks of a control's children. Only the game's own code can
    /// multiply those; after so many they fail.
    std::uint32_t most_steps = 1'000'000;
    std::uint32_t most_messages = 65'536;  ///< On their way at one time.
    std::uint32_t most_orders = 1024;      ///< For each thinker.
    /// For the searches of all planners in one update. Each is about the time of trying one task or one set of actions.
    std::uint64_t planning_steps = ~std::uint64_t{0};
};

}  // namespace wend
