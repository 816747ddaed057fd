#pragma once

#include <optional>
#include <span>
#include <utility>

#include <wend/decide/brain_types.hpp>

namespace wend {

/// A light state machine, written in code. Its states are the values of an enum, counted from 0, and what they do is a
/// table that any number of owners share. It holds no pointers, so it is saved by copying.
template <class Owner, class StateId>
class StateMachine {
public:
    /// Any of these may be null.
    struct State {
        void (*enter)(Owner&, StateMachine&) = nullptr;
        void (*update)(Owner&, StateMachine&, double dt) = nullptr;
        void (*exit)(Owner&, StateMachine&) = nullptr;
        bool (*receive)(Owner&, StateMachine&, const Message&) = nullptr;  ///< True if it took the message.
    };

    struct States {
        std::span<const State> each{};  ///< In the order of the enum.
        State global{};  ///< It is updated before the current one, and is offered what that does not take.
    };

    explicit StateMachine(StateId start = {}) : current_{start}, previous_{start} {}

    StateId current() const { return current_; }
    StateId previous() const { return previous_; }
    double time_in_state() const { return time_in_state_; }

    /// The change is made when the state's function returns; or from outside, or from `enter` or `exit`, in the next
    /// update. So a circle of states cannot hang it.
    void change(StateId to) { next_ = to; }
    void revert() { change(previous_); }

    void update(const States& states, Owner& owner, double dt) {
        begin(states, owner);
        time_in_state_ += dt;
        if (states.global.update) states.global.update(owner, *this, dt);
        settle(states, owner);
        if (const auto work = state(states).update) work(owner, *this, dt);
        settle(states, owner);
    }

    bool receive(const States& states, Owner& owner, const Message& message) {
        begin(states, owner);
        const auto offer = [&](const State& to) { return to.receive && to.receive(owner, *this, message); };
        const bool is_taken = offer(state(states)) || offer(states.global);
        settle(states, owner);
        return is_taken;
    }

private:
    State state(const States& states) const {
        const auto index = static_cast<std::size_t>(current_);
        return index < states.each.size() ? states.each[index] : State{};
    }

    void begin(const States& states, Owner& owner) {
        if (std::exchange(has_begun_, true)) return;
        if (states.global.enter) states.global.enter(owner, *this);
        if (const auto enter = state(states).enter) enter(owner, *this);
    }

    void settle(const States& states, Owner& owner) {
        const std::optional<StateId> to = std::exchange(next_, std::nullopt);
        if (!to) return;
        if (const auto exit = state(states).exit) exit(owner, *this);
        previous_ = std::exchange(current_, *to);
        time_in_state_ = 0;
        if (const auto enter = state(states).enter) enter(owner, *this);
    }

    StateId current_;
    StateId previous_;
    std::optional<StateId> next_;
    bool has_begun_ = false;
    double time_in_state_ = 0;
};

}  // namespace wend
