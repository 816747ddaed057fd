#pragma once

#include <memory>
#include <memory_resource>
#include <utility>

namespace wend {

/// Where an object gets all its memory from. It must outlive the object.
using Memory = std::pmr::memory_resource*;

inline Memory default_memory() {
    return std::pmr::get_default_resource();
}

template <class T>
struct ReturnToMemory {
    Memory memory = nullptr;
    void operator()(T* object) const { std::pmr::polymorphic_allocator<>{memory}.delete_object(object); }
};

/// Sole ownership of an object that lives in a `Memory`.
template <class T>
using Owned = std::unique_ptr<T, ReturnToMemory<T>>;

template <class T, class... Arguments>
Owned<T> make_owned(Memory memory, Arguments&&... arguments) {
    return {std::pmr::polymorphic_allocator<>{memory}.new_object<T>(std::forward<Arguments>(arguments)...), {memory}};
}

}  // namespace wend
