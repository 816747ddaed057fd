#include "basics.hpp"

#include "orders.hpp"

namespace wend::decide {
namespace {

struct Nothing {};

struct Wait {
    void start(const Nothing& /*context*/, Call& call) { until = call.time() + call[0].number(); }
    Status tick(const Nothing& /*context*/, Call& call) const {
        return has_come(until, call.time()) ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(until); }

    double until = 0;
};

/// From the arguments `message`, `value` and `delay`, which start at `first`.
Message message_of(Call& call, std::size_t first) {
    return {call[first].name(), call[first + 1], call.self(), std::clamp(call[first + 2].number(), 0.0, 1e30)};
}

bool report_if_unsent(Run& run, bool is_sent) {
    if (!is_sent) run.society().report(BrainEventKind::overran, run.slot(), "most_messages");
    return is_sent;
}

bool send(Call& call) {
    Society& society = call.run().society();
    const Entity entity = call[0].entity();
    const Message message = message_of(call, 1);
    const ThinkerHandle to = society.find(entity.user);
    return society.contains(to) && report_if_unsent(call.run(), society.send(to, message));
}

void broadcast(Call& call) {
    const Message message = message_of(call, 0);
    report_if_unsent(call.run(), call.run().society().broadcast(call.run().header().board, message));
}

void signal(Call& call) {
    const Name name = call[0].name();
    call.run().society().report(BrainEventKind::signal, call.run().slot(), name, call[1]);
}

bool order(Call& call) {
    Society& society = call.run().society();
    const Entity entity = call[0].entity();
    const Name name = call[1].name();
    const std::array given{call[2], call[3], call[4]};
    const Queue where = call[5].flag() ? Queue::front : Queue::back;
    const std::span arguments{given.begin(), std::ranges::find(given, false, &Value::is_set)};
    const ThinkerHandle to = society.find(entity.user);
    return society.contains(to) && give_order(society, to.slot, name, arguments, where);
}

}  // namespace

void add_basics(Registry& registry) {
    using enum ValueType;
    static constexpr Nothing nothing;
    const Parameter value{"value", any, unset};
    const Parameter delay{"delay", number, 0};

    registry.action("succeed", {}, [](Call&) {}, "Succeeds.");
    registry.action("fail", {}, [](Call&) { return false; }, "Fails.");
    registry.action("idle", {}, [](Call&) { return Status::running; }, "Runs until it is interrupted.");
    registry.action<Wait>("wait", {{"seconds", number}}, &nothing, "Succeeds after a time.");
    registry.action("send", {{"to", entity}, {"message", name}, value, delay}, send,
                    "Sends a message. Fails if there is no such thinker.");
    registry.action("broadcast", {{"message", name}, value, delay}, broadcast,
                    "Sends a message to the others on its board.");
    registry.action("signal", {{"name", name}, value}, signal, "Gives the game an event.");
    registry.action("order",
                    {{"to", entity},
                     {"order", name},
                     {"first", any, unset},
                     {"second", any, unset},
                     {"third", any, unset},
                     {"in_front", flag, false}},
                    order, "Gives a thinker an order. Fails if it cannot take it.");
    registry.decision(
        "orders", {{"of", entity}},
        [](Call& call) {
            const Society& society = call.run().society();
            const ThinkerHandle thinker = society.find(call[0].entity().user);
            return society.contains(thinker) ? count_orders(society, thinker.slot) : 0;
        },
        "How many orders a thinker has yet to finish.");
}

}  // namespace wend::decide
