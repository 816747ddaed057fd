#include "staleness.hpp"

#include "internal/berth.hpp"
#include "internal/side/legs.hpp"

namespace wend {
namespace {

/// The entries of a path's doors or areas, from a leg on.
template <class Entry>
std::span<const Entry> from_leg(const std::pmr::vector<Entry>& entries, std::uint32_t leg) {
    return {std::ranges::lower_bound(entries, leg, {}, &Entry::leg), entries.end()};
}

/// Each kind of change is looked for only on the legs before the first that is known to be barred.
class Inspection {
public:
    Inspection(const Scene& scene, const Path& path, std::uint32_t leg, double covered)
        : scene_{scene},
          path_{path},
          first_{leg},
          end_{static_cast<std::uint32_t>(path.legs.size())},
          covered_{covered} {}

    Staleness run() {
        check_doors();
        check_links();
        check_areas();
        check_trapdoors();
        if (!scene_.blockers().empty()) path_.is_for_platformer ? check_side_blockers() : check_blockers();
        return found_;
    }

private:
    double covered_of(std::uint32_t leg) const { return leg == first_ ? covered_ : 0; }
    void bar(const Staleness& why) {
        found_ = why;
        end_ = why.leg;
    }

    void check_doors() {
        for (const DoorOnPath& needed : from_leg(path_.doors, first_)) {
            if (!needed.was_open || scene_.is_open(needed.door) || covered_of(needed.leg) > needed.until) continue;
            return bar({.reason = StaleReason::door_closed, .leg = needed.leg, .door = needed.door});
        }
    }

    void check_trapdoors() {
        for (const auto& [leg, door] : from_leg(path_.trapdoors, first_)) {
            if (leg < end_ && scene_.is_open(door)) bar({.reason = StaleReason::door_opened, .leg = leg, .door = door});
        }
    }

    void check_side_blockers() {
        for (std::uint32_t leg = first_; leg < end_; ++leg) {
            const BlockerHandle blocker = platformer::blocker_on_leg(scene_, path_, leg, covered_of(leg));
            if (blocker != BlockerHandle{}) bar({.reason = StaleReason::blocker, .leg = leg, .blocker = blocker});
        }
    }

    void check_links() {
        if (scene_.level().catalog().links.empty()) return;
        for (std::uint32_t leg = first_; leg < end_; ++leg) {
            const LinkId link = path_.legs[leg].link;
            if (link && !scene_.is_on(link)) bar({.reason = StaleReason::link_off, .leg = leg, .link = link});
        }
    }

    void check_areas() {
        for (const auto& [leg, area, cost, until] : from_leg(path_.areas, first_)) {
            if (leg >= end_) break;
            if (scene_.cost(area) == cost || covered_of(leg) > until) continue;
            if (scene_.cost(area) == infinity)
                return bar({.reason = StaleReason::area_closed, .leg = leg, .area = area});
            if (!found_) found_ = {.reason = StaleReason::cost_changed, .leg = leg, .area = area};
        }
    }

    void check_blockers() {
        const Berth berth{scene_, path_};
        if (path_.legs.empty()) end_ = 1;  // its one point
        for (std::uint32_t leg = first_; leg < end_;) {
            // A graph path has many short legs, and most stretches of them are near no blocker.
            constexpr std::uint32_t legs_a_stretch = 16;
            const std::uint32_t stretch_end = std::min(leg + legs_a_stretch, end_);
            if (berth.is_plainly_clear(leg, stretch_end)) leg = stretch_end;
            for (; leg < stretch_end; ++leg) {
                const Berth::Stop stop = berth.blocker_on(leg, covered_of(leg));
                if (stop) return bar({.reason = StaleReason::blocker, .leg = leg, .blocker = stop.blocker});
            }
        }
    }

    const Scene& scene_;
    const Path& path_;
    std::uint32_t first_;
    std::uint32_t end_;
    double covered_;
    Staleness found_;
};

}  // namespace

std::string_view to_string(StaleReason reason) {
    switch (reason) {
        case StaleReason::none: break;
        case StaleReason::door_closed: return "door_closed";
        case StaleReason::link_off: return "link_off";
        case StaleReason::area_closed: return "area_closed";
        case StaleReason::blocker: return "blocker";
        case StaleReason::cost_changed: return "cost_changed";
        case StaleReason::door_opened: return "door_opened";
    }
    return "none";
}

Staleness staleness(const Scene& scene, const Path& path, std::size_t leg, double covered) {
    if (path.revision == scene.revision() || path.points.size() != path.legs.size() + 1 || leg > path.legs.size())
        return {};
    return Inspection{scene, path, static_cast<std::uint32_t>(leg), covered}.run();
}

}  // namespace wend
