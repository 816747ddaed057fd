#pragma once

#include <initializer_list>
#include <vector>

#include <wend/core/memory.hpp>
#include <wend/decide/code.hpp>

namespace wend {

namespace decide {
struct Definition;
}

/// The parameters of something that is being registered: `{{"speed", ValueType::number, 1.0}, ...}`. They are copied.
using Parameters = std::initializer_list<Parameter>;

/// What a game lets its brains call, by name. It starts with `wait`, `send` and the others that every brain has. A name
/// that is registered again hides the earlier one from the brains that are bound afterwards.
class Registry {
public:
    explicit Registry(Memory memory = default_memory());
    Registry(Registry&&) noexcept;
    Registry& operator=(Registry&&) noexcept;
    ~Registry();

    /// `function(Call&)` is copied. If it gives a `Status`, it is called in each think until that is not `running`. If
    /// it gives nothing, or a `bool` for success, it is an *instant*, which effects may call too.
    template <class Function>
    void action(std::string_view name, Parameters parameters, Function function, std::string_view about = {}) {
        constexpr bool lasts = std::is_same_v<decide::ResultOf<Function>, Status>;
        static_assert(lasts || decide::type_of<decide::ResultOf<Function>>() <= ValueType::flag);
        add_function({name, lasts ? CallKind::action : CallKind::instant, {}, parameters, about}, std::move(function));
    }

    /// Each run of it is a new `T`, kept in the thinker's own block. Of these, it needs only `tick`:
    ///
    ///     void start(Context&, Call&);     // or a Status, to end at once; otherwise a tick follows in the same think
    ///     Status tick(Context&, Call&);
    ///     void stop(Context&, Call&);      // once for each start, however it ended
    ///     bool receive(Context&, Call&, const Message&);   // true if it took the message
    ///     void fields(Archive&);           // without it, a snapshot holds its plain bytes, and a hash leaves it out
    template <class T, class Context>
    void action(std::string_view name, Parameters parameters, Context* context, std::string_view about = {}) {
        add({name, CallKind::action, {}, parameters, about}, decide::Methods<T, Context, false>::code(context), {});
    }

    /// `function(Call&)` gives anything that a `Value` can hold.
    template <class Function>
    void decision(std::string_view name, Parameters parameters, Function function, std::string_view about = {}) {
        static_assert(decide::type_of<decide::ResultOf<Function>>() != ValueType::none);
        add_function({name, CallKind::decision, {}, parameters, about}, std::move(function));
    }

    /// As an action, but it has children, and each thinker keeps its `T` from one run to the next.
    template <class T, class Context>
    void control(std::string_view name, Parameters parameters, Context* context, std::string_view about = {}) {
        add({name, CallKind::control, {}, parameters, about}, decide::Methods<T, Context, true>::code(context), {});
    }

    /// For trying a brain without its game. It takes any arguments; as a decision it gives `answer`, and as an action,
    /// if that is not set, it runs for ever.
    void stand_in(std::string_view name, const Value& answer);

    /// All that are not hidden, in the order registered. They point into this.
    std::vector<Signature> signatures() const;
    /// The same as the text of a NAME.registry.json, for `wend check` and the editor.
    std::string to_json() const;

    /// For Wend's own modules.
    std::span<const decide::Definition* const> definitions() const;

private:
    template <class Function>
    void add_function(Signature signature, Function function) {
        signature.gives = decide::type_of<decide::ResultOf<Function>>();
        auto kept = std::allocate_shared<Function>(std::pmr::polymorphic_allocator<>{memory()}, std::move(function));
        add(signature, decide::code_of_function(kept.get()), kept);
    }
    decide::Definition& add(const Signature& signature, const decide::Code& code, std::shared_ptr<void> owner);
    Memory memory() const;

    struct State;
    Owned<State> state_;
};

}  // namespace wend
