#pragma once

#include "budget.hpp"
#include "trail.hpp"

namespace wend {

/// Replaces runs of a path's legs with straight walks, a few at a time.
class Smoother {
public:
    explicit Smoother(Memory memory) : rough_{memory}, smooth_{memory}, costs_{memory} {}

    void begin(const Trail& trail, const Traveller& traveller, const Position& from, const Position& to,
               Smoothing smoothing);

    /// Returns whether it has finished.
    bool advance(const Traveller& traveller, Budget& budget);
    /// Whether the finished path can still be walked, given that the doors and links of its trail can.
    bool is_still_open(const Traveller& traveller) const;
    void write(Path& path) const;

private:
    struct Shortcut {
        std::size_t to = 0;
        double cost = 0;
        Leg leg;
    };

    void start_from(std::size_t anchor);
    bool is_behind_last_wall(const Traveller& traveller) const;
    bool try_probe(const Traveller& traveller);

    Smoothing smoothing_ = Smoothing::none;
    Path rough_;
    Path smooth_;
    std::pmr::vector<double> costs_;  ///< From the start to each rough point.

    std::size_t anchor_ = 0;  ///< The last point kept.
    std::size_t limit_ = 0;   ///< Where the next door or link leg starts, or else the end.
    std::size_t probe_ = 0;   ///< The next point to try a straight walk to.
    Shortcut best_;
    Id<baked::Wall> last_wall_;
};

}  // namespace wend
