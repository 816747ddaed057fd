#pragma once

#include <wend/decide/brain.hpp>
#include <wend/decide/plan.hpp>
#include <wend/decide/registry.hpp>

namespace wend {

namespace decide {
struct Society;
}

/// Thinkers, and the brains that they share. The game's actions may call anything here but `update`, `think` and
/// `reload`. Each call that returns a `bool` gives false, and does nothing, if a handle is stale, an id is not one of
/// this one's, or a number is not finite or is negative.
class Brains {
public:
    /// `registry` must outlive this, and stay where it is. Actions that are running when this ends are not stopped.
    explicit Brains(const Registry& registry, Memory memory = default_memory());
    Brains(const Registry& registry, const BrainSettings& settings, Memory memory = default_memory());
    Brains(Brains&&) noexcept;
    Brains& operator=(Brains&&) noexcept;
    ~Brains();

    /// Looks up all that the brain calls. The error names the first that is missing or does not fit, and its line.
    Result<BrainId> bind(const Brain& brain);
    /// Gives every thinker of one brain another. Each stops what it is doing, and keeps its orders, the keys whose
    /// names and types still fit, and the states that still have their names. On an error nothing changes.
    Result<void> reload(BrainId id, const Brain& brain);

    /// Gives a stale handle for input that is refused as above. Its first think is staggered against the others'.
    ThinkerHandle add(const Thinker& thinker);
    /// Stops what it is doing; or if a brain is running, as soon as that is over.
    bool remove(ThinkerHandle thinker);
    bool contains(ThinkerHandle thinker) const;
    std::size_t size() const;
    /// One that was added with this id, or a stale handle.
    ThinkerHandle find(std::uint64_t user) const;

    /// Moves time on by `dt`. Then messages that are due are delivered, thinkers that are due think, and the messages
    /// that those sent are delivered. It gives what has happened since the last update, until the next.
    std::span<const BrainEvent> update(double dt);
    /// One think, out of turn, as for a game with turns. False, too, while a brain is running.
    bool think(ThinkerHandle thinker);
    /// It thinks in the next update, whether or not it is due.
    bool wake(ThinkerHandle thinker);
    double time() const;

    /// Not set, if its brain has no such key.
    Value get(ThinkerHandle thinker, Name key) const;
    /// False, too, if there is no such key or the type does not fit.
    bool set(ThinkerHandle thinker, Name key, const Value& value);
    bool set_temperament(ThinkerHandle thinker, const Temperament& temperament);
    Temperament temperament(ThinkerHandle thinker) const;

    /// What it has learnt in a Bayesian network, as `BayesNet::counts`, to read or to change. It lasts until a reload.
    std::span<double> counts(ThinkerHandle thinker, Name network);

    /// Board 0 is there from the start. Each has the shared keys of every brain that is bound.
    BoardId add_board();
    bool join(ThinkerHandle thinker, BoardId board);
    Value get(BoardId board, Name key) const;
    bool set(BoardId board, Name key, const Value& value);

    /// Messages arrive in order of time, and then of sending. False, too, if there are too many on their way.
    bool send(ThinkerHandle to, const Message& message);
    /// To everyone on the board but the sender.
    bool broadcast(BoardId to, const Message& message);

    /// One of its brain's orders, or any action or instant. A thinker that has orders does them in place of its root.
    /// It is refused, too, if there is none of that name, the arguments do not fit, or it has too many.
    OrderId order(ThinkerHandle thinker, Name order, std::initializer_list<Value> arguments = {},
                  Queue where = Queue::back);
    OrderId order(ThinkerHandle thinker, Name order, std::span<const Value> arguments, Queue where = Queue::back);
    bool drop_orders(ThinkerHandle thinker);
    std::size_t orders(ThinkerHandle thinker) const;

    Doing doing(ThinkerHandle thinker) const;
    /// The one at that place in its brain, as in a `TraceEntry`.
    NodeState node(ThinkerHandle thinker, std::uint32_t node) const;
    /// Lines for a person: what is running, the scores of the choices among that, and the keys.
    std::string explain(ThinkerHandle thinker) const;
    /// One for each planner in its brain, running or not.
    std::vector<Plan> plans(ThinkerHandle thinker) const;
    /// Likewise, but what each would find now, from its keys as they stand. It runs no sensors and changes nothing.
    std::vector<Plan> try_plans(ThinkerHandle thinker);
    bool set_traced(ThinkerHandle thinker, bool is_traced);
    /// What the traced thinkers did in the last update, and since.
    std::span<const TraceEntry> trace() const;
    /// The text of a name that any bound brain or the registry has, or else nothing.
    std::string_view spelling(Name name) const;

    /// For a `Snapshot`. Restoring stops and starts no action: each goes on from its saved state.
    void fields(Archive& archive);

private:
    Owned<decide::Society> society_;
};

}  // namespace wend
