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

    /// False only for the default, which a refusal gives. Whether one has gone stale since is for its owner to say.
    constexpr explicit operator bool() const { return slot != no_index; }
    friend constexpr auto operator<=>(Handle, Handle) = default;
};

}  // namespace wend
