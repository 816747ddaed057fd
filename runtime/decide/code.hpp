#pragma once

#include <new>
#include <type_traits>

#include <wend/base/signature.hpp>
#include <wend/core/archive.hpp>
#include <wend/decide/call.hpp>

/// How a `Registry` turns the game's lambdas and classes into plain functions. A game need not look here.
namespace wend::decide {

struct Code {
    void* context = nullptr;
    /// An action's or a control's. `start` includes its first tick.
    Status (*start)(void* context, void* state, Call&) = nullptr;
    Status (*tick)(void* context, void* state, Call&) = nullptr;
    void (*stop)(void* context, void* state, Call&) = nullptr;
    bool (*receive)(void* context, void* state, Call&, const Message&) = nullptr;
    void (*construct)(void* state) = nullptr;
    void (*fields)(void* state, Archive&) = nullptr;
    std::uint32_t state_size = 0;
    /// A decision's or an instant's.
    Value (*answer)(void* context, Call&) = nullptr;
};

template <class Function>
using ResultOf = std::remove_cvref_t<std::invoke_result_t<Function&, Call&>>;

template <class Given>
constexpr ValueType type_of() {
    if constexpr (std::is_void_v<Given> || std::is_same_v<Given, Status>) {
        return ValueType::none;
    } else if constexpr (std::is_same_v<Given, Value>) {
        return ValueType::any;
    } else if constexpr (std::is_convertible_v<Given, std::string_view>) {
        return ValueType::name;
    } else {
        return Value{Given{}}.type;
    }
}

template <class Function>
Code code_of_function(Function* function) {
    Code code{.context = static_cast<void*>(function)};
    if constexpr (std::is_same_v<ResultOf<Function>, Status>) {
        code.start =
            code.tick = [](void* context, void*, Call& call) { return (*static_cast<Function*>(context))(call); };
    } else {
        code.answer = [](void* context, Call& call) -> Value {
            if constexpr (std::is_void_v<ResultOf<Function>>) {
                (*static_cast<Function*>(context))(call);
                return true;
            } else {
                return (*static_cast<Function*>(context))(call);
            }
        };
    }
    return code;
}

template <class T, class Context, bool is_control>
struct Methods {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 8, "its state is kept, and saved, as plain bytes");

    static T& self(void* state) { return *std::launder(static_cast<T*>(state)); }
    static Context& game(void* context) { return *static_cast<Context*>(context); }

    static void construct(void* state) { ::new (state) T{}; }
    static Status tick(void* context, void* state, Call& call) { return self(state).tick(game(context), call); }

    static Status start(void* context, void* state, Call& call) {
        if constexpr (!is_control) construct(state);
        if constexpr (requires {
                          { self(state).start(game(context), call) } -> std::same_as<Status>;
                      }) {
            const Status status = self(state).start(game(context), call);
            if (status != Status::running) return status;
        } else if constexpr (requires { &T::start; } || requires { self(state).start(game(context), call); }) {
            static_assert(std::is_void_v<decltype(self(state).start(game(context), call))>);
            self(state).start(game(context), call);
        }
        return tick(context, state, call);
    }

    static Code code(Context* context) {
        Code code{.context = const_cast<std::remove_const_t<Context>*>(context),
                  .start = start,
                  .tick = tick,
                  .construct = construct,
                  .state_size = sizeof(T)};
        if constexpr (requires { &T::stop; } || requires(T it, Call& call) { it.stop(*context, call); }) {
            code.stop = [](void* given, void* state, Call& call) { self(state).stop(game(given), call); };
        }
        if constexpr (
            requires { &T::receive; } || requires(T it, Call& call) { it.receive(*context, call, Message{}); }) {
            code.receive = [](void* given, void* state, Call& call, const Message& message) -> bool {
                return self(state).receive(game(given), call, message);
            };
        }
        if constexpr (requires { &T::fields; } || requires(T it, Archive& archive) { it.fields(archive); }) {
            code.fields = [](void* state, Archive& archive) { self(state).fields(archive); };
        }
        return code;
    }
};

}  // namespace wend::decide
