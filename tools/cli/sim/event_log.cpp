#include "event_log.hpp"

#include "json_line.hpp"

namespace wend::cli {
namespace {

/// It is printed at the end of the expression that makes it, by `print`.
class EventLine {
public:
    EventLine(const sandbox::Game& game, std::string_view from, std::string_view what, Entity who) : game_{game} {
        json_.key("tick").value(game.world().ticks());
        text("from", from).text("event", what).entity("who", who);
        if (who.user < game.lives().size()) text("name", game.spawn_of(who).name);
    }

    /// Each of these leaves out what is empty, nobody, zero or none.
    EventLine& text(std::string_view key, std::string_view value) {
        if (!value.empty()) json_.key(key).value(value);
        return *this;
    }
    EventLine& entity(std::string_view key, Entity who) {
        if (who) json_.key(key).value(who.user);
        return *this;
    }
    EventLine& number(std::string_view key, double value) {
        if (value != 0) json_.key(key).value(value);
        return *this;
    }
    EventLine& place(std::string_view key, const std::optional<Position>& at) {
        if (at) json_.key(key).value(game_.world().level(), *at);
        return *this;
    }
    template <class T>
    EventLine& thing(std::string_view key, Id<T> id) {
        return id ? text(key, game_.world().level()[id].name) : *this;
    }

    void print() { json_.print(); }

private:
    const sandbox::Game& game_;
    JsonLine json_;
};

}  // namespace

void print_events(const sandbox::Game& game) {
    const auto& [senses, brains, crowd, troupe, triggers, searches] = game.world_events();
    const auto line = [&](Subsystem from, auto kind, std::uint64_t user) {
        return EventLine{game, to_string(from), to_string(kind), {user}};
    };
    for (const SenseEvent& x : senses) {
        line(Subsystem::senses, x.kind, x.user)
            .thing("interest", x.interest.kind)
            .text("role", x.interest.role == Role::none ? "" : to_string(x.interest.role))
            .entity("target", x.target == ActorHandle{} ? Entity{} : Entity{x.target_user})
            .print();
    }
    for (const BrainEvent& x : brains)
        line(Subsystem::brains, x.kind, x.user).text("word", game.world().brains().spelling(x.name)).print();
    for (const CrowdEvent& x : crowd)
        line(Subsystem::crowd, x.kind, x.user).thing("door", x.door).thing("link", x.link).print();
    for (const TroupeEvent& x : troupe)
        line(Subsystem::troupe, x.kind, x.user)
            .entity("target", x.target)
            .thing("door", x.door)
            .thing("switch", x.lever)
            .print();
    for (const TriggerEvent& x : triggers) {
        line(Subsystem::triggers, x.kind, x.user).thing("trigger", x.id).thing("kind", x.trigger_kind).print();
    }
    for (const SearchEvent& x : searches)
        line(Subsystem::searches, x.path.status, x.user).number("cost", x.path.cost).print();
    for (const sandbox::Event& x : game.events())
        EventLine{game, "rules", x.what, x.who}.entity("by", x.by).number("amount", x.amount).place("at", x.at).print();
}

}  // namespace wend::cli
