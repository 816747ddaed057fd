#pragma once

#include <vector>

#include <wend/core/canvas.hpp>
#include <wend/space/scene.hpp>

namespace wend {

class Propagation;

enum class HearingStatus : std::uint8_t {
    heard,
    source_blocked,    ///< The source is inside a solid wall, or outside the level.
    listener_blocked,  ///< Likewise the listener.
    out_of_range,      ///< There is no route within the range.
    sealed_off,        ///< There is no route at any range.
};

/// As it is spelt in code.
std::string_view to_string(HearingStatus status);

struct Heard {
    HearingStatus status = HearingStatus::sealed_off;
    double distance = infinity;  ///< The least, over all routes, of length plus the losses of what is passed through.
    Position seems_from;  ///< The last corner that the sound came round or link that it left, or else its source.
    Vec2 direction;       ///< The unit vector from the listener toward `seems_from`. Zero at the source itself.
    double loudness = 0;  ///< From 1 at the source to 0 at the end of its range.

    explicit operator bool() const { return status == HearingStatus::heard; }
};

/// Carries sounds through a scene by their truly shortest routes. A sound is heard where its distance is at most its
/// range. This owns its scratch memory, and stops allocating once warm; use one on each thread.
class Hearing {
public:
    /// `scene` must outlive this.
    explicit Hearing(const Scene& scene, Memory memory = default_memory());
    Hearing(Hearing&&) noexcept;
    Hearing& operator=(Hearing&&) noexcept;
    ~Hearing();

    /// One sound and one listener. It explores only toward the listener, and forgets any sound that was spread.
    Heard hear(const Position& source, const Position& listener, double range = infinity);

    /// One sound and many listeners, by one propagation that goes only where they are. It replaces the contents of
    /// `answers` with one for each, and likewise forgets any sound that was spread.
    void hear(const Position& source, std::span<const Position> listeners, double range,
              std::pmr::vector<Heard>& answers);

    /// For listeners who are not known yet, or for drawing: spread it once, then ask `at` for each.
    void spread(const Position& source, double range);
    Heard at(const Position& listener);

    /// The route behind the last answer of `hear` or `at`, from source to listener. Empty if that was not heard.
    void route(std::pmr::vector<Position>& points) const;

    /// Fills everywhere that the spread sound is heard.
    void draw_reach(FloorId floor, Canvas& canvas) const;

private:
    Owned<Propagation> sound_;
};

}  // namespace wend
