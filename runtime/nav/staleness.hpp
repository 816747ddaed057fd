#pragma once

#include <wend/nav/path.hpp>
#include <wend/space/scene.hpp>

namespace wend {

enum class StaleReason : std::uint8_t {
    none,
    door_closed,  ///< A door that was open. One that the path counts on the agent opening is no news.
    link_off,
    area_closed,
    blocker,       ///< One is nearer to the path than 99.5% of the agent's radius.
    cost_changed,  ///< An area on the path costs more or less than it did. The path can still be walked.
    door_opened,   ///< One that a platformer was to stand on.
};

/// The reason as it is spelt in code.
std::string_view to_string(StaleReason reason);

/// What has overtaken a path, and where. It tests true if anything has. Only the id that the reason speaks of is set.
struct Staleness {
    StaleReason reason = StaleReason::none;
    std::uint32_t leg = 0;
    DoorId door;
    LinkId link;
    AreaId area;
    BlockerHandle blocker;

    explicit operator bool() const { return reason != StaleReason::none; }
};

/// Whether the scene has changed under what is left of a path from the mesh or the graph: `leg`, less the length
/// `covered` of it, and all later legs. It names the first leg that is barred or, with none, the first whose cost has
/// changed. Changes elsewhere do not count, even one that opens a shorter way.
/// It takes constant time while `path.revision` is the scene's, and never allocates.
Staleness staleness(const Scene& scene, const Path& path, std::size_t leg = 0, double covered = 0);

}  // namespace wend
