#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace wend {

template <class Signature>
class FunctionRef;

/// A borrowed lambda or other callable object. It allocates nothing, and must not outlive what it refers to.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable>
        requires(!std::is_same_v<std::remove_cvref_t<Callable>, FunctionRef> &&
                 std::is_invocable_r_v<Return, Callable&, Arguments...>)
    FunctionRef(Callable&& callable)
        : object_{const_cast<void*>(static_cast<const void*>(std::addressof(callable)))},
          call_{[](void* object, Arguments... arguments) -> Return {
              return (*static_cast<std::remove_reference_t<Callable>*>(object))(std::forward<Arguments>(arguments)...);
          }} {}

    explicit operator bool() const { return call_ != nullptr; }
    Return operator()(Arguments... arguments) const { return call_(object_, std::forward<Arguments>(arguments)...); }

private:
    void* object_ = nullptr;
    Return (*call_)(void*, Arguments...) = nullptr;
};

}  // namespace wend
