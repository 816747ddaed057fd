#pragma once

#include "route.hpp"
#include "tracer.hpp"
#include "visitor.hpp"

namespace wend::mesh {

/// What lies along a route. Its leg `i` leads to stop `i + 1`.
class Survey {
public:
    /// A part of a leg that is in an area. A leg along a border is on its cheaper side.
    struct Stretch {
        std::uint32_t leg = 0;
        AreaId area;
        double length = 0;
        double until = 0;  ///< How far along the leg it ends.
    };

    /// A door that must be open, and how far along the leg it is met and left behind: infinity, if not before the end.
    struct Passage {
        std::uint32_t leg = 0;
        DoorId door;
        double from = 0;
        double until = 0;
    };

    explicit Survey(Memory memory) : tracer_{memory}, stretches_{memory}, passages_{memory}, spans_{memory} {}

    /// Returns whether the route is open from end to end.
    bool follow(const Visitor& visitor, const Route& route, const Place& from, const Place& to);

    /// Both are in the order of the legs.
    std::span<const Stretch> stretches() const { return stretches_; }
    std::span<const Passage> passages() const { return passages_; }
    /// Whether all of it that is walked costs just its length, give or take rounding.
    bool is_plain(const Rules& rules) const;

private:
    struct Span {
        double from = 0;
        double to = 0;
        double rate = 1;
        AreaId area;

        friend auto operator<=>(const Span&, const Span&) = default;
    };

    bool follow_walk(const View& view, const Route& route, std::size_t first, std::size_t last, PolygonId start,
                     PolygonId end);
    void list_stretches(const View& view, std::uint32_t leg, double length);
    void list_doors(const View& view, baked::TerrainId terrain, Passage passage);

    Tracer tracer_;
    std::pmr::vector<Stretch> stretches_;
    std::pmr::vector<Passage> passages_;
    std::pmr::vector<Span> spans_;
};

}  // namespace wend::mesh
