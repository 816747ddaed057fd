#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace wend {

template <class Signature>
class FunctionRef;

/// A function, or a borrowed lambda or other callable object, which it must not outlive. It allocates nothing.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable>
        requires(!std::is_same_v<std::remove_cvref_t<Callable>, FunctionRef> &&
                 std::is_invocable_r_v<Return, Callable&, Arguments...>)
    FunctionRef(Callable&& callable) {
        using Function = std::remove_pointer_t<std::decay_t<Callable>>;
        if constexpr (std::is_function_v<Function>) {
            target_.function = reinterpret_cast<void (*)()>(+callable);
            call_ = [](Target target, Arguments... arguments) -> Return {
                return reinterpret_cast<Function*>(target.function)(std::forward<Arguments>(arguments)...);
            };
        } else {
            target_.object = const_cast<void*>(static_cast<const void*>(std::addressof(callable)));
            call_ = [](Target target, Arguments... arguments) -> Return {
                return (*static_cast<std::remove_reference_t<Callable>*>(target.object))(
                    std::forward<Arguments>(arguments)...);
            };
        }
    }

    explicit operator bool() const { return call_ != nullptr; }
    Return operator()(Arguments... arguments) const { return call_(target_, std::forward<Arguments>(arguments)...); }

private:
    union Target {
        void* object;
        void (*function)();
    };

    Target target_{nullptr};
    Return (*call_)(Target, Arguments...) = nullptr;
};

}  // namespace wend
