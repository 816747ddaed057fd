#pragma once

#include "theatre.hpp"

namespace wend::act {

/// Where a performer believes another to be.
struct Whereabouts {
    Position at;
    Vec2 velocity;
    double radius = 0;
    bool is_current = false;  ///< If not, it is only where the other was last sensed.
};

/// Infinite between floors.
inline double apart(const Position& a, const Position& b) {
    return a.floor == b.floor ? distance(a.point(), b.point()) : infinity;
}

/// The performer whose brain is calling: what it knows, and what it can do. Its reaction delay is allowed for.
class Self {
public:
    Self(Theatre& where, Part& own, Call& in, const Motion& now) : theatre{where}, part{own}, call{in}, motion{now} {}
    /// Nothing if the thinker is no performer.
    static std::optional<Self> of(Theatre& theatre, Call& call);

    const Position& here() const { return motion.position; }
    double radius() const { return theatre.radius_of(part); }
    Navigator& navigator() const { return theatre.prepare_for(theatre.crowd.mesh_agent(part.body)); }
    Filter filter() const { return theatre.porter.filter_for(part); }
    /// The argument; or if there is none, so many spacings.
    double length_or(Name parameter, double spacings) const;

    const Recollection* target() const;
    const Interest* interest() const;
    /// The argument; or if there is none, its target.
    Entity entity_or_target(Name parameter) const;
    /// It always knows where its own team is, and where those are whom senses do not cover.
    std::optional<Whereabouts> locate(Entity who) const;
    /// Of a vector or an entity; or of its target, if the value is not set.
    std::optional<Position> place_of(const Value& thing) const;
    /// The cheapest to get to of the level's markers of a kind, and of its triggers that are there. It leaves the way
    /// in the theatre's `path`, whose target's `user` is the trigger's index, or `no_index`.
    bool find_item(Name kind) const;

    /// Each notes what it has taken hold of, to be let go of when the action stops.
    void walk_to(const Position& goal, const Trip& trip);
    void drive(Vec2 velocity);
    void stand();
    /// True once it faces that way, to within a few degrees.
    bool face(Vec2 direction);
    bool face(const Position& place) {
        return face(place.floor == here().floor ? place.point() - here().point() : Vec2{});
    }
    void look_ahead();

    Theatre& theatre;
    Part& part;
    Call& call;
    Motion motion;
    bool has_used_legs = false;
    bool has_used_eyes = false;
};

/// A way to one place after another, by any switches that are needed.
class Walk {
public:
    struct Options {
        double within = 0;
        bool as_near_as_it_can = false;
    };

    /// The goal may move. It fails if there is no way, or if it is stuck. After it ends, the next call starts afresh.
    Status to(Self& self, const Position& goal, const Options& options);
    Status to(Self& self, const Position& goal) { return to(self, goal, {}); }
    void give_up(Self& self);
    bool is_under_way() const { return has_asked_; }
    void fields(Archive& archive) { archive(lever_.id, lever_.stand, presses_, has_asked_); }

private:
    Status advance(Self& self, const Position& goal, const Options& options);

    Lever lever_;
    std::uint8_t presses_ = 0;
    bool has_asked_ = false;
};

}  // namespace wend::act
