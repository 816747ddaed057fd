#pragma once

#include "run.hpp"

/// Giving an order only changes the queue, since a brain may be running. The next think stops and starts what it must.
namespace wend::decide {

/// What an errand runs: one of the brain's orders, or else a step made for an action that was ordered directly.
class Work {
public:
    Work(const Program& program, const Errand& errand);
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;
    ~Work() = default;

    /// False if the program has nothing of that name that takes those arguments.
    explicit operator bool() const { return step_ != nullptr; }
    bool is_direct() const { return order_ == nullptr; }
    const Step& step() const { return *step_; }
    const baked::BrainOrder& order() const { return *order_; }

private:
    const Step* step_ = nullptr;
    const baked::BrainOrder* order_ = nullptr;
    std::array<Operand, most_parameters> operands_;
    baked::BrainNode node_;
    Step direct_;
};

void report_end(Society& society, std::uint32_t slot, const Errand& errand, BrainEventKind how);
OrderId give_order(Society& society, std::uint32_t slot, Name name, std::span<const Value> arguments, Queue where);
void drop_orders(Society& society, std::uint32_t slot);
std::size_t count_orders(const Society& society, std::uint32_t slot);

/// Null if there is none. It lasts until anyone is given an order.
const Errand* order_in_hand(const Run& run);

/// Brings what is running into line with the queue. False if that is now empty.
bool take_up_order(Run& run);
Status serve_order(Run& run);

/// The root, whose machines will go back to their states; or the order in hand, which stays in the queue.
void stop_everything(Run& run, std::string_view why);

}  // namespace wend::decide
