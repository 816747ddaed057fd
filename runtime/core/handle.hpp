#pragma once

#include <wend/base/ids.hpp>

namespace wend {

class Archive;

/// Refers to something that comes and goes. Once that is gone the handle is stale, and every call given it says so,
/// even after its slot has been used again. A default handle is stale.
template <class Tag>
struct Handle {
    std::uint32_t slot = no_index;
    std::uint32_t generation = 0;

    friend constexpr bool operator==(Handle, Handle) = default;
};

}  // namespace wend
