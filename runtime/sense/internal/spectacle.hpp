#pragma once

#include <wend/space/internal/mesh_walk.hpp>

#include "cast.hpp"

namespace wend {

/// Something that may be seen, for as long as the scene stays as it is. Its light and its place in the mesh are worked
/// out once, and only if someone needs them.
class Spectacle {
public:
    Spectacle(const Cast& cast, const LiveSource& source);
    Spectacle(const Cast& cast, const Actor& actor);

    /// The quick part of `seen_by`.
    bool is_in_a_view_of(const Eye& eye) const;
    /// `Reason::noticed`, or else the first of the reasons from `out_of_range` to `blocked`.
    Reason seen_by(const Eye& eye);
    Verdict verdict_of(std::uint32_t slot);

private:
    Vec2 in_frame_of(const Eye& eye) const;
    double light();
    bool is_in_a_blocker();
    Reason face_seen_by(const Eye& eye, bool needs_no_light) const;

    const Cast& cast_;
    Position at_;
    double range_ = infinity;
    double radius_ = 0;
    bool needs_light_ = true;
    StoppedBy stopped_by_ = StoppedBy::opaque;
    std::optional<double> light_;
    std::optional<Spot> spot_;
    std::optional<BlockerHandle> blocker_;  ///< The opaque one that it is in, or the default.
};

}  // namespace wend
